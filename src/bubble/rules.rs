//! What pops, what presses, and what it scores.

/// The rules of a game. The default is the standard game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The rows of the field, the losing row included; 12 by default. The field is always at least
    /// two rows taller than the first board.
    pub height: usize,
    /// The fewest bubbles that pop; 3 by default, and at least 1.
    pub min_group: usize,
    /// How near a shot comes to a bubble before it sticks, centre to centre, in hundredths of a
    /// diameter: 85 by default, and from 60 to 100. Less lets shots through narrower gaps.
    pub collision: u8,
    /// The bubbles in the launcher, the loaded one included: 7 by default, and from 1 to 64.
    pub queue: usize,
    /// Whether the next two bubbles may be swapped; they may by default.
    pub swap: bool,
    /// What pushes the bubbles down; by default the ceiling, every 8 shots.
    pub pressure: Pressure,
    /// How the game is scored.
    pub scoring: Scoring,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            height: 12,
            min_group: 3,
            collision: 85,
            queue: 7,
            swap: true,
            pressure: Pressure::Ceiling { every: 8 },
            scoring: Scoring::STANDARD,
        }
    }
}

impl Rules {
    /// Sets the rows of the field.
    #[must_use]
    pub const fn height(self, height: usize) -> Self {
        Self { height, ..self }
    }

    /// Sets the fewest bubbles that pop.
    #[must_use]
    pub const fn min_group(self, min_group: usize) -> Self {
        Self { min_group, ..self }
    }

    /// Sets the collision distance, in hundredths of a diameter.
    #[must_use]
    pub const fn collision(self, collision: u8) -> Self {
        Self { collision, ..self }
    }

    /// Sets the number of bubbles in the launcher.
    #[must_use]
    pub const fn queue(self, queue: usize) -> Self {
        Self { queue, ..self }
    }

    /// Sets whether the next two bubbles may be swapped.
    #[must_use]
    pub const fn swap(self, swap: bool) -> Self {
        Self { swap, ..self }
    }

    /// Sets what pushes the bubbles down.
    #[must_use]
    pub const fn pressure(self, pressure: Pressure) -> Self {
        Self { pressure, ..self }
    }

    /// Sets how the game is scored.
    #[must_use]
    pub const fn scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }
}

/// What pushes the bubbles down, a row at a time. Every shot counts, whether it pops or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pressure {
    /// Nothing does.
    None,
    /// The ceiling comes down.
    Ceiling {
        /// The shots between steps; at least 1.
        every: u32,
    },
    /// A full row comes in at the top, in colours that are still on the field.
    Rows {
        /// The shots between rows; at least 1.
        every: u32,
    },
}

impl Pressure {
    pub(super) const fn interval(self) -> Option<u32> {
        match self {
            Self::None => None,
            Self::Ceiling { every } | Self::Rows { every } => Some(every),
        }
    }
}

/// How a game is scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Scoring {
    /// The points for each popped bubble.
    pub pop: i64,
    /// The points for the first bubble that a shot drops. The second earns twice that, the third
    /// three times, and so on.
    pub drop: i64,
    /// The points for clearing the field.
    pub clear_bonus: i64,
}

impl Scoring {
    /// 10 for a pop, 20 and rising for a drop, and 1000 for clearing.
    pub const STANDARD: Self = Self::new(10, 20, 1000);

    /// These points for a pop, a first drop and clearing.
    pub const fn new(pop: i64, drop: i64, clear_bonus: i64) -> Self {
        Self { pop, drop, clear_bonus }
    }

    pub(super) fn for_popped(self, count: usize) -> i64 {
        self.pop.saturating_mul(count as i64)
    }

    pub(super) fn for_dropped(self, count: usize) -> i64 {
        let count = count as i64;
        self.drop.saturating_mul(count * (count + 1) / 2)
    }
}

impl Default for Scoring {
    fn default() -> Self {
        Self::STANDARD
    }
}

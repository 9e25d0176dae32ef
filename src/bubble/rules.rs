//! What pops, what presses, and what it scores.

use crate::setters::setters;

/// The rules of a game. The default is the standard game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

setters!(Rules {
    height: usize,
    min_group: usize,
    collision: u8,
    queue: usize,
    swap: bool,
    pressure: Pressure,
    scoring: Scoring
});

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

/// What pushes the bubbles down, a row at a time. Every shot counts, whether it pops or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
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

//! What pops, what presses, and what it scores.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Goal, Tile};
use crate::cloning::clone_by_field;
use crate::grid::{Colour, Palette};
use crate::setters::setters;

/// The rules of a game. The default is the standard game.
#[derive(Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The rows of the field, the losing row included; 12 by default. The field is always at least
    /// two rows taller than the rows that it starts with.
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
    /// The colour that is a [stone](Tile::Stone), if any is.
    pub stone: Option<Colour>,
    /// The colour that is a [bomb](Tile::Bomb), if any is.
    pub bomb: Option<Colour>,
    /// The colour that is a [rainbow](Tile::Rainbow), if any is.
    pub rainbow: Option<Colour>,
    /// How many cells a bomb's blast reaches: 1 by default, and at most 8.
    pub bomb_radius: u8,
    /// The shots that the player has, at least 1; by default there is no limit.
    pub shots: Option<u32>,
    /// What the player must do to win: all of them, and at most 8. With none, the field must be
    /// [cleared](Goal::Clear).
    pub goals: Vec<Goal>,
    /// The launcher's first bubbles, in order, as digits and letters; at most 10,000. They are never
    /// recoloured, and may be bombs and rainbows. After them come random colours of the field.
    pub script: String,
    /// Makes a tall level scroll. Only this many of its rows, the lowest, start on the field. The
    /// others come down as room is made.
    pub visible_rows: Option<usize>,
}

clone_by_field!(Rules {
    height,
    min_group,
    collision,
    queue,
    swap,
    pressure,
    scoring,
    stone,
    bomb,
    rainbow,
    bomb_radius,
    shots,
    goals,
    script,
    visible_rows
});

impl Rules {
    /// The rules of Frozen Bubble for one player, for which its levels were made: the 13th row
    /// loses, the ceiling drops every 9 shots, shots collide at 0.82, and the launcher shows two
    /// bubbles, which cannot be swapped.
    pub fn frozen_bubble() -> Self {
        let pressure = Pressure::Ceiling { every: 9 };
        Self { height: 13, collision: 82, queue: 2, swap: false, pressure, ..Self::default() }
    }

    /// The tile that `colour` stands for on the [field](super::Field), in the script or in a goal.
    #[inline]
    pub fn tile(&self, colour: Colour) -> Tile {
        match Some(colour) {
            it if it == self.stone => Tile::Stone,
            it if it == self.bomb => Tile::Bomb,
            it if it == self.rainbow => Tile::Rainbow,
            _ => Tile::Plain(colour),
        }
    }

    /// The colours that stand for another tile than a plain one.
    pub(super) fn roles(&self) -> impl Iterator<Item = Colour> {
        [self.stone, self.bomb, self.rainbow].into_iter().flatten()
    }

    /// Those of `colours` that have no role.
    pub(super) fn plain(&self, mut colours: Palette) -> Palette {
        self.roles().for_each(|colour| colours.remove(colour));
        colours
    }

    /// The scripted bubble with this index. The script has been checked.
    pub(super) fn scripted(&self, index: usize) -> Option<Colour> {
        Colour::from_symbol(char::from(*self.script.as_bytes().get(index)?))
    }
}

setters!(Rules {
    height: usize,
    min_group: usize,
    collision: u8,
    queue: usize,
    swap: bool,
    pressure: Pressure,
    scoring: Scoring,
    stone: impl Into<Option<Colour>>,
    bomb: impl Into<Option<Colour>>,
    rainbow: impl Into<Option<Colour>>,
    bomb_radius: u8,
    shots: impl Into<Option<u32>>,
    goals: impl Into<Vec<Goal>>,
    script: impl Into<String>,
    visible_rows: impl Into<Option<usize>>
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
            stone: None,
            bomb: None,
            rainbow: None,
            bomb_radius: 1,
            shots: None,
            goals: Vec::new(),
            script: String::new(),
            visible_rows: None,
        }
    }
}

/// What pushes the bubbles down, a row at a time. Every shot counts, whether it pops or not.
///
/// While rows of a tall level are still hidden, a step brings in the next of those instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Pressure {
    /// Nothing does.
    None,
    /// The ceiling comes down.
    Ceiling {
        /// The shots between steps; at least 1.
        every: u32,
    },
    /// A full row comes in at the top, in plain colours that are still on the field.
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
    /// The points for each bubble that pops or is blasted.
    pub pop: i64,
    /// The points for the first bubble that a shot drops. The second earns twice that, the third
    /// three times, and so on.
    pub drop: i64,
    /// The points for winning.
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

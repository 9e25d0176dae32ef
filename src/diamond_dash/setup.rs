//! What a game starts from.

use crate::game::{DealError, GroupScore};
use crate::grid::{Colour, Grid, Pos};
use crate::setters::setters;

/// The rules of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// How many colours new tiles come in; 5 by default. All the colours of a given board are
    /// among them, and unused ones make up the number.
    pub colours: u8,
    /// The fewest tiles that a tap removes; 3 by default, and at least 1.
    pub min_group: usize,
    /// The points for a group; 2ⁿ by default.
    pub scoring: GroupScore,
    /// The length of the game; 60 seconds by default, and at least 1 ms.
    pub time_limit_ms: u32,
    /// The score that wins; 0 by default.
    pub target: i64,
    /// How far ahead listed moves are stamped, which is how fast a bot plays; 1 second by
    /// default, and at least 1 ms.
    pub pace_ms: u32,
}

setters!(Rules {
    colours: u8,
    min_group: usize,
    scoring: GroupScore,
    time_limit_ms: u32,
    target: i64,
    pace_ms: u32
});

impl Default for Rules {
    fn default() -> Self {
        Self {
            colours: 5,
            min_group: 3,
            scoring: GroupScore::PowerOfTwo,
            time_limit_ms: 60_000,
            target: 0,
            pace_ms: 1_000,
        }
    }
}

impl Rules {
    pub(super) fn check(&self) -> Result<(), SetupError> {
        let zeros = [
            ("min_group", self.min_group == 0),
            ("time_limit_ms", self.time_limit_ms == 0),
            ("pace_ms", self.pace_ms == 0),
        ];
        match zeros.into_iter().find(|&(_, is_zero)| is_zero) {
            Some((rule, _)) => Err(SetupError::Zero { rule }),
            None => Ok(()),
        }
    }
}

/// Where the first board comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Board {
    /// These cells, in which no tile floats. Empty cells are refilled before the first move, and a
    /// board without a group is reshuffled.
    Cells(#[cfg_attr(feature = "serde", serde(with = "crate::grid::Drawn"))] Grid<Option<Colour>>),
    /// Random colours from the seed, with at least one group.
    #[non_exhaustive]
    Random {
        /// The number of columns.
        width: usize,
        /// The number of rows.
        height: usize,
    },
}

/// A board, rules and a seed. [`DiamondDash::new`](super::DiamondDash::new) checks them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The first board.
    pub board: Board,
    /// The rules.
    pub rules: Rules,
    /// The seed of a random board, and of every refill and reshuffle.
    pub seed: u64,
}

/// Why a setup is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// No board can be dealt with this size, these colours and this minimum group.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// A rule is 0 that must not be.
    #[error("the rule {rule} must be at least 1")]
    #[non_exhaustive]
    Zero {
        /// The name of its field in [`Rules`].
        rule: &'static str,
    },
    /// A tile has an empty cell below it.
    #[error("the tile at {at} floats above an empty cell")]
    #[non_exhaustive]
    Floating {
        /// The tile.
        at: Pos,
    },
}

impl Setup {
    /// The standard game: 7 wide and 8 high, the default rules, seed 0.
    pub fn standard() -> Self {
        Self::random(7, 8)
    }

    /// The default rules on a random board.
    pub fn random(width: usize, height: usize) -> Self {
        Self::on(Board::Random { width, height })
    }

    /// The default rules on the given cells.
    pub fn from_cells(cells: Grid<Option<Colour>>) -> Self {
        Self::on(Board::Cells(cells))
    }

    fn on(board: Board) -> Self {
        Self { board, rules: Rules::default(), seed: 0 }
    }
}

setters!(Setup { seed: u64, rules: Rules });

impl Default for Setup {
    fn default() -> Self {
        Self::standard()
    }
}

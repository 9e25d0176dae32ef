//! What a game starts from.

use super::Rules;
use crate::game::Edition;
use crate::grid::{Colour, Grid};
use crate::setters::setters;
use crate::setup::{SetupError, check_deal, check_fallen};
use crate::validation::{POSITIVE, check_range};

/// Where the first board comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Start {
    /// These cells, in which no tile floats. Empty cells are refilled before the first move, and a
    /// board without a group is reshuffled.
    Cells(
        #[cfg_attr(feature = "serde", serde(with = "crate::grid::GridAsText"))]
        Grid<Option<Colour>>,
    ),
    /// Random colours from the seed, with at least one group.
    #[non_exhaustive]
    Random {
        /// The number of columns.
        width: usize,
        /// The number of rows.
        height: usize,
    },
}

/// A level, which is a board, colours and rules, and a seed.
/// [`DiamondDash::new`](super::DiamondDash::new) checks them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The first board.
    pub board: Start,
    /// How many colours new tiles come in; 5 by default. All the colours of a given board are
    /// among them, and unused ones make up the number: letters from `A` if it has only letters, and
    /// else digits from `0`.
    pub colours: u8,
    /// The rules.
    pub rules: Rules,
    /// The seed of a random board, and of every refill and reshuffle.
    pub seed: u64,
    /// The latest, unless this is the setup of a stored game.
    pub edition: Edition,
}

impl Setup {
    /// The standard game: 7 wide and 8 high, five random colours, seed 0.
    pub fn standard() -> Self {
        Self::random(7, 8, 5)
    }

    /// The default rules on a random board.
    pub fn random(width: usize, height: usize, colours: u8) -> Self {
        Self::on(Start::Random { width, height }).colours(colours)
    }

    /// The default rules on the given cells.
    pub fn from_cells(cells: Grid<Option<Colour>>) -> Self {
        Self::on(Start::Cells(cells))
    }

    fn on(board: Start) -> Self {
        Self { board, colours: 5, rules: Rules::default(), seed: 0, edition: Edition::default() }
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        check_range("time_limit_ms", self.rules.time_limit_ms, POSITIVE)?;
        check_range("pace_ms", self.rules.pace_ms, POSITIVE)?;
        let check_size = |size| check_deal(size, self.colours, self.rules.min_group);
        match &self.board {
            &Start::Random { width, height } => check_size([width, height]),
            Start::Cells(cells) => {
                check_size([cells.width(), cells.height()])?;
                check_fallen(cells)
            }
        }
    }
}

setters!(Setup { colours: u8, seed: u64, rules: Rules });

impl Default for Setup {
    fn default() -> Self {
        Self::standard()
    }
}

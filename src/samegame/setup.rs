//! What a game starts from.

use alloc::vec::Vec;

use super::{Rules, soluble};
use crate::grid::{Colour, Grid, Palette, Pos};
use crate::region::GroupFinder;
use crate::rng::Rng;
use crate::setters::setters;
use crate::setup::{SetupError, blank, check_deal, check_fallen};
use crate::tap::{Cells, deal};
use crate::validation::{POSITIVE, check_board_size, check_range};

/// Where the first board comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Start {
    /// These cells. They must be at rest: no tile floats, and no empty column lies left of a tile.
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
        /// The number of colours.
        colours: u8,
    },
    /// Colours from the seed, arranged so that the board can be cleared.
    #[non_exhaustive]
    Soluble {
        /// The number of columns.
        width: usize,
        /// The number of rows.
        height: usize,
        /// The number of colours.
        colours: u8,
    },
}

/// A level, which is a board and rules, and a seed. [`SameGame::new`](super::SameGame::new) checks them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The first board.
    pub board: Start,
    /// The rules.
    pub rules: Rules,
    /// The seed of a random or soluble board.
    pub seed: u64,
}

impl Setup {
    /// The standard game: 15 by 15, five random colours, seed 0.
    pub fn standard() -> Self {
        Self::random(15, 15, 5)
    }

    /// The default rules on a random board.
    pub fn random(width: usize, height: usize, colours: u8) -> Self {
        Self::on(Start::Random { width, height, colours })
    }

    /// The default rules on a board that can be cleared; [`solution`](Self::solution) says how.
    pub fn soluble(width: usize, height: usize, colours: u8) -> Self {
        Self::on(Start::Soluble { width, height, colours })
    }

    /// The default rules on the given cells.
    pub fn from_cells(cells: Grid<Option<Colour>>) -> Self {
        Self::on(Start::Cells(cells))
    }

    fn on(board: Start) -> Self {
        Self { board, rules: Rules::default(), seed: 0 }
    }

    /// Taps that clear the board of a valid [`soluble`](Self::soluble) setup, and else `None`.
    pub fn solution(&self) -> Option<Vec<Pos>> {
        let Start::Soluble { .. } = self.board else { return None };
        self.build(&mut GroupFinder::default()).ok().map(|(_, taps)| taps)
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        match self.board {
            Start::Cells(ref cells) => {
                check_range("min_group", self.rules.min_group, POSITIVE)?;
                check_at_rest(cells)
            }
            Start::Random { width, height, colours }
            | Start::Soluble { width, height, colours } => {
                check_deal([width, height], colours, self.rules.min_group)
            }
        }
    }

    /// The first board, and its solution if it was made with one.
    pub(super) fn build(&self, finder: &mut GroupFinder) -> Result<(Cells, Vec<Pos>), SetupError> {
        self.check()?;
        let (width, height, palette) = match self.board {
            Start::Cells(ref cells) => return Ok((cells.clone(), Vec::new())),
            Start::Random { width, height, colours }
            | Start::Soluble { width, height, colours } => (width, height, Palette::first(colours)),
        };
        let (mut cells, mut taps) = (blank(width, height)?, Vec::new());
        let (min_group, rng) = (self.rules.min_group, &mut Rng::new(self.seed));
        match self.board {
            Start::Soluble { .. } => taps = soluble::colour_in(&mut cells, palette, min_group, rng),
            _ => deal(&mut cells, palette, min_group, rng, finder),
        }
        Ok((cells, taps))
    }
}

setters!(Setup { seed: u64, rules: Rules });

impl Default for Setup {
    fn default() -> Self {
        Self::standard()
    }
}

fn check_at_rest(cells: &Cells) -> Result<(), SetupError> {
    check_board_size(cells.width(), cells.height())?;
    check_fallen(cells)?;
    let bottom = (0..cells.width() as i32).map(|x| Pos::new(x, cells.height() as i32 - 1));
    let mut after_gap = bottom.skip_while(|&at| cells[at].is_some());
    match after_gap.find(|&at| cells[at].is_some()) {
        Some(at) => {
            let reason = "has an empty column to its left, which would close";
            Err(SetupError::Misplaced { tile: "tile", at, reason })
        }
        None if cells.iter().any(Option::is_some) => Ok(()),
        None => Err(SetupError::Unplayable("the board has no tiles")),
    }
}

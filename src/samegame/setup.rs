//! What a game starts from.

use alloc::vec::Vec;

use super::{Rules, soluble};
use crate::grid::{Colour, Grid, Palette, Pos};
use crate::region::GroupFinder;
use crate::rng::Rng;
use crate::setters::setters;
use crate::tap::{Cells, deal, floating_tile};
use crate::validation::{
    BoardSizeError, POSITIVE, RangeError, blank, check_board_size, check_deal, check_range,
};

/// Where the first board comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Board {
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

/// A board, rules and a seed. [`SameGame::new`](super::SameGame::new) checks them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The first board.
    pub board: Board,
    /// The rules.
    pub rules: Rules,
    /// The seed of a random or soluble board.
    pub seed: u64,
}

/// Why a setup is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The board is too small or too large.
    #[error(transparent)]
    Size(#[from] BoardSizeError),
    /// A number is outside its limits.
    #[error(transparent)]
    OutOfRange(#[from] RangeError),
    /// The given board has only empty cells.
    #[error("the board has no tiles")]
    NoTiles,
    /// A tile has an empty cell below it.
    #[error("the tile at {at} floats above an empty cell")]
    #[non_exhaustive]
    Floating {
        /// The tile.
        at: Pos,
    },
    /// A column of tiles has an empty column to its left.
    #[error("the tile at {at} has an empty column to its left, which would close")]
    #[non_exhaustive]
    Gap {
        /// The column's bottom tile.
        at: Pos,
    },
}

impl Setup {
    /// The standard game: 15 by 15, five random colours, seed 0.
    pub fn standard() -> Self {
        Self::random(15, 15, 5)
    }

    /// The default rules on a random board.
    pub fn random(width: usize, height: usize, colours: u8) -> Self {
        Self::on(Board::Random { width, height, colours })
    }

    /// The default rules on a board that can be cleared; [`solution`](Self::solution) says how.
    pub fn soluble(width: usize, height: usize, colours: u8) -> Self {
        Self::on(Board::Soluble { width, height, colours })
    }

    /// The default rules on the given cells.
    pub fn from_cells(cells: Grid<Option<Colour>>) -> Self {
        Self::on(Board::Cells(cells))
    }

    fn on(board: Board) -> Self {
        Self { board, rules: Rules::default(), seed: 0 }
    }

    /// Taps that clear the board of a valid [`soluble`](Self::soluble) setup, and else `None`.
    pub fn solution(&self) -> Option<Vec<Pos>> {
        match self.board {
            Board::Soluble { .. } => {
                self.build(&mut GroupFinder::default()).ok().map(|(_, taps)| taps)
            }
            _ => None,
        }
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        match self.board {
            Board::Cells(ref cells) => {
                check_range("min_group", self.rules.min_group, POSITIVE)?;
                check_at_rest(cells)
            }
            Board::Random { width, height, colours }
            | Board::Soluble { width, height, colours } => {
                check_deal(width, height, colours, self.rules.min_group)
            }
        }
    }

    /// The first board, and its solution if it was made with one.
    pub(super) fn build(&self, finder: &mut GroupFinder) -> Result<(Cells, Vec<Pos>), SetupError> {
        let (min_group, mut rng) = (self.rules.min_group, Rng::new(self.seed));
        self.check()?;
        match self.board {
            Board::Cells(ref cells) => Ok((cells.clone(), Vec::new())),
            Board::Random { width, height, colours } => {
                let mut cells = blank(width, height)?;
                deal(&mut cells, Palette::first(colours), min_group, &mut rng, finder);
                Ok((cells, Vec::new()))
            }
            Board::Soluble { width, height, colours } => {
                let mut cells = blank(width, height)?;
                let taps =
                    soluble::colour_in(&mut cells, Palette::first(colours), min_group, &mut rng);
                Ok((cells, taps))
            }
        }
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
    if let Some(at) = floating_tile(cells) {
        return Err(SetupError::Floating { at });
    }
    let bottom = (0..cells.width() as i32).map(|x| Pos::new(x, cells.height() as i32 - 1));
    let mut after_gap = bottom.skip_while(|&at| cells[at].is_some());
    match after_gap.find(|&at| cells[at].is_some()) {
        Some(at) => Err(SetupError::Gap { at }),
        None if cells.iter().all(Option::is_none) => Err(SetupError::NoTiles),
        None => Ok(()),
    }
}

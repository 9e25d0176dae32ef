//! What a first board must be like, and what it takes to deal one.

use crate::grid::{Colour, Grid, Pos};
use crate::limits::MAX_BOARD_SIDE;
use crate::validation::{BoardSizeError, RangeError, check_board_size, check_range};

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
    /// A tile of the given board cannot be where it is.
    #[error("the {tile} at {at} {reason}")]
    #[non_exhaustive]
    Misplaced {
        /// What the game calls its tiles.
        tile: &'static str,
        /// The first such tile.
        at: Pos,
        /// What is wrong with it, for people.
        reason: &'static str,
    },
    /// The board and the rules make no game, for this reason.
    #[error("{0}")]
    Unplayable(&'static str),
    /// The rules give this colour two meanings.
    #[error("the colour {0} has two roles")]
    TwoRoles(Colour),
    /// The script holds a stone, or a character that is no colour.
    #[error("script: {symbol:?}, at place {place}, is not a bubble that can be shot")]
    #[non_exhaustive]
    Script {
        /// Its place, from 1.
        place: usize,
        /// The character.
        symbol: char,
    },
}

/// Checks that a board can be dealt with these numbers.
pub(crate) fn check_deal(
    [width, height]: [usize; 2],
    colours: u8,
    min_group: usize,
) -> Result<(), SetupError> {
    check_board_size(width, height)?;
    check_range("colours", colours, 1..=Colour::COUNT.into())?;
    Ok(check_range("min_group", min_group, 1..=(width * height) as u64)?)
}

/// Checks that no tile has an empty cell right below it.
pub(crate) fn check_fallen(cells: &Grid<Option<Colour>>) -> Result<(), SetupError> {
    let floats = |&at: &Pos| cells[at].is_some() && cells.get(at.offset(0, 1)) == Some(&None);
    let Some(at) = cells.positions().find(floats) else { return Ok(()) };
    Err(SetupError::Misplaced { tile: "tile", at, reason: "floats above an empty cell" })
}

/// An empty board.
pub(crate) fn blank(width: usize, height: usize) -> Result<Grid<Option<Colour>>, BoardSizeError> {
    Grid::filled(width, height, None).map_err(|_| BoardSizeError { width, height })
}

/// The cells of a board that is still to be dealt. One past the limit has none, since it is refused
/// at once.
pub(crate) const fn cells_to_deal(width: usize, height: usize) -> usize {
    if width <= MAX_BOARD_SIDE && height <= MAX_BOARD_SIDE { width * height } else { 0 }
}

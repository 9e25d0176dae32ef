//! The sizes that a game's board may have.

use crate::grid::{Colour, Grid};
use crate::limits::MAX_BOARD_SIDE;

/// A side of a game's board is 0, or longer than [`MAX_BOARD_SIDE`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board of {width}x{height} is outside the limit of 1 to {MAX_BOARD_SIDE} cells a side")]
#[non_exhaustive]
pub struct BoardSizeError {
    /// The columns asked for.
    pub width: usize,
    /// The rows asked for.
    pub height: usize,
}

impl BoardSizeError {
    /// The error for a board of this size.
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }
}

pub(crate) fn check_board_size(width: usize, height: usize) -> Result<(), BoardSizeError> {
    let allowed = 1..=MAX_BOARD_SIDE;
    if allowed.contains(&width) && allowed.contains(&height) {
        Ok(())
    } else {
        Err(BoardSizeError { width, height })
    }
}

/// An empty board.
pub(crate) fn blank(width: usize, height: usize) -> Result<Grid<Option<Colour>>, BoardSizeError> {
    Grid::filled(width, height, None).map_err(|_| BoardSizeError { width, height })
}

//! Files of boards.

use alloc::vec::Vec;

use super::{Setup, SetupError};
use crate::grid::{BoardError, ColourBoard};
use crate::tap::colour_level;
use crate::text::FileError;

colour_level!();

/// One level of a file is faulty.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// Its rows do not draw a board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// Its board cannot start a game.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Setup {
        /// The line of the faulty row, or else where the board starts.
        line: usize,
        /// What is wrong with it.
        cause: SetupError,
    },
}

/// Reads a file of [colour boards](ColourBoard::read_all). A faulty level is an error in its own
/// place.
///
/// # Errors
/// If the file holds no level, or is past a [limit](crate::limits).
pub fn read_levels(bytes: &[u8]) -> Result<Vec<Result<Level, LevelError>>, FileError> {
    Ok(ColourBoard::read_all(bytes)?.into_iter().map(|board| level(board?)).collect())
}

/// Like [`read_levels`], for text. It links none of the tables of [`decode`](crate::text::decode).
///
/// # Errors
/// If the text holds no level, or is past a [limit](crate::limits).
pub fn parse_levels(text: &str) -> Result<Vec<Result<Level, LevelError>>, FileError> {
    Ok(ColourBoard::parse_all(text)?.into_iter().map(|board| level(board?)).collect())
}

fn level(board: ColourBoard) -> Result<Level, LevelError> {
    let (cells, source) = board.into_parts();
    let (setup, line) = (Setup::from_cells(cells), source.line);
    match setup.check() {
        Ok(()) => Ok(Level { setup, source }),
        Err(cause @ SetupError::Floating { at }) => {
            Err(LevelError::Setup { line: line + at.y as usize, cause })
        }
        Err(cause) => Err(LevelError::Setup { line, cause }),
    }
}

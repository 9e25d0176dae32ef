//! Files of boards.

use alloc::vec::Vec;

use super::{LevelError, Setup};
use crate::text::{self, FileError};

/// A level from a file.
pub type Level = crate::setup::Level<Setup>;

impl From<Level> for Setup {
    fn from(level: Level) -> Self {
        level.setup
    }
}

/// Reads a file of [colour boards](crate::grid::ColourBoard::read_all). A faulty level is an error
/// in its own place.
///
/// # Errors
/// If the file holds no level, or is past a [limit](crate::limits).
pub fn read_levels(bytes: &[u8]) -> Result<Vec<Result<Level, LevelError>>, FileError> {
    parse_levels(&text::decode_file(bytes)?)
}

/// Like [`read_levels`], for text. It links none of the tables of `text::decode`.
///
/// # Errors
/// If the text holds no level, or is past a [limit](crate::limits).
pub fn parse_levels(text: &str) -> Result<Vec<Result<Level, LevelError>>, FileError> {
    Level::parse_boards(text, Setup::from_cells, Setup::check)
}

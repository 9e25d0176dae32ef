//! What can be wrong with one level of a file.

use super::NotationError;
use crate::sokoban::SetupError;

/// One level of a file is faulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("level {level}, line {line}: {cause}")]
#[non_exhaustive]
pub struct LevelError {
    /// The level's place in the file, from 1.
    pub level: usize,
    /// The line of the fault, from 1, or else the line where the level starts.
    pub line: usize,
    /// What is wrong.
    pub cause: LevelFault,
}

/// The cause of a [`LevelError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelFault {
    /// A row cannot be read.
    #[error("{cause} at column {column} of the row")]
    #[non_exhaustive]
    Row {
        /// The character in the row as it is written, from 1.
        column: usize,
        /// What is wrong there.
        cause: NotationError,
    },
    /// The board cannot start a game.
    #[error(transparent)]
    Setup(SetupError),
    /// A saved solution cannot be read.
    #[error("{cause} in a saved solution")]
    #[non_exhaustive]
    Solution {
        /// What is wrong with it.
        cause: NotationError,
    },
}

/// A fault, after the number of its line.
pub(super) type Placed = (usize, LevelFault);

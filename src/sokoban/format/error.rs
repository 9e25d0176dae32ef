//! What can be wrong with one level of a file.

use super::NotationError;
use crate::sokoban::SetupError;

/// One level of a file is faulty.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// A row cannot be read.
    #[error("line {line}: {cause} at column {column} of the row")]
    #[non_exhaustive]
    Row {
        /// The row's line.
        line: usize,
        /// The character in the row as it is written, from 1.
        column: usize,
        /// What is wrong there.
        cause: NotationError,
    },
    /// Its board cannot start a game.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Setup {
        /// The line of the faulty row, or else where the board starts.
        line: usize,
        /// What is wrong with it.
        cause: SetupError,
    },
    /// A saved solution cannot be read. The level still loads, and has this among its
    /// [`faults`](super::Level::faults).
    #[error("line {line}: {cause} in a saved solution")]
    #[non_exhaustive]
    Solution {
        /// The line of the fault.
        line: usize,
        /// What is wrong there.
        cause: NotationError,
    },
    /// Its rows start with 1, 2, 3 and so on, which would be read as counts.
    #[error(
        "line {line}: the rows are numbered; remove the numbers, since a digit repeats what follows it"
    )]
    #[non_exhaustive]
    NumberedRows {
        /// The first row's line.
        line: usize,
    },
    /// A note says that it is for another shape of cell.
    #[error("line {line}: a note says that this is {name}, and only square boards can be read")]
    #[non_exhaustive]
    Variant {
        /// Where the board starts.
        line: usize,
        /// `Hexoban`, `Trioban` or `Octoban`.
        name: &'static str,
    },
}

//! What can be wrong with one level of a file.

use super::NotationError;
use crate::limits::MAX_BOARD_SIDE;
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
    /// It has more cells than the largest board.
    #[error("line {line}: the board is past the limit of {MAX_BOARD_SIDE} cells a side")]
    #[non_exhaustive]
    TooLarge {
        /// The line at which it has too many.
        line: usize,
    },
    /// Its tabs make different levels at different widths, and nothing in the file tells which.
    #[error(
        "line {line}, column {column}: a tab could be {} or {} wide, which makes different levels; write spaces in its place",
        widths[0],
        widths[1]
    )]
    #[non_exhaustive]
    Tab {
        /// The line of its first tab.
        line: usize,
        /// The place in that line, from 1.
        column: usize,
        /// Two of the widths.
        widths: [usize; 2],
    },
    /// It is open, and the note beside it would close it if that were a row.
    #[error(
        "line {line}: this looks like the level's outer wall, but a stray character or a blank line parts it from the level"
    )]
    #[non_exhaustive]
    LostWall {
        /// The note's line.
        line: usize,
    },
}

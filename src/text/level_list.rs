//! The list that every reader of level files gives: its limits, and the error of one level.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::FileError;
use super::file::{check_is_text, within_limit};
use crate::limits::{MAX_FILE_CELLS, MAX_FILE_LEVELS};

/// One level of a file is faulty, in any game. The message names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct LevelError {
    /// The line of the fault, from 1, or else where the level starts.
    pub line: usize,
    /// The character in that line, from 1, if the fault is one character's.
    pub column: Option<usize>,
    /// What is wrong, for people.
    pub reason: String,
}

impl LevelError {
    pub(crate) fn at(line: usize, reason: impl fmt::Display) -> Self {
        Self { line, column: None, reason: reason.to_string() }
    }

    pub(crate) fn in_column(self, column: usize) -> Self {
        Self { column: Some(column), ..self }
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.column {
            Some(column) => write!(f, "line {}, column {column}: {}", self.line, self.reason),
            None => write!(f, "line {}: {}", self.line, self.reason),
        }
    }
}

/// Gathers the levels of a file as they are read, and keeps the file within its limits.
pub(crate) struct LevelList<L> {
    levels: Vec<Result<L, LevelError>>,
    cells: usize,
}

impl<L> LevelList<L> {
    /// Starts on a file, in which only a line that `is_note` may hold control characters.
    ///
    /// `starts` are the lines of its levels. With too many, it is refused before any is kept.
    pub fn open(
        text: &str,
        is_note: fn(&str) -> bool,
        mut starts: impl Iterator<Item = usize>,
    ) -> Result<Self, FileError> {
        check_is_text(within_limit(text)?, is_note)?;
        match (text.len() > 2 * MAX_FILE_LEVELS).then(|| starts.nth(MAX_FILE_LEVELS)).flatten() {
            Some(line) => Err(FileError::TooManyLevels { line }),
            None => Ok(Self { levels: Vec::new(), cells: 0 }),
        }
    }

    /// Adds a level that starts at `line`. Even a faulty one counts the `cells` that it took.
    pub fn push(
        &mut self,
        line: usize,
        cells: usize,
        level: Result<L, LevelError>,
    ) -> Result<(), FileError> {
        self.cells = self.cells.saturating_add(cells);
        if self.levels.len() == MAX_FILE_LEVELS {
            return Err(FileError::TooManyLevels { line });
        } else if self.cells > MAX_FILE_CELLS {
            return Err(FileError::TooManyCells { line });
        }
        self.levels.push(level);
        Ok(())
    }

    /// Ends the file, which must have held a level.
    pub fn close(self) -> Result<Vec<Result<L, LevelError>>, FileError> {
        if self.levels.is_empty() { Err(FileError::NoLevels) } else { Ok(self.levels) }
    }
}

//! Making and showing errors.

use std::fmt::{self, Display};

use tilefall::text::{FileError, LevelError};

use crate::data::{Error, ErrorCode, Pos};

/// The outcome of any call.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// An error without a place.
    pub fn new(code: ErrorCode, reason: impl Display) -> Self {
        Self { code, reason: reason.to_string(), line: None, column: None, at: None }
    }

    /// An argument makes no sense.
    pub fn argument(reason: impl Display) -> Self {
        Self::new(ErrorCode::Argument, reason)
    }

    pub(crate) fn in_line(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }

    pub(crate) fn in_cell(self, at: Option<tilefall::Pos>) -> Self {
        Self { at: at.map(Pos::from), ..self }
    }
}

impl From<LevelError> for Error {
    fn from(error: LevelError) -> Self {
        let fault = Self::new(ErrorCode::Level, error.reason);
        Self { line: Some(error.line), column: error.column, ..fault }
    }
}

impl From<FileError> for Error {
    fn from(error: FileError) -> Self {
        // Every message that has a line starts with it.
        let said = error.to_string();
        let placed = said.strip_prefix("line ").and_then(|rest| rest.split_once(": "));
        match placed.and_then(|(line, reason)| Some((line.parse().ok()?, reason))) {
            Some((line, reason)) => Self::new(ErrorCode::Level, reason).in_line(Some(line)),
            None => Self::new(ErrorCode::Level, said),
        }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.reason)
    }
}

impl std::error::Error for Error {}

/// The start of a user's text in quotes, to repeat in a message.
pub(crate) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(60).collect();
    let rest = if start.len() < text.len() { "…" } else { "" };
    format!("\"{}{rest}\"", tilefall::text::harmless(&start))
}

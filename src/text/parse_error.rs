//! The error of every small value that is read from text.

/// The text is not the position, colour, move or other small value that was asked for.
///
/// The message says what was expected. The moves of your own game can fail with it too:
///
/// ```
/// use tilefall::text::ParseError;
///
/// let column = "left".parse::<u8>().map_err(|_| ParseError::expected("a column, such as 3"));
/// assert_eq!(column.unwrap_err().to_string(), "expected a column, such as 3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}")]
pub struct ParseError {
    expected: &'static str,
}

impl ParseError {
    /// An error whose message is "expected", and then `what`.
    pub const fn expected(what: &'static str) -> Self {
        Self { expected: what }
    }
}

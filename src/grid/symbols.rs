//! One grid to and from text, a character a cell.

use alloc::string::String;
use alloc::vec::Vec;

use super::storage::checked_len;
use super::{Grid, SizeError};
use crate::text;

/// The text does not draw a grid. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// A character stands for no cell.
    #[error("line {line}, column {column}: {symbol:?} does not stand for a cell")]
    #[non_exhaustive]
    UnknownSymbol {
        /// The line of the text.
        line: usize,
        /// The place in that line, in characters.
        column: usize,
        /// The character.
        symbol: char,
    },
    /// A row is longer or shorter than the first.
    #[error("line {line}: the row is {found} wide, but the first row is {expected} wide")]
    #[non_exhaustive]
    Ragged {
        /// The line of the text.
        line: usize,
        /// The length of the first row.
        expected: usize,
        /// The length of this one.
        found: usize,
    },
    /// The grid would be too large.
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl<T> Grid<T> {
    /// Reads a grid drawn with one character a cell and one line a row.
    ///
    /// Blank lines are skipped and each row is trimmed, so an indented string literal works. White
    /// space therefore cannot stand for a cell at either end of a row.
    ///
    /// # Errors
    /// If `cell` gives `None` for a character, or the rows differ in length.
    pub fn from_text(
        text: &str,
        mut cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, ParseGridError> {
        let (mut cells, mut width, mut height) = (Vec::new(), None, 0);
        for row in text::lines(text).filter(|line| !line.is_blank()) {
            let (line, symbols) = (row.number, row.text.trim().chars().enumerate());
            let found = symbols.clone().count();
            let expected = *width.get_or_insert(found);
            height += 1;
            checked_len(found, height)?;
            let first_column = row.indent() + 1;
            for (offset, symbol) in symbols {
                let column = first_column + offset;
                let unknown = ParseGridError::UnknownSymbol { line, column, symbol };
                cells.push(cell(symbol).ok_or(unknown)?);
            }
            if found != expected {
                return Err(ParseGridError::Ragged { line, expected, found });
            }
        }
        Ok(Self::from_vec(width.unwrap_or(0), height, cells)?)
    }

    /// Draws the grid with one character a cell. Every row ends with a newline.
    pub fn to_text(&self, mut symbol: impl FnMut(&T) -> char) -> String {
        let mut text = String::with_capacity(self.len() + self.height());
        for row in self.rows() {
            text.extend(row.iter().map(&mut symbol));
            text.push('\n');
        }
        text
    }
}

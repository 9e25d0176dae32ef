//! Boards of coloured tiles as text, alone and in files.

use alloc::format;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Colour, Grid, ParseGridError, Rows, Source};
use crate::text::{self, FileError, Lattice, LevelError};

const EMPTY: char = '.';

pub(super) fn symbol_of(cell: Option<Colour>) -> char {
    cell.map_or(EMPTY, Colour::symbol)
}

pub(super) fn cell_of(symbol: char) -> Option<Option<Colour>> {
    match symbol {
        EMPTY => Some(None),
        _ => Colour::from_symbol(symbol).map(Some),
    }
}

/// Reads one digit or letter a tile and `.` for an empty cell, as [`Grid::from_text`] does.
impl FromStr for Grid<Option<Colour>> {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        Self::from_text(text, cell_of)
    }
}

/// Writes the text that `parse` reads.
impl fmt::Display for Grid<Option<Colour>> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(|&cell| symbol_of(cell)))
    }
}

/// A board of coloured tiles read from a file, for a game of your own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColourBoard {
    cells: Grid<Option<Colour>>,
    source: Source,
}

impl ColourBoard {
    /// Reads every board of a file. A faulty board is an error in its own place, so that the
    /// others keep their numbers.
    ///
    /// A board has one digit or letter a tile and `.` for an empty cell. Spaces, tabs, commas or
    /// semicolons may stand between the cells. Then `-1` is empty too, and so is a cell that a
    /// spreadsheet left blank. Blank lines separate boards. A title stands above its board, and
    /// starts with `;` or is plainly no row, as `Level 1` is. A line that could be either is an
    /// error. The bytes are read as `text::decode` does.
    ///
    /// ```
    /// use tilefall::grid::ColourBoard;
    ///
    /// let boards = ColourBoard::read_all(b"; Warm-up\r\nrg\r\nrg\r\n\r\n012\r\n01\r\n")?;
    /// assert_eq!(boards[0].as_ref().map(ColourBoard::title), Ok(Some("Warm-up")));
    /// assert!(boards[1].is_err());
    /// # Ok::<(), tilefall::text::FileError>(())
    /// ```
    ///
    /// # Errors
    /// If the file holds no board, or is past a [limit](crate::limits).
    pub fn read_all(bytes: &[u8]) -> Result<Vec<Result<Self, LevelError>>, FileError> {
        Self::parse_all(&text::decode_file(bytes)?)
    }

    /// Like [`read_all`](Self::read_all), for text. It links none of the tables of `text::decode`.
    ///
    /// # Errors
    /// If the text holds no board, or is past a [limit](crate::limits).
    pub fn parse_all(text: &str) -> Result<Vec<Result<Self, LevelError>>, FileError> {
        Rows::read_file(
            text,
            Lattice::Square,
            |_| false,
            |rows| {
                rows.check()?;
                let width = rows.length(rows.block.first_row());
                let cells = rows.grid(width, |_, row, found| {
                    let ragged =
                        || format!("the row is {found} wide, but the first row is {width} wide");
                    if found == width { Ok(()) } else { Err(LevelError::at(row.number, ragged())) }
                })?;
                Ok(Self { cells, source: rows.source() })
            },
        )
    }

    /// The title above it, as written: pass it through [`text::harmless`] to show it.
    pub fn title(&self) -> Option<&str> {
        self.source.title.as_deref()
    }

    /// The line of the file, from 1, that holds its first row.
    pub const fn line(&self) -> usize {
        self.source.line
    }

    /// Its cells.
    pub const fn cells(&self) -> &Grid<Option<Colour>> {
        &self.cells
    }

    /// Gives up its cells.
    pub fn into_cells(self) -> Grid<Option<Colour>> {
        self.cells
    }

    /// The character for `cell`, in the letter case that this board was written in.
    pub fn symbol(&self, cell: Option<Colour>) -> char {
        self.source.symbol(cell)
    }

    pub(crate) fn into_parts(self) -> (Grid<Option<Colour>>, Source) {
        (self.cells, self.source)
    }
}

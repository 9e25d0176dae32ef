//! Boards of coloured tiles as text, alone and in files.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Colour, Grid, ParseGridError, Source};
use crate::limits::MAX_BOARD_SIDE;
use crate::text::{self, Block, FileBudget, FileError};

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

/// One board of a file is faulty.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// Its rows do not draw a grid.
    #[error(transparent)]
    Text(#[from] ParseGridError),
    /// A side is longer than [`MAX_BOARD_SIDE`].
    #[error(
        "line {line}: a board of {width}x{height} is past the limit of {MAX_BOARD_SIDE} a side"
    )]
    #[non_exhaustive]
    TooLarge {
        /// The line of its first row.
        line: usize,
        /// Its longest row.
        width: usize,
        /// Its number of rows.
        height: usize,
    },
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
    /// A board has one digit or letter a tile and `.` for an empty cell; blank lines separate
    /// boards. These are titles: a line that starts with `;`; a first line that has spaces or
    /// punctuation in it, or letters above a board of digits; a lone line before a board of
    /// several rows. Right under a `;` title, a line that fits the board is always a row. The bytes
    /// are read as [`text::decode`] does.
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
    pub fn read_all(bytes: &[u8]) -> Result<Vec<Result<Self, BoardError>>, FileError> {
        let (budget, text) = FileBudget::open(bytes)?;
        Self::read_text(&text, budget)
    }

    pub(crate) fn read_text(
        text: &str,
        mut budget: FileBudget,
    ) -> Result<Vec<Result<Self, BoardError>>, FileError> {
        let is_row = |row: &str| row.chars().all(|symbol| cell_of(symbol).is_some());
        let mut boards = Vec::new();
        for block in text::blocks(text, is_row) {
            let board = Self::from_block(&block);
            budget.spend(block.line(), board.as_ref().map_or(0, |board| board.cells.len()))?;
            boards.push(board);
        }
        budget.close(boards)
    }

    fn from_block(block: &Block<'_>) -> Result<Self, BoardError> {
        let line = block.line();
        let lengths = block.rows().map(|row| row.text.trim().chars().count());
        let (width, height) = (lengths.max().unwrap_or(0), block.height());
        if width.max(height) > MAX_BOARD_SIDE {
            return Err(BoardError::TooLarge { line, width, height });
        }
        let cells = Grid::from_lines(block.rows(), cell_of)?;
        let symbols = block.rows().flat_map(|row| row.text.trim().chars());
        Ok(Self { cells, source: Source::new(block.title, line, symbols) })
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

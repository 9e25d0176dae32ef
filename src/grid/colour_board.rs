//! Boards of coloured tiles as text, alone and in files.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Colour, Grid, ParseGridError, Rows, Source};
use crate::limits::MAX_BOARD_SIDE;
use crate::text::{self, Block, FileBudget, FileError, Lattice};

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
    /// A line could be a row, perhaps with a typing error, or a title.
    #[error("line {line}: {}, or put `; ` before it if it is a title", Doubt(*stray))]
    #[non_exhaustive]
    RowOrTitle {
        /// That line.
        line: usize,
        /// Its first character that stands for no cell.
        stray: Option<char>,
    },
    /// Several characters stand where one cell belongs, as in `0 10 2`.
    #[error(
        "line {line}: a cell is one character, but there are several at column {column}; write the colours past 9 as letters, and start a title with `; `"
    )]
    #[non_exhaustive]
    LongCell {
        /// The row's line.
        line: usize,
        /// Where they start, from 1.
        column: usize,
    },
    /// A cell is left blank where that could also be an indent or a slip.
    #[error("line {line}, column {column}: a cell is left blank; write . for an empty cell")]
    #[non_exhaustive]
    BlankCell {
        /// The row's line.
        line: usize,
        /// Where the cell is missing, from 1.
        column: usize,
    },
    /// The top row counts the columns, as `A,B,C` does.
    #[error(
        "line {line}: this looks like a spreadsheet's header; delete it and any row numbers, or write the board without separators if these are tiles"
    )]
    #[non_exhaustive]
    Header {
        /// That row's line.
        line: usize,
    },
}

struct Doubt(Option<char>);

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(stray) => write!(f, "{stray:?} does not stand for a cell; mend this row"),
            None => f.write_str("this could be a row or a title; put a `; ` title above a row"),
        }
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
    /// error. The bytes are read as [`text::decode`] does.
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
        Self::read_text(&text::decode_file(bytes)?)
    }

    /// Like [`read_all`](Self::read_all), for text. It links none of the tables of [`text::decode`].
    ///
    /// # Errors
    /// If the text holds no board, or is past a [limit](crate::limits).
    pub fn parse_all(text: &str) -> Result<Vec<Result<Self, BoardError>>, FileError> {
        Self::read_text(text::within_limit(text)?)
    }

    pub(crate) fn read_text(text: &str) -> Result<Vec<Result<Self, BoardError>>, FileError> {
        let blocks = || text::blocks(text, Lattice::Square, |_| false);
        let (mut budget, mut boards) = (FileBudget::open(text)?, Vec::new());
        FileBudget::check_count(text, blocks().map(|block| block.line()))?;
        for block in blocks() {
            let board = Self::from_block(&block);
            budget.spend(block.line(), board.as_ref().map_or(0, |board| board.cells.len()))?;
            boards.push(board);
        }
        budget.close(boards)
    }

    fn from_block(block: &Block<'_>) -> Result<Self, BoardError> {
        let rows = Rows::of(block, cell_of)?;
        let (mut cells, mut width) = (Vec::new(), None);
        for row in block.rows() {
            let start = cells.len();
            rows.read(row, &mut cells)?;
            let found = cells.len() - start;
            let expected = *width.get_or_insert(found);
            if found != expected {
                return Err(ParseGridError::Ragged { line: row.number, expected, found }.into());
            }
        }
        let cells =
            Grid::from_vec(rows.width, block.height(), cells).map_err(ParseGridError::from)?;
        Ok(Self { cells, source: rows.source() })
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

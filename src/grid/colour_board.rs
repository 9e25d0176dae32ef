//! Boards of coloured tiles as text, alone and in files.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::separated::{is_separated, symbols};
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
    /// The line above the board could be its top row with a typing error, or a title.
    #[error(
        "line {line}: this is nearly a row of the board below; mend it, or start it with ; if it is a title"
    )]
    #[non_exhaustive]
    RowOrTitle {
        /// That line.
        line: usize,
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
    /// A board has one digit or letter a tile and `.` for an empty cell. Spaces, tabs, commas or
    /// semicolons may stand between the cells, and `-1` is then empty too. Blank lines separate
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
        let is_plain = |row: &str| row.chars().all(|symbol| cell_of(symbol).is_some());
        // `Set` is a title above separated cells, and `A 1` is one above cells that touch.
        let is_row = |row: &str, below: &str| {
            is_plain(row) && !(row.len() > 2 && is_separated(below))
                || is_separated(row)
                    && (below.is_empty() || !is_plain(below) || below.len() == 1 && row == "-1")
        };
        let (mut budget, mut boards) = (FileBudget::open(text)?, Vec::new());
        FileBudget::check_count(text, text::blocks(text, is_row).map(|block| block.line()))?;
        for block in text::blocks(text, is_row) {
            let board = Self::from_block(&block);
            budget.spend(block.line(), board.as_ref().map_or(0, |board| board.cells.len()))?;
            boards.push(board);
        }
        budget.close(boards)
    }

    fn from_block(block: &Block<'_>) -> Result<Self, BoardError> {
        let (line, height) = (block.line(), block.height());
        if block.is_in_doubt {
            return Err(BoardError::RowOrTitle { line });
        }
        let is_spaced = block.rows().next().is_some_and(|row| is_separated(row.text.trim()));
        let width =
            block.rows().map(|row| symbols(row.text.trim(), is_spaced).count()).max().unwrap_or(0);
        if width.max(height) > MAX_BOARD_SIDE {
            return Err(BoardError::TooLarge { line, width, height });
        }
        // In `0 10 2`, the `10` is one number and no colour.
        for row in block.rows().filter(|row| is_spaced && !is_separated(row.text.trim())) {
            let columns = symbols(row.text.trim(), true);
            let touching =
                columns.clone().zip(columns.skip(1)).find(|((a, _), (b, _))| a + 1 == *b);
            if let Some((_, (column, symbol))) = touching {
                let column = row.indent() + 1 + column;
                return Err(
                    ParseGridError::UnknownSymbol { line: row.number, column, symbol }.into()
                );
            }
        }
        let cells = Grid::from_symbols(block.rows(), |row| symbols(row, is_spaced), cell_of)?;
        let written = block.rows().flat_map(|row| symbols(row.text.trim(), is_spaced));
        Ok(Self {
            cells,
            source: Source::new(block.title, line, written.map(|(_, symbol)| symbol)),
        })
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

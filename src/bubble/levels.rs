//! Files of levels.

use alloc::vec::Vec;

use super::{Setup, SetupError};
use crate::game::{Rng, check_board_size, colour_level};
use crate::grid::{BoardError, Colour, Grid, Parity, ParseGridError, Source};
use crate::region::Finder;
use crate::text::{self, Block, FileBudget, FileError, Line};

colour_level!();

/// One level of a file is faulty.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// It is too large, or a character stands for no cell.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// A row's length does not follow the pattern of the first two.
    #[error("line {line}: the row has {found} cells, but should have {expected}")]
    #[non_exhaustive]
    RowLength {
        /// The row's line.
        line: usize,
        /// The cells that fit there.
        expected: usize,
        /// The cells that it has.
        found: usize,
    },
    /// A row is indented where the first two call for one that is not.
    #[error("line {line}: the row is indented, but only every second row can sit to the right")]
    #[non_exhaustive]
    Indent {
        /// The row's line.
        line: usize,
    },
    /// Its board cannot start a game.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Setup {
        /// The line of the faulty bubble, or else of the first row.
        line: usize,
        /// What is wrong.
        cause: SetupError,
    },
}

/// Reads a file of levels, such as Frozen Bubble's. A faulty level is an error in its own place.
///
/// The text is that of [colour boards](crate::grid::ColourBoard::read_all), but cells may be
/// spaced, and `-` is empty too. Of the first two rows, one that is indented or shorter sits half a
/// cell to the right; otherwise the second does. The rest alternate.
///
/// # Errors
/// If the file holds no level, or is past a [limit](crate::limits).
pub fn read_levels(bytes: &[u8]) -> Result<Vec<Result<Level, LevelError>>, FileError> {
    read_text(&text::decode_file(bytes)?)
}

/// Like [`read_levels`], for text. It links none of the tables of [`decode`](crate::text::decode).
///
/// # Errors
/// If the text holds no level, or is past a [limit](crate::limits).
pub fn parse_levels(text: &str) -> Result<Vec<Result<Level, LevelError>>, FileError> {
    read_text(text::within_limit(text)?)
}

fn read_text(text: &str) -> Result<Vec<Result<Level, LevelError>>, FileError> {
    let mut budget = FileBudget::open(text)?;
    let (mut levels, mut finder) = (Vec::new(), Finder::new());
    let blocks = || text::blocks(text, |row, _| is_row(row));
    FileBudget::check_count(text, blocks().map(|block| block.line()))?;
    for block in blocks() {
        let (line, height) = (block.line(), block.height());
        let width = block.rows().map(length).max().unwrap_or(0);
        let fits = check_board_size(width, height).is_ok();
        budget.spend(line, if fits { width * height } else { 0 })?;
        levels.push(match fits {
            _ if block.is_in_doubt => Err(BoardError::RowOrTitle { line }.into()),
            true => read_level(&block, &mut finder),
            false => Err(BoardError::TooLarge { line, width, height }.into()),
        });
    }
    budget.close(levels)
}

fn cell_of(symbol: char) -> Option<Option<Colour>> {
    match symbol {
        '.' | '-' => Some(None),
        _ => Colour::from_symbol(symbol).map(Some),
    }
}

/// A row spaces all of its cells or none, which tells it from a title such as `Level 1`.
fn is_row(text: &str) -> bool {
    let words = text.split_whitespace();
    words.clone().flat_map(str::chars).all(|symbol| cell_of(symbol).is_some())
        && (words.clone().count() == 1 || words.clone().all(|word| word.len() == 1))
}

/// The symbols of a row, each with its column from 1.
fn symbols(row: Line<'_>) -> impl Iterator<Item = (usize, char)> {
    (1..).zip(row.text.chars()).filter(|(_, symbol)| !symbol.is_whitespace())
}

fn length(row: Line<'_>) -> usize {
    symbols(row).count()
}

/// The pattern that the first two rows set.
struct Shape {
    width: usize,
    margin: usize,
    parity: Parity,
    short_rows: bool,
}

impl Shape {
    fn of(block: &Block<'_>) -> Self {
        let mut rows = block.rows().map(|row| (row.indent(), length(row)));
        let first = rows.next().unwrap_or_default();
        let second = rows.next().unwrap_or(first);
        let starts_shifted = first.0 > second.0 || first.0 == second.0 && first.1 + 1 == second.1;
        let (parity, (margin, width), (_, shifted_width)) = match starts_shifted {
            true => (Parity::Even, second, first),
            false => (Parity::Odd, first, second),
        };
        Self { width, margin, parity, short_rows: shifted_width < width }
    }

    fn check(&self, y: i32, row: Line<'_>) -> Result<(), LevelError> {
        let (line, is_shifted) = (row.number, self.parity.is_shifted(y));
        let expected = self.width - usize::from(self.short_rows && is_shifted);
        match length(row) {
            found if found != expected => Err(LevelError::RowLength { line, expected, found }),
            _ if row.indent() > self.margin && !is_shifted => Err(LevelError::Indent { line }),
            _ => Ok(()),
        }
    }
}

fn read_level(block: &Block<'_>, finder: &mut Finder) -> Result<Level, LevelError> {
    let (shape, line) = (Shape::of(block), block.line());
    let mut cells = Vec::new();
    for (y, row) in (0..).zip(block.rows()) {
        for (column, symbol) in symbols(row) {
            let unknown = ParseGridError::UnknownSymbol { line: row.number, column, symbol };
            cells.push(cell_of(symbol).ok_or(BoardError::Text(unknown))?);
        }
        shape.check(y, row)?;
        cells.resize((y as usize + 1) * shape.width, None);
    }
    let cells = Grid::from_vec(shape.width, block.height(), cells)
        .map_err(|error| BoardError::Text(error.into()))?;
    let setup = Setup::from_cells(cells).parity(shape.parity).short_rows(shape.short_rows);
    setup.build(&mut Rng::new(0), finder).map_err(|cause| match cause {
        SetupError::Floating { at } => LevelError::Setup { line: line + at.y as usize, cause },
        _ => LevelError::Setup { line, cause },
    })?;
    let written = block.rows().flat_map(|row| row.text.chars());
    Ok(Level { setup, source: Source::new(block.title, line, written) })
}

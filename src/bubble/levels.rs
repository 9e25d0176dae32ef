//! Files of levels.

use alloc::vec::Vec;

use super::{Setup, SetupError, rule_lines};
use crate::game::{Rng, check_board_size, colour_level};
use crate::grid::{BoardError, Colour, Grid, Parity, ParseGridError, Source};
use crate::region::GroupFinder;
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
        /// The line of the faulty bubble or rule, or else of the first row.
        line: usize,
        /// What is wrong.
        cause: SetupError,
    },
    /// A line under the board names no rule.
    #[error("line {line}: there is no such rule; the rules are {}", rule_lines::names())]
    #[non_exhaustive]
    UnknownRule {
        /// The line.
        line: usize,
    },
    /// A rule's value cannot be read.
    #[error("line {line}: {name} takes {expected}")]
    #[non_exhaustive]
    RuleValue {
        /// The rule's line.
        line: usize,
        /// Its name.
        name: &'static str,
        /// What it takes.
        expected: &'static str,
    },
    /// A rule is set twice.
    #[error("line {line}: {name} is set already")]
    #[non_exhaustive]
    RepeatedRule {
        /// The later line.
        line: usize,
        /// The rule's name.
        name: &'static str,
    },
    /// A rule stands where it could belong to the level before it or to the one after.
    #[error("line {line}: a rule must stand right under its board, with no blank line between")]
    #[non_exhaustive]
    StrayRule {
        /// The rule's line.
        line: usize,
    },
}

/// Reads a file of levels, such as Frozen Bubble's. A faulty level is an error in its own place.
///
/// The text is that of [colour boards](crate::grid::ColourBoard::read_all), but cells may be
/// spaced, and `-` is empty too. Of the first two rows, one that is indented or shorter sits half a
/// cell to the right; otherwise the second does. The rest alternate. Lines such as `shots = 20`
/// right under a board set its [`Rules`](super::Rules).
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
    let (mut levels, mut finder) = (Vec::new(), GroupFinder::default());
    let blocks = || text::blocks_with_footers(text, |row, _| is_row(row), rule_lines::has_form);
    FileBudget::check_count(text, blocks().map(|block| block.line()))?;
    let mut rules = text::lines(text).filter(|line| rule_lines::is_known(line.text)).peekable();
    for block in blocks() {
        let mut stray = None;
        let end = block.line() + block.height() + block.footer().count();
        while let Some(rule) = rules.next_if(|rule| rule.number < end) {
            stray = stray.or((rule.number < block.line() + block.height()).then_some(rule.number));
        }
        let (line, height) = (block.line(), block.height());
        let width = block.rows().map(length).max().unwrap_or(0);
        let fits = check_board_size(width, height).is_ok();
        budget.spend(line, if fits { width * height } else { 0 })?;
        levels.push(match stray {
            Some(line) => Err(LevelError::StrayRule { line }),
            None if block.is_in_doubt => Err(BoardError::RowOrTitle { line }.into()),
            None if fits => read_level(&block, &mut finder),
            None => Err(BoardError::TooLarge { line, width, height }.into()),
        });
    }
    if let Some((last, rule)) = levels.last_mut().zip(rules.next()) {
        *last = Err(LevelError::StrayRule { line: rule.number });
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
struct RowPattern {
    width: usize,
    margin: usize,
    parity: Parity,
    short_rows: bool,
}

impl RowPattern {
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

fn read_level(block: &Block<'_>, finder: &mut GroupFinder) -> Result<Level, LevelError> {
    let (shape, line) = (RowPattern::of(block), block.line());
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
    let setup = setup.rules(rule_lines::read(block.footer())?);
    setup.build(&mut Rng::new(0), finder).map_err(|cause| match cause {
        SetupError::Floating { at } => LevelError::Setup { line: line + at.y as usize, cause },
        _ => LevelError::Setup { line, cause },
    })?;
    let written = block.rows().flat_map(|row| row.text.chars());
    Ok(Level { setup, source: Source::new(block.title, line, written) })
}

//! Files of boards.

use alloc::vec::Vec;

use super::tatham::{is_like_a_board, looks_like_id};
use super::{Board, Setup, SetupError, TathamError};
use crate::grid::{BoardError, ColourBoard, Source};
use crate::tap::colour_level;
use crate::text::{self, FileBudget, FileError};

colour_level!();

/// One level of a file is faulty.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// Its rows do not draw a board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// Its game ID is malformed.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Id {
        /// The line of the ID.
        line: usize,
        /// What is wrong with it.
        cause: TathamError,
    },
    /// Its board cannot start a game.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Setup {
        /// The line of the faulty row, or else where the board starts.
        line: usize,
        /// What is wrong with it.
        cause: SetupError,
    },
}

/// Reads a file of [colour boards](ColourBoard::read_all), or one of Tatham's game IDs, a line
/// each, with titles between them. A faulty level is an error in its own place.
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
    let has_id = |text: &str| {
        looks_like_id(text) && (text.contains([',', '#']) || !text::has_any_word(text))
    };
    if !text::lines(text).any(|line| has_id(text::bare(line.text))) {
        let boards = ColourBoard::read_text(text)?;
        return Ok(boards.into_iter().map(|board| drawn(board?)).collect());
    }
    let (mut budget, mut levels, mut title) = (FileBudget::open(text)?, Vec::new(), None);
    let lines = || {
        let mut rest =
            text::lines(text).filter(|line| !text::bare(line.text).is_empty()).peekable();
        core::iter::from_fn(move || {
            let (line, next) = (rest.next()?, rest.peek().map_or("", |next| text::bare(next.text)));
            let text = text::bare(line.text);
            Some((line.number, text, looks_like_id(text) || is_like_a_board(text, next)))
        })
    };
    FileBudget::check_count(text, lines().filter_map(|(line, _, is_id)| is_id.then_some(line)))?;
    for (line, text, is_id) in lines() {
        if !is_id {
            title = Some(text.trim_start().trim_start_matches(';').trim_start());
            continue;
        }
        let source = Source::new(title.take(), line, core::iter::empty());
        let setup = Setup::from_tatham_id(text).map_err(|cause| LevelError::Id { line, cause });
        let cells = match &setup {
            Ok(Setup { board: Board::Cells(cells), .. }) => cells.len(),
            _ => 0,
        };
        budget.spend(line, cells)?;
        levels.push(setup.and_then(|setup| checked(setup, source, |_| line)));
    }
    budget.close(levels)
}

fn drawn(board: ColourBoard) -> Result<Level, LevelError> {
    let (cells, source) = board.into_parts();
    let line = source.line;
    checked(Setup::from_cells(cells), source, |row| line + row)
}

fn checked(
    setup: Setup,
    source: Source,
    line_of_row: impl Fn(usize) -> usize,
) -> Result<Level, LevelError> {
    match setup.check() {
        Ok(()) => Ok(Level { setup, source }),
        Err(ref cause @ (SetupError::Floating { at } | SetupError::Gap { at })) => {
            Err(LevelError::Setup { line: line_of_row(at.y as usize), cause: cause.clone() })
        }
        Err(cause) => Err(LevelError::Setup { line: source.line, cause }),
    }
}

//! Files of boards.

use alloc::vec::Vec;

use super::tatham::{is_like_a_board, looks_like_id, read_id};
use super::{LevelError, Setup, Start};
use crate::grid::Source;
use crate::text::{self, FileError, LevelList};

/// A level from a file.
pub type Level = crate::setup::Level<Setup>;

impl From<Level> for Setup {
    fn from(level: Level) -> Self {
        level.setup
    }
}

/// Reads a file of [colour boards](crate::grid::ColourBoard::read_all), or one of Tatham's game
/// IDs, a line each, with titles between them. A faulty level is an error in its own place.
///
/// # Errors
/// If the file holds no level, or is past a [limit](crate::limits).
pub fn read_levels(bytes: &[u8]) -> Result<Vec<Result<Level, LevelError>>, FileError> {
    parse_levels(&text::decode_file(bytes)?)
}

/// Like [`read_levels`], for text. It links none of the tables of `text::decode`.
///
/// # Errors
/// If the text holds no level, or is past a [limit](crate::limits).
pub fn parse_levels(text: &str) -> Result<Vec<Result<Level, LevelError>>, FileError> {
    let text = text::within_limit(text)?;
    let has_id = |text: &str| {
        looks_like_id(text) && (text.contains([',', '#']) || !text::has_any_word(text))
    };
    if !text::lines(text).any(|line| has_id(text::bare(line.text))) {
        return Level::parse_boards(text, Setup::from_cells, Setup::check);
    }
    let lines = || {
        let mut rest =
            text::lines(text).filter(|line| !text::bare(line.text).is_empty()).peekable();
        core::iter::from_fn(move || {
            let (line, next) = (rest.next()?, rest.peek().map_or("", |next| text::bare(next.text)));
            let text = text::bare(line.text);
            Some((line.number, text, looks_like_id(text) || is_like_a_board(text, next)))
        })
    };
    let starts = lines().filter_map(|(line, _, is_id)| is_id.then_some(line));
    let (mut levels, mut title) = (LevelList::open(text, |_| false, starts)?, None);
    for (line, text, is_id) in lines() {
        if !is_id {
            title = Some(text.trim_start().trim_start_matches(';').trim_start());
            continue;
        }
        let source = Source::new(title.take(), line, core::iter::empty());
        let setup = read_id(text, line);
        let cells = match &setup {
            Ok(Setup { board: Start::Cells(cells), .. }) => cells.len(),
            _ => 0,
        };
        let level = setup.and_then(|setup| match setup.check() {
            Ok(()) => Ok(Level { setup, source }),
            Err(cause) => Err(LevelError::at(line, cause)),
        });
        levels.push(line, cells, level)?;
    }
    levels.close()
}

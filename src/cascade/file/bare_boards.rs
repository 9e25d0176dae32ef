//! Files of colour boards, each of which is the standard game on that board.

use alloc::format;
use alloc::vec::Vec;

use super::field_hints::has;
use super::{FileLevel, LevelError};
use crate::cascade::level::AllRules;
use crate::cascade::{Level, Setup};
use crate::grid::{ColourBoard, Palette};
use crate::limits::MAX_LEVEL_TEXT_BYTES;
use crate::serde_support::FromMap;
use crate::text::{self, FileError};

/// With fewer, a cascade hardly ever ends.
const FEWEST_COLOURS: u8 = 3;

pub(super) fn read(text: &str) -> Result<Vec<Result<FileLevel, LevelError>>, FileError> {
    // As a title, `moves = 10` would leave the level with other moves than its file says.
    if let Some((line, name)) = text::lines(text).find_map(|it| Some((it.number, field(it.text)?)))
    {
        let message = format!(
            "`{name}` is a field of a level, but this file has only boards; write the level as \
             TOML, with its rows in board = \"\"\" … \"\"\", or put `; ` before a title"
        );
        return Err(FileError::Malformed { line, message });
    }
    let boards = ColourBoard::parse_all(text)?;
    // A game keeps several copies of a title.
    let titles = boards.iter().flatten().filter_map(ColourBoard::title);
    if titles.map(str::len).sum::<usize>() > MAX_LEVEL_TEXT_BYTES {
        return Err(FileError::TooMuchText { kind: "titles" });
    }
    Ok(boards.into_iter().map(|board| Ok(level(&board?))).collect())
}

/// The name of the field that a line sets. A spreadsheet has a name and its value in two cells.
fn field(line: &str) -> Option<&str> {
    const AROUND: [char; 6] = [' ', '\t', '"', ',', ';', '\u{a0}'];
    let is_lower_case = line.starts_with(char::is_lowercase);
    let end = line.find(['=', ':', ',', ';', '\t']).or(line.find(' ').filter(|_| is_lower_case))?;
    let (name, rest) = line.split_at(end);
    let (name, value) = (name.trim_matches(AROUND), rest[1..].trim_matches(AROUND));
    // `Jelly: the sequel` is a title.
    let is_setting = rest.starts_with('=')
        || rest.starts_with(':') && name.starts_with(char::is_lowercase)
        || value.parse::<u32>().is_ok();
    let is_field = || [Level::NAMES, AllRules::NAMES, &["goal"]].iter().any(|it| has(it, name));
    (is_setting && (2..=32).contains(&name.len()) && is_field() && !has(&["title", "board"], name))
        .then_some(name)
}

/// It is refilled in its own colours.
fn level(board: &ColourBoard) -> FileLevel {
    let palette: Palette = board.cells().iter().flatten().copied().collect();
    let mut level = Setup::standard().level.title(board.title().unwrap_or(""));
    level.board = board.cells().to_text(|&cell| board.symbol(cell));
    if !palette.is_empty() {
        level.colours = FEWEST_COLOURS.max(palette.len() as u8);
    }
    FileLevel::bare(level, board.line())
}

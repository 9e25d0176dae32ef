//! Files of colour boards, each of which is the standard game on that board.

use tilefall::cascade::Setup;
use tilefall::grid::{ColourBoard, Palette};

use super::design::{Design, Place};
use super::{MAX_BYTES, entry, known};
use crate::common::{Entries, Failure};

/// With fewer, a cascade hardly ever ends.
const FEWEST_COLOURS: u8 = 3;
/// No field has a longer name, however it is spaced.
const LONGEST_NAME: usize = 32;

pub fn read(bytes: &[u8]) -> Result<Entries<Design>, Failure> {
    // As a title, `moves = 10` would leave the level with other moves than its file says.
    if let Some((line, name)) = first_field(&encoding_rs::UTF_8.decode(bytes).0) {
        return Err(format!(
            "line {line}: `{name}` is a field of a level, but this file has only boards; write the \
             level as TOML, with its rows in board = \"\"\" … \"\"\", or put `; ` before a title"
        )
        .into());
    }
    let boards = ColourBoard::read_all(bytes)?;
    // A game keeps several copies of a title.
    let titles = boards.iter().flatten().filter_map(ColourBoard::title);
    if titles.map(str::len).sum::<usize>() > MAX_BYTES {
        return Err(format!("the titles are past the limit of {MAX_BYTES} bytes in all").into());
    }
    Ok(boards.into_iter().map(|board| Ok(entry(design(&board?)))).collect())
}

/// The first line that sets a field, and the field's name.
fn first_field(text: &str) -> Option<(usize, &str)> {
    let lines = text.split('\n').flat_map(|it| it.trim_end_matches('\r').split('\r'));
    (1..).zip(lines).find_map(|(number, line)| Some((number, field(line)?)))
}

fn field(line: &str) -> Option<&str> {
    const AROUND: [char; 6] = [' ', '\t', '"', ',', ';', '\u{a0}'];
    // A spreadsheet has a name and its value in two cells.
    let is_lower_case = line.starts_with(char::is_lowercase);
    let end = line.find(['=', ':', ',', ';', '\t']).or(line.find(' ').filter(|_| is_lower_case))?;
    let (name, rest) = line.split_at(end);
    let (name, value) = (name.trim_matches(AROUND), rest[1..].trim_matches(AROUND));
    // `Jelly: the sequel` is a title.
    let is_setting = rest.starts_with('=')
        || rest.starts_with(':') && name.starts_with(char::is_lowercase)
        || value.parse::<u32>().is_ok();
    let is_field = || {
        let is_heading = ["title", "board"].iter().any(|it| it.eq_ignore_ascii_case(name));
        !is_heading && (known::LEVEL.has(name) || known::RULES.has(name) || name == "goal")
    };
    (is_setting && (2..=LONGEST_NAME).contains(&name.len()) && is_field()).then_some(name)
}

/// It is refilled in its own colours.
fn design(board: &ColourBoard) -> Design {
    let palette: Palette = board.cells().iter().flatten().copied().collect();
    let mut level = Setup::standard().level.title(board.title().unwrap_or(""));
    level.board = board.cells().to_text(|&cell| board.symbol(cell));
    if !palette.is_empty() {
        level.colours = FEWEST_COLOURS.max(palette.len() as u8);
    }
    Design { level: Box::new(level), place: Place::Board(board.line()) }
}

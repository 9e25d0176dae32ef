//! Files of sokoban on hexagons or triangles, which use the same characters for another game.

use alloc::format;

use super::LevelError;
use super::notes::Note;
use crate::text::Lines;

const NAMES: [&str; 3] = ["Hexoban", "Trioban", "Octoban"];

/// A variant that a note names.
#[derive(Clone, Copy)]
pub(super) struct Mention {
    name: &'static str,
    /// Whether the note is little more than the name, as `Game: Hexoban` or `My Trioban levels` is.
    is_declared: bool,
}

pub(super) fn named<'a>(notes: impl Iterator<Item = Note<'a>>) -> Option<Mention> {
    let mentions = notes.filter_map(|note| {
        let text = note.text().filter(|text| text.len() >= NAMES[0].len())?;
        let words = text.split(|symbol: char| !symbol.is_alphabetic()).filter(|it| !it.is_empty());
        let is_named = |name: &&str| words.clone().any(|word| word.eq_ignore_ascii_case(name));
        Some(Mention { name: NAMES.into_iter().find(is_named)?, is_declared: words.count() <= 4 })
    });
    mentions.max_by_key(|mention| mention.is_declared)
}

/// A passing mention, as in `Made for Hexoban first, and then redrawn`, only counts if the board has
/// no two walls side by side. Hexagons are drawn with a space after each.
pub(super) fn check(
    mention: Option<Mention>,
    line: usize,
    mut rows: Lines<'_>,
) -> Result<(), LevelError> {
    match mention {
        Some(Mention { name, is_declared })
            if is_declared
                || rows.all(|row| {
                    !row.text.contains("##") && !row.text.contains(|it: char| it.is_ascii_digit())
                }) =>
        {
            let reason =
                format!("a note says that this is {name}, and only square boards can be read");
            Err(LevelError::at(line, reason))
        }
        _ => Ok(()),
    }
}

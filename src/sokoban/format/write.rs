//! Writes XSB.

use alloc::string::String;
use core::fmt;

use super::level::Notes;
use super::notes::{Note, is_safe_in_block};
use super::rows::can_be_edge;
use super::{Level, lurd};
use crate::grid::Grid;
use crate::sokoban::{Cell, Sokoban, Step};

const MOVES_PER_LINE: usize = 70;

impl Level {
    /// The level and its notes as XSB, which reads back as an equal level.
    ///
    /// Floor is a space, or `-` in a row where spaces would be lost. A first or last row that
    /// would be taken for a title ends in `|`.
    pub fn to_xsb(&self) -> String {
        let mut text = board(&self.setup().cells);
        write_notes(self.notes(), &mut text);
        text.push_str(self.remark_after(0));
        for (number, moves) in (1..).zip(self.solutions()) {
            text.push_str("Solution:\n");
            let mut game = Sokoban::new(self.setup().clone()).ok();
            for line in moves.chunks(MOVES_PER_LINE) {
                for &direction in line {
                    let step = game.as_mut().and_then(|game| game.step(direction, &mut ()).ok());
                    text.push(lurd::letter(step.unwrap_or(Step::Walk(direction))));
                }
                text.push('\n');
            }
            text.push_str(self.remark_after(number));
        }
        text
    }
}

/// The board as it stands, in XSB that reads back as the same cells. Every row ends with a newline.
impl fmt::Display for Sokoban {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&board(self.cells()))
    }
}

/// A level that could not be read, with its rows as the file has them.
pub(super) fn as_drawn(rows: impl Iterator<Item = impl AsRef<str>>, notes: &Notes) -> String {
    let mut text = String::new();
    rows.for_each(|row| text.extend([row.as_ref(), "\n"]));
    write_notes(notes, &mut text);
    text
}

/// Saved moves as the file has them, or a note under them. Each line gets a key, since a bare one
/// could be taken for the next level's title.
pub(super) fn write_remark(note: Note<'_>, text: &mut String) {
    match note {
        Note::Title(title) => write_keyed("Title:", Some(title), text),
        Note::Author(author) => write_keyed("Author:", Some(author), text),
        Note::Moves { label, opening, wrapped } => {
            text.push_str("Solution:\n");
            text.extend(opening.into_iter().chain(wrapped).flat_map(|line| [line.text, "\n"]));
            write_label(label, text);
        }
        _ => write_keyed("Comment:", note.text(), text),
    }
}

/// What saved moves were called, unless that says nothing.
pub(super) fn write_label(label: &str, text: &mut String) {
    let is_telling = |label: &&str| !label.is_empty() && !label.eq_ignore_ascii_case("solution");
    write_keyed("Comment:", Some(label).filter(is_telling), text);
}

fn write_notes(notes: &Notes, text: &mut String) {
    write_names(notes, text);
    match notes.comment.as_deref() {
        Some(comment) if comment.contains('\n') && comment.split('\n').all(is_safe_in_block) => {
            text.extend(["Comment:\n", comment, "\nComment-End:\n"]);
        }
        comment => write_keyed("Comment:", comment, text),
    }
}

pub(super) fn write_names(notes: &Notes, text: &mut String) {
    write_keyed("Title:", notes.title.as_deref(), text);
    write_keyed("Author:", notes.author.as_deref(), text);
}

pub(super) fn write_keyed(key: &str, value: Option<&str>, text: &mut String) {
    for line in value.into_iter().flat_map(|value| value.split('\n')) {
        text.extend([key, if line.is_empty() { "" } else { " " }, line, "\n"]);
    }
}

fn board(cells: &Grid<Cell>) -> String {
    let is_floor = |cell: &Cell| *cell == Cell::Floor;
    // A reader trims both ends of the rows, so the first row spells out an empty outer column.
    let has_margin = cells.rows().all(|row| row.first().is_some_and(is_floor))
        || cells.rows().all(|row| row.last().is_some_and(is_floor));
    let mut text = String::with_capacity(cells.len() + cells.height());
    for (y, row) in cells.rows().enumerate() {
        let mut line: String = row.iter().map(|cell| cell.symbol()).collect();
        if (y == 0 && has_margin) || row.iter().all(is_floor) {
            line = line.replace(' ', "-");
        }
        let line = line.trim_end();
        let is_lost = (y == 0 || y + 1 == cells.height()) && !can_be_edge(line);
        text.extend([line, if is_lost { "|\n" } else { "\n" }]);
    }
    text
}

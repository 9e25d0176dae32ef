//! Reads text files.
//!
//! Nothing is kept for a line: each part of the file is a slice of its text, and is read again
//! whenever it is needed.

use alloc::format;

use super::board::Drawing;
use super::collection::Found;
use super::gap::gaps;
use super::level::Notes;
use super::notes::{Note, gather, unquoted};
use super::tabs::TabSample;
use super::write::{as_drawn, write_label, write_remark};
use super::{Collection, Level, LevelError, enclosure, lurd, rows, variants};
use crate::limits::MAX_FILE_CELLS;
use crate::text::{self, FileError, Lines};

pub(super) fn read(text: &str) -> Result<Collection, FileError> {
    let sections = rows::sections(text::lines(text));
    let boards = sections.clone().filter_map(|section| section.board);
    let mut found =
        Found::open(text, boards.clone().flat_map(|it| it.take(1)).map(|it| it.number))?;
    let mut tabs = TabSample::default();
    if text.contains('\t') {
        boards.for_each(|lines| tabs.add(lines));
    }

    let mut gaps = gaps(sections);
    let mut before = gaps.next().ok_or(FileError::NoLevels)?;
    let (about, file_variant) = (before.footing(), variants::named(before.footing()));
    while let Some((lines, after)) = before.board.zip(gaps.next()) {
        let (above, below) = (before.heading(), after.footing());
        let (line, mut cost) = ({ lines }.next().map_or(0, |row| row.number), 0);
        // The notes under saved moves are about those moves.
        let own = above.clone().chain(below.clone().take_while(|note| !note.is_moves()));
        let saved = below.skip_while(|note| !note.is_moves());
        let notes = || level_notes(own.clone(), above.clone().count());
        let level = variants::check(variants::named(own.clone()).or(file_variant), line, lines)
            .and_then(|()| rows::check_not_numbered(lines))
            .and_then(|()| board(lines, line, [before.lines, after.lines], &tabs, &mut cost))
            .map(|level| with_solutions(level, saved.clone(), &mut cost))
            .map(|level| level.found_at(line, notes()));
        found.push(line, cost, level, || {
            let mut text = as_drawn(lines.map(|row| row.text), &notes());
            saved.for_each(|note| write_remark(note, &mut text));
            text
        })?;
        before = after;
    }
    let about = about.skip_while(Note::is_blank);
    let stands_alone = about.clone().nth(1).is_none_or(|note| !note.is_bare());
    found.close(gather(about, stands_alone.then_some(0)))
}

/// The level that `lines` draw, between these two `gaps`.
fn board(
    lines: Lines<'_>,
    line: usize,
    gaps: [Lines<'_>; 2],
    tabs: &TabSample,
    cost: &mut usize,
) -> Result<Level, LevelError> {
    let mut drawing = Drawing::new(lines, true);
    tabs.settle(&mut drawing, cost)?;
    let level = drawing.level(line, cost)?;
    enclosure::check_no_wall_is_lost(&level.setup().cells, gaps).map(|()| level)
}

/// The title is a line in quotes above the board, or else the first bare line above it, or else one
/// right below. The first `above` of the notes are above it.
fn level_notes<'a>(notes: impl Iterator<Item = Note<'a>> + Clone, above: usize) -> Notes {
    let is_quoted =
        |note: Note<'_>| matches!(note, Note::Bare { text, .. } if unquoted(text).is_some());
    let bare_title = (notes.clone().take(above).position(is_quoted))
        .or_else(|| notes.clone().take(above).position(|note| note.is_bare()))
        .or_else(|| {
            notes.clone().nth(above).is_some_and(|it| it.is_plain_title()).then_some(above)
        });
    gather(notes, bare_title)
}

/// Adds the `saved` moves that can be read. The rest, and the notes under them, stay as text.
fn with_solutions<'a>(
    mut level: Level,
    saved: impl Iterator<Item = Note<'a>>,
    cost: &mut usize,
) -> Level {
    for note in saved.filter(|note| !note.is_blank()) {
        // Past the limit the file is about to be refused.
        if let (Note::Moves { label, opening, wrapped }, ..=MAX_FILE_CELLS) = (note, *cost) {
            let lines = opening.into_iter().chain(wrapped);
            // A game in reverse mode, as in `[rr]llUU`, pulls the boxes and is no solution.
            let is_forward = lines.clone().all(|line| !line.text.contains('['));
            match is_forward.then(|| lurd::read_lines(lines, |symbol| symbol == '*')) {
                Some(Ok(moves)) => {
                    *cost += moves.len();
                    level = level.with_solution(moves);
                    write_label(label, level.last_remark());
                    continue;
                }
                Some(Err(error)) => {
                    let fault = format!("{} in a saved solution", error.cause);
                    level = level.with_fault(LevelError::at(error.line, fault));
                }
                None => {}
            }
        }
        write_remark(note, level.last_remark());
    }
    level
}

//! Reads text files, and decides which board each note belongs to.
//!
//! Nothing is kept for a line: each part of the file is a slice of its text, and is read again
//! whenever it is needed.

use super::board::Drawing;
use super::gap::Gap;
use super::level::Notes;
use super::level_list::LevelList;
use super::notes::{Note, gather, unquoted};
use super::rows::{self, Section};
use super::tabs::TabSample;
use super::write::{as_drawn, write_label, write_remark};
use super::{Level, LevelError, enclosure, lurd, variants};
use crate::limits::{MAX_FILE_CELLS, MAX_FILE_LEVELS};
use crate::text::{self, FileError, Lines};

/// Hands the levels to `found`, and gives the collection's own notes.
pub(super) fn read(text: &str, found: &mut LevelList) -> Result<Notes, FileError> {
    let sections = rows::sections(text::lines(text));
    let (boards, titles_below) = survey(sections.clone())?;
    let mut tabs = TabSample::default();
    if text.contains('\t') {
        sections.clone().filter_map(|section| section.board).for_each(|lines| tabs.add(lines));
    }

    let mut sections =
        sections.enumerate().map(|(index, it)| (Gap::new(it.gap, index > 0), it.board));
    let Some((header, mut next_board)) = sections.next() else { return Err(FileError::NoLevels) };
    let (mut before, mut cut_before, mut about) = (header.clone(), 0, None);
    let mut file_variant = None;
    for (index, (after, board_after)) in sections.enumerate() {
        let Some(lines) = core::mem::replace(&mut next_board, board_after) else { break };
        let heading = before.last.filter(|_| cut_before < before.paragraph.end);
        let cut = if next_board.is_some() { after.cut(titles_below, heading) } else { after.len };
        if index == 0 {
            cut_before = header.header_cut(&after, cut, titles_below, boards > 1);
            about = Some(header.notes.clone().take(cut_before));
            file_variant = variants::named(header.notes.clone().take(cut_before));
        }
        // Not `skip`, which every clone would do again.
        before.notes.by_ref().take(cut_before).for_each(drop);
        let (above, below) = (before.notes, after.notes.clone().take(cut));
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
        (before, cut_before) = (after, cut);
    }
    let about = about.into_iter().flatten().skip_while(Note::is_blank);
    let stands_alone = about.clone().nth(1).is_none_or(|note| !note.is_bare());
    Ok(gather(about, stands_alone.then_some(0)))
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

/// Counts the boards, and says whether their titles are below them:
///
/// ```text
/// #@$.#
/// ; 1
///
/// #.$@#
/// ; 2
/// ```
fn survey<'a>(sections: impl Iterator<Item = Section<'a>>) -> Result<(usize, bool), FileError> {
    let (mut boards, mut titles_below) = (0, true);
    for (index, Section { gap, board }) in sections.enumerate() {
        if titles_below {
            let gap = Gap::new(gap, index > 0);
            titles_below = match index {
                0 => !gap.touches_next(),
                _ => {
                    gap.first.is_some_and(|note| note.is_bare())
                        && (index > 1 || gap.paragraph.start == 0)
                }
            };
        }
        if let Some(row) = board.and_then(|mut lines| lines.next()) {
            boards += 1;
            if boards > MAX_FILE_LEVELS {
                return Err(FileError::TooManyLevels { line: row.number });
            }
        }
    }
    if boards == 0 { Err(FileError::NoLevels) } else { Ok((boards, titles_below && boards > 1)) }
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
                    let fault = LevelError::Solution { line: error.line, cause: error.cause };
                    level = level.with_fault(fault);
                }
                None => {}
            }
        }
        write_remark(note, level.last_remark());
    }
    level
}

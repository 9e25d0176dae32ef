//! Reads text files, and decides which board each note belongs to.

use alloc::vec::Vec;

use super::board::Drawing;
use super::collection::Found;
use super::level::Notes;
use super::notes::{self, Note, gather, unquoted};
use super::{Level, LevelError, lurd, rows, tabs};
use crate::limits::{MAX_FILE_CELLS, MAX_FILE_LEVELS};
use crate::text::{self, FileError, Line};

/// Hands the levels to `found`, and gives the collection's own notes.
pub(super) fn read(text: &str, found: &mut Found) -> Result<Notes, FileError> {
    let lines: Vec<Line<'_>> = text::lines(text).collect();
    // One past the limit is enough for `found` to refuse the file.
    let boards: Vec<_> = rows::boards(&lines).take(MAX_FILE_LEVELS + 1).collect();
    if boards.is_empty() {
        return Err(FileError::NoLevels);
    }
    let tab_stop = tabs::tab_stop(boards.iter().map(|board| &lines[board.clone()]));
    let gaps = rows::gaps(&lines, &boards).into_iter().enumerate();
    let gaps: Vec<_> = gaps.map(|(index, gap)| notes::read(gap, index > 0)).collect();
    let cuts = cuts(&gaps);

    for (index, board) in boards.into_iter().enumerate() {
        let (above, below) = (&gaps[index][cuts[index]..], &gaps[index + 1][..cuts[index + 1]]);
        let (line, mut cost) = (lines[board.start].number, 0);
        let level = Drawing { lines: &lines[board], tab_stop, bars_end_rows: true }
            .level(line, &mut cost)
            .and_then(|level| with_solutions(level, below, &mut cost))
            .map(|level| level.found_at(line, level_notes(above, below)));
        found.push(line, cost, level)?;
    }
    let header: Vec<_> = gaps[0][..cuts[0]].iter().skip_while(|note| is_blank(note)).collect();
    let stands_alone = header.get(1).is_none_or(|note| !is_bare(note));
    Ok(gather(&header, stands_alone.then_some(0)))
}

fn is_blank(note: &Note<'_>) -> bool {
    matches!(note, Note::Blank)
}

fn is_bare(note: &Note<'_>) -> bool {
    matches!(note, Note::Bare(_))
}

/// For each gap, where the heading of the board below it starts.
fn cuts(gaps: &[Vec<Note<'_>>]) -> Vec<usize> {
    let (header, last) = (&gaps[0], gaps.len() - 1);
    let header_touches = header.last().is_some_and(|note| !is_blank(note));
    let titles_below = last > 1
        && !header_touches
        && gaps[1..].iter().all(|gap| gap.first().is_some_and(is_bare))
        && last_paragraph(&gaps[1]).0 == 0;

    let mut cuts: Vec<_> = gaps.iter().map(Vec::len).collect();
    for index in 1..last {
        let gap = &gaps[index];
        let (start, paragraph) = last_paragraph(gap);
        let touches_next = start + paragraph.len() == gap.len();
        let touches_previous = start == 0 || !is_blank(&gap[start - 1]);
        if !touches_previous && (touches_next || is_short_heading(paragraph)) {
            cuts[index] = start;
        } else if touches_next && !titles_below && paragraph.last().is_some_and(is_plain_title) {
            cuts[index] -= 1;
        }
    }

    // The header runs into the first heading, so the second shows how long a heading is.
    let usual = gaps[1][cuts[1]..].iter().filter(|note| !is_blank(note)).count();
    let (start, paragraph) = last_paragraph(header);
    let has_title_below = gaps[1][..cuts[1]].iter().any(|note| matches!(note, Note::Title(_)));
    let bare = paragraph.iter().rev().take_while(|note| is_bare(note)).count();
    let is_keyed = bare < paragraph.len();
    let length = match paragraph.last() {
        _ if titles_below || (has_title_below && last > 1 && usual == 0) => 0,
        _ if header_touches && is_keyed && !has_title_below && (usual > 1 || bare == 0) => {
            paragraph.len()
        }
        Some(Note::Bare(text)) if header_touches || is_short_heading(paragraph) => {
            bare.min(usual.max(1 + usize::from(unquoted(text).is_some())))
        }
        _ => 0,
    };
    if length > 0 {
        cuts[0] = start + paragraph.len() - length;
    }
    cuts
}

/// The last notes with no blank line or solution among them, and where they start.
fn last_paragraph<'a, 'b>(gap: &'a [Note<'b>]) -> (usize, &'a [Note<'b>]) {
    let end = gap.iter().rposition(|note| !is_blank(note)).map_or(0, |last| last + 1);
    let divides = |note: &Note<'_>| matches!(note, Note::Blank | Note::Moves(_));
    let start = gap[..end].iter().rposition(divides).map_or(0, |before| before + 1);
    (start, &gap[start..end])
}

fn is_short_heading(paragraph: &[Note<'_>]) -> bool {
    matches!(paragraph.len(), 1 | 2) && paragraph.iter().all(is_bare)
}

/// Whether it is bare, and does not start with some other key, as `Date: 2001` does.
fn is_plain_title(note: &Note<'_>) -> bool {
    let is_key = |(key, _): (&str, &str)| key.chars().all(char::is_alphabetic);
    matches!(note, Note::Bare(text) if !text.split_once(':').is_some_and(is_key))
}

fn level_notes(above: &[Note<'_>], below: &[Note<'_>]) -> Notes {
    let is_quoted = |note: &Note<'_>| matches!(note, Note::Bare(text) if unquoted(text).is_some());
    let bare_title = (above.iter().position(is_quoted))
        .or_else(|| above.iter().position(is_bare))
        .or_else(|| below.first().is_some_and(is_plain_title).then_some(above.len()));
    gather(&above.iter().chain(below).collect::<Vec<_>>(), bare_title)
}

fn with_solutions(
    mut level: Level,
    below: &[Note<'_>],
    cost: &mut usize,
) -> Result<Level, LevelError> {
    for note in below {
        // Past the limit the file is about to be refused.
        if let (Note::Moves(lines), ..=MAX_FILE_CELLS) = (note, *cost) {
            let moves = lurd::read_lines(lines.iter().copied(), |symbol| symbol == '*')
                .map_err(|error| LevelError::Solution { line: error.line, cause: error.cause })?;
            *cost += moves.len();
            level = level.with_solution(moves);
        }
    }
    Ok(level)
}

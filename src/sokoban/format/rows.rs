//! Finds the boards among the lines of a text file.

use alloc::vec::Vec;
use core::ops::Range;

use super::board::is_space;
use super::notes::comment_block;
use crate::sokoban::Cell;
use crate::text::Line;

/// The lines of each board. A row with a stray character stays in its board, to be reported.
pub(super) fn boards(lines: &[Line<'_>]) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    core::iter::from_fn(move || {
        while at < lines.len() {
            if let Some(length) = comment_block(&lines[at..]) {
                at += length;
                continue;
            }
            let start = at;
            let end = (start..lines.len()).find(|&at| !belongs(lines, at)).unwrap_or(lines.len());
            at = end.max(start + 1);
            let mut edges = (start..end).filter(|&at| can_be_edge(lines[at].text));
            if let Some(first) = edges.next() {
                let board = first..edges.next_back().unwrap_or(first) + 1;
                if !is_ornament(&lines[board.clone()]) {
                    return Some(board);
                }
            }
        }
        None
    })
}

fn is_notation(symbol: char) -> bool {
    Cell::from_symbol(symbol).is_some()
        || is_space(symbol)
        || matches!(symbol, '0'..='9' | '(' | ')' | '|')
}

fn is_row(text: &str) -> bool {
    text.chars().all(is_notation) && text.ends_with(|last: char| !last.is_ascii_digit())
}

fn count(text: &str, symbols: &str) -> usize {
    text.chars().filter(|&symbol| symbols.contains(symbol)).count()
}

fn has_word(text: &str) -> bool {
    let mut words = text.split(|symbol: char| !symbol.is_alphabetic());
    words.any(|word| word.chars().count() > 2 && !word.chars().all(is_notation))
}

/// Whether it could be a board's first or last row.
pub(super) fn can_be_edge(text: &str) -> bool {
    let is_star_or_floor = |symbol| is_space(symbol) || matches!(symbol, '*' | '-' | '_');
    // As in `#1.` and `#2 B`.
    let is_numbered_title = text.strip_prefix('#').is_some_and(|rest| {
        rest.trim_start().starts_with(|first: char| first.is_ascii_digit())
            && !rest.contains(['#', '|', '@', '$', '*', '+', '-', '('])
    });
    (text.contains(['#', '|']) && !is_numbered_title)
        || (text.contains('*') && text.chars().all(is_star_or_floor))
}

/// Whether a line is a row, or is more likely a damaged row than a note.
fn belongs(lines: &[Line<'_>], at: usize) -> bool {
    let text = lines[at].text.trim_start();
    if is_row(text) {
        return true;
    }
    let pieces = count(text, "#@+$*.");
    if pieces == 0 {
        return false;
    }
    let is_row_at = |at: usize| lines.get(at).is_some_and(|line| is_row(line.text));
    let (below_row, above_row) = (at > 0 && is_row_at(at - 1), is_row_at(at + 1));
    let is_note = text.starts_with([';', '\'', '"']) || text.starts_with("::");
    let walls = count(text, "#");
    let uncounted = text.trim_end_matches(|last: char| last.is_ascii_digit());
    let strays = uncounted.chars().filter(|&symbol| !is_notation(symbol)).count()
        + (text.len() - uncounted.len());
    let is_mostly_board = pieces > strays && !has_word(text);
    if below_row && above_row {
        // Titles can stand here too, between two boards.
        let starts_as_row = text.starts_with(['#', '*', '-', '_']);
        (is_mostly_board && (walls > 0 || !is_note)) || (walls > 1 && starts_as_row)
    } else {
        let trails_words = text.starts_with("####") && !text.contains(" #");
        let is_framed =
            walls > 1 && text.starts_with('#') && text.ends_with('#') && !has_word(text);
        !is_note
            && walls > 0
            && (is_mostly_board || is_framed || (trails_words && (below_row || above_row)))
    }
}

/// Whether the lines are a rule or a banner, drawn with a board's characters.
fn is_ornament(lines: &[Line<'_>]) -> bool {
    let has = |symbols| lines.iter().any(|line| count(line.text, symbols) > 0);
    if has("@$") {
        return false;
    }
    match lines {
        _ if lines.iter().any(|line| has_word(line.text)) => true,
        _ if !has("#") => !has("+pP") || !has("*bB"),
        [only] if is_row(only.text) => !has("+.*pPbB|0123456789"),
        [_] => !has("|"),
        _ => false,
    }
}

/// The lines before each board, and those after the last.
pub(super) fn gaps<'a>(lines: &'a [Line<'a>], boards: &[Range<usize>]) -> Vec<&'a [Line<'a>]> {
    let starts = [0].into_iter().chain(boards.iter().map(|board| board.end));
    let ends = boards.iter().map(|board| board.start).chain([lines.len()]);
    starts.zip(ends).map(|(start, end)| &lines[start..end]).collect()
}

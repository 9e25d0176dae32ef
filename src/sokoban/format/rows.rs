//! Finds the boards among the lines of a text file.

use super::LevelError;
use super::board::is_space;
use super::notes::comment_block;
use super::run_length::expand;
use crate::sokoban::Cell;
use crate::text::Lines;

/// The lines before a board, and the board. The last section of a file has none.
pub(super) struct Section<'a> {
    pub gap: Lines<'a>,
    pub board: Option<Lines<'a>>,
}

/// A row with a stray character stays in its board, to be reported.
pub(super) fn sections(all: Lines<'_>) -> impl Iterator<Item = Section<'_>> + Clone {
    let (mut gap, mut rest, mut is_below_row) = (Some(all), all, false);
    core::iter::from_fn(move || {
        let from = gap.take()?;
        loop {
            if let Some((_, after)) = comment_block(rest) {
                (rest, is_below_row) = (after, false);
                continue;
            }
            // From the first line of a run that can be an edge, to the last.
            let (start, mut edges) = (rest, None);
            let mut is_first = true;
            loop {
                let mut after = rest;
                let Some(line) = after.next() else { break };
                let is_above_row = || { after }.next().is_some_and(|next| is_row(next.text));
                let is_in_run = belongs(line.text, is_below_row, is_above_row);
                if is_in_run && can_be_edge(line.text) {
                    edges = Some((edges.map_or(rest, |(first, _)| first), after));
                }
                if is_in_run || is_first {
                    (rest, is_below_row, is_first) = (after, is_row(line.text), false);
                }
                if !is_in_run {
                    break;
                }
            }
            match edges {
                Some((first, after)) if !is_ornament(first.before(after)) => {
                    gap = Some(after);
                    return Some(Section {
                        gap: from.before(first),
                        board: Some(first.before(after)),
                    });
                }
                _ if { start }.next().is_none() => return Some(Section { gap: from, board: None }),
                _ => {}
            }
        }
    })
}

/// Refuses rows that count up or down, as `1|#####` and `2|#@$.#` do. Run-length rows may happen to
/// start with 3, 4 and 5, but never with 1 or 0, and not with a count of row ends.
pub(super) fn check_not_numbered(rows: Lines<'_>) -> Result<(), LevelError> {
    let (mut numbers, mut are_barred) = (None, true);
    for row in rows {
        let text = row.text.trim_start();
        let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let Ok(number) = text[..text.len() - rest.len()].parse::<u32>() else { return Ok(()) };
        are_barred &= rest.trim_start().starts_with('|') || rest.starts_with('\t');
        let (first, count) = numbers.map_or((number, 0), |(first, _, count)| (first, count));
        if number.abs_diff(first) != count {
            return Ok(());
        }
        numbers = Some((first, number, count + 1));
    }
    match (numbers, { rows }.next()) {
        (Some((first, last, 2..)), Some(row)) if first.min(last) <= 1 || are_barred => {
            let mend = "remove the numbers, since a digit repeats what follows it";
            Err(LevelError::at(row.number, format_args!("the rows are numbered; {mend}")))
        }
        _ => Ok(()),
    }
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
    // As in `#1.`, `#2 B` and `#2 (3)`, but not the run-length row `#3-`.
    let is_numbered_title = text.strip_prefix('#').is_some_and(|rest| {
        let is_run = || {
            let symbols = rest.chars().map(|symbol| ((), symbol));
            expand(symbols, Cell::from_symbol, usize::MAX, &mut 0).is_ok()
        };
        rest.trim_start().starts_with(|first: char| first.is_ascii_digit())
            && !rest.contains(['#', '|', '@', '$', '*', '+'])
            && (!rest.contains(['-', '(']) || rest.contains(' ') || !is_run())
    });
    (text.contains(['#', '|']) && !is_numbered_title)
        || (text.contains('*') && text.chars().all(is_star_or_floor))
}

/// Whether a line is a row, or is more likely a damaged row than a note, as `#@ x.#` is.
fn belongs(text: &str, below_row: bool, is_above_row: impl FnOnce() -> bool) -> bool {
    let text = text.trim_start();
    if is_row(text) {
        return true;
    }
    let pieces = count(text, "#@+$*.");
    if pieces == 0 {
        return false;
    }
    let above_row = is_above_row();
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

/// Whether the lines are a rule or a banner, drawn with a board's characters: `########`, or
/// `# My levels #`.
fn is_ornament(lines: Lines<'_>) -> bool {
    let has = |symbols| { lines }.any(|line| count(line.text, symbols) > 0);
    if has("@$") {
        return false;
    }
    let mut rest = lines;
    match (rest.next(), rest.next()) {
        _ if { lines }.any(|line| has_word(line.text)) => true,
        _ if !has("#") => !has("+pP") || !has("*bB"),
        (Some(only), None) if is_row(only.text) => !has("+.*pPbB|0123456789"),
        (_, None) => !has("|"),
        _ => false,
    }
}

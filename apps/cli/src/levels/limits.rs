//! Setting `moves`, `stars` and the counts of goals in a TOML or JSON file, without touching the rest of it.

use tilefall::bot::Tuning;
use tilefall::cascade::{FieldSpan, FileLevel};
use tilefall::text::decode_unicode;
use tilefall_host::tools::files::Format;

use super::edits::{Edit, TextFile};
use crate::Failure;

const MARK: &str = "\u{feff}";
const SPACES: [char; 2] = [' ', '\t'];

/// The format of the file that a level is from, unless that has only bare boards.
pub fn format_of(bytes: &[u8], level: &FileLevel) -> Option<Format> {
    let board = level.field("board")?;
    Some(format_at(&plain_text(bytes).ok()?, &board))
}

fn format_at(text: &str, field: &FieldSpan) -> Format {
    if text[field.start..field.value.start].contains(':') { Format::Json } else { Format::Toml }
}

/// The text in which the library counts the places of fields.
fn plain_text(bytes: &[u8]) -> Result<String, Failure> {
    Ok(decode_unicode(bytes)?.trim_start_matches(MARK).replace("\r\n", "\n").replace('\r', "\n"))
}

/// The file, with new numbers in these levels of it.
pub fn set(bytes: &[u8], levels: &[(&FileLevel, &Tuning)]) -> Result<Vec<u8>, Failure> {
    let (file, text, mut edits) = (TextFile::new(bytes)?, plain_text(bytes)?, Vec::new());
    for (level, tuning) in levels {
        edits.extend(tuned(&text, level, tuning).ok_or("a bare board has no place for a limit")?);
    }
    edits.sort_by_key(|(bytes, _)| bytes.start);

    // The places are those of a text that has LF for CRLF, and no further byte order mark.
    let marks = file.body.chunks(MARK.len()).take_while(|&it| it == MARK.as_bytes()).count();
    let (mut in_text, mut in_file) = (0, marks * MARK.len());
    let mut place = |at| {
        for _ in in_text..at {
            in_file += if file.body[in_file..].starts_with(b"\r\n") { 2 } else { 1 };
        }
        in_text = at;
        in_file
    };
    Ok(file.edited(
        edits.into_iter().map(|(bytes, text)| (place(bytes.start)..place(bytes.end), text)),
    ))
}

fn tuned(text: &str, level: &FileLevel, tuning: &Tuning) -> Option<Vec<Edit>> {
    let moves = level.field("moves");
    let anchor = moves.clone().or_else(|| level.field("board"))?;
    let (format, scores) = (format_at(text, &anchor), tuning.stars.map(|score| score.to_string()));
    let mut edits = match moves {
        _ if !tuning.goal_counts.is_empty() => {
            let counts = level.goal_count_spans().into_iter().zip(&tuning.goal_counts);
            counts.filter_map(|(span, count)| Some((span?, count.to_string()))).collect()
        }
        Some(moves) => vec![(moves.value, tuning.limit.to_string())],
        None => vec![added(text, &anchor, &format.field("moves", tuning.limit))],
    };
    match level.field("stars") {
        Some(stars) => edits.extend(refilled(text, &stars, &scores)),
        None => edits.push(added(
            text,
            &anchor,
            &format.field("stars", format!("[{}]", scores.join(", "))),
        )),
    }
    Some(edits)
}

/// Gives a list these numbers. Its comments and its layout stay.
fn refilled(text: &str, list: &FieldSpan, numbers: &[String]) -> Vec<Edit> {
    let (kept, spare) = list.items.split_at(list.items.len().min(numbers.len()));
    let mut edits: Vec<_> = kept.iter().cloned().zip(numbers.iter().cloned()).collect();
    let end = kept.last().map_or(list.value.start + 1, |last| last.end);
    let more: String = numbers[kept.len()..].iter().map(|number| format!(", {number}")).collect();
    edits.push((end..end, if kept.is_empty() { more.replacen(", ", "", 1) } else { more }));
    match spare.last().map(|last| end..last.end) {
        Some(all) if !text[all.clone()].contains('#') => edits.push((all, String::new())),
        // Only TOML has comments, and it allows the comma that is left after the last number.
        _ => {
            for item in spare {
                edits.push((item.clone(), String::new()));
                edits.extend(comma_after(text, item.end).map(|at| (at..at + 1, String::new())));
            }
        }
    }
    edits
}

/// Where the next sign outside comments is, if it is a comma.
fn comma_after(text: &str, end: usize) -> Option<usize> {
    let mut rest = text[end..].trim_start();
    while rest.starts_with('#') {
        rest = rest.split_once('\n')?.1.trim_start();
    }
    rest.starts_with(',').then_some(text.len() - rest.len())
}

/// Puts a new field after `anchor`, laid out like it. A comment beside the anchor stays there.
fn added(text: &str, anchor: &FieldSpan, field: &str) -> Edit {
    let (before, end) = (&text[..anchor.start], anchor.value.end);
    let line_end =
        || end + text[end..].find('\n').unwrap_or(text[end..].trim_end_matches('\u{1a}').len());
    // With the indent comes `level.`, if the keys are dotted.
    let indent = || before.rsplit('\n').next().unwrap_or_default();
    let after = text[end..].trim_start_matches(SPACES);
    let ends_line = |rest: &str| rest.trim_start_matches(SPACES).starts_with(['\n', '#']);
    let (at, text) = match after.strip_prefix(',') {
        _ if !anchor.is_in_braces => (line_end(), format!("\n{}{field}", indent())),
        _ if !before.trim_end_matches(SPACES).ends_with('\n') => (end, format!(", {field}")),
        Some(rest) if ends_line(rest) => (line_end(), format!("\n{}{field},", indent())),
        None if after.starts_with('\n') => (end, format!(",\n{}{field}", indent())),
        _ => (end, format!(", {field}")),
    };
    (at..at, text)
}

//! Setting `moves` and `stars` in a TOML or JSON file, without touching the rest of it.

use tilefall::bot::Tuning;

use super::edits::{Edit, TextFile};
use crate::Failure;
use crate::cascade::files::outline::syntax;
use crate::cascade::files::{Design, Node, Source};

const SPACES: [char; 2] = [' ', '\t'];

/// The file, with new numbers in these levels of it.
pub fn set(bytes: &[u8], levels: &[(&Design, &Tuning)]) -> Result<Vec<u8>, Failure> {
    let (file, mut edits) = (TextFile::new(bytes)?, Vec::new());
    for (design, tuning) in levels {
        let (source, level) = design.written().ok_or("a bare board has no place for a limit")?;
        edits.extend(tuned(source, &level, tuning));
    }
    edits.sort_by_key(|(bytes, _)| bytes.start);

    // The places are those of a text that has LF for CRLF.
    let (mut in_text, mut in_file) = (0, 0);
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

fn tuned(source: &Source, level: &Node, tuning: &Tuning) -> Vec<Edit> {
    let (mut edits, mut missing) = (Vec::new(), Vec::new());
    let scores = tuning.stars.map(|score| score.to_string());
    match level.field("moves") {
        Some(moves) => edits.push((moves.value.clone(), tuning.limit.to_string())),
        None => missing.push(source.format.field("moves", tuning.limit)),
    }
    match level.field("stars") {
        Some(stars) => edits.extend(refilled(&source.text, stars, &scores)),
        None => missing.push(source.format.field("stars", format!("[{}]", scores.join(", ")))),
    }
    let anchor = level.field("moves").or(level.field("board")).expect("a level has a board");
    edits.extend(missing.iter().map(|field| added(&source.text, level, anchor, field)));
    edits
}

/// Gives a list these numbers. Its comments and its layout stay.
fn refilled(text: &str, list: &Node, numbers: &[String]) -> Vec<Edit> {
    let (kept, spare) = list.children.split_at(list.children.len().min(numbers.len()));
    let mut edits: Vec<_> =
        kept.iter().zip(numbers).map(|(it, new)| (it.value.clone(), new.clone())).collect();
    let end = kept.last().map_or(list.value.start + 1, |last| last.value.end);
    let more: String = numbers[kept.len()..].iter().map(|number| format!(", {number}")).collect();
    edits.push((end..end, if kept.is_empty() { more.replacen(", ", "", 1) } else { more }));
    match spare.last().map(|last| end..last.value.end) {
        Some(all) if !text[all.clone()].contains('#') => edits.push((all, String::new())),
        // Only TOML has comments, and it allows the comma that is left after the last number.
        _ => {
            for item in spare {
                let (end, mut after) = (item.value.end, syntax(&text[item.value.end..]));
                let comma = after.find(|it| !it.1.is_ascii_whitespace()).filter(|it| it.1 == b',');
                edits.push((item.value.clone(), String::new()));
                edits.extend(comma.map(|(at, _)| (end + at..end + at + 1, String::new())));
            }
        }
    }
    edits
}

/// Puts a new field after `anchor`, laid out like it. A comment beside the anchor stays there.
fn added(text: &str, level: &Node, anchor: &Node, field: &str) -> Edit {
    let (before, end) = (&text[..anchor.start], anchor.value.end);
    let line_end =
        || end + text[end..].find('\n').unwrap_or(text[end..].trim_end_matches('\u{1a}').len());
    // With the indent comes `level.`, if the keys are dotted.
    let indent = || before.rsplit('\n').next().unwrap_or_default();
    let after = text[end..].trim_start_matches(SPACES);
    let ends_line = |rest: &str| rest.trim_start_matches(SPACES).starts_with(['\n', '#']);
    let (at, text) = match after.strip_prefix(',') {
        _ if !level.written(text).starts_with('{') => {
            (line_end(), format!("\n{}{field}", indent()))
        }
        _ if !before.trim_end_matches(SPACES).ends_with('\n') => (end, format!(", {field}")),
        Some(rest) if ends_line(rest) => (line_end(), format!("\n{}{field},", indent())),
        None if after.starts_with('\n') => (end, format!(",\n{}{field}", indent())),
        _ => (end, format!(", {field}")),
    };
    (at..at, text)
}

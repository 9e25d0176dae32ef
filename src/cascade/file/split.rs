//! Cuts a file into its levels.
//!
//! The parsers need many times a text's size in memory, so they get one level at a time. In TOML,
//! bad syntax then spoils only that level.

use alloc::format;
use alloc::vec::Vec;
use core::{iter, mem};

use serde::de::IgnoredAny;

use super::tokens::{entries, signs, tokens};
use super::{Fault, Format, offset_in, syntax_hints, tree};
use crate::limits::MAX_FILE_LEVELS;

/// One level too many shows that the file is past the limit.
const MOST: usize = MAX_FILE_LEVELS + 1;
/// DOS files end in Ctrl-Z.
const BLANK: [char; 4] = [' ', '\t', '\n', '\u{1a}'];

/// The text of each level.
pub(super) fn levels(text: &str, format: Format) -> Result<Vec<&str>, Fault> {
    let text = text.trim_end_matches(BLANK);
    match format {
        Format::Json => json_levels(text),
        Format::Toml => Ok(inline_levels(text).unwrap_or_else(|| toml_tables(text))),
    }
}

pub(super) fn is_level_key(key: &str) -> bool {
    let name = key.trim().trim_matches(['"', '\'']);
    name.eq_ignore_ascii_case("level") || name.eq_ignore_ascii_case("levels")
}

pub(super) fn is_level_header(line: &str) -> bool {
    let inside = line.trim_start().strip_prefix("[[").and_then(|rest| rest.split_once("]]"));
    inside.is_some_and(|(key, _)| is_level_key(key))
}

/// Whether a part of TOML starts neither with `[[level]]` nor with the brace of a listed level.
pub(super) fn is_outside_levels(part: &str, format: Format) -> bool {
    format == Format::Toml && !is_level_header(part) && !tree::is_value(part)
}

/// One object, a list of them, or `{ "levels": [ … ] }`. Files that were joined hold several.
fn json_levels(text: &str) -> Result<Vec<&str>, Fault> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let (mut levels, mut end) = (Vec::new(), 0);
    while let Some(value) = values.next().filter(|_| levels.len() < MOST) {
        value.map_err(|error| syntax_hints::of_json(text, &error))?;
        let mut value = text[mem::replace(&mut end, values.byte_offset())..end].trim_start();
        let fields = || value.starts_with('{').then(|| entries(value)).into_iter().flatten();
        let holds_levels = |it: &(&str, &str)| is_level_key(it.0) && it.1.starts_with(['[', '{']);
        if let Some((key, list)) = fields().map(tree::json_field).find(holds_levels) {
            let is_other = |field: &&str| field.as_ptr() != key.as_ptr() && !tree::is_schema(field);
            if let Some(other) = fields().find(is_other) {
                let name = tree::json_field(other).0.trim_matches('"');
                let message = format!("`{name}` is outside every level");
                return Err(Fault::new(offset_in(text, other), message));
            }
            value = list;
        }
        match value.starts_with('[') {
            true => levels.extend(entries(value).take(MOST)),
            false => levels.push(value),
        }
    }
    Ok(levels)
}

/// The entries of `level = [{…}, {…}]`, if that is all that the file holds.
fn inline_levels(text: &str) -> Option<Vec<&str>> {
    let mut start = signs(text);
    let [(_, key), (_, "="), (at, "[")] = [start.next()?, start.next()?, start.next()?] else {
        return None;
    };
    let levels = Vec::from_iter(is_level_key(key).then(|| entries(&text[at..]))?.take(MOST));
    let end = levels.last().map_or(at + 1, |last| offset_in(text, last) + last.len());
    let rest = Vec::from_iter(signs(&text[end..]).take(3).map(|(_, sign)| sign));
    let is_all = matches!(rest[..], ["]"] | [",", "]"]) || levels.len() == MOST;
    (is_all && levels.iter().all(|level| level.starts_with('{'))).then_some(levels)
}

/// Each `[[level]]` with what follows it, or else the whole.
fn toml_tables(text: &str) -> Vec<&str> {
    let mut token_starts = tokens(text).map(|(at, _)| at).peekable();
    let outside_strings = header_lines(text).filter(|&header| {
        while token_starts.next_if(|&at| at < header).is_some() {}
        token_starts.peek() == Some(&header)
    });
    let parts = cut_at(text, outside_strings.skip(1)).flat_map(|part| {
        // A string that is left open may hide further levels.
        let hidden = || header_lines(part).skip(1);
        let is_open = hidden().next().is_some() && tree::parse(part, Format::Toml).is_err();
        cut_at(part, is_open.then(hidden).into_iter().flatten())
    });
    parts.take(MOST).collect()
}

/// Where each `[[level]]` is that starts a line, even inside a string.
fn header_lines(text: &str) -> impl Iterator<Item = usize> {
    let headers = text.lines().filter(|line| is_level_header(line));
    headers.map(|line| offset_in(text, line.trim_start()))
}

/// Blank lines around a piece are dropped, since they cost the parser as much as any others.
fn cut_at(text: &str, cuts: impl Iterator<Item = usize>) -> impl Iterator<Item = &str> {
    let mut start = signs(text).next().map_or(0, |(at, _)| at);
    let ends = cuts.chain(iter::once(text.len()));
    ends.map(move |end| text[mem::replace(&mut start, end)..end].trim_end_matches(BLANK))
}

//! Level files: TOML, JSON, or bare colour boards.
//!
//! A level is read by the library's serde code alone, so what passes here also loads in a game.
//! The rest of this module finds the levels in a file, and words what is wrong with one.

mod bare_boards;
mod design;
mod field_hints;
mod json_levels;
mod known;
mod node;
pub mod outline;
mod source;
mod syntax_hints;
mod toml_levels;

use std::sync::Arc;

use tilefall::text::{self, FileError};

pub use design::Design;
use design::Place;
pub use node::Node;
pub use source::{Format, Source};

use crate::common::{Entries, Failure, levels};

/// A level takes many times more memory than its text.
const MAX_BYTES: usize = 16 << 20;

/// Reads any kind of file. A faulty level is an error in its own place.
pub fn read(bytes: &[u8]) -> Result<Entries<Design>, Failure> {
    // The signs of a format are ASCII, so a damaged character does not matter yet.
    let Some(format) =
        format_of(&encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(MAX_BYTES)]).0)
    else {
        return bare_boards::read(bytes);
    };
    if bytes.len() > MAX_BYTES {
        return Err(format!("the file is past the limit of {MAX_BYTES} bytes of {format}").into());
    }
    let source = Arc::new(Source::new(text::decode_unicode(bytes)?, format));
    let mut levels = Vec::new();
    let mut add = |found: source::Found| {
        levels.push(found.map_err(|fault| source.failure(fault)).map(|(level, part)| {
            entry(Design { level: Box::new(level), place: Place::Part(source.clone(), part) })
        }));
    };
    match format {
        Format::Toml => toml_levels::read(&source.text, &mut add),
        Format::Json => json_levels::read(&source.text, &mut add),
    }
    .map_err(|fault| source.failure(fault))?;
    if levels.is_empty() { Err(FileError::NoLevels.into()) } else { Ok(levels) }
}

fn entry(design: Design) -> levels::Level<Design> {
    let title = Some(design.level.title.clone()).filter(|title| !title.is_empty());
    levels::Level { title, line: None, board: design }
}

/// Goes by signs that no title of a colour board has. A faulty file must be recognised too.
fn format_of(text: &str) -> Option<Format> {
    let text = text.trim();
    let is_remark = |line: &&str| {
        let line = line.trim_start();
        line.is_empty() || ["//", "/*", "*", "```"].iter().any(|mark| line.starts_with(mark))
    };
    let remarks = text.split_inclusive(['\n', '\r']).take_while(is_remark);
    let after_comments = text[remarks.map(str::len).sum()..].trim_start();
    let object = after_comments.strip_prefix('[').unwrap_or(after_comments).trim_start();
    let starts_object = object.strip_prefix('{').is_some_and(|inside| {
        let inside = inside.trim_start();
        let after_word = inside.trim_start_matches(|it: char| it.is_alphanumeric() || it == '_');
        after_word.len() == inside.len() || after_word.trim_start().starts_with([':', '='])
    });
    match () {
        () if starts_object => Some(Format::Json),
        () if text.split(['\n', '\r']).any(is_toml) => Some(Format::Toml),
        () => (text.starts_with('[') && text.ends_with(']')).then_some(Format::Json),
    }
}

fn is_toml(line: &str) -> bool {
    let sets_field = |(key, value): (&str, &str)| {
        let (key, value) = (key.trim().trim_matches('"'), value.trim_start());
        let is_name = key.chars().all(|it| it.is_alphabetic() || matches!(it, '_' | '.'));
        let is_text_or_list =
            value.starts_with(['"', '\'', '[', '{']) || value.starts_with(syntax_hints::CURLY);
        key.eq_ignore_ascii_case("board") || is_name && is_text_or_list
    };
    outline::is_level_header(line) || line.split_once('=').is_some_and(sets_field)
}

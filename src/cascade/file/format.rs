//! Telling TOML and JSON from each other, and from bare boards.

use super::split::is_level_header;
use super::syntax_hints::CURLY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Toml,
    Json,
}

impl Format {
    /// Goes by signs that no title of a colour board has. A faulty file must be recognised too.
    pub fn of(text: &str) -> Option<Self> {
        let text = text.trim();
        match () {
            () if starts_object(text) => Some(Self::Json),
            () if text.split(['\n', '\r']).any(is_toml) => Some(Self::Toml),
            () => (text.starts_with('[') && text.ends_with(']')).then_some(Self::Json),
        }
    }

    pub fn name(self) -> &'static str {
        if self == Self::Toml { "TOML" } else { "JSON" }
    }
}

/// Whether `{` or `[{` comes first, but for comments and Markdown, and is no title like `{Easy}`.
fn starts_object(text: &str) -> bool {
    let is_remark = |line: &&str| {
        let line = line.trim_start();
        line.is_empty() || ["//", "/*", "*", "```"].iter().any(|mark| line.starts_with(mark))
    };
    let remarks = text.split_inclusive(['\n', '\r']).take_while(is_remark);
    let rest = text[remarks.map(str::len).sum()..].trim_start();
    let object = rest.strip_prefix('[').unwrap_or(rest).trim_start();
    object.strip_prefix('{').map(str::trim_start).is_some_and(|inside| {
        let after_word = inside.trim_start_matches(|it: char| it.is_alphanumeric() || it == '_');
        after_word.len() == inside.len() || after_word.trim_start().starts_with([':', '='])
    })
}

fn is_toml(line: &str) -> bool {
    let sets_field = |(key, value): (&str, &str)| {
        let (key, value) = (key.trim().trim_matches('"'), value.trim_start());
        let is_name = key.chars().all(|it| it.is_alphabetic() || matches!(it, '_' | '.'));
        let is_text_or_list = value.starts_with(['"', '\'', '[', '{']) || value.starts_with(CURLY);
        key.eq_ignore_ascii_case("board") || is_name && is_text_or_list
    };
    is_level_header(line) || line.split_once('=').is_some_and(sets_field)
}

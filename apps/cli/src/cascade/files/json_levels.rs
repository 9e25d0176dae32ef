//! The levels of a JSON file: one object, a list of them, or `{ "levels": [ … ] }`.

use std::fmt;
use std::ops::Range;

use serde::Deserializer as _;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;
use tilefall::limits::MAX_FILE_LEVELS;

use super::node::{MAX_DEPTH, Node, is_list_of_levels};
use super::source::{Fault, Format, Found, check_size};
use super::{field_hints, syntax_hints};

/// Gives each level to `add`, unless the fault is the whole file's.
pub fn read(text: &str, add: &mut dyn FnMut(Found)) -> Result<(), Fault> {
    let mut parts = Vec::new();
    // Files that were joined, or that have a level on each line, hold several values.
    for value in Deserializer::from_str(text.trim_end_matches(['\n', '\u{1a}'])).into_iter() {
        let syntax = |error| syntax_hints::explain(text, Format::Json, fault(text, 0, &error));
        let levels = levels_in(text, place(text, value.map_err(syntax)?))?;
        match text[levels.clone()].starts_with('[') {
            true => each_child(text, levels, |_, item| parts.push(item)),
            false => parts.push(levels),
        }
        if let Some(part) = parts.get(MAX_FILE_LEVELS) {
            return Err(Fault::too_many_levels(part.start));
        }
    }
    parts.into_iter().for_each(|bytes| add(level(text, bytes)));
    Ok(())
}

/// The value of the field `levels` if there is one, and else the whole.
fn levels_in(text: &str, whole: Range<usize>) -> Result<Range<usize>, Fault> {
    let (mut levels, mut other) = (None, None);
    each_child(text, whole.clone(), |key, value| {
        let Some(key) = key else { return };
        let is_list = text[value.clone()].starts_with(['[', '{']) && levels.is_none();
        match is_list && is_list_of_levels(&name(text, key.clone())) {
            true => levels = Some(value),
            false => _ = other.get_or_insert(key),
        }
    });
    match (levels, other) {
        (Some(_), Some(key)) => {
            Err(Fault::new(key.start, format!("`{}` is outside every level", name(text, key))))
        }
        (levels, _) => Ok(levels.unwrap_or(whole)),
    }
}

fn level(text: &str, bytes: Range<usize>) -> Found {
    check_size(text, bytes.clone())?;
    let written = &text[bytes.clone()];
    let level = serde_json::from_str(written).map_err(|error| {
        let tree = tree(text, bytes.clone());
        field_hints::explain(text, Format::Json, &tree, fault(written, bytes.start, &error))
    })?;
    Ok((level, bytes.into()))
}

/// An error in `written`, which starts at `offset`. Its place is the last byte that was read.
fn fault(written: &str, offset: usize, error: &serde_json::Error) -> Fault {
    let lines = written.split_inclusive('\n').take(error.line().saturating_sub(1));
    let end = (lines.map(str::len).sum::<usize>() + error.column()).min(written.len());
    let at = (0..end).rfind(|&at| written.is_char_boundary(at)).unwrap_or(0);
    let message = error.to_string();
    Fault::new(offset + at, message.rsplit_once(" at line ").map_or(&*message, |it| it.0))
}

pub fn tree(text: &str, value: Range<usize>) -> Node {
    node(text, None, value, 0)
}

fn node(text: &str, key: Option<Range<usize>>, value: Range<usize>, depth: usize) -> Node {
    let mut children = Vec::new();
    if depth < MAX_DEPTH {
        each_child(text, value.clone(), |key, it| children.push(node(text, key, it, depth + 1)));
    }
    let (start, is_table) =
        (key.as_ref().unwrap_or(&value).start, text[value.clone()].starts_with('{'));
    Node {
        name: key.map(|key| name(text, key)).unwrap_or_default(),
        start,
        value,
        is_table,
        children,
    }
}

fn name(text: &str, key: Range<usize>) -> String {
    serde_json::from_str(&text[key]).unwrap_or_default()
}

/// Where in the text a value is that was borrowed from it.
fn place(text: &str, value: &RawValue) -> Range<usize> {
    let start = value.get().as_ptr().addr() - text.as_ptr().addr();
    start..start + value.get().len()
}

/// Calls `visit` with the key, if any, and the value of all that a list or an object holds. A list
/// is left just past the limit on levels.
fn each_child(
    text: &str,
    value: Range<usize>,
    visit: impl FnMut(Option<Range<usize>>, Range<usize>),
) {
    if text[value.clone()].starts_with(['[', '{']) {
        // The syntax has been checked.
        let _ = Deserializer::from_str(&text[value]).deserialize_any(Children { text, visit });
    }
}

struct Children<'a, F> {
    text: &'a str,
    visit: F,
}

impl<'a, F: FnMut(Option<Range<usize>>, Range<usize>)> Visitor<'a> for Children<'a, F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        for _ in 0..=MAX_FILE_LEVELS {
            let Some(item) = items.next_element()? else { break };
            (self.visit)(None, place(self.text, item));
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut fields: A) -> Result<(), A::Error> {
        while let Some((key, value)) = fields.next_entry()? {
            (self.visit)(Some(place(self.text, key)), place(self.text, value));
        }
        Ok(())
    }
}

//! The levels of a TOML file.
//!
//! Each is parsed as a document of its own. That saves memory, and bad syntax spoils only one.

use std::borrow::Cow;
use std::mem;
use std::ops::Range;

use serde::Deserialize;
use tilefall::cascade::Level;
use tilefall::limits::MAX_FILE_LEVELS;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::node::{MAX_DEPTH, Node, is_list_of_levels};
use super::source::{Fault, Format, Found, Part, check_size};
use super::{field_hints, outline, syntax_hints};

type Value<'a> = Spanned<DeValue<'a>>;

/// Gives each level to `add`, unless the fault is the whole file's.
pub fn read(text: &str, add: &mut dyn FnMut(Found)) -> Result<(), Fault> {
    let mut starts = outline::inline_levels(text).chain(outline::header_lines(text));
    if let Some(start) = starts.nth(MAX_FILE_LEVELS) {
        return Err(Fault::too_many_levels(start));
    }
    let mut add_part =
        |part: Part| level(text, part).unwrap_or_else(|it| Some(Err(it))).map(&mut *add);
    if outline::inline_levels(text).nth(1).is_some() {
        let mut start = 0;
        for end in outline::inline_levels(text).skip(1).chain([text.len()]) {
            add_part(Part { bytes: start..end, is_in_list: [start > 0, end < text.len()] });
            start = end;
        }
        return Ok(());
    }
    let mut cuts = outline::headers(text).chain([text.len()]);
    let mut start = cuts.next().unwrap_or_default();
    if outline::first_statement(text) < start || start == text.len() {
        // What stands before the first `[[level]]` is read with it, and a fault is the file's.
        start = cuts.next().unwrap_or(start);
        level(text, (0..start).into())?.map(&mut *add);
    }
    for end in cuts {
        let (first, bytes) = (start, start..end);
        match level(text, bytes.clone().into()) {
            Ok(found) => found.into_iter().for_each(&mut *add),
            // A string that is left open may hide further levels.
            Err(_) => {
                let hidden = outline::header_lines(&text[bytes]).skip(1).map(|at| first + at);
                for cut in hidden.chain([end]) {
                    let found = level(text, (mem::replace(&mut start, cut)..cut).into());
                    found.unwrap_or_else(|fault| Some(Err(fault))).map(&mut *add);
                }
            }
        }
        start = end;
    }
    Ok(())
}

/// The level in a part, if there is one. The outer error is one of syntax.
fn level(text: &str, part: Part) -> Result<Option<Found>, Fault> {
    let document = Document::new(text, &part)?;
    let Some(value) = document.level()? else { return Ok(None) };
    let start = value.span().start;
    Ok(Some(match Level::deserialize(ValueDeserializer::from(value)) {
        Ok(level) => Ok((level, part)),
        Err(error) => {
            let at = document.in_file(error.span().map_or(start, |span| span.start));
            let fault = Fault::new(at, error.message());
            Err(match tree(text, &part) {
                Some(tree) => field_hints::explain(text, Format::Toml, &tree, fault),
                None => fault,
            })
        }
    }))
}

pub fn tree(text: &str, part: &Part) -> Option<Node> {
    let document = Document::new(text, part).ok()?;
    let level = document.level().ok()??;
    Some(document.node(&level, 0))
}

/// A part of the file, completed so that it can be parsed alone.
struct Document<'a> {
    text: Cow<'a, str>,
    /// What the file has of it.
    bytes: Range<usize>,
    /// The length of what was put before that.
    added: usize,
}

impl<'a> Document<'a> {
    fn new(file: &'a str, Part { bytes, is_in_list }: &Part) -> Result<Self, Fault> {
        // Blank lines cost the parser as much as any others.
        let start = bytes.start + outline::first_statement(&file[bytes.clone()]);
        let own = file[start..bytes.end].trim_end_matches([' ', '\t', '\n', '\u{1a}']);
        let bytes = start..start + own.len();
        check_size(file, bytes.clone())?;
        let before = if is_in_list[0] { "level = [" } else { "" };
        let after = if is_in_list[1] { "\n]" } else { "" };
        let text = if *is_in_list == [false; 2] {
            own.into()
        } else {
            [before, own, after].concat().into()
        };
        Ok(Self { text, bytes, added: before.len() })
    }

    fn in_file(&self, at: usize) -> usize {
        (self.bytes.start + at.saturating_sub(self.added)).min(self.bytes.end)
    }

    fn level(&self) -> Result<Option<Value<'_>>, Fault> {
        let fault = |at, message: String| Fault::new(self.in_file(at), message);
        let document = DeTable::parse(&self.text).map_err(|error| {
            let raw = Fault::new(error.span().map_or(0, |span| span.start), error.message());
            let Fault { at, message } = syntax_hints::explain(&self.text, Format::Toml, raw);
            fault(at, message)
        })?;
        let (span, mut table) = (document.span(), document.into_inner());
        let lists = table.iter().filter(|(key, value)| {
            is_list_of_levels(key.get_ref())
                && (value.get_ref().is_array() || value.get_ref().is_table())
        });
        let key = lists.map(|(key, _)| key.clone()).min_by_key(|key| key.span().start);
        let Some((list, levels)) = key.and_then(|key| table.remove_entry(&key)) else {
            return Ok((!table.is_empty()).then(|| Spanned::new(span, DeValue::Table(table))));
        };
        if let Some((key, value)) = table.iter().min_by_key(|(key, _)| key.span().start) {
            let is_below = key.span().start > list.span().start;
            let mend = match value.get_ref() {
                _ if is_list_of_levels(key.get_ref()) => format!("; spell it `{list}` each time"),
                DeValue::Table(_) if is_below => format!("; write [{list}.{key}]"),
                DeValue::Array(_) if self.text[value.span()].starts_with("[[") && is_below => {
                    format!("; write [[{list}.{key}]]")
                }
                _ => String::new(),
            };
            return Err(fault(
                key.span().start,
                format!("`{key}` is outside every [[level]]{mend}"),
            ));
        }
        match (levels.span(), levels.into_inner()) {
            (_, DeValue::Array(levels)) => match levels.get(1) {
                Some(next) => {
                    Err(fault(next.span().start, "start each level with [[level]]".into()))
                }
                None => Ok(levels.into_iter().next()),
            },
            (span, level) => Ok(Some(Spanned::new(span, level))),
        }
    }

    fn node(&self, value: &Value<'_>, depth: usize) -> Node {
        let mut children: Vec<_> = match value.get_ref() {
            _ if depth == MAX_DEPTH => Vec::new(),
            DeValue::Array(items) => items.iter().map(|item| self.node(item, depth + 1)).collect(),
            DeValue::Table(fields) => Vec::from_iter(fields.iter().map(|(key, value)| {
                let node = self.node(value, depth + 1);
                let start = node.start.min(self.in_file(key.span().start));
                Node { name: key.to_string(), start, ..node }
            })),
            _ => Vec::new(),
        };
        children.sort_by_key(|child| child.start);
        let [start, end] = [value.span().start, value.span().end].map(|at| self.in_file(at));
        let is_table = value.get_ref().is_table();
        Node { name: String::new(), start, value: start..end, is_table, children }
    }
}

//! One level as a tree of values that know their places, the same for TOML and JSON.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::split::is_level_key;
use super::tokens::{entries, signs, tokens};
use super::{Fault, Format, offset_in, syntax_hints};
use crate::limits::MAX_LEVEL_TOKENS;
use crate::serde_support::is_same_name;

/// No level nests deeper.
const MAX_DEPTH: usize = 16;

/// A field of a table, or an item of a list.
pub(super) struct Node<'a> {
    /// Empty in a list.
    pub name: Cow<'a, str>,
    /// Where its name starts, or else its value.
    pub start: usize,
    /// Its value in the text. For a TOML table with a header, this is the header alone.
    pub written: &'a str,
    pub value: Value<'a>,
    pub children: Vec<Node<'a>>,
}

#[derive(PartialEq)]
pub(super) enum Value<'a> {
    Text(Cow<'a, str>),
    Whole(i128),
    Flag(bool),
    Null,
    List,
    Table,
    /// A fraction, a date or the like, which no field takes.
    Other,
}

impl Node<'_> {
    pub fn is(&self, name: &str) -> bool {
        is_same_name(&self.name, name)
    }

    pub fn is_header(&self) -> bool {
        self.value == Value::Table && self.written.starts_with('[')
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.is(name))
    }

    pub fn descendants(&self) -> Box<dyn Iterator<Item = &Self> + '_> {
        Box::new(self.children.iter().flat_map(|it| [it].into_iter().chain(it.descendants())))
    }
}

/// The level in a part that [`split`](super::split) has cut, which has checked the syntax of JSON.
pub(super) fn parse(part: &str, format: Format) -> Result<Node<'_>, Fault> {
    if part.len() > MAX_LEVEL_TOKENS && tokens(part).nth(MAX_LEVEL_TOKENS).is_some() {
        let limit = format!("the limit of {MAX_LEVEL_TOKENS} names, values and signs");
        return Err(Fault::new(0, format!("the level is past {limit}")));
    }
    let syntax = |error| syntax_hints::of_toml(part, &error);
    match format {
        Format::Json => Ok(json_node(part, part, 0)),
        Format::Toml if is_value(part) => {
            Ok(toml_node(part, DeValue::parse(part).map_err(syntax)?, 0))
        }
        Format::Toml => {
            let table = DeTable::parse(part).map_err(syntax)?.into_inner();
            level_in(toml_node(part, Spanned::new(0..0, DeValue::Table(table)), 0))
        }
    }
}

/// Whether a part of TOML is an entry of `level = [ … ]`, and so no document.
pub(super) fn is_value(part: &str) -> bool {
    part.starts_with('{')
}

/// The table `level` of a TOML document, or else the whole.
fn level_in(mut document: Node<'_>) -> Result<Node<'_>, Fault> {
    let holds_levels =
        |it: &Node<'_>| is_level_key(&it.name) && matches!(it.value, Value::List | Value::Table);
    if !document.children.iter().any(holds_levels) {
        return Ok(document);
    }
    document.children.sort_by_key(|it| (!holds_levels(it), it.start));
    let mut list = document.children.remove(0);
    if let Some(other) = document.children.first() {
        let (name, key, is_below) = (&list.name, &other.name, other.start > list.start);
        let mend = match other.value {
            _ if is_level_key(key) => format!("; spell it `{name}` each time"),
            Value::Table if is_below => {
                // A header may name a table further in, as `[[blockers.on]]` does.
                let inner = other.descendants().find(|it| it.is_header() && !other.is_header());
                match inner.and_then(|it| it.written.rsplit_once('[')) {
                    Some((bracket, rest)) => format!("; write {bracket}[{name}.{rest}"),
                    None => format!("; write [{name}.{key}]"),
                }
            }
            _ if is_below && other.written.starts_with("[[") => format!("; write [[{name}.{key}]]"),
            _ => String::new(),
        };
        return Err(Fault::new(other.start, format!("`{key}` is outside every [[level]]{mend}")));
    }
    match list.value {
        Value::Table => Ok(list),
        _ if list.children.len() == 1 => Ok(list.children.remove(0)),
        _ => Err(Fault::new(list.start, "each level has braces, or starts with [[level]]")),
    }
}

fn toml_node<'a>(text: &'a str, value: Spanned<DeValue<'a>>, depth: usize) -> Node<'a> {
    let (span, mut children) = (value.span(), Vec::new());
    let value = match value.into_inner() {
        _ if depth == MAX_DEPTH => Value::Other,
        DeValue::String(text) => Value::Text(text),
        DeValue::Boolean(flag) => Value::Flag(flag),
        DeValue::Integer(it) => {
            i128::from_str_radix(it.as_str(), it.radix()).map_or(Value::Other, Value::Whole)
        }
        DeValue::Float(_) | DeValue::Datetime(_) => Value::Other,
        DeValue::Array(items) => {
            children.extend(items.into_iter().map(|item| toml_node(text, item, depth + 1)));
            Value::List
        }
        DeValue::Table(fields) => {
            for (key, value) in fields {
                let node = toml_node(text, value, depth + 1);
                let start = node.start.min(key.span().start);
                children.push(Node { name: key.into_inner(), start, ..node });
            }
            Value::Table
        }
    };
    Node { name: "".into(), start: span.start, written: &text[span], value, children }
}

fn json_node<'a>(text: &str, written: &'a str, depth: usize) -> Node<'a> {
    let item = |item| json_node(text, item, depth + 1);
    let field = |field| {
        let (key, value) = json_field(field);
        let name = serde_json::from_str::<String>(key).map_or(key.into(), Cow::Owned);
        Node { name, start: offset_in(text, key), ..item(value) }
    };
    let mut children = Vec::new();
    let value = match written.as_bytes()[0] {
        b'[' if depth < MAX_DEPTH => {
            children.extend(entries(written).map(item));
            Value::List
        }
        b'{' if depth < MAX_DEPTH => {
            children.extend(entries(written).filter(|it| depth > 0 || !is_schema(it)).map(field));
            Value::Table
        }
        b'"' => serde_json::from_str(written).map_or(Value::Other, Value::Text),
        b'n' => Value::Null,
        b't' | b'f' => Value::Flag(written == "true"),
        _ => written.parse().map_or(Value::Other, Value::Whole),
    };
    Node { name: "".into(), start: offset_in(text, written), written, value, children }
}

/// Whether a field of JSON only tells an editor where the file's schema is.
pub(super) fn is_schema(field: &str) -> bool {
    field.starts_with("\"$schema\"")
}

/// The two sides of `"key": value`, in sound JSON.
pub(super) fn json_field(field: &str) -> (&str, &str) {
    let (key, rest) = field.split_at(signs(field).next().map_or(0, |(_, key)| key.len()));
    (key, rest.trim_start().trim_start_matches(':').trim_start())
}

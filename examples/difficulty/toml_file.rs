//! Writing levels as TOML, and changing limits in a file without touching the rest of it.

use serde::Serialize;
use tilefall::cascade::{Blocker, Level};
use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

use crate::cascade::files::toml_text;
use crate::cascade::locate::Design;
use crate::cascade::outline::LineIndex;
use crate::common::Failure;
use crate::common::levels::Levels;
use crate::table::Row;

/// The fields that are drawings come last, and the others first in this order.
const FIRST: [&str; 5] = ["title", "moves", "stars", "goals", "colours"];

/// The fields of `value` that differ from those of `default`.
fn changed_fields<T: Serialize>(value: &T, default: &T) -> toml::Table {
    let [mut fields, defaults] =
        [value, default].map(|it| toml::Table::try_from(it).expect("a level is a table"));
    fields.retain(|name, value| defaults.get(name) != Some(value));
    fields
}

/// One `[[level]]`, as a person would write it.
pub fn write(level: &Level) -> String {
    let mut fields = changed_fields(level, &Level::new(""));
    if !level.blockers.is_empty() {
        let blockers = level.blockers.iter().map(|it| changed_fields(it, &Blocker::new("")));
        fields.insert("blockers".into(), blockers.collect::<Vec<_>>().into());
    }
    let drawing =
        |value: &toml::Value| value.as_str().filter(|it| it.ends_with('\n')).map(String::from);
    let is_drawing = |name: &str, value| name != "title" && drawing(value).is_some();
    let mut fields: Vec<_> = fields.iter().collect();
    fields.sort_by_key(|&(name, value)| {
        (
            is_drawing(name, value),
            FIRST.iter().position(|first| first == name).unwrap_or(FIRST.len()),
        )
    });
    let line = |(name, value): (&String, &toml::Value)| match drawing(value) {
        Some(rows) if name != "title" => {
            let rows: String = rows.lines().map(|row| format!("    {row}\n")).collect();
            format!("{name} = \"\"\"\n{rows}\"\"\"\n")
        }
        _ => format!("{name} = {value}\n"),
    };
    ["[[level]]\n".into()].into_iter().chain(fields.into_iter().map(line)).collect()
}

/// The file as a document to change. Bare boards have no place for a limit, so they become TOML.
pub fn open(bytes: &[u8], levels: &Levels<Design>) -> Result<DocumentMut, Failure> {
    let written =
        |number| Ok(levels.get(number)?.map(|it| write(&it.board.level)).unwrap_or_default());
    let text = match toml_text(bytes)? {
        Some(text) => text.into_owned(),
        None => {
            (1..=levels.entries.len()).map(written).collect::<Result<Vec<_>, Failure>>()?.join("\n")
        }
    };
    text.parse().map_err(|error: toml_edit::TomlError| {
        let line = LineIndex::new(&text).line(error.span().map_or(0, |span| span.start));
        format!("line {line}: {}; a file must be sound TOML to be tuned", error.message()).into()
    })
}

/// Sets `moves` and `stars` in each level whose row has a tuning.
pub fn set_limits(document: &mut DocumentMut, rows: &[Row]) {
    let levels: Vec<Option<&mut dyn TableLike>> = match document.contains_key("level") {
        false => vec![Some(document.as_table_mut())],
        true => match &mut document["level"] {
            Item::ArrayOfTables(tables) => tables.iter_mut().map(|it| Some(it as _)).collect(),
            Item::Value(Value::Array(values)) => {
                values.iter_mut().map(|it| it.as_inline_table_mut().map(|it| it as _)).collect()
            }
            single => vec![single.as_table_like_mut()],
        },
    };
    for (level, tuning) in levels.into_iter().zip(rows).filter_map(|(it, row)| it.zip(row.tuning()))
    {
        set(level, "moves", i64::from(tuning.limit).into());
        set(level, "stars", Array::from_iter(tuning.stars.map(i64::from)).into());
    }
}

/// A comment beside the old value stays.
fn set(level: &mut dyn TableLike, name: &str, mut value: Value) {
    match level.get_mut(name).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(level.insert(name, Item::Value(value))),
    }
}

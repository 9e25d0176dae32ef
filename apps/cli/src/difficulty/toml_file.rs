//! Writing new levels as TOML or JSON.

use serde::Serialize;
use tilefall::cascade::{Blocker, Level};

use crate::common::Failure;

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

/// The levels that [`write`] wrote as JSON, in which a drawing is a list of rows.
pub fn to_json(toml: &[u8]) -> Result<Vec<u8>, Failure> {
    let mut file: serde_json::Value = toml::from_slice(toml)?;
    let levels = file["level"].as_array_mut().into_iter().flatten();
    for value in levels.filter_map(|level| level.as_object_mut()).flat_map(|it| it.values_mut()) {
        if let Some(drawing) = value.as_str().filter(|it| it.ends_with('\n')) {
            *value = drawing.lines().map(str::trim).collect();
        }
    }
    Ok(format!("{file:#}\n").into_bytes())
}

//! Writing levels as TOML or JSON, as a person would.

use std::fmt;
use std::path::Path;

use serde::Serialize;
use tilefall::cascade::{Blocker, Level};
use toml::{Table, Value};

use crate::Failure;
use crate::storage::inputs::has_extension;

/// The fields that are drawings come last, and the others first in this order.
const FIRST: [&str; 5] = ["title", "moves", "stars", "goals", "colours"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Toml,
    Json,
}

impl Format {
    /// A field as this format writes it.
    pub fn field(self, name: &str, value: impl fmt::Display) -> String {
        match self {
            Self::Toml => format!("{name} = {value}"),
            Self::Json => format!("\"{name}\": {value}"),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Toml { "TOML" } else { "JSON" })
    }
}

/// The format that a file's name promises, if any.
pub fn format_for(path: &Path) -> Option<Format> {
    let formats = [("toml", Format::Toml), ("json", Format::Json)];
    formats.into_iter().find(|(name, _)| has_extension(path, &[name])).map(|(_, format)| format)
}

/// A whole file.
pub fn write(levels: &[Level], format: Format) -> Result<String, Failure> {
    let levels = levels.iter().map(fields).collect::<Result<Vec<_>, _>>()?;
    Ok(match format {
        Format::Toml => Vec::from_iter(levels.iter().map(to_toml)).join("\n"),
        Format::Json => {
            let levels = Vec::from_iter(levels.into_iter().map(with_lists_of_rows));
            format!("{:#}\n", serde_json::json!({ "level": levels }))
        }
    })
}

/// The fields that differ from their defaults.
fn fields(level: &Level) -> Result<Table, Failure> {
    let mut fields = changed_fields(level, &Level::new(""))?;
    if !level.blockers.is_empty() {
        let blockers = level.blockers.iter().map(|it| changed_fields(it, &Blocker::new("")));
        fields.insert("blockers".into(), blockers.collect::<Result<Vec<_>, _>>()?.into());
    }
    Ok(fields)
}

fn changed_fields<T: Serialize>(value: &T, default: &T) -> Result<Table, Failure> {
    let (mut fields, defaults) = (Table::try_from(value)?, Table::try_from(default)?);
    fields.retain(|name, value| defaults.get(name) != Some(value));
    Ok(fields)
}

/// The rows of a field that is a drawing.
fn rows<'a>(name: &str, value: &'a Value) -> Option<Vec<&'a str>> {
    let drawing = value.as_str().filter(|it| name != "title" && it.contains('\n'))?;
    Some(drawing.lines().map(str::trim).filter(|row| !row.is_empty()).collect())
}

fn to_toml(fields: &Table) -> String {
    let mut fields: Vec<_> = fields.iter().collect();
    fields.sort_by_key(|&(name, value)| {
        let rank = FIRST.iter().position(|first| first == name).unwrap_or(FIRST.len());
        (rows(name, value).is_some(), rank)
    });
    // A blocker's symbol may be one that a string has to escape.
    let is_plain = |rows: &Vec<&str>| !rows.iter().any(|row| row.contains(['\\', '"']));
    let line = |(name, value): (&String, &Value)| match rows(name, value).filter(is_plain) {
        Some(rows) => {
            let rows: String = rows.iter().map(|row| format!("    {row}\n")).collect();
            format!("{name} = \"\"\"\n{rows}\"\"\"\n")
        }
        None => format!("{name} = {value}\n"),
    };
    ["[[level]]\n".into()].into_iter().chain(fields.into_iter().map(line)).collect()
}

/// JSON has no strings of several lines.
fn with_lists_of_rows(mut fields: Table) -> Table {
    for (name, value) in &mut fields {
        if let Some(rows) = rows(name, value) {
            *value = rows.into();
        }
    }
    fields
}

//! Writing levels as a person would: in TOML or JSON, or as the text of bubble levels.

use std::fmt;

use serde::Serialize;
use tilefall::bubble::{self, Field, Pressure, Start};
use tilefall::cascade::{Blocker, Level};
use toml::{Table, Value};

use crate::data::ErrorCode;
use crate::{Error, Result};

/// The fields that are drawings come last, and the others first in this order.
const FIRST: [&str; 5] = ["title", "moves", "stars", "goals", "colours"];

/// How a file of match-3, collapse or link levels is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// TOML, with a table `[[level]]` for each.
    Toml,
    /// JSON, with a list of them under `level`.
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

/// A whole file.
///
/// # Errors
/// If a level has a value that cannot be stored.
pub fn write(levels: &[Level], format: Format) -> Result<String> {
    let levels = levels.iter().map(fields).collect::<Result<Vec<_>>>()?;
    Ok(match format {
        Format::Toml => Vec::from_iter(levels.iter().map(to_toml)).join("\n"),
        Format::Json => {
            let levels = Vec::from_iter(levels.into_iter().map(with_lists_of_rows));
            format!("{:#}\n", serde_json::json!({ "level": levels }))
        }
    })
}

/// The fields that differ from their defaults.
fn fields(level: &Level) -> Result<Table> {
    let mut fields = changed_fields(level, &Level::new(""))?;
    if !level.blockers.is_empty() {
        let blockers = level.blockers.iter().map(|it| changed_fields(it, &Blocker::new("")));
        fields.insert("blockers".into(), blockers.collect::<Result<Vec<_>>>()?.into());
    }
    Ok(fields)
}

fn changed_fields<T: Serialize>(value: &T, default: &T) -> Result<Table> {
    let table = |it| Table::try_from(it).map_err(|cause| Error::new(ErrorCode::Level, cause));
    let (mut fields, defaults) = (table(value)?, table(default)?);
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

/// A bubble level with the rules that the generator sets.
pub fn write_bubble(title: &str, bubble::Setup { board, rules, .. }: &bubble::Setup) -> String {
    let Start::Cells { cells, parity, short_rows, .. } = board else { return String::new() };
    let field = Field::new(cells.clone(), *parity, *short_rows).expect("the level was played");
    let goals: Vec<_> = rules.goals.iter().map(ToString::to_string).collect();
    let lines = [
        ("shots", rules.shots.map(|it| it.to_string())),
        ("goals", Some(goals.join(", ")).filter(|it| !it.is_empty())),
        ("stone", rules.stone.map(|it| it.to_string())),
        ("bomb", rules.bomb.map(|it| it.to_string())),
        ("rainbow", rules.rainbow.map(|it| it.to_string())),
        ("visible_rows", rules.visible_rows.map(|it| it.to_string())),
        ("height", Some(rules.height.to_string())),
        ("pressure", (rules.pressure == Pressure::None).then(|| "none".into())),
    ];
    let lines =
        lines.into_iter().filter_map(|(name, value)| Some(format!("{name} = {}\n", value?)));
    format!("; {title}\n{field}{}", lines.collect::<String>())
}

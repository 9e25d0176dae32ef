//! A level with its place in a file, and the line that an error of the level is about.

use std::sync::Arc;

use tilefall::cascade::{Level, SetupError};
use tilefall::game::RangeError;
use tilefall::grid::ParseGridError;

use super::source::Part;
use super::{Node, Source, field_hints, syntax_hints};
use crate::common::Failure;

/// A level, and where its file has it.
pub struct Design {
    /// Boxed, since a faulty level takes as much room in a list as a sound one.
    pub level: Box<Level>,
    pub(super) place: Place,
}

pub(super) enum Place {
    /// The line of a bare board's first row.
    Board(usize),
    Part(Arc<Source>, Part),
}

impl Design {
    /// Its file and its fields, unless it is a bare board.
    pub fn written(&self) -> Option<(&Source, Node)> {
        let Place::Part(source, part) = &self.place else { return None };
        Some((source, source.tree(part)?))
    }

    /// Adds the line of the faulty row or field, or else of the level.
    pub fn locate(&self, error: &SetupError) -> Failure {
        let (line, message) = match (&self.place, self.written()) {
            (_, Some((source, level))) => self.blame(source, &level, error),
            (Place::Board(first), _) => {
                (first + self.row(error).unwrap_or(1) - 1, error.to_string())
            }
            (Place::Part(source, part), _) => (source.line(part.bytes.start), error.to_string()),
        };
        format!("line {line}{}{message}", if message.starts_with(',') { "" } else { ": " }).into()
    }

    /// The line of a drawing that an error is about, from 1.
    fn row(&self, error: &SetupError) -> Option<usize> {
        use ParseGridError::{Ragged, UnknownSymbol};
        match error {
            SetupError::Drawing {
                cause: UnknownSymbol { line, .. } | Ragged { line, .. }, ..
            }
            | SetupError::UnevenGaps { line, .. } => Some(*line),
            SetupError::Floating { at, .. } | SetupError::ReadyMatch { at, .. } => {
                let mut rows =
                    (1..).zip(self.level.board.lines()).filter(|it| !it.1.trim().is_empty());
                rows.nth(at.y as usize).map(|(line, _)| line)
            }
            _ => None,
        }
    }

    /// The line, and what to say after it.
    fn blame(&self, source: &Source, level: &Node, error: &SetupError) -> (usize, String) {
        let (text, name, said) = (&*source.text, field_of(error), error.to_string());
        let Some(field) = find(level, name) else { return (source.line(level.start), said) };
        let line = source.line(field.start);
        if let Some(row) = self.row(error) {
            let own_line = format!("{name}: line {row}");
            let written = field.written(text);
            return match written.find('\n').filter(|_| written.starts_with(['"', '\''])) {
                Some(first_break) => {
                    // TOML drops a line break that directly follows the opening quotes.
                    let line = line + usize::from(first_break == "\"\"\"".len()) + row - 1;
                    let rest = said.strip_prefix(&own_line).map(|it| it.trim_start_matches(": "));
                    (line, rest.map_or(said.clone(), |rest| format!("{rest} (in {name})")))
                }
                None => {
                    let item =
                        field.children.get(row - 1).filter(|it| !it.is_table && name != "blockers");
                    let line = item.map_or(line, |item| source.line(item.start));
                    (line, said.replacen(&own_line, &format!("{name}: row {row}"), 1))
                }
            };
        }
        match error {
            SetupError::StarsOutOfOrder { .. } => {
                match syntax_hints::thousands(field.written(text)) {
                    Some(number) => {
                        (line, format!("{said}; if {number} is one number, drop its comma"))
                    }
                    None => (line, said),
                }
            }
            SetupError::UnknownBlocker { name, .. }
            | SetupError::UnknownSpecial { name, .. }
            | SetupError::UnknownTile { name, .. } => {
                let said = match field_of(error) {
                    "weights" => format!("{said}, and no such blocker; a colour is one character"),
                    _ => said,
                };
                let says = |it: &&Node| {
                    it.name == *name || it.written(text).trim_matches(['"', '\'']) == name
                };
                let Some(node) = field.descendants().find(says) else { return (line, said) };
                (
                    source.line(node.start),
                    field_hints::misplaced(text, level, node, &field.name).unwrap_or(said),
                )
            }
            _ => (line, said),
        }
    }
}

fn field_of(error: &SetupError) -> &'static str {
    match error {
        SetupError::Drawing { field, .. }
        | SetupError::DrawingSize { field, .. }
        | SetupError::UnevenGaps { field, .. }
        | SetupError::Misplaced { field, .. }
        | SetupError::OutOfRange(RangeError { field, .. })
        | SetupError::UnknownBlocker { field, .. }
        | SetupError::UnknownTile { field, .. }
        | SetupError::UnknownSpecial { field, .. } => field,
        SetupError::BadBlocker { .. } => "blockers",
        SetupError::BadName { .. } => "specials",
        SetupError::Script { .. } => "spawners",
        SetupError::StarsOutOfOrder { .. } => "stars",
        _ => "board",
    }
}

/// The field of the level or its rules that has this name, or that holds fields of this name.
fn find<'a>(level: &'a Node, name: &str) -> Option<&'a Node> {
    let name = match name {
        "keep" | "script" | "weights" => "spawners",
        "releases" | "size" => "blockers",
        _ => name,
    };
    level.field(name).or_else(|| level.field("rules")?.field(name))
}

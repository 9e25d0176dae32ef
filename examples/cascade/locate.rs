//! Finding the line of a file that a level's error is about.

use tilefall::cascade::{Level, SetupError};
use tilefall::game::RangeError;
use tilefall::grid::ParseGridError;

use crate::common::Failure;

/// A level, and where its file has it.
pub struct Design {
    /// Boxed, since a faulty level takes as much room in a list as a sound one.
    pub level: Box<Level>,
    pub(super) line: usize,
    pub(super) fields: Vec<Field>,
}

pub(super) struct Field {
    pub name: String,
    pub line: usize,
    /// The line on which its text starts, if it is a string of several lines.
    pub first_row: Option<usize>,
}

impl Design {
    /// Adds the line of the faulty row or field, or else of the level.
    pub fn locate(&self, error: &SetupError) -> Failure {
        let name = match error {
            SetupError::Drawing { field, .. }
            | SetupError::DrawingSize { field, .. }
            | SetupError::Misplaced { field, .. }
            | SetupError::OutOfRange(RangeError { field, .. })
            | SetupError::UnknownBlocker { field, .. }
            | SetupError::UnknownTile { field, .. }
            | SetupError::UnknownSpecial { field, .. } => field,
            SetupError::BadBlocker { .. } => "blockers",
            SetupError::Script { .. } => "spawners",
            SetupError::StarsOutOfOrder { .. } => "stars",
            _ => "board",
        };
        let field = self.fields.iter().find(|field| field.name == holder(name));
        if let SetupError::Drawing { cause, .. } = error {
            let mut cause = cause.clone();
            if let (
                ParseGridError::UnknownSymbol { line, .. } | ParseGridError::Ragged { line, .. },
                Some(first_row),
            ) = (&mut cause, field.and_then(|field| field.first_row))
            {
                *line += first_row - 1;
                return format!("{cause} (in {name})").into();
            }
        }
        let first_row = field.map_or(Some(self.line), |field| field.first_row);
        let line = match (error, first_row) {
            (SetupError::Floating { at, .. } | SetupError::ReadyMatch { at, .. }, Some(first)) => {
                first + at.y as usize
            }
            _ => field.map_or(self.line, |field| field.line),
        };
        format!("line {line}: {error}").into()
    }
}

/// The field of the level that an error's field is part of.
fn holder(field: &str) -> &str {
    match field {
        "keep" | "script" => "spawners",
        "releases" | "size" => "blockers",
        "finale" => "rules",
        _ => field,
    }
}

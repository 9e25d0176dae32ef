//! A level's warnings as one line.

use std::fmt::Display;

pub const SHOWN: usize = 8;

/// A note, unlike a warning, does not set the exit code.
pub const NOT_PLAYED: &str = "note: checked without trial games, which would take too long";

/// The first few, if there are any.
pub fn line(warnings: &[impl Display]) -> Option<String> {
    let mut shown = Vec::from_iter(warnings.iter().take(SHOWN).map(ToString::to_string));
    if warnings.len() > SHOWN {
        shown.push(format!("and {} more", warnings.len() - SHOWN));
    }
    (!shown.is_empty()).then(|| format!("warning: {}", shown.join("; ")))
}

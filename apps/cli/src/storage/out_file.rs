//! Writing a result without losing what was there.

use std::fs;
use std::io;
use std::path::Path;

use tilefall_host::tools::files::Format;

use super::files;
use super::inputs::has_extension;
use crate::{Failure, output};

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    format!("cannot write {}: {error}", path.display()).into()
}

/// Fails if `write` is bound to, and changes nothing.
pub fn check(path: &Path) -> Result<(), Failure> {
    files::check_replaceable(path).map_err(|error| cannot_write(path, &error))
}

/// Fails if the name of a file promises a format, which plain text would not have.
pub fn check_plain_text(path: &Path) -> Result<(), Failure> {
    if has_extension(path, &["json", "toml", "slc", "xml"]) {
        let name = path.display();
        return Err(format!(
            "these levels are written as plain text, so {name} needs another ending, such as .txt"
        )
        .into());
    }
    Ok(())
}

/// A file that is there already is kept under another name.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let write = || {
        let old = if path.is_file() { fs::read(path)? } else { Vec::new() };
        if !old.is_empty() && old != bytes {
            let kept = files::write_beside(path, &old)?;
            output::warn(&format!("the earlier {} is kept as {}", path.display(), kept.display()));
        }
        files::replace(path, bytes)
    };
    write().map_err(|error| cannot_write(path, &error))
}

/// The format that a file's name promises, if any.
pub fn format_for(path: &Path) -> Option<Format> {
    let formats = [("toml", Format::Toml), ("json", Format::Json)];
    formats.into_iter().find(|(name, _)| has_extension(path, &[name])).map(|(_, format)| format)
}

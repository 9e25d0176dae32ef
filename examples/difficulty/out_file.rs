//! Writing a result without losing what was there.

use std::fs;
use std::io;
use std::path::Path;

use crate::common::{Failure, files, output};

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    format!("cannot write {}: {error}", path.display()).into()
}

/// Fails if `write` is bound to, and changes nothing.
pub fn check(path: &Path) -> Result<(), Failure> {
    files::check_replaceable(path).map_err(|error| cannot_write(path, &error))
}

/// Whether writing to one would replace the other, which need not be there yet.
pub fn is_same(one: &Path, other: &Path) -> bool {
    let place = |path: &Path| fs::canonicalize(path).or_else(|_| std::path::absolute(path)).ok();
    !files::is_stream(one) && place(one) == place(other)
}

/// A file that is there already is kept under another name.
pub fn write(path: &Path, text: &str) -> Result<(), Failure> {
    let write = || {
        let old = if path.is_file() { fs::read(path)? } else { Vec::new() };
        if !old.is_empty() && old != text.as_bytes() {
            let kept = files::write_beside(path, &old)?;
            output::warn(&format!("the earlier {} is kept as {}", path.display(), kept.display()));
        }
        files::replace(path, text.as_bytes())
    };
    write().map_err(|error| cannot_write(path, &error))
}

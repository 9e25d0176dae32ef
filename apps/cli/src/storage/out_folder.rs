//! A folder that takes the results of several inputs.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{self, Component, Path, PathBuf};

use super::inputs::Inputs;
use super::{files, out_file};
use crate::Failure;

/// Fails if an output would replace an input or another output, or cannot be written. Each output
/// comes with the input that it is made from. Nothing is changed.
pub fn check<'a>(
    inputs: &Inputs,
    outputs: impl IntoIterator<Item = (&'a Path, PathBuf)>,
) -> Result<(), Failure> {
    let read: HashMap<_, _> = inputs.paths().map(|path| (identity(path), path)).collect();
    let (mut written, mut tried) = (HashMap::new(), HashSet::new());
    for (source, output) in outputs {
        let (place, name) = (identity(&output), output.display());
        if let Some(input) = read.get(&place) {
            let input = input.display();
            return Err(
                format!("{name} would replace the input {input}; name another folder").into()
            );
        }
        if let Some(other) = written.insert(place, source) {
            let (other, source) = (other.display(), source.display());
            return Err(format!("{other} and {source} would both be written to {name}").into());
        }
        // Folders that are missing will be made, in the nearest one that is there.
        let is_missing = |path: &&Path| !path.as_os_str().is_empty() && !path.exists();
        let first_new = output.ancestors().take_while(is_missing).last().unwrap_or(&output);
        if tried.insert(first_new.to_owned()) {
            out_file::check(first_new)?;
        }
    }
    Ok(())
}

/// Makes a folder, with any that it is in.
pub fn make(folder: &Path) -> Result<(), Failure> {
    let fault = |error| format!("cannot make the folder {}: {error}", folder.display()).into();
    fs::create_dir_all(folder).map_err(fault)
}

/// The same for all paths that lead to one place, once the folders on the way have been made. Many
/// file systems ignore letter case, so this does too.
pub fn identity(path: &Path) -> String {
    let mut place = PathBuf::new();
    for part in path::absolute(path).as_deref().unwrap_or(path).components() {
        if part == Component::ParentDir {
            place.pop();
        } else {
            place.push(part);
            place =
                fs::canonicalize(&place).or_else(|_| files::follow_links(&place)).unwrap_or(place);
        }
    }
    place.to_string_lossy().to_lowercase()
}

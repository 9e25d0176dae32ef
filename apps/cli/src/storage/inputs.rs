//! The files that the paths on a command line stand for.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::files;
use crate::Failure;

/// The text files that come with a collection, and hold no level.
const PAPERS: [&str; 6] = ["readme", "license", "licence", "copying", "changelog", "authors"];
/// What a backup has before its extension. This program numbers its own, as in `a.kept-1.toml`.
const BACKUPS: [&str; 6] = ["kept", "unreadable", "bak", "backup", "old", "orig"];
/// The endings that tell whose levels a file holds.
const OWNERS: [(&[&str], &str); 2] =
    [(&["toml", "json"], "match3, collapse or link"), (&["sok", "xsb", "slc"], "sokoban")];

/// A file to read.
#[derive(Clone)]
pub struct Input {
    pub path: PathBuf,
    /// Its path below the folder that it was found in, or else its file name.
    pub name: PathBuf,
    /// Why it is no file to read, if that is known already.
    fault: Option<String>,
    /// The games that its ending belongs to, if those are others than it is read for.
    pub other_games: Option<&'static str>,
}

impl Input {
    /// An error does not repeat the path.
    pub fn read(&self) -> Result<Vec<u8>, Failure> {
        match &self.fault {
            Some(fault) => Err(fault.as_str().into()),
            None => Ok(files::read(&self.path)?),
        }
    }
}

#[derive(Default)]
pub struct Inputs {
    /// In the order of the arguments. A file that is reached twice is here once.
    pub files: Vec<Input>,
    /// Whether several paths or a folder were given, so that output has to name each file.
    pub is_batch: bool,
}

impl Inputs {
    /// A file is taken whatever its name. A folder stands for the files in and below it that have
    /// one of the `extensions`, apart from those at or below `but`.
    pub fn find(paths: &[PathBuf], extensions: &[&str], but: Option<&Path>) -> Self {
        let is_batch = paths.len() > 1 || paths.iter().any(|path| path.is_dir());
        let mut files = Vec::new();
        for path in paths {
            if path.is_dir() {
                files.extend(walk(path, extensions, but));
            } else {
                let name = path.file_name().map_or(path.clone(), PathBuf::from);
                let owners = OWNERS.iter().find(|(endings, _)| has_extension(path, endings));
                let others = owners.filter(|_| !has_extension(path, extensions));
                let other_games = others.map(|(_, games)| *games);
                files.push(Input { path: path.clone(), name, fault: None, other_games });
            }
        }
        let mut seen = HashSet::new();
        files.retain(|file| fs::canonicalize(&file.path).map_or(true, |real| seen.insert(real)));
        Self { files, is_batch }
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|file| file.path.as_path())
    }
}

/// A folder that has nothing to read, or that cannot be opened, is a faulty input itself.
fn walk(folder: &Path, extensions: &[&str], but: Option<&Path>) -> Vec<Input> {
    let input = |path: &Path, fault| {
        let name = path.strip_prefix(folder).unwrap_or(path).into();
        Input { path: path.into(), name, fault, other_games: None }
    };
    let is_wanted = |path: &Path| has_extension(path, extensions) && !is_left_out(path);
    let but = but.and_then(|path| fs::canonicalize(path).ok());
    // Links can lead to one folder in very many ways, so each is entered once.
    let mut seen = HashSet::new();
    let is_new = |entry: &DirEntry| {
        let real = fs::canonicalize(entry.path()).ok();
        let is_barred =
            entry.depth() > 0 && (is_hidden(entry.path()) || real == but && but.is_some());
        !is_barred && (!entry.file_type().is_dir() || seen.insert(real))
    };
    let mut found = Vec::new();
    let entries = WalkDir::new(folder).follow_links(true).sort_by(natural_order);
    for entry in entries.into_iter().filter_entry(is_new) {
        match entry {
            Ok(entry) if entry.file_type().is_file() && is_wanted(entry.path()) => {
                found.push(input(entry.path(), None));
            }
            Ok(_) => {}
            // A link back to a folder above it is no I/O error, and hides nothing.
            Err(error) => {
                let (path, cause) = (error.path().unwrap_or(folder), error.io_error());
                let matters =
                    path == folder || !is_hidden(path) && (path.is_dir() || is_wanted(path));
                found.extend(cause.filter(|_| matters).map(|it| input(path, Some(it.to_string()))));
            }
        }
    }
    if found.is_empty() {
        let endings = extensions.join(" or .");
        let fault = format!("the folder has no file to take: those end in .{endings}");
        found.push(input(folder, Some(fault)));
    }
    found
}

/// `a.toml` comes before `a-2.toml`, and that before `a-10.toml`, in any letter case.
fn natural_order(one: &DirEntry, other: &DirEntry) -> Ordering {
    let by = |part: fn(&Path) -> Option<&OsStr>| {
        let [one, other] =
            [one, other].map(|it| part(it.path()).unwrap_or_default().to_string_lossy());
        natord::compare_ignore_case(&one, &other)
    };
    by(Path::file_stem).then_with(|| by(Path::extension)).then_with(|| one.path().cmp(other.path()))
}

/// Whether a file's name ends in one of these, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|it| found.eq_ignore_ascii_case(it)))
}

/// An editor's lock files and backups count too, as does what macOS puts into an archive.
fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name.starts_with("~$") || name.ends_with('~') || name == "__MACOSX"
}

fn is_left_out(path: &Path) -> bool {
    let stem = Path::new(path.file_stem().unwrap_or_default());
    let mark = stem.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let mark = mark.trim_end_matches(|it: char| it.is_ascii_digit() || it == '-');
    BACKUPS.contains(&mark)
        || PAPERS.iter().any(|paper| stem.as_os_str().eq_ignore_ascii_case(paper))
}

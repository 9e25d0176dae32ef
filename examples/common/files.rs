//! Reading the user's files, and replacing them so that a crash leaves the old or the new.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
#[cfg(unix)]
use std::os::unix::fs::FileTypeExt;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use tilefall::limits::MAX_FILE_BYTES;

/// A longer chain of symbolic links is taken for a loop.
const MOST_LINKS: usize = 40;

/// Reads a file up to one byte past the library's limit, so that its readers refuse an endless one.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces a file in one step. A link stays a link, and a device or a pipe is only written to.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if is_special(path) {
        return File::options().write(true).open(path)?.write_all(bytes);
    }
    let target = follow_links(path)?;
    let mut draft = draft_of(&target)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    // This makes the new name last through a power cut, on systems that can sync a folder.
    let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Writes a new file beside `path`, under the first free name such as `save.kept-1.json`.
pub fn write_beside(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let target = follow_links(path)?;
    let mut draft = draft_in(folder_of(&target))?;
    if let Some(old) = fs::metadata(&target).ok().filter(fs::Metadata::is_file) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    for number in 1..u32::MAX {
        let mut extension = OsString::from(format!("kept-{number}"));
        extension.extend(target.extension().into_iter().flat_map(|old| [".".as_ref(), old]));
        let name = target.with_extension(extension);
        match draft.persist_noclobber(&name) {
            Ok(_) => return Ok(name),
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => draft = taken.file,
            Err(other) => return Err(other.error),
        }
    }
    Err(io::Error::other("no name is free"))
}

/// Fails if `replace` is bound to, and changes nothing.
pub fn check_replaceable(path: &Path) -> io::Result<()> {
    match path {
        _ if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) => {
            Err(ErrorKind::IsADirectory.into())
        }
        #[cfg(unix)]
        _ if fs::metadata(path).is_ok_and(|found| found.file_type().is_block_device()) => {
            Err(io::Error::other("it is a disk"))
        }
        _ if is_special(path) => Ok(()),
        _ => draft_of(&follow_links(path)?).map(drop),
    }
}

/// Whether something is there that is no regular file.
pub fn is_special(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file())
}

/// Where a path leads, whether or not a file is there yet.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// An empty file beside `target`, with its permissions or else those of any new file.
fn draft_of(target: &Path) -> io::Result<NamedTempFile> {
    let draft = draft_in(folder_of(target))?;
    match fs::metadata(target).map(|old| old.permissions()) {
        Ok(old) if old.readonly() => return Err(ErrorKind::PermissionDenied.into()),
        Ok(old) => draft.as_file().set_permissions(old)?,
        Err(_) => {}
    }
    Ok(draft)
}

fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().prefix(".tilefall-").make_in(folder, |path| File::create_new(path))
}

/// The folder that holds a file.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

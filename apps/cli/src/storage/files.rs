//! Reading the user's files, and replacing them safely: despite a crash, or another running game.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
#[cfg(unix)]
use std::os::unix::fs::FileTypeExt;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use fs4::fs_std::FileExt;
use tempfile::{Builder, NamedTempFile};
use tilefall::limits::MAX_FILE_BYTES;

/// A longer chain of symbolic links is taken for a loop.
const MOST_LINKS: usize = 40;
/// How long to wait for a lock, since a suspended game may hold it for ever.
const PATIENCE: Duration = Duration::from_secs(10);

/// Reads a file up to one byte past the library's limit, so that its readers refuse an endless one.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    if path == Path::new("-") {
        return Err(no_dash("input", "/dev/stdin"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Many programs take `-` for a stream, so a file of that name is seldom what was meant.
fn no_dash(stream: &str, device: &str) -> io::Error {
    let instead = if cfg!(unix) { device } else { "a file's name" };
    io::Error::other(format!(
        "`-` is not standard {stream} here; write {instead}, or ./- for a file of that name"
    ))
}

/// Replaces a file in one step. A link stays a link, and a device or a pipe is only written to.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if is_stream(path) {
        return File::options().write(true).open(path)?.write_all(bytes);
    }
    let target = follow_links(path)?;
    draft(writable(&target)?, bytes)?.persist(&target)?;
    // This makes the new name last through a power cut, on systems that can sync a folder.
    let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Writes a new file beside `path`, under the first free name such as `save.kept-1.json`.
pub fn write_beside(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let target = follow_links(path)?;
    let mut draft = draft(&target, bytes)?;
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
        _ if path == Path::new("-") => Err(no_dash("output", "/dev/stdout")),
        _ if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) => {
            Err(ErrorKind::IsADirectory.into())
        }
        #[cfg(unix)]
        _ if fs::metadata(path).is_ok_and(|found| found.file_type().is_block_device()) => {
            Err(io::Error::other("it is a disk"))
        }
        _ if is_stream(path) => Ok(()),
        _ => draft(writable(&follow_links(path)?)?, &[]).map(drop),
    }
}

/// Whether something is there that is no file and no folder, such as a pipe or a device.
pub fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// Whether two paths name one file, by any spelling or link. It need not be there yet.
pub fn is_same(one: &Path, other: &Path) -> bool {
    let place = |path: &Path| {
        let target = follow_links(path).ok()?;
        Some(fs::canonicalize(folder_of(&target)).ok()?.join(target.file_name()?))
    };
    // Opening a pipe would wait for its other end.
    let by_path = |_| place(one).is_some_and(|it| Some(it) == place(other));
    !(is_stream(one) || is_stream(other))
        && same_file::is_same_file(one, other).unwrap_or_else(by_path)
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

fn writable(target: &Path) -> io::Result<&Path> {
    let is_read_only = fs::metadata(target).is_ok_and(|old| old.permissions().readonly());
    if is_read_only { Err(ErrorKind::PermissionDenied.into()) } else { Ok(target) }
}

/// A file beside `target`, with its permissions or else those of any new file.
fn draft(target: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let create = |path: &Path| File::create_new(path);
    let mut draft = Builder::new().prefix(".tilefall-").make_in(folder_of(target), create)?;
    if let Some(old) = fs::metadata(target).ok().filter(fs::Metadata::is_file) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all().map(|()| draft)
}

/// The folder that holds a file.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Locks a file until the result is dropped. It is created if need be, and never changed.
pub fn lock(path: &Path) -> io::Result<File> {
    // Windows refuses to lock a file that is open only for appending.
    wait_for(File::options().read(true).write(true).create(true).truncate(false).open(path)?)
}

/// Locks a folder. Only Unix can do that without leaving a file in it.
pub fn lock_folder(path: &Path) -> io::Result<File> {
    if cfg!(unix) { wait_for(File::open(path)?) } else { lock(&path.join(".tilefall-lock")) }
}

fn wait_for(lock: File) -> io::Result<File> {
    let start = Instant::now();
    while !lock.try_lock_exclusive()? {
        if start.elapsed() > PATIENCE {
            return Err(io::Error::new(ErrorKind::TimedOut, "another game keeps it locked"));
        }
        thread::sleep(Duration::from_millis(5));
    }
    Ok(lock)
}

//! Taking turns at a file with other running games. A lock lasts until its `File` is dropped.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use fs4::fs_std::FileExt;

/// How long to wait for a lock, since a suspended game may hold it for ever.
const PATIENCE: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_millis(5);

/// Locks a file, which is created if need be and never changed.
pub fn file(path: &Path) -> io::Result<File> {
    // Windows refuses to lock a file that is open only for appending.
    wait_for(File::options().read(true).write(true).create(true).truncate(false).open(path)?)
}

/// Locks a folder. Only Unix can do that without leaving a file in it.
pub fn folder(path: &Path) -> io::Result<File> {
    if cfg!(unix) { wait_for(File::open(path)?) } else { file(&path.join(".tilefall-lock")) }
}

fn wait_for(lock: File) -> io::Result<File> {
    let start = Instant::now();
    while !lock.try_lock_exclusive()? {
        if start.elapsed() > PATIENCE {
            return Err(io::Error::new(ErrorKind::TimedOut, "another game keeps it locked"));
        }
        thread::sleep(RETRY);
    }
    Ok(lock)
}

//! Reading the user's files.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use tilefall::limits::MAX_FILE_BYTES;

/// Reads a file up to one byte past the library's limit, so that its readers refuse an endless one.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

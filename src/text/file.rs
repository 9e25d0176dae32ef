//! The limits that every reader of level files keeps.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::{decode, lines};
use crate::limits::{MAX_FILE_BYTES, MAX_FILE_CELLS, MAX_FILE_LEVELS, MAX_FILE_LINES};

/// A level file cannot be read at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// Nothing in it is a level.
    #[error("the file holds no level")]
    NoLevels,
    /// It is longer than [`MAX_FILE_BYTES`].
    #[error("the file is past the limit of {MAX_FILE_BYTES} bytes")]
    TooManyBytes,
    /// Its levels have more than [`MAX_FILE_CELLS`] cells in all.
    #[error("line {line}: the file is past the limit of {MAX_FILE_CELLS} cells")]
    #[non_exhaustive]
    TooManyCells {
        /// Where the level that crosses the limit starts.
        line: usize,
    },
    /// It has more than [`MAX_FILE_LEVELS`] levels.
    #[error("line {line}: the file is past the limit of {MAX_FILE_LEVELS} levels")]
    #[non_exhaustive]
    TooManyLevels {
        /// Where the level that crosses the limit starts.
        line: usize,
    },
    /// It has more than [`MAX_FILE_LINES`] lines or XML tags.
    #[error("the file is past the limit of {MAX_FILE_LINES} lines or XML tags")]
    TooManyLines,
    /// It is XML, and the `slc` feature is off.
    #[error("the file is XML, which needs tilefall's `slc` feature")]
    XmlUnsupported,
    /// It starts as XML, and breaks XML's rules or is cut short.
    #[error("line {line}: the XML is malformed or cut short")]
    #[non_exhaustive]
    MalformedXml {
        /// Where the parser stopped.
        line: usize,
    },
    /// Its XML declares an entity, with which a small file can expand to a huge one.
    #[error("line {line}: XML entity declarations are not allowed")]
    #[non_exhaustive]
    XmlEntity {
        /// The line of the declaration.
        line: usize,
    },
    /// Its XML has too many namespaces, or too many attributes on one element.
    #[error("line {line}: the XML is past the limit of {limit} attributes or namespaces")]
    #[non_exhaustive]
    XmlTooManyNames {
        /// Where the limit is crossed.
        line: usize,
        /// The most of either.
        limit: usize,
    },
    /// It is no text, or is UTF-16 without a byte order mark.
    #[error("line {line}: the file is binary, or UTF-16 without a byte order mark")]
    #[non_exhaustive]
    Binary {
        /// The line of the first control character.
        line: usize,
    },
}

/// The text of a file that is within the limit of bytes.
pub(crate) fn decode_file(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    if bytes.len() > MAX_FILE_BYTES { Err(FileError::TooManyBytes) } else { Ok(decode(bytes)) }
}

/// A text that the caller has in memory is held to the same limit as a file.
pub(crate) const fn within_limit(text: &str) -> Result<&str, FileError> {
    if text.len() > MAX_FILE_BYTES { Err(FileError::TooManyBytes) } else { Ok(text) }
}

/// A title may have a stray control character, and old files are padded with zeros. Binary data has
/// about one in every ten bytes.
fn check_is_text(text: &str) -> Result<(), FileError> {
    let is_odd = |byte: &u8| matches!(byte, 0..=6 | 0x0e..=0x19 | 0x1c..=0x1f);
    let text = text.trim_end_matches('\0');
    let odd = text.as_bytes().iter().filter(|byte| is_odd(byte)).count();
    let is_binary = odd >= 2 && odd >= text.len() / 64;
    let mut suspects = lines(text).filter(|line| line.text.as_bytes().iter().any(is_odd));
    is_binary
        .then(|| suspects.next())
        .flatten()
        .map_or(Ok(()), |line| Err(FileError::Binary { line: line.number }))
}

/// What the levels read so far have used.
#[derive(Debug, Default)]
pub(crate) struct FileBudget {
    levels: usize,
    cells: usize,
}

impl FileBudget {
    /// Starts on a file.
    pub fn open(text: &str) -> Result<Self, FileError> {
        check_is_text(text).map(|()| Self::default())
    }

    /// Refuses a file with too many levels before any is kept. `lines` are where they start.
    pub fn check_count(
        text: &str,
        mut lines: impl Iterator<Item = usize>,
    ) -> Result<(), FileError> {
        let excess =
            (text.len() > 2 * MAX_FILE_LEVELS).then(|| lines.nth(MAX_FILE_LEVELS)).flatten();
        excess.map_or(Ok(()), |line| Err(FileError::TooManyLevels { line }))
    }

    /// Counts one level, faulty or not, that starts at `line`.
    pub fn spend(&mut self, line: usize, cells: usize) -> Result<(), FileError> {
        self.levels += 1;
        self.cells = self.cells.saturating_add(cells);
        if self.levels > MAX_FILE_LEVELS {
            Err(FileError::TooManyLevels { line })
        } else if self.cells > MAX_FILE_CELLS {
            Err(FileError::TooManyCells { line })
        } else {
            Ok(())
        }
    }

    /// Ends the file, which must have held a level.
    pub fn close<L>(self, levels: Vec<L>) -> Result<Vec<L>, FileError> {
        match self.levels {
            0 => Err(FileError::NoLevels),
            _ => Ok(levels),
        }
    }
}

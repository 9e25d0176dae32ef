//! The limits that every reader of level files keeps.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::decode;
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
}

/// What the levels read so far have used.
#[derive(Debug, Default)]
pub(crate) struct FileBudget {
    levels: usize,
    cells: usize,
}

impl FileBudget {
    /// Starts on a file, and gives its text.
    pub fn open(bytes: &[u8]) -> Result<(Self, Cow<'_, str>), FileError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(FileError::TooManyBytes);
        }
        Ok((Self::default(), decode(bytes)))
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

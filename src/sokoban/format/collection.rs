//! A whole file of levels.

use alloc::string::String;
use alloc::vec::Vec;

use super::level::{Notes, tidy, tidy_line};
use super::notes::is_keyed;
use super::write::{write_keyed, write_names};
use super::{Level, LevelError, xsb};
use crate::limits::MAX_FILE_LINES;
use crate::text::{self, FileError, LevelList};

/// Reads the levels of an XSB, `.txt`, `.sok` or `.slc` file, whose content tells the format.
/// A faulty level is an error in its own place.
///
/// ```
/// let levels = tilefall::sokoban::read_levels(b"; One\n5#|#@$.#|5#\n\n; Two\n5#|# $.#|5#")?;
/// assert_eq!(levels[0].as_ref().unwrap().title(), Some("One"));
/// assert_eq!(levels[1].as_ref().unwrap_err().to_string(), "line 5: there is no player");
/// # Ok::<(), tilefall::text::FileError>(())
/// ```
///
/// # Errors
/// If the file holds no level, is past a [limit](crate::limits), or is XML that cannot be read.
pub fn read_levels(bytes: &[u8]) -> Result<Vec<Result<Level, LevelError>>, FileError> {
    Collection::read(bytes).map(Collection::into_levels)
}

/// Like [`read_levels`], for text. It links none of the tables of `text::decode`.
///
/// # Errors
/// If the text holds no level, or is past a [limit](crate::limits).
pub fn parse_levels(text: &str) -> Result<Vec<Result<Level, LevelError>>, FileError> {
    Collection::parse(text).map(Collection::into_levels)
}

/// Levels, with the title, author and description of the whole.
///
/// ```
/// use tilefall::sokoban::Collection;
///
/// let collection = Collection::read(b"Title: Corridors\n\n#@$.#\n\n#.$ @#")?;
/// assert_eq!((collection.title(), collection.levels().len()), (Some("Corridors"), 2));
/// assert_eq!(Collection::read(collection.to_xsb().as_bytes())?, collection);
/// # Ok::<(), tilefall::text::FileError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    notes: Notes,
    levels: Vec<Result<Level, LevelError>>,
    /// The text of each faulty level.
    faulty: Vec<String>,
}

impl Collection {
    /// A collection without notes.
    pub fn new(levels: impl IntoIterator<Item = Level>) -> Self {
        Self { levels: levels.into_iter().map(Ok).collect(), ..Self::default() }
    }

    /// Reads a file as [`read_levels`] does.
    ///
    /// # Errors
    /// If the file holds no level, is past a [limit](crate::limits), or is XML that cannot be read.
    pub fn read(bytes: &[u8]) -> Result<Self, FileError> {
        #[cfg(all(feature = "slc", feature = "encodings"))]
        if let Some(encoding) = super::xml::declared_encoding(bytes)? {
            return Self::parse(&text::decode_file_as(bytes, encoding)?);
        }
        Self::parse(&text::decode_file(bytes)?)
    }

    /// Reads text as [`parse_levels`] does.
    ///
    /// # Errors
    /// If the text holds no level, is past a [limit](crate::limits), or is XML that cannot be read.
    pub fn parse(text: &str) -> Result<Self, FileError> {
        if text::within_limit(text)?.len() > MAX_FILE_LINES
            && text::lines(text).nth(MAX_FILE_LINES).is_some()
        {
            return Err(FileError::TooManyLines);
        }
        match is_xml(text) {
            false => xsb::read(text),
            #[cfg(feature = "slc")]
            true => super::slc::read(text),
            #[cfg(not(feature = "slc"))]
            true => Err(FileError::XmlUnsupported),
        }
    }

    /// Sets the title, trimmed and on one line. A blank one removes it.
    #[must_use]
    pub fn with_title(mut self, title: &str) -> Self {
        self.notes.title = tidy_line(title);
        self
    }

    /// Sets the author, trimmed and on one line. A blank one removes it.
    #[must_use]
    pub fn with_author(mut self, author: &str) -> Self {
        self.notes.author = tidy_line(author);
        self
    }

    /// Sets the description, with each line trimmed. A blank one removes it.
    #[must_use]
    pub fn with_description(mut self, description: &str) -> Self {
        self.notes.comment = tidy(description);
        self
    }

    /// Its title.
    pub fn title(&self) -> Option<&str> {
        self.notes.title.as_deref()
    }

    /// Its author.
    pub fn author(&self) -> Option<&str> {
        self.notes.author.as_deref()
    }

    /// All other text about the whole, such as its licence.
    pub fn description(&self) -> Option<&str> {
        self.notes.comment.as_deref()
    }

    /// The levels in order, each faulty one as its error.
    pub fn levels(&self) -> &[Result<Level, LevelError>] {
        &self.levels
    }

    /// Gives up the levels.
    pub fn into_levels(self) -> Vec<Result<Level, LevelError>> {
        self.levels
    }

    /// The collection as XSB. A faulty level is written as it was drawn, so that it can be mended.
    pub fn to_xsb(&self) -> String {
        let mut text = String::new();
        write_names(&self.notes, &mut text);
        write_keyed("Description:", self.description(), &mut text);
        let mut faulty = self.faulty.iter();
        for level in self.levels() {
            if !text.is_empty() {
                text.push('\n');
            }
            match level {
                Ok(level) => text.push_str(&level.to_xsb()),
                Err(_) => text.extend(faulty.next().map(String::as_str)),
            }
        }
        text
    }
}

/// A collection that is being read.
pub(super) struct Found {
    levels: LevelList<Level>,
    faulty: Vec<String>,
}

impl Found {
    pub fn open(text: &str, starts: impl Iterator<Item = usize>) -> Result<Self, FileError> {
        Ok(Self { levels: LevelList::open(text, is_keyed, starts)?, faulty: Vec::new() })
    }

    /// `cost` is the cells and moves that were written out, even for a faulty level.
    pub fn push(
        &mut self,
        line: usize,
        cost: usize,
        level: Result<Level, LevelError>,
        as_drawn: impl FnOnce() -> String,
    ) -> Result<(), FileError> {
        self.faulty.extend(level.is_err().then(as_drawn));
        self.levels.push(line, cost, level)
    }

    pub fn close(self, notes: Notes) -> Result<Collection, FileError> {
        Ok(Collection { notes, levels: self.levels.close()?, faulty: self.faulty })
    }
}

fn is_xml(text: &str) -> bool {
    let openings = ["<?xml", "<!DOCTYPE", "<!--", "<SokobanLevels", "<LevelCollection"];
    openings
        .iter()
        .any(|opening| text.trim_start_matches('\u{feff}').trim_start().starts_with(opening))
}

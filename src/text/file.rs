//! From the bytes of a level file to its text, and what refuses a whole file.

use alloc::borrow::Cow;
use alloc::string::String;

use super::lines;
use crate::limits::{
    MAX_FILE_BYTES, MAX_FILE_CELLS, MAX_FILE_LEVELS, MAX_FILE_LINES, MAX_LEVEL_TEXT_BYTES,
};

/// A level file cannot be read at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// Nothing in it is a level.
    #[error("the file holds no level")]
    NoLevels,
    /// It is longer than [`MAX_FILE_BYTES`], as it is or in UTF-8.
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
    /// Its XML declares an encoding that is not known here.
    #[error(
        "the XML declares an encoding that is not supported; save it as UTF-8, and declare that"
    )]
    UnknownEncoding,
    /// It has bytes that are no text in the encoding that it must have.
    #[error("line {line}: a character is damaged or in another encoding; save the file as UTF-8")]
    #[non_exhaustive]
    Damaged {
        /// The line of the first such byte.
        line: usize,
    },
    /// It is not Unicode, and the `encodings` feature is off.
    #[error(
        "line {line}: the file is not in UTF-8; save it so, or turn on tilefall's `encodings` feature"
    )]
    #[non_exhaustive]
    EncodingUnsupported {
        /// The line of the first byte that does not fit.
        line: usize,
    },
    /// It has more than [`MAX_LEVEL_TEXT_BYTES`] of one kind of text.
    #[error("the file is past the limit of {MAX_LEVEL_TEXT_BYTES} bytes of {kind}")]
    #[non_exhaustive]
    TooMuchText {
        /// `TOML`, `JSON` or `titles`.
        kind: &'static str,
    },
    /// It has a fault that belongs to no one level.
    #[error("line {line}: {message}")]
    #[non_exhaustive]
    Malformed {
        /// The line of the fault.
        line: usize,
        /// What is wrong there. It is [harmless](super::harmless) to show.
        message: String,
    },
}

/// The text of a file that is within the limit of bytes.
pub(crate) fn decode_file(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooManyBytes);
    }
    #[cfg(feature = "encodings")]
    return fit(super::decode(bytes));
    #[cfg(not(feature = "encodings"))]
    match super::decode_unicode(bytes) {
        Err(FileError::Damaged { line }) => Err(FileError::EncodingUnsupported { line }),
        text => fit(text?),
    }
}

/// One byte of an older encoding may become three, and a decoder takes room for that. Titles and
/// notes are then copied from the text, so it must keep the limit too.
fn fit(mut text: Cow<'_, str>) -> Result<Cow<'_, str>, FileError> {
    within_limit(&text)?;
    if let Cow::Owned(text) = &mut text {
        text.shrink_to_fit();
    }
    Ok(text)
}

/// Like [`decode_file`], for a file that names its encoding.
#[cfg(all(feature = "slc", feature = "encodings"))]
pub(crate) fn decode_file_as<'a>(
    bytes: &'a [u8],
    encoding: &'static encoding_rs::Encoding,
) -> Result<Cow<'a, str>, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooManyBytes);
    }
    let (text, is_faulty) = encoding.decode_without_bom_handling(bytes);
    let is_replaced = |line: &super::Line<'_>| line.text.contains(char::REPLACEMENT_CHARACTER);
    match is_faulty.then(|| lines(&text).find(is_replaced)).flatten() {
        Some(line) => {
            let name = encoding.name();
            let message =
                alloc::format!("the XML declares the encoding {name}, but is not saved in it");
            Err(FileError::Malformed { line: line.number, message })
        }
        None => fit(text),
    }
}

/// A text that the caller has in memory is held to the same limit as a file.
pub(crate) const fn within_limit(text: &str) -> Result<&str, FileError> {
    if text.len() > MAX_FILE_BYTES { Err(FileError::TooManyBytes) } else { Ok(text) }
}

/// A title may have a stray control character, and old files are padded with zeros. Binary data has
/// about one in every ten bytes.
pub(crate) fn is_sign_of_binary(byte: u8) -> bool {
    matches!(byte, 0..=6 | 0x0e..=0x19 | 0x1c..=0x1f)
}

pub(super) fn check_is_text(text: &str, is_note: fn(&str) -> bool) -> Result<(), FileError> {
    let text = text.trim_end_matches('\0');
    let signs = |text: &str| text.bytes().filter(|&byte| is_sign_of_binary(byte)).count();
    let are_many = |signs: usize| signs >= 2 && signs >= text.len() / 64;
    let suspects = || lines(text).filter(|line| signs(line.text) > 0 && !is_note(line.text));
    let is_binary =
        are_many(signs(text)) && are_many(suspects().map(|line| signs(line.text)).sum());
    is_binary
        .then(|| suspects().next())
        .flatten()
        .map_or(Ok(()), |line| Err(FileError::Binary { line: line.number }))
}

//! Bytes to text, for formats that leave no encoding to guess.

use alloc::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::lines;

/// A file has bytes that are no text in the encoding that it must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: a character is damaged or in another encoding; save the file as UTF-8")]
#[non_exhaustive]
pub struct EncodingError {
    /// The line of the first such byte, from 1.
    pub line: usize,
}

/// Reads a file that must be Unicode, such as TOML or JSON: UTF-8, or UTF-16 if its byte order mark
/// says so. The mark is dropped.
///
/// ```
/// use tilefall::text::decode_unicode;
///
/// assert_eq!(decode_unicode(b"\xff\xfeH\0i\0").unwrap(), "Hi");
/// assert_eq!(decode_unicode(b"moves = 3\n# caf\xe9").unwrap_err().line, 2);
/// ```
///
/// # Errors
/// If any byte does not fit. A guess at another encoding would garble all the rest.
pub fn decode_unicode(bytes: &[u8]) -> Result<Cow<'_, str>, EncodingError> {
    let (text, encoding, is_damaged) = UTF_8.decode(bytes);
    if !is_damaged {
        return Ok(text);
    }
    let count = |before: &str| lines(&[before, "?"].concat()).count();
    let line = match encoding == UTF_8 {
        true => count(&UTF_8.decode(&bytes[..Encoding::utf8_valid_up_to(bytes)]).0),
        false => count(text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default()),
    };
    Err(EncodingError { line })
}

//! Bytes to text.

use alloc::borrow::Cow;
use alloc::string::String;

use super::{FileError, lines};

/// Reads UTF-8, UTF-16 with a byte order mark, or the older encoding that the text is most likely
/// in, as a web browser would. The mark is dropped.
///
/// Its tables add about 200 KB to a program. Each reader has a form that takes `&str` and needs none.
///
/// ```
/// assert_eq!(tilefall::text::decode(b"Caf\xe9 au lait"), "Café au lait");
/// ```
#[cfg(feature = "encodings")]
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, chardetng::Utf8Detection::Allow).decode(bytes).0
}

/// Reads a file that must be Unicode, such as TOML or JSON: UTF-8, or UTF-16 if its byte order mark
/// says so. The mark is dropped.
///
/// ```
/// use tilefall::text::{FileError, decode_unicode};
///
/// assert_eq!(decode_unicode(b"\xff\xfeH\0i\0").unwrap(), "Hi");
/// let latin = decode_unicode(b"moves = 3\n# caf\xe9");
/// assert!(matches!(latin, Err(FileError::Damaged { line: 2, .. })));
/// ```
///
/// # Errors
/// If any byte does not fit. A guess at another encoding would garble all the rest.
pub fn decode_unicode(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => core::str::from_utf8(rest)
            .map(Cow::Borrowed)
            .map_err(|error| damaged_after(&String::from_utf8_lossy(&rest[..error.valid_up_to()]))),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'_, str>, FileError> {
    // A last odd byte is as damaged as half a surrogate pair.
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xd800, unit));
    let mut text = String::with_capacity(bytes.len() / 2);
    for symbol in char::decode_utf16(units) {
        text.push(symbol.map_err(|_| damaged_after(&text))?);
    }
    Ok(text.into())
}

fn damaged_after(sound: &str) -> FileError {
    let starts_line = sound.is_empty() || sound.ends_with(['\n', '\r']);
    FileError::Damaged { line: lines(sound).count() + usize::from(starts_line) }
}

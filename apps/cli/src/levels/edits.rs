//! Changing a few bytes of a text file, and keeping its encoding, its line ends and all the rest.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use tilefall::text::decode_unicode;

use crate::Failure;

/// Bytes to replace, and the ASCII that takes their place. LF in it stands for the file's line end.
pub type Edit = (Range<usize>, String);

pub struct TextFile<'a> {
    mark: &'a [u8],
    /// What follows the byte order mark. UTF-16 has become UTF-8. Any other encoding has ASCII's
    /// digits and line ends, so it is never decoded, and no guess can garble it.
    pub body: Cow<'a, [u8]>,
    /// For UTF-16: how it writes a unit.
    unit: Option<fn(u16) -> [u8; 2]>,
}

impl<'a> TextFile<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, Failure> {
        let (unit, length): (fn(u16) -> [u8; 2], _) = match Encoding::for_bom(bytes) {
            Some((encoding, length)) if encoding == UTF_16LE => (u16::to_le_bytes, length),
            Some((encoding, length)) if encoding == UTF_16BE => (u16::to_be_bytes, length),
            found => {
                let (mark, body) = bytes.split_at(found.map_or(0, |(_, length)| length));
                return Ok(Self { mark, body: body.into(), unit: None });
            }
        };
        let body = decode_unicode(bytes)?.into_owned().into_bytes().into();
        Ok(Self { mark: &bytes[..length], body, unit: Some(unit) })
    }

    /// The file's bytes after edits to its body, which are in order.
    pub fn edited(&self, edits: impl IntoIterator<Item = Edit>) -> Vec<u8> {
        let (mut new, mut kept) = (Vec::new(), 0);
        for (bytes, text) in edits {
            new.extend(&self.body[kept..bytes.start]);
            let text = if text.contains('\n') {
                text.replace('\n', self.line_end_near(bytes.start))
            } else {
                text
            };
            new.extend(text.bytes());
            kept = bytes.end;
        }
        new.extend(&self.body[kept..]);
        if let Some(unit) = self.unit {
            new = String::from_utf8_lossy(&new).encode_utf16().flat_map(unit).collect();
        }
        [self.mark, &new].concat()
    }

    fn line_end_near(&self, at: usize) -> &'static str {
        let first_in = |bytes: &[u8]| (0..bytes.len()).find_map(|at| line_end(&bytes[at..]));
        first_in(&self.body[at..]).or_else(|| first_in(&self.body)).unwrap_or("\n")
    }

    /// Where the lines of the body are, without their ends.
    pub fn lines(&self) -> Vec<Range<usize>> {
        let (mut lines, mut start, mut at) = (Vec::new(), 0, 0);
        while at < self.body.len() {
            match line_end(&self.body[at..]) {
                Some(end) => {
                    lines.push(start..at);
                    at += end.len();
                    start = at;
                }
                None => at += 1,
            }
        }
        lines.push(start..at);
        lines
    }
}

/// The line end that `bytes` start with, as the library counts them.
fn line_end(bytes: &[u8]) -> Option<&'static str> {
    ["\r\r\n", "\r\n", "\r", "\n"].into_iter().find(|end| bytes.starts_with(end.as_bytes()))
}

//! XML as a stream, checked against the limits of a level file. It builds no tree.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

#[cfg(feature = "encodings")]
use encoding_rs::Encoding;
use xmlparser::{ElementEnd, Reference, StrSpan, Stream, Token, Tokenizer};

use crate::limits::MAX_FILE_LINES;
use crate::text::{self, FileError};

/// The most attributes on one element, and namespaces in a file.
const MAX_NAMES: usize = 256;

pub(super) enum Item<'a> {
    Open(&'a str),
    /// Its name and its value.
    Attribute(&'a str, Cow<'a, str>),
    Text(Cow<'a, str>),
    Close,
}

/// The encoding that a file's declaration names, if it starts with one that does.
#[cfg(feature = "encodings")]
pub(super) fn declared_encoding(bytes: &[u8]) -> Result<Option<&'static Encoding>, FileError> {
    let start = bytes.trim_ascii_start();
    // A byte order mark, which would come first, overrules the declaration.
    if !start.starts_with(b"<?xml") {
        return Ok(None);
    }
    let declaration = start.split_inclusive(|&byte| byte == b'>').next().unwrap_or_default();
    let Ok(declaration) = core::str::from_utf8(declaration) else { return Ok(None) };
    let Some(Ok(Token::Declaration { encoding: Some(name), .. })) =
        Tokenizer::from(declaration).next()
    else {
        return Ok(None);
    };
    match Encoding::for_label_no_replacement(name.as_bytes()) {
        // A declaration that can be read a byte at a time is not in UTF-16, whatever it says. .NET
        // writes such files in UTF-8.
        Some(encoding) => Ok(Some(encoding.output_encoding())),
        None if bytes.is_ascii() => Ok(None),
        None => Err(FileError::UnknownEncoding),
    }
}

/// Gives each item to `visit`, with its line.
pub(super) fn read(
    text: &str,
    mut visit: impl FnMut(Item<'_>, usize) -> Result<(), FileError>,
) -> Result<(), FileError> {
    // XML allows nothing before its declaration, but editors leave blank lines there.
    let skipped = text.len() - text.trim_start_matches('\u{feff}').trim_start().len();
    let xml = text[skipped..].trim_end_matches('\u{1a}');
    let mut lines = text::LineFinder::new(text);
    let mut line_at = |offset| lines.line_at(skipped + offset);
    if let Some(offset) = xml.find("<!ENTITY") {
        return Err(FileError::XmlEntity { line: line_at(offset) });
    }
    if xml.matches('<').nth(MAX_FILE_LINES).is_some() {
        return Err(FileError::TooManyLines);
    }
    if let Some((offset, _)) = xml.match_indices("xmlns").nth(MAX_NAMES) {
        return Err(FileError::XmlTooManyNames { line: line_at(offset), limit: MAX_NAMES });
    }
    // Where the name of each open element starts.
    let (mut open, mut attributes, mut first_line) = (Vec::<u32>::new(), 0, line_at(0));
    let mut has_root = false;
    for token in Tokenizer::from(xml) {
        let token = token.map_err(|error| FileError::MalformedXml {
            line: core::mem::take(&mut first_line) - 1 + error.pos().row as usize,
        })?;
        let line = line_at(token.span().start());
        let malformed = FileError::MalformedXml { line };
        let item = match token {
            Token::ElementStart { local, .. } => {
                open.push(local.start() as u32);
                (attributes, has_root) = (0, true);
                Item::Open(local.as_str())
            }
            Token::Attribute { .. } if attributes == MAX_NAMES => {
                return Err(FileError::XmlTooManyNames { line, limit: MAX_NAMES });
            }
            Token::Attribute { local, value, .. } => {
                attributes += 1;
                Item::Attribute(local.as_str(), unescape(value).ok_or(malformed)?)
            }
            Token::ElementEnd { end: ElementEnd::Empty, .. } => {
                open.pop().map(|_| Item::Close).ok_or(malformed)?
            }
            Token::ElementEnd { end: ElementEnd::Close(_, name), .. } => {
                let opened = open
                    .pop()
                    .and_then(|start| Stream::from(&xml[start as usize..]).consume_name().ok());
                opened
                    .filter(|it| it.as_str() == name.as_str())
                    .map(|_| Item::Close)
                    .ok_or(malformed)?
            }
            Token::Text { text } => Item::Text(unescape(text).ok_or(malformed)?),
            Token::Cdata { text, .. } => Item::Text(text.as_str().into()),
            _ => continue,
        };
        visit(item, line)?;
    }
    match has_root && open.is_empty() {
        true => Ok(()),
        false => Err(FileError::MalformedXml { line: line_at(xml.len()) }),
    }
}

/// Replaces references such as `&amp;`, or gives `None` if one is unknown.
fn unescape(text: StrSpan<'_>) -> Option<Cow<'_, str>> {
    let mut parts = text.as_str().match_indices('&').peekable();
    if parts.peek().is_none() {
        return Some(text.as_str().into());
    }
    let (mut plain, mut done) = (String::with_capacity(text.as_str().len()), 0);
    for (start, _) in parts {
        let mut stream = Stream::from(&text.as_str()[start..]);
        let Reference::Char(symbol) = stream.try_consume_reference()? else { return None };
        plain.push_str(&text.as_str()[done..start]);
        plain.push(symbol);
        done = start + stream.pos();
    }
    Some((plain + &text.as_str()[done..]).into())
}

//! The text of a TOML or JSON file, and what is common to reading the two.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use tilefall::cascade::Level;
use tilefall::limits::MAX_FILE_LEVELS;

use super::outline::{self, LineIndex};
use super::{Node, json_levels, toml_levels};
use crate::common::Failure;

/// The parsers need up to 500 bytes for each token. A drawing of any size is one token.
const MAX_TOKENS: usize = 1 << 20;
/// A message repeats what the file says, which may be very long.
const LONGEST_MESSAGE: usize = 500;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Toml,
    Json,
}

impl Format {
    /// A field as this format writes it.
    pub fn field(self, name: &str, value: impl fmt::Display) -> String {
        match self {
            Self::Toml => format!("{name} = {value}"),
            Self::Json => format!("\"{name}\": {value}"),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Toml { "TOML" } else { "JSON" })
    }
}

/// The bytes of the text that hold one level.
#[derive(Clone)]
pub struct Part {
    pub bytes: Range<usize>,
    /// Whether they start, and whether they end, inside TOML's `level = [ … ]`.
    pub is_in_list: [bool; 2],
}

impl From<Range<usize>> for Part {
    fn from(bytes: Range<usize>) -> Self {
        Self { bytes, is_in_list: [false; 2] }
    }
}

/// What is wrong at a byte of the text.
pub struct Fault {
    pub at: usize,
    pub message: String,
}

impl Fault {
    pub fn new(at: usize, message: impl Into<String>) -> Self {
        Self { at, message: message.into() }
    }

    /// `at` is where the first level too many starts.
    pub fn too_many_levels(at: usize) -> Self {
        Self::new(at, format!("the file is past the limit of {MAX_FILE_LEVELS} levels"))
    }
}

pub type Found = Result<(Level, Part), Fault>;

/// Refuses a level that would take too much memory, before a parser sees it.
pub fn check_size(text: &str, bytes: Range<usize>) -> Result<(), Fault> {
    let is_past = bytes.len() > MAX_TOKENS && outline::tokens(&text[bytes.clone()]) > MAX_TOKENS;
    let message = || format!("the level is past the limit of {MAX_TOKENS} names, values and signs");
    if is_past { Err(Fault::new(bytes.start, message())) } else { Ok(()) }
}

pub struct Source {
    /// Every line ends in LF, so that a level is the same however its file was saved.
    pub text: String,
    pub format: Format,
    lines: LineIndex,
}

impl Source {
    pub fn new(text: Cow<'_, str>, format: Format) -> Self {
        let text = match text.contains('\r') {
            true => text.replace("\r\n", "\n").replace('\r', "\n"),
            false => text.into_owned(),
        };
        Self { lines: LineIndex::new(&text), text, format }
    }

    /// The line of a byte, from 1.
    pub fn line(&self, byte: usize) -> usize {
        self.lines.line(&self.text, byte)
    }

    pub(super) fn failure(&self, Fault { at, message }: Fault) -> Failure {
        let cut = if message.chars().nth(LONGEST_MESSAGE).is_some() { "…" } else { "" };
        format!("line {}: {message:.LONGEST_MESSAGE$}{cut}", self.line(at)).into()
    }

    /// Parses a level again, for the places of its fields. Few levels need that.
    pub(super) fn tree(&self, part: &Part) -> Option<Node> {
        match self.format {
            Format::Toml => toml_levels::tree(&self.text, part),
            Format::Json => Some(json_levels::tree(&self.text, part.bytes.clone())),
        }
    }
}

//! Level files: TOML, JSON, or bare colour boards.
//!
//! A level is read by its serde code alone, so it means the same here as in a save. This module
//! finds the levels in a file, and words what is wrong with one.

mod bare_boards;
mod field_hints;
mod fields;
mod format;
mod level;
mod reaction_hints;
mod split;
mod syntax_hints;
mod tokens;
mod tree;

use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use format::Format;
use level::Part;
pub use level::{FieldSpan, FileLevel};

use crate::limits::{MAX_FILE_LEVELS, MAX_LEVEL_TEXT_BYTES};
pub use crate::text::LevelError;
use crate::text::{self, FileError};

/// Reads a file of levels in TOML or JSON, or of [colour boards](crate::grid::ColourBoard). A
/// level that cannot be read is an error in its own place, so that the others keep their numbers.
///
/// Whether a level can be played depends on the game, which checks that when it starts.
/// [`FileLevel::locate`] gives the line of its refusal.
///
/// ```
/// let levels = tilefall::match3::read_levels(b"[[level]]\nboard = '???'\n[[level]]\nmovse = 3")?;
/// assert_eq!(levels[0].clone()?.level().board, "???");
/// let error = levels[1].clone().unwrap_err();
/// assert_eq!(error.to_string(), "line 4: unknown field `movse`; did you mean `moves`?");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the file holds no level, has a fault outside its levels, or is past a [limit](crate::limits).
pub fn read_levels(bytes: &[u8]) -> Result<Vec<Result<FileLevel, LevelError>>, FileError> {
    match text::decode_unicode(bytes) {
        Ok(text) => parse_levels(&text),
        // Only bare boards may be in an older encoding.
        Err(damaged) => {
            let text = text::decode_file(bytes)?;
            Format::of(&text).map_or_else(|| bare_boards::read(&text), |_| Err(damaged))
        }
    }
}

/// Like [`read_levels`], for text. It links no tables of encodings.
///
/// # Errors
/// If the text holds no level, has a fault outside its levels, or is past a [limit](crate::limits).
pub fn parse_levels(text: &str) -> Result<Vec<Result<FileLevel, LevelError>>, FileError> {
    let text = text::within_limit(text)?.trim_start_matches('\u{feff}');
    Format::of(text).map_or_else(|| bare_boards::read(text), |format| read_text(text, format))
}

fn read_text(text: &str, format: Format) -> Result<Vec<Result<FileLevel, LevelError>>, FileError> {
    if text.len() > MAX_LEVEL_TEXT_BYTES {
        return Err(FileError::TooMuchText { kind: format.name() });
    }
    // A level must be the same however its file was saved.
    let text: Cow<'_, str> = match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        false => text.into(),
    };
    let line_at = |at| 1 + line_breaks(&text, at);
    let whole = |Fault { at, message }| FileError::Malformed { line: line_at(at), message };
    let parts = split::levels(&text, format).map_err(whole)?;
    if let Some(excess) = parts.get(MAX_FILE_LEVELS) {
        return Err(FileError::TooManyLevels { line: line_at(offset_in(&text, excess)) });
    }
    let (mut levels, mut offset, mut line, mut copies) = (Vec::new(), 0, 1, 0);
    for part in parts {
        let start = offset_in(&text, part);
        (line, offset) = (line + line_breaks(&text[offset..], start - offset), start);
        let level = tree::parse(part, format).map(|tree| {
            fields::count_copies(&tree, &mut copies).and_then(|()| fields::read(&tree, format))
        });
        let part = Part { text: part.into(), offset, line, format };
        levels.push(match level {
            Ok(Ok(level)) => Ok(FileLevel::written(level, part)),
            // What stands before the first `[[level]]` may be meant for all of them.
            Err(fault) if split::is_outside_levels(&part.text, format) => {
                return Err(whole(Fault { at: offset + fault.at, ..fault }));
            }
            Ok(Err(fault)) | Err(fault) => Err(part.error(fault)),
        });
    }
    if levels.is_empty() { Err(FileError::NoLevels) } else { Ok(levels) }
}

/// What is wrong at a byte of some text.
struct Fault {
    at: usize,
    message: String,
}

impl Fault {
    /// A message repeats what the file says, which may be very long or steer a terminal.
    fn new(at: usize, message: impl AsRef<str>) -> Self {
        Self { at, message: text::harmless(&cut(message.as_ref(), 500)).to_string() }
    }
}

/// The start of a value, to repeat in a message.
fn shown(written: &str) -> String {
    cut(written, written.chars().take(40).take_while(|&it| it != '\n').count())
}

fn cut(text: &str, most: usize) -> String {
    text.char_indices()
        .nth(most)
        .map_or_else(|| text.into(), |(end, _)| [&text[..end], "…"].concat())
}

fn line_breaks(text: &str, end: usize) -> usize {
    text.bytes().take(end).filter(|&byte| byte == b'\n').count()
}

/// Where `slice`, which is borrowed from `text`, starts in it.
fn offset_in(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

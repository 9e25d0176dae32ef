//! Level files: TOML, or bare colour boards.

use std::borrow::Cow;
use std::mem;
use std::ops::Range;

use serde::Deserialize;
use tilefall::cascade::{Level, Setup};
use tilefall::grid::{ColourBoard, Palette};
use tilefall::limits::MAX_FILE_LEVELS;
use tilefall::text::{self, FileError};
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::locate::{Design, Field};
use super::outline::{self, LineIndex, is_level_header};
use crate::common::levels::{self};
use crate::common::{Entries, Failure};

/// The parser needs many times a level's size in memory, and one level may fill the file.
const MAX_TOML_BYTES: usize = 16 << 20;
/// With fewer, a cascade hardly ever ends.
const FEWEST_COLOURS: u8 = 3;

/// Reads either kind of file. A faulty level is an error in its own place.
pub fn read(bytes: &[u8]) -> Result<Entries<Design>, Failure> {
    let Some(text) = toml_text(bytes)? else {
        let boards = ColourBoard::read_all(bytes)?;
        return Ok(boards.into_iter().map(|board| Ok(entry(bare(&board?)))).collect());
    };
    let levels = Source::new(&text).levels()?;
    if levels.is_empty() {
        return Err(FileError::NoLevels.into());
    }
    Ok(levels)
}

/// The text of a TOML file with its line ends made LF, or `None` for a file of colour boards.
pub fn toml_text(bytes: &[u8]) -> Result<Option<Cow<'_, str>>, Failure> {
    let start = text::decode(&bytes[..bytes.len().min(MAX_TOML_BYTES)]);
    if !start.split(['\n', '\r']).any(is_toml) {
        return Ok(None);
    }
    if bytes.len() > MAX_TOML_BYTES {
        return Err(format!("the file is past the limit of {MAX_TOML_BYTES} bytes of TOML").into());
    }
    let text = text::decode_unicode(bytes)?;
    Ok(Some(match text.contains('\r') {
        true => Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n")),
        false => text,
    }))
}

fn entry(design: Design) -> levels::Level<Design> {
    let title = Some(design.level.title.clone()).filter(|title| !title.is_empty());
    levels::Level { title, line: None, board: design }
}

/// Whether a line is TOML that no title of a colour board looks like.
fn is_toml(line: &str) -> bool {
    let sets_text_or_list = |(key, value): (&str, &str)| {
        key.trim().trim_matches('"').chars().all(char::is_alphabetic)
            && value.trim_start().starts_with(['"', '\'', '['])
    };
    is_level_header(line) || line.split_once('=').is_some_and(sets_text_or_list)
}

/// The standard game on a drawn board, which is refilled in its own colours.
fn bare(board: &ColourBoard) -> Design {
    let palette: Palette = board.cells().iter().flatten().copied().collect();
    let mut level = Setup::standard().level.title(board.title().unwrap_or(""));
    level.board = board.cells().to_text(|&cell| board.symbol(cell));
    if !palette.is_empty() {
        level.colours = FEWEST_COLOURS.max(palette.len() as u8);
    }
    Design { level: Box::new(level), line: board.line(), fields: Vec::new() }
}

/// The text of a TOML file.
struct Source<'a> {
    text: &'a str,
    lines: LineIndex<'a>,
}

type Designs = Vec<Result<Design, Failure>>;

impl<'a> Source<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, lines: LineIndex::new(text) }
    }

    fn line(&self, byte: usize) -> usize {
        self.lines.line(byte)
    }

    /// Reads each `[[level]]` as a document of its own. That saves memory, and bad syntax spoils
    /// only one level.
    fn levels(&self) -> Result<Entries<Design>, Failure> {
        let text = self.text;
        let mut starts = outline::inline_levels(text).chain(outline::header_lines(text));
        if let Some(line) = starts.nth(MAX_FILE_LEVELS).map(|start| self.line(start)) {
            let limit = format!("the limit of {MAX_FILE_LEVELS} levels");
            return Err(format!("line {line}: the file is past {limit}").into());
        }
        let mut cuts = outline::headers(text).chain([text.len()]);
        let (mut start, mut levels) = (cuts.next().unwrap_or_default(), Vec::new());
        let mut add = |part: Designs| levels.extend(part.into_iter().map(|it| it.map(entry)));
        if outline::first_statement(text) < start || start == text.len() {
            // What stands before the first `[[level]]` is read with it, and a fault is the file's.
            start = cuts.next().unwrap_or(start);
            add(self.part(0..start)?);
        }
        for end in cuts {
            match self.part(start..end) {
                Ok(designs) => add(designs),
                Err(_) => self.salvage(start..end).for_each(&mut add),
            }
            start = end;
        }
        Ok(levels)
    }

    /// Reads a faulty part, in which a string that is left open may hide further levels.
    fn salvage(&self, bytes: Range<usize>) -> impl Iterator<Item = Designs> {
        let Range { mut start, end } = bytes;
        let cuts = outline::header_lines(&self.text[bytes]).skip(1).map(move |at| start + at);
        cuts.chain([end]).map(move |cut| {
            let part = self.part(mem::replace(&mut start, cut)..cut);
            part.unwrap_or_else(|fault| vec![Err(fault)])
        })
    }

    /// The levels in some bytes of the file, which are a document by themselves.
    fn part(&self, bytes: Range<usize>) -> Result<Designs, Failure> {
        // Blank lines cost the parser as much as any others.
        let offset = bytes.start + outline::first_statement(&self.text[bytes.clone()]);
        let text = self.text[offset..bytes.end].trim_end_matches([' ', '\t', '\n']);
        let document = DeTable::parse(text).map_err(|error| self.fault(&error, offset, 0))?;
        let (span, mut table) = (document.span(), document.into_inner());
        let levels = match (table.remove("level"), table.keys().next()) {
            (None, None) => Vec::new(),
            (None, Some(_)) => vec![Spanned::new(span, DeValue::Table(table))],
            (Some(_), Some(key)) => {
                let line = self.line(offset + key.span().start);
                return Err(format!("line {line}: `{key}` is outside every [[level]]").into());
            }
            (Some(level), None) => match (level.span(), level.into_inner()) {
                (_, DeValue::Array(levels)) => levels.into_iter().collect(),
                (span, level) => vec![Spanned::new(span, level)],
            },
        };
        Ok(levels.into_iter().map(|level| self.design(level, offset)).collect())
    }

    fn design(&self, value: Spanned<DeValue<'_>>, offset: usize) -> Result<Design, Failure> {
        let start = value.span().start;
        let fields = value.get_ref().as_table().into_iter().flatten().map(|(name, value)| {
            let line = self.line(offset + name.span().start);
            let written = &self.text[offset..][value.span()];
            let first_break = written.find('\n').filter(|_| value.get_ref().is_str());
            // TOML drops a line break that directly follows the opening quotes.
            let first_row = first_break.map(|end| line + usize::from(end == "'''".len()));
            Field { name: name.to_string(), line, first_row }
        });
        let fields = fields.collect();
        let level = Level::deserialize(ValueDeserializer::from(value))
            .map_err(|error| self.fault(&error, offset, start))?;
        Ok(Design { level: Box::new(level), line: self.line(offset + start), fields })
    }

    fn fault(&self, error: &toml::de::Error, offset: usize, otherwise: usize) -> Failure {
        let line = self.line(offset + error.span().map_or(otherwise, |span| span.start));
        format!("line {line}: {}", error.message()).into()
    }
}

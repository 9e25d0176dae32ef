//! Level files: TOML, or bare colour boards.

use std::ops::Range;

use serde::Deserialize;
use tilefall::cascade::{Level, Setup};
use tilefall::grid::{ColourBoard, Palette};
use tilefall::text::{self, FileError};
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::locate::{Design, Field};
use crate::common::Failure;
use crate::common::levels::{self, Entries};

/// The parser needs many times a file's size in memory.
const MAX_TOML_BYTES: usize = 16 << 20;
/// With fewer, a cascade hardly ever ends.
const FEWEST_COLOURS: u8 = 3;

/// Reads either kind of file. A faulty level is an error in its own place.
pub fn read(bytes: &[u8]) -> Result<Entries<Design>, Failure> {
    let start = text::decode(&bytes[..bytes.len().min(MAX_TOML_BYTES)]);
    if !start.split(['\n', '\r']).any(is_toml) {
        let boards = ColourBoard::read_all(bytes)?;
        return Ok(boards.into_iter().map(|board| Ok(entry(bare(&board?)))).collect());
    }
    if bytes.len() > MAX_TOML_BYTES {
        return Err(format!("the file is past the limit of {MAX_TOML_BYTES} bytes of TOML").into());
    }
    let text = start.replace("\r\n", "\n").replace('\r', "\n");
    let designs = Source::new(&text).designs()?;
    if designs.is_empty() {
        return Err(FileError::NoLevels.into());
    }
    Ok(designs.into_iter().map(|design| design.map(entry)).collect())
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

fn is_level_header(line: &str) -> bool {
    let inside = line.trim_start().strip_prefix("[[").and_then(|rest| rest.split_once("]]"));
    inside.is_some_and(|(name, _)| name.trim() == "level")
}

/// The standard game on a drawn board, which is refilled in its own colours.
fn bare(board: &ColourBoard) -> Design {
    let palette: Palette = board.cells().iter().flatten().copied().collect();
    let mut level = Setup::standard().level.title(board.title().unwrap_or(""));
    level.board = board.cells().to_text(|&cell| board.symbol(cell));
    if !palette.is_empty() {
        level.colours = FEWEST_COLOURS.max(palette.len() as u8);
    }
    Design { level, line: board.line(), fields: Vec::new() }
}

/// The text of a TOML file.
struct Source<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
}

type Designs = Vec<Result<Design, Failure>>;

impl<'a> Source<'a> {
    fn new(text: &'a str) -> Self {
        let later = text.match_indices('\n').map(|(at, _)| at + 1);
        Self { text, line_starts: [0].into_iter().chain(later).collect() }
    }

    fn line(&self, byte: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= byte)
    }

    fn designs(&self) -> Result<Designs, Failure> {
        let fault = match self.part(0..self.text.len()) {
            Ok(designs) => return Ok(designs),
            Err(fault) => fault,
        };
        // Bad syntax spoils a whole document, so each `[[level]]` is read as one of its own.
        let lines = self.line_starts.iter().zip(self.text.lines());
        let mut cuts: Vec<_> =
            lines.filter(|(_, line)| is_level_header(line)).map(|(&start, _)| start).collect();
        match cuts.first() {
            Some(&first) if self.part(0..first)?.is_empty() => cuts.push(self.text.len()),
            _ => return Err(fault),
        }
        let parts = cuts.windows(2).map(|cut| self.part(cut[0]..cut[1]));
        Ok(parts.flat_map(|part| part.unwrap_or_else(|fault| vec![Err(fault)])).collect())
    }

    /// The levels in some bytes of the file, which are a document by themselves.
    fn part(&self, bytes: Range<usize>) -> Result<Designs, Failure> {
        let offset = bytes.start;
        let document =
            DeTable::parse(&self.text[bytes]).map_err(|error| self.fault(&error, offset, 0))?;
        let (span, mut table) = (document.span(), document.into_inner());
        let levels = match (table.remove("level"), table.keys().next()) {
            (None, None) => Vec::new(),
            (None, Some(_)) => vec![Spanned::new(span, DeValue::Table(table))],
            (Some(_), Some(key)) => {
                let line = self.line(offset + key.span().start);
                return Err(format!("line {line}: `{key}` is outside every [[level]]").into());
            }
            (Some(level), None) => match level.get_ref() {
                DeValue::Array(levels) => levels.to_vec(),
                _ => vec![level],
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
        Ok(Design { level, line: self.line(offset + start), fields })
    }

    fn fault(&self, error: &toml::de::Error, offset: usize, otherwise: usize) -> Failure {
        let line = self.line(offset + error.span().map_or(otherwise, |span| span.start));
        format!("line {line}: {}", error.message()).into()
    }
}

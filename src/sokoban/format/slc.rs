//! Reads the XML format: `SokobanLevels > LevelCollection > Level > L`.

use alloc::string::String;
use alloc::vec::Vec;

use super::board::Drawing;
use super::collection::{Collection, Found};
use super::level::{Notes, tidy, tidy_line};
use super::tabs::TabSample;
use super::write::as_drawn;
use super::xml::{self, Item};
use crate::limits::MAX_FILE_LEVELS;
use crate::text::{FileError, Line};

/// The children of the root that describe the collection.
const FIELDS: [&str; 4] = ["Title", "Description", "Email", "Url"];

#[derive(Default)]
struct RawLevel {
    line: usize,
    notes: Notes,
    /// The text of all rows, and the line and the end of each.
    text: String,
    rows: Vec<[u32; 2]>,
}

impl RawLevel {
    /// An empty row is floor inside a board, and nothing at its top or bottom.
    fn lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        let line = |index: usize| {
            let start = index.checked_sub(1).map_or(0, |before| self.rows[before][1]);
            let [number, end] = self.rows[index].map(|it| it as usize);
            Line { number, text: self.text[start as usize..end].trim_end() }
        };
        let mut drawn = (0..self.rows.len()).filter(|&index| !line(index).is_blank());
        let first = drawn.next();
        first.map_or(0..0, |first| first..drawn.next_back().unwrap_or(first) + 1).map(line)
    }
}

/// An element that matters.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Root,
    Field(usize),
    Set,
    Level,
    Row,
}

/// Gives each level to `visit`, and returns the collection's notes.
fn walk(
    text: &str,
    mut visit: impl FnMut(&RawLevel) -> Result<(), FileError>,
) -> Result<Notes, FileError> {
    // The open elements that matter, and how many that do not are open within the last of them.
    let (mut places, mut others) = (Vec::new(), 0_usize);
    let (mut level, mut fields) = (RawLevel::default(), [const { None::<String> }; 4]);
    let mut authors = [None, None];
    xml::read(text, |item, line| {
        let inner = places.last().copied();
        match item {
            Item::Open(name) => {
                let is = |wanted: &str| name.eq_ignore_ascii_case(wanted);
                let field =
                    FIELDS.into_iter().position(is).filter(|&index| fields[index].is_none());
                match (inner, field) {
                    _ if others > 0 => others += 1,
                    (None, _) => places.push(Place::Root),
                    (Some(Place::Root), Some(index)) => {
                        fields[index] = Some(String::new());
                        places.push(Place::Field(index));
                    }
                    (Some(Place::Root), _) if is("LevelCollection") => places.push(Place::Set),
                    (Some(Place::Root | Place::Set), _) if is("Level") => {
                        level = RawLevel { line, ..RawLevel::default() };
                        places.push(Place::Level);
                    }
                    (Some(Place::Level), _) if is("L") => {
                        level.rows.push([line as u32, level.text.len() as u32]);
                        places.push(Place::Row);
                    }
                    _ => others += 1,
                }
            }
            Item::Attribute(name, value) if others == 0 => {
                let slot = match (inner, name.eq_ignore_ascii_case("Copyright")) {
                    (Some(Place::Level), true) => &mut level.notes.author,
                    (Some(Place::Level), _) if name.eq_ignore_ascii_case("Id") => {
                        &mut level.notes.title
                    }
                    (Some(Place::Set), true) => &mut authors[0],
                    (Some(Place::Root), true) => &mut authors[1],
                    _ => return Ok(()),
                };
                *slot = slot.take().or_else(|| tidy_line(&value));
            }
            Item::Text(text) => match (inner, level.rows.last_mut()) {
                (Some(Place::Field(index)), _) => {
                    fields[index].get_or_insert_default().push_str(&text)
                }
                (Some(Place::Row), Some([_, end])) => {
                    level.text.push_str(&text);
                    *end = level.text.len() as u32;
                }
                _ => {}
            },
            Item::Close if others > 0 => others -= 1,
            Item::Close if places.pop() == Some(Place::Level) => visit(&level)?,
            Item::Close | Item::Attribute(..) => {}
        }
        Ok(())
    })?;
    let ([title, about @ ..], [of_set, of_root]) = (fields, authors);
    let about: Vec<_> = about.into_iter().flatten().filter_map(|text| tidy(&text)).collect();
    Ok(Notes {
        title: title.as_deref().and_then(tidy_line),
        author: of_set.or(of_root),
        comment: tidy(&about.join("\n")),
    })
}

pub(super) fn read(text: &str) -> Result<Collection, FileError> {
    let mut found = Found::open(text, core::iter::empty())?;
    // A first pass finds all that refuses the whole file, before any level is kept.
    let (mut levels, mut tabs) = (0, TabSample::default());
    walk(text, |level| {
        tabs.add(level.lines());
        levels += 1;
        if levels > MAX_FILE_LEVELS {
            Err(FileError::TooManyLevels { line: level.line })
        } else {
            Ok(())
        }
    })?;
    let notes = walk(text, |raw| {
        let (mut drawing, mut cost) = (Drawing::new(raw.lines(), false), 0);
        let level =
            tabs.settle(&mut drawing, &mut cost).and_then(|()| drawing.level(raw.line, &mut cost));
        let level = level.map(|level| level.found_at(raw.line, raw.notes.clone()));
        // In XSB a `|` ends a row, so the faulty level would turn into another.
        let rows = raw.lines().map(|row| row.text.replace('|', "¦"));
        found.push(raw.line, cost, level, || as_drawn(rows, &raw.notes))
    })?;
    found.close(notes)
}

//! A level with its place in a file, and the line that a game's refusal of it is about.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use super::tree::{self, Node, Value};
use super::{
    Fault, Format, LevelError, field_hints, line_breaks, offset_in, reaction_hints, syntax_hints,
};
use crate::cascade::{Level, Setup, SetupError};
use crate::grid::Pos;

/// A level from a file, and its place there. `Setup::from` and `Level::from` take the level out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileLevel {
    /// Boxed, since a faulty level takes as much room in a list as a sound one.
    level: Box<Level>,
    place: Place,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Place {
    /// The line of a bare board's first row.
    Board(usize),
    Part(Part),
}

/// The text of one level. It is parsed again for the places of its fields, which few levels need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Part {
    pub text: Box<str>,
    /// The byte and the line of the file where it starts.
    pub offset: usize,
    pub line: usize,
    pub format: Format,
}

/// Where a field is in its file, for a tool that changes it and keeps the rest as it was typed.
///
/// The offsets count bytes of UTF-8 after any byte order mark, and one byte for each CRLF.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FieldSpan {
    /// Where its name starts.
    pub start: usize,
    /// Its value.
    pub value: Range<usize>,
    /// The entries of that value, if it is a list.
    pub items: Vec<Range<usize>>,
    /// Whether the level is in braces, so that commas part its fields.
    pub is_in_braces: bool,
}

impl FileLevel {
    pub(super) fn written(level: Level, part: Part) -> Self {
        Self { level: level.into(), place: Place::Part(part) }
    }

    pub(super) fn bare(level: Level, line: usize) -> Self {
        Self { level: level.into(), place: Place::Board(line) }
    }

    /// The level. A bare board has the rules of [`Setup::standard`].
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Its title, as written: pass it through [`harmless`](crate::text::harmless) to show it.
    pub fn title(&self) -> Option<&str> {
        Some(&*self.level.title).filter(|title| !title.is_empty())
    }

    /// The line of the file, from 1, where it starts.
    pub fn line(&self) -> usize {
        let (Place::Board(line) | Place::Part(Part { line, .. })) = self.place;
        line
    }

    /// Where the field `name` is, in any spelling. A bare board has no fields.
    pub fn field(&self, name: &str) -> Option<FieldSpan> {
        let (part, level) = self.tree()?;
        let span = |node: &Node<'_>| part.span_of(node);
        level.field(name).map(|field| FieldSpan {
            start: part.offset + field.start,
            value: span(field),
            items: field.children.iter().filter(|it| it.name.is_empty()).map(span).collect(),
            is_in_braces: level.written.starts_with('{'),
        })
    }

    /// Where each of the level's [`goal_counts`](crate::bot::Tunable::goal_counts) is, counted as in a
    /// [`FieldSpan`]. A screen that takes its goals from the level has none of its own.
    pub fn goal_count_spans(&self) -> Vec<Option<Range<usize>>> {
        let Some((part, level)) = self.tree() else { return Vec::new() };
        let screens = level.field("screens").into_iter().flat_map(|it| &it.children);
        let screens = screens.zip(self.level.screens.iter().map(|it| &it.level));
        let mut spans = Vec::new();
        for (node, screen) in [(&level, &*self.level)].into_iter().chain(screens) {
            for (index, _) in screen.goals.iter().enumerate().filter(|(_, it)| it.count().is_some())
            {
                let goal = node.field("goals").and_then(|goals| goals.children.get(index));
                // A count is the last value, unless the goal's fields have names.
                let count = goal.and_then(|it| {
                    it.descendants().find(|it| it.is("count")).or(it.descendants().last())
                });
                spans.push(count.map(|it| part.span_of(it)));
            }
        }
        spans
    }

    /// Adds to a game's refusal of this level the line of the faulty row or field.
    pub fn locate(&self, error: &SetupError) -> LevelError {
        let Some((part, level)) = self.tree() else {
            let said = error.to_string();
            return LevelError::at(
                self.line() + row(&self.level, &said).map_or(0, |it| it - 1),
                said,
            );
        };
        let SetupError::InScreen { index, cause } = error else {
            return part.error(find_fault(&self.level, &level, &part.text, error));
        };
        let place = index.saturating_sub(1);
        let written = level.field("screens").and_then(|screens| screens.children.get(place));
        let Fault { at, message } = match written.zip(self.level.screens.get(place)) {
            Some((node, screen)) => find_fault(&screen.level, node, &part.text, cause),
            None => Fault::new(level.start, cause.to_string()),
        };
        part.error(Fault { at, message: format!("screens: screen {}: {message}", index + 1) })
    }

    fn tree(&self) -> Option<(&Part, Node<'_>)> {
        let Place::Part(part) = &self.place else { return None };
        Some((part, tree::parse(&part.text, part.format).ok()?))
    }
}

impl Part {
    fn span_of(&self, node: &Node<'_>) -> Range<usize> {
        let start = self.offset + offset_in(&self.text, node.written);
        start..start + node.written.len()
    }

    pub fn error(&self, Fault { at, message }: Fault) -> LevelError {
        let line = self.line + line_breaks(&self.text, at);
        let in_row = message.strip_prefix("column ").and_then(|rest| rest.split_once(": "));
        match in_row.and_then(|(column, reason)| Some((column.parse().ok()?, reason))) {
            Some((column, reason)) => LevelError::at(line, reason).in_column(column),
            None => LevelError::at(line, message),
        }
    }
}

/// The line of a drawing, from 1, that a refusal names, or that holds the tile which it names.
fn row(level: &Level, said: &str) -> Option<usize> {
    if let Some(tile) = said.strip_prefix("board: the tile at ") {
        let at: Pos = tile.split(' ').next()?.parse().ok()?;
        let mut rows = crate::text::lines(&level.board).filter(|it| !it.is_blank());
        return rows.nth(at.y as usize).map(|row| row.number);
    }
    let line = said.split_once(": ")?.1.strip_prefix("line ")?;
    line.split([':', ',']).next()?.parse().ok().filter(|&line| line > 0)
}

/// `node` is how `level`, which may be a screen, is written.
fn find_fault(level: &Level, node: &Node<'_>, text: &str, error: &SetupError) -> Fault {
    let said = error.to_string();
    match reaction_hints::culprit(node, error) {
        Some(culprit) => Fault::new(culprit.start, said),
        None => blame(node, text, row(level, &said), said),
    }
}

/// A refusal starts with the name of a field, and has in quotes any name that it does not know.
fn blame(level: &Node<'_>, text: &str, row: Option<usize>, said: String) -> Fault {
    let name = said.split_once(": ").map_or("board", |it| it.0);
    let holds_it = |field: &&Node<'_>| field.descendants().any(|it| it.is(name));
    let field = level.field(name).or_else(|| level.field("rules")?.field(name));
    let Some(field) = field.or_else(|| level.children.iter().find(holds_it)) else {
        return Fault::new(level.start, said);
    };
    if let Some(row) = row {
        return blame_row(field, name, text, row, &said);
    }
    let mut scores = field.children.iter().filter(|_| name == "stars");
    if let Some(number) = scores.find_map(|it| syntax_hints::thousands(&text[it.start..])) {
        return Fault::new(
            field.start,
            format!("{said}; if {number} is one number, drop its comma"),
        );
    }
    let says = |it: &&Node<'_>| {
        said.split('"')
            .nth(1)
            .is_some_and(|word| it.name == word || it.value == Value::Text(word.into()))
    };
    let Some(node) = field.descendants().find(says) else { return Fault::new(field.start, said) };
    let more = match name {
        "weights" if said.contains("no special") => {
            ", and no such blocker; a colour is one character"
        }
        _ => "",
    };
    field_hints::misplaced(level, node, &field.name)
        .unwrap_or_else(|| Fault::new(node.start, said + more))
}

/// A row that has a line of the file to itself is named by that, and any other by its number.
fn blame_row(field: &Node<'_>, name: &str, text: &str, row: usize, said: &str) -> Fault {
    let own_line = format!("{name}: line {row}");
    // TOML drops a line break that directly follows the opening quotes.
    let dropped = usize::from(field.written.find('\n') == Some("\"\"\"".len()));
    let is_drawn = matches!(field.value, Value::Text(_)) && field.written.contains('\n');
    if let Some(line) = field.written.lines().nth(dropped + row - 1).filter(|_| is_drawn) {
        let rest = said.strip_prefix(&own_line).map(|it| it.trim_start_matches([':', ',', ' ']));
        let message = rest.map_or(said.into(), |rest| format!("{rest} (in {name})"));
        return Fault::new(offset_in(text, line), message);
    }
    let item = field.children.get(row - 1).filter(|it| matches!(it.value, Value::Text(_)));
    Fault::new(
        item.unwrap_or(field).start,
        said.replacen(&own_line, &format!("{name}: row {row}"), 1),
    )
}

impl From<FileLevel> for Level {
    fn from(level: FileLevel) -> Self {
        *level.level
    }
}

/// The level with seed 0, for a player who brings nothing.
impl From<FileLevel> for Setup {
    fn from(level: FileLevel) -> Self {
        Level::from(level).into()
    }
}

//! Reads the XML format: `SokobanLevels > LevelCollection > Level > L`.

use alloc::string::String;
use alloc::vec::Vec;

use roxmltree::{Document, Error, Node, ParsingOptions};

use super::board::Drawing;
use super::collection::Found;
use super::level::{Notes, tidy, tidy_line};
use super::tabs;
use crate::limits::MAX_FILE_LINES;
use crate::text::{self, FileError, Line};

/// The parser takes quadratic time in one element's attributes, and in the file's namespaces.
const MAX_NAMES: usize = 256;

/// The offset where each line starts.
struct LineStarts(Vec<usize>);

impl LineStarts {
    fn new(text: &str) -> Self {
        // Each line is a slice of `text`.
        let offset = |line: Line<'_>| line.text.as_ptr().addr() - text.as_ptr().addr();
        Self(text::lines(text).map(offset).collect())
    }

    fn line(&self, offset: usize) -> usize {
        self.0.partition_point(|&start| start <= offset).max(1)
    }
}

/// Hands the levels to `found`, and gives the collection's own notes.
pub(super) fn read(text: &str, found: &mut Found) -> Result<Notes, FileError> {
    let starts = LineStarts::new(text);
    // XML allows nothing before its declaration, but editors leave blank lines there.
    let skipped = text.len() - text.trim_start().len();
    let xml = text[skipped..].trim_end_matches('\u{1a}');
    let line_at = |offset| starts.line(skipped + offset);
    let document = parse(xml, line_at)?;

    let root = document.root_element();
    let sets = || children(root, "LevelCollection").chain([root]);
    let levels = || sets().flat_map(|set| children(set, "Level"));
    let row = |row: Node<'_, '_>| (line_at(row.range().start), content(row));
    let texts: Vec<Vec<_>> =
        levels().map(|level| children(level, "L").map(row).collect()).collect();
    let boards: Vec<_> = texts.iter().map(|rows| board_lines(rows)).collect();
    let tab_stop = tabs::tab_stop(boards.iter().map(Vec::as_slice));

    for (node, lines) in levels().zip(&boards) {
        let (line, mut cost) = (line_at(node.range().start), 0);
        let notes = Notes {
            title: attribute(node, "Id"),
            author: attribute(node, "Copyright"),
            comment: None,
        };
        let level = Drawing { lines, tab_stop, bars_end_rows: false }.level(line, &mut cost);
        found.push(line, cost, level.map(|level| level.found_at(line, notes)))?;
    }
    let field = |name| children(root, name).next().map(content);
    let about = ["Description", "Email", "Url"].into_iter().filter_map(|name| tidy(&field(name)?));
    Ok(Notes {
        title: field("Title").as_deref().and_then(tidy_line),
        author: sets().find_map(|set| attribute(set, "Copyright")),
        comment: tidy(&about.collect::<Vec<_>>().join("\n")),
    })
}

fn parse(xml: &str, line_at: impl Fn(usize) -> usize) -> Result<Document<'_>, FileError> {
    if let Some(offset) = xml.find("<!ENTITY") {
        return Err(FileError::XmlEntity { line: line_at(offset) });
    }
    if xml.matches('<').nth(MAX_FILE_LINES).is_some() {
        return Err(FileError::TooManyLines);
    }
    let namespace = xml.match_indices("xmlns").nth(MAX_NAMES).map(|(offset, _)| offset);
    if let Some(offset) = namespace.or_else(|| crowded_tag(xml)) {
        return Err(FileError::XmlTooManyNames { line: line_at(offset), limit: MAX_NAMES });
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(xml, options).map_err(|error| match error {
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream => {
            FileError::MalformedXml { line: line_at(xml.len()) }
        }
        _ => FileError::MalformedXml { line: line_at(0) - 1 + error.pos().row as usize },
    })
}

/// The offset of a tag with too many attributes.
fn crowded_tag(xml: &str) -> Option<usize> {
    let mut offset = 0;
    xml.split_inclusive('<').find_map(|tag| {
        let values = tag.split('=').filter(|rest| rest.trim_start().starts_with(['"', '\'']));
        let start = offset;
        offset += tag.len();
        (values.count() > MAX_NAMES).then_some(start)
    })
}

fn children<'a, 'x>(node: Node<'a, 'x>, name: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children().filter(move |child| child.tag_name().name().eq_ignore_ascii_case(name))
}

fn attribute(node: Node<'_, '_>, name: &str) -> Option<String> {
    tidy_line(node.attributes().find(|found| found.name().eq_ignore_ascii_case(name))?.value())
}

fn content(node: Node<'_, '_>) -> String {
    node.descendants().filter(Node::is_text).filter_map(|text| text.text()).collect()
}

/// An empty row is floor inside a board, and nothing at its top or bottom.
fn board_lines(rows: &[(usize, String)]) -> Vec<Line<'_>> {
    let lines = rows.iter().map(|(number, text)| Line { number: *number, text: text.trim_end() });
    let mut lines: Vec<_> = lines.skip_while(Line::is_blank).collect();
    lines.truncate(lines.iter().rposition(|line| !line.is_blank()).map_or(0, |last| last + 1));
    lines
}

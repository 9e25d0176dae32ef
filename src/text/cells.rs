//! The cells of a row, which touch, as in `011`, or stand apart, as in `0 1 1` or `0,,2`.

use super::Line;

/// What spreadsheets put between cells. Two in a row have a blank cell between them.
const MARKS: &[char] = &[',', ';'];
const TAB: &[char] = &['\t'];

/// How a game draws its boards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lattice {
    Square,
    /// Every other row may be indented and a cell shorter, and `-` is an empty cell.
    Hex,
}

impl Lattice {
    pub(super) fn is_symbol(self, symbol: char) -> bool {
        symbol.is_ascii_alphanumeric() || symbol == '.' || symbol == '-' && self == Self::Hex
    }

    /// Whether the line is a row without a fault, of any length.
    pub(super) fn is_row(self, text: &str) -> bool {
        let is_cell = |cell: &str| symbol_of(cell).is_some_and(|it| self.is_symbol(it));
        match is_separated(text) {
            true => fields(text, MARKS).all(is_cell),
            false => !bare(text).is_empty() && bare(text).chars().all(|it| self.is_symbol(it)),
        }
    }

    /// By how many cells two rows of a board may differ.
    pub(super) fn slack(self) -> usize {
        usize::from(self == Self::Hex)
    }

    pub(super) fn are_as_wide(self, one: &str, other: &str) -> bool {
        width(one).abs_diff(width(other)) <= self.slack()
    }
}

pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || MARKS.contains(&symbol)
}

fn unquoted(text: &str) -> &str {
    let inner = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(text)
}

/// A line without the padding and the quotes that a spreadsheet gives to a lone cell.
pub(crate) fn bare(text: &str) -> &str {
    let mut text = text.trim_start().trim_end_matches(is_separator);
    while let Some(rest) = text.strip_suffix("\"\"").filter(|rest| rest.ends_with([',', ';', '\t']))
    {
        text = rest.trim_end_matches(is_separator);
    }
    unquoted(text).trim()
}

pub(super) fn has_marks(text: &str) -> bool {
    text.contains(MARKS)
}

pub(super) fn is_in_sheet(text: &str) -> bool {
    has_marks(text) || text.contains('\t')
}

pub(super) fn is_separated(text: &str) -> bool {
    let cell = bare(text);
    cell.contains(is_separator) || symbol_of(cell).is_some() && is_in_sheet(text)
}

/// The character that a cell is written with, unless it has several.
pub(crate) fn symbol_of(cell: &str) -> Option<char> {
    match cell {
        "" | "-1" => Some('.'),
        _ => cell.parse().ok(),
    }
}

/// Each is a part of `text`, even if it is blank, so that an error can give its column.
fn fields<'a>(text: &'a str, marks: &'static [char]) -> impl Iterator<Item = &'a str> + Clone {
    text.split(marks).flat_map(|field| {
        let blank = field.get(..0).filter(|_| field.trim().is_empty());
        field.split_whitespace().map(unquoted).chain(blank)
    })
}

/// The first column that is not blank, and the one after the last.
fn filled(text: &str, marks: &'static [char]) -> (usize, usize) {
    let columns = fields(text, marks).enumerate().filter(|(_, cell)| !cell.is_empty());
    columns.map(|(column, _)| (column, column + 1)).fold((usize::MAX, 0), spanning)
}

fn spanning(a: (usize, usize), b: (usize, usize)) -> (usize, usize) {
    (a.0.min(b.0), a.1.max(b.1))
}

/// The cells of a line by itself, padding included.
pub(super) fn width(text: &str) -> usize {
    match is_separated(text) {
        true => fields(text, if has_marks(text) { MARKS } else { TAB }).count(),
        false => bare(text).chars().count(),
    }
}

/// The column, from 1, at which `part` of a row's text starts.
pub(crate) fn column_of(row: Line<'_>, part: &str) -> usize {
    let offset = part.as_ptr().addr() - row.text.as_ptr().addr();
    1 + row.text.char_indices().take_while(|&(at, _)| at < offset).count()
}

/// Where the cells are in the rows of one board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Columns {
    pub lattice: Lattice,
    are_separated: bool,
    marks: &'static [char],
    /// Whether a cell may be left blank for an empty one.
    pub has_blanks: bool,
    /// The columns that some row fills. A spreadsheet pads a board to the size of its sheet.
    filled: (usize, usize),
}

impl Columns {
    pub fn of<'a>(rows: impl Iterator<Item = Line<'a>> + Clone, lattice: Lattice) -> Self {
        let texts = rows.map(|row| row.text);
        let is_apart = |text: &&str| is_separated(text) || text.trim() == "-1";
        // The majority decides, so that the odd row is the one reported. The first breaks a tie.
        let votes = texts.clone().take(1).chain(texts.clone()).filter(is_apart).count();
        let are_separated = 2 * votes > texts.clone().count() + 1
            || texts.clone().all(|text| symbol_of(text.trim()).is_some());
        // On a hex board, a tab may be the indent of a shifted row.
        let is_tabbed = lattice == Lattice::Square
            && texts.clone().all(|text| text.contains('\t') && !has_marks(text))
            && texts.clone().any(|text| text.trim().contains('\t'));
        let marks = if is_tabbed { TAB } else { MARKS };
        let apart = texts.clone().filter(|_| are_separated || lattice == Lattice::Hex);
        let filled = apart.map(|text| filled(text, marks)).fold((usize::MAX, 0), spanning);
        // There a blank may also stand for half a cell.
        let has_blanks = lattice == Lattice::Square && { texts }.all(|text| text.contains(marks));
        Self { lattice, are_separated, marks, has_blanks, filled }
    }

    /// The text of each cell of a row.
    pub fn cells<'a>(&self, row: Line<'a>) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let are_separated = match self.lattice {
            Lattice::Square => self.are_separated,
            Lattice::Hex => is_separated(row.text),
        };
        let (touching, (start, end)) = match are_separated {
            true if self.has_blanks => ("", self.filled),
            true => ("", (self.filled.0, filled(row.text, self.marks).1)),
            false => (bare(row.text), (0, 0)),
        };
        let apart = fields(row.text, self.marks).take(end).skip(start);
        touching.split_inclusive(|_| true).chain(apart)
    }
}

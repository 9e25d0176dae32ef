//! Splits a file of colour boards into boards and their titles.

use super::cells::{Columns, Lattice, bare, has_marks, is_in_sheet, is_separator, symbol_of};
use super::header::is_header;
use super::likeness::Likeness;
use super::titles::{self, Earlier, Role};
use super::words::has_any_word;
use super::{Line, Lines, lines};

/// The rows of one board, at least one, and its title.
#[derive(Clone, Debug)]
pub(crate) struct Block<'a> {
    title: Option<&'a str>,
    lattice: Lattice,
    from_first_row: Lines<'a>,
    height: usize,
    /// The lines under its rows that belong to it.
    footer_lines: usize,
    /// A `;` title stands right above, so a line here that can be a row is not another title.
    is_under_title: bool,
    /// Its first line may be a row, or a title.
    pub is_in_doubt: bool,
}

impl<'a> Block<'a> {
    /// They keep the white space at their ends, since a tab there may end a blank cell.
    pub fn rows(&self) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
        self.from_first_row.untrimmed().take(self.height)
    }

    pub fn footer(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        self.from_first_row.skip(self.height).take(self.footer_lines)
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of its first row's line.
    pub fn line(&self) -> usize {
        self.first_row().number
    }

    pub fn title(&self) -> Option<&'a str> {
        let title = self.title?;
        let is_padded = is_in_sheet(self.first_row().text);
        Some(if is_padded { bare(title).trim_start_matches(is_separator) } else { title })
    }

    pub fn columns(&self) -> Columns {
        Columns::of(self.rows(), self.lattice)
    }

    /// Whether its first row is a spreadsheet's names for the columns.
    pub fn has_header(&self, columns: &Columns) -> bool {
        let symbols = |row| columns.cells(row).map(|cell| symbol_of(cell).unwrap_or('?'));
        is_header(self.first_row().text, self.is_under_title, self.rows().map(symbols))
    }

    pub fn first_row(&self) -> Line<'a> {
        self.rows().next().unwrap_or_default()
    }

    fn without_first(&self) -> Self {
        let mut rest = self.clone();
        rest.from_first_row.next();
        rest.height -= 1;
        rest
    }

    /// How `line` compares with its rows, but for a first one that may be a title.
    fn likeness(&self, line: &'a str) -> Likeness<'a> {
        let rows = self.rows().skip((self.height > 1).into());
        Likeness::of(line, rows.map(|row| row.text), self.lattice)
    }

    fn role_of_first(&self, next: Option<&Self>, earlier: Earlier<'_>) -> Role {
        let first = self.first_row().text;
        let is_row = || self.lattice.is_row(first);
        let is_placed_as_board = self.is_under_title || self.footer_lines > 0;
        if first.trim_start().starts_with(';') {
            // It is no title, so it is a sheet's row with a blank first cell, or a slip.
            titles::row_if(is_row() && has_marks(self.without_first().first_row().text))
        } else if self.height > 1 {
            titles::of_top_line(&self.likeness(first), self.is_under_title)
        } else if is_placed_as_board
            && (is_row() || !has_any_word(first) && first.contains(char::is_alphanumeric))
        {
            titles::row_if(is_row())
        } else {
            let alone = || Likeness::of(first, core::iter::empty(), self.lattice);
            let line = next.map_or_else(alone, |next| next.likeness(first));
            titles::of_lone_line(&line, next.is_some_and(|next| next.height > 1), earlier)
        }
    }
}

/// A spreadsheet writes its separators in a blank row too, and may name them in its first line.
fn is_blank(line: &Line<'_>) -> bool {
    let text = line.text.trim_start();
    text != ";" && text.split(is_separator).all(|cell| matches!(cell, "" | "\"\""))
        || line.number == 1 && matches!(text, "sep=," | "sep=;" | "sep=")
}

/// The title, if `line` is one that starts with `;`. The lines that touch it tell.
fn marked_title<'a>(
    line: &Line<'a>,
    above: Option<&str>,
    mut below: Lines<'a>,
    lattice: Lattice,
) -> Option<&'a str> {
    let title = line.text.trim_start().strip_prefix(';')?;
    let below = below.next().filter(|line| !is_blank(line)).map(|line| line.text);
    let is_in_board = |row| titles::is_row_despite_semicolon(line.text, row, lattice);
    let title = title.trim_start_matches(';');
    let is_row = bare(title).contains(';') && lattice.is_row(title)
        || above.into_iter().chain(below).any(is_in_board);
    (!is_row).then(|| title.trim())
}

/// Runs of lines between blank lines and `;` titles.
fn paragraphs(
    text: &str,
    lattice: Lattice,
    is_footer: fn(&str) -> bool,
) -> impl Iterator<Item = Block<'_>> {
    let mut rest = lines(text);
    core::iter::from_fn(move || {
        let (mut title, mut is_under_title) = (None, false);
        let (from_first_row, mut above) = loop {
            let (from_line, line) = (rest, rest.next()?);
            if is_blank(&line) {
                is_under_title = false;
            } else if let Some(marked) = marked_title(&line, None, rest, lattice) {
                is_under_title = true;
                title = Some(marked).filter(|title| !title.is_empty()).or(title);
            } else {
                break (from_line, line.text);
            }
        };
        let (mut height, mut lines, mut ahead) = (1, 1, rest);
        while let Some(line) = ahead.next() {
            if is_blank(&line) || marked_title(&line, Some(above), ahead, lattice).is_some() {
                break;
            }
            (rest, above, lines) = (ahead, line.text, lines + 1);
            height = if is_footer(line.text) { height } else { lines };
        }
        let (footer_lines, is_in_doubt) = (lines - height, false);
        Some(Block {
            title,
            lattice,
            from_first_row,
            height,
            footer_lines,
            is_under_title,
            is_in_doubt,
        })
    })
}

/// The boards of `text`. The lines at the end of one for which `is_footer` holds are not its rows.
pub(crate) fn blocks(
    text: &str,
    lattice: Lattice,
    is_footer: fn(&str) -> bool,
) -> impl Iterator<Item = Block<'_>> {
    let (mut paragraphs, mut earlier) =
        (paragraphs(text, lattice, is_footer).peekable(), Earlier::default());
    core::iter::from_fn(move || {
        let mut title = None;
        loop {
            let block = paragraphs.next()?;
            title = block.title.or(title);
            let role = block.role_of_first(paragraphs.peek(), earlier);
            earlier.ends_in_lone_row = block.height == 1 + usize::from(role == Role::Title);
            let is_board = role != Role::Title || block.height > 1;
            earlier.row = block.rows().last().filter(|_| is_board).map_or("", |row| row.text);
            if role != Role::Title {
                return Some(Block { title, is_in_doubt: role == Role::InDoubt, ..block });
            }
            title = Some(block.first_row().text.trim());
            earlier.number = titles::level_number(bare(block.first_row().text)).or(earlier.number);
            if block.height > 1 {
                return Some(Block { title, ..block.without_first() });
            }
        }
    })
}

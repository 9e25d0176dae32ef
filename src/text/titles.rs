//! Tells a title from a row.
//!
//! A row that is taken for a title is lost without a sign, and a title that is taken for a row only
//! gets an error. So a line is a title only if it shows something that a row with a typing error
//! does not: a word, a level's number, or a length that is far from the board's.

use super::cells::{Lattice, bare, is_separated, is_separator, width};
use super::likeness::Likeness;
use super::words::{Word, has_any_word, has_letters, has_word_beside, words};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Row,
    Title,
    InDoubt,
}

/// What the file has had so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Earlier<'a> {
    /// The latest title that was a number.
    pub number: Option<u32>,
    /// The latest board had one row, so a lone line may be another.
    pub ends_in_lone_row: bool,
    /// The last row of the latest board.
    pub row: &'a str,
}

/// The role of a line right above rows. `is_titled` if a `;` title is right above it.
pub(super) fn of_top_line(line: &Likeness<'_>, is_titled: bool) -> Role {
    if line.is_row_with_words() {
        // `NaN,2,3`
        Role::InDoubt
    } else if !line.is_row_in_style() {
        // `Level 1` is a title, and `1?12` is not.
        let is_near = line.is_near();
        title_if(
            line.has_word(is_near)
                || line.is_label()
                || line.is_decorated()
                || !is_near && line.has_new_letter(),
        )
    } else if is_separated(line.text) || is_titled && line.fits() {
        Role::Row
    } else if line.has_letters_above_digits() {
        // `MAPS` is a title, and `1O12` is not.
        title_if(line.has_word(line.fits()) || line.is_label() || line.is_decorated())
    } else if line.has_name() && !line.fits() {
        // `Easy` above `rgb`
        Role::Title
    } else {
        // `Ruby` above `rgby` may be either.
        row_if(!(line.shows_its_colours() && (line.has_name() || line.is_spelt_with_new_tiles())))
    }
}

/// The role of a line between blank lines. It is compared with the next board, if there is one.
pub(super) fn of_lone_line(
    line: &Likeness<'_>,
    is_above_several: bool,
    earlier: Earlier<'_>,
) -> Role {
    let text = bare(line.text);
    let role = if is_divider(text) {
        return Role::Title;
    } else if line.lattice.is_row(line.text) {
        of_lone_row(line, is_above_several, earlier)
    } else {
        let line = line.bare();
        let is_numbered =
            line.is_numbered_name() || line.is_short_name() && text.contains(char::is_numeric);
        title_if(has_any_word(text) || is_numbered || line.is_decorated())
    };
    if role == Role::Title && earlier.may_go_on_with(line) { Role::InDoubt } else { role }
}

/// A lone line that could be a board of one row.
fn of_lone_row(line: &Likeness<'_>, is_above_several: bool, earlier: Earlier<'_>) -> Role {
    let (is_apart, line) = (is_separated(line.text), line.bare());
    let text = line.text;
    if earlier.ends_in_lone_row
        && earlier.number.is_none()
        && !words(text).any(Word::is_capitalised)
    {
        // It is one more board of one row, unless it is like `hard` above a larger board.
        row_if(!(is_above_several && has_word_beside(text, earlier.row)))
    } else if line.has_board() && line.has_word(line.is_as_long()) {
        Role::Title
    } else if !is_above_several && !line.has_letters_above_digits() {
        Role::Row
    } else if let Some(number) = level_number(text).filter(|_| !is_apart) {
        let is_short = (text.len() <= 2 || number <= 1) && text.len() + 2 <= width(line.row);
        title_if(earlier.is_next(text) || is_short)
    } else if !is_apart && line.is_short_name()
        || line.is_decorated() && text.contains(['x', 'X', '-'])
    {
        // `L1`, `4x2`
        Role::Title
    } else {
        let is_like_a_date = text.contains('-') && !is_separated(text);
        row_if(line.is_of_its_kind() && text.len() > 3 && !is_like_a_date && !has_any_word(text))
    }
}

fn title_if(is_sure: bool) -> Role {
    if is_sure { Role::Title } else { Role::InDoubt }
}

pub(super) fn row_if(is_sure: bool) -> Role {
    if is_sure { Role::Row } else { Role::InDoubt }
}

impl Earlier<'_> {
    /// Whether a lone line may be a row that a blank line has cut off from the latest board.
    fn may_go_on_with(&self, &Likeness { text, lattice, .. }: &Likeness<'_>) -> bool {
        let is_alike = |kind: fn(char) -> bool| !text.contains(kind) || self.row.contains(kind);
        lattice.is_row(text)
            && !self.row.is_empty()
            && lattice.are_as_wide(text, self.row)
            && [char::is_numeric, char::is_lowercase, char::is_uppercase].into_iter().all(is_alike)
            && !self.is_next(bare(text))
            && !has_word_beside(text, self.row)
    }

    fn is_next(&self, text: &str) -> bool {
        self.number.zip(level_number(text)).is_some_and(|(last, number)| number == last + 1)
    }
}

fn is_divider(text: &str) -> bool {
    text.len() > 2 && "-=*~#_".chars().any(|symbol| text.chars().all(|it| it == symbol))
}

/// As in `7` or `12.`.
pub(super) fn level_number(text: &str) -> Option<u32> {
    Some(text.strip_suffix('.').unwrap_or(text)).filter(|it| it.len() <= 3)?.parse().ok()
}

/// Whether a line that starts with `;` belongs to the board of the `neighbour` that it touches. A
/// spreadsheet writes `;2;3` for a blank first cell, and `;122` beside `1122` is a typing error.
pub(super) fn is_row_despite_semicolon(line: &str, neighbour: &str, lattice: Lattice) -> bool {
    let Some(rest) = line.trim_start().strip_prefix(';') else { return false };
    let is_spaced = rest.starts_with(' ');
    // `; 1`, `; easy`, `;Easy`
    let is_short = rest.trim().len() <= 3 && !is_separated(rest);
    if is_spaced && (is_short || has_any_word(rest)) || has_word_beside(rest, neighbour) {
        return false;
    }
    let are_rows = lattice.is_row(neighbour) && lattice.is_row(rest);
    if neighbour.contains(';') && lattice.are_as_wide(line, neighbour) {
        // In a sheet, a fault of the row is reported once it is in the board.
        return are_rows || width(line) > 2 && line.contains(|it| lattice.is_symbol(it));
    }
    let is_in_style = match is_separated(neighbour) {
        true => bare(rest).contains(is_separator) || rest.starts_with(['\t', ',']),
        // On squares, a space after the `;` can only be a row's indent.
        false => {
            let is_indent = neighbour.starts_with(' ') && line.starts_with(';');
            !is_separated(rest) && (!is_spaced || is_indent || lattice == Lattice::Hex)
        }
    };
    // The `;` was added, or stands in place of the first cell.
    let (usual, slack) = (width(neighbour), lattice.slack());
    are_rows
        && is_in_style
        && (usual.saturating_sub(1 + slack)..=usual + slack).contains(&width(rest))
        && (has_letters(neighbour) || !has_letters(rest))
        && !neighbour.trim_start().starts_with("; ")
}

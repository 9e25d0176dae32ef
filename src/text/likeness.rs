//! The ways in which a line is like a row of some board, or like a title.
//! [`titles`](super::titles) weighs them.

use super::cells::{Lattice, bare, has_marks, is_separated, is_separator, symbol_of, width};
use super::words::{Word, has_letters, has_word_beside, is_in_another_script, words};

/// A line, and what the board below it is like.
#[derive(Clone, Copy)]
pub(super) struct Likeness<'a> {
    pub text: &'a str,
    pub lattice: Lattice,
    /// The board's first row. It is empty if there is no board.
    pub row: &'a str,
    /// A bit for each of the board's digits and letters.
    colours: u64,
    tiles: usize,
    has_lower_case: bool,
    has_upper_case: bool,
}

impl<'a> Likeness<'a> {
    pub fn of(
        text: &'a str,
        rows: impl Iterator<Item = &'a str> + Clone,
        lattice: Lattice,
    ) -> Self {
        let row = rows.clone().next().unwrap_or("");
        let (mut colours, mut tiles, mut has_lower_case, mut has_upper_case) = (0, 0, false, false);
        for symbol in rows.flat_map(str::chars).filter(char::is_ascii_alphanumeric) {
            colours |= bit(symbol);
            tiles += 1;
            has_lower_case |= symbol.is_ascii_lowercase();
            has_upper_case |= symbol.is_ascii_uppercase();
        }
        Self { text, lattice, row, colours, tiles, has_lower_case, has_upper_case }
    }

    /// The same without the line's padding.
    pub fn bare(&self) -> Self {
        Self { text: bare(self.text), ..*self }
    }

    pub fn has_board(&self) -> bool {
        !self.row.is_empty()
    }

    /// Whether the board has so many tiles that a further row would hardly bring new colours.
    pub fn shows_its_colours(&self) -> bool {
        self.tiles >= 3 * self.colours.count_ones() as usize
    }

    fn is_above_digits(&self) -> bool {
        self.tiles > 0 && !self.has_lower_case && !self.has_upper_case
    }

    fn uses(&self, symbol: char) -> bool {
        self.colours & bit(symbol) != 0
    }
}

/// The signs of a row.
impl Likeness<'_> {
    /// Whether it has the cells of a row.
    pub fn fits(&self) -> bool {
        self.lattice.are_as_wide(self.text, self.row)
    }

    /// Whether changing or adding one character of a row could give its length.
    pub fn is_as_long(&self) -> bool {
        let [found, usual] = [self.text, self.row].map(|text| bare(text).chars().count());
        let slack = self.lattice.slack() * if is_separated(self.row) { 2 } else { 1 };
        (usual.saturating_sub(slack)..=usual + slack + 1).contains(&found)
            || found.abs_diff(2 * usual + 1) <= slack
            || self.are_both_apart() && self.fits()
    }

    /// Whether it has about the cells of a row, or of two whose line break was mistyped.
    pub fn is_near(&self) -> bool {
        let is_close = |a: usize, b: usize| a.abs_diff(b) <= 1 + self.lattice.slack();
        let [found, usual] = [self.text, self.row].map(|text| text.matches(is_drawn).count());
        let symbols = || self.text.matches(|it| self.lattice.is_symbol(it)).count();
        is_close(found, usual)
            || is_close(found, width(self.row))
            || is_separated(self.row) && is_close(width(self.text), width(self.row))
            // Two rows with a stray between them, or one with bars, as in `0|1|2`.
            || is_close(found, 2 * usual) && (found <= symbols() + 1 || symbols() == usual)
    }

    /// Whether it is a row without a fault, whose cells stand as the board's do.
    pub fn is_row_in_style(&self) -> bool {
        let is_free = self.lattice == Lattice::Hex
            || !self.lattice.is_row(self.row)
            || bare(self.text).len().min(bare(self.row).len()) == 1;
        let is_in_style = is_free || is_separated(self.text) == is_separated(self.row);
        self.lattice.is_row(self.text) && is_in_style || self.text.trim() == "-1"
    }

    /// Whether it has no letters above digits, and no new digits above letters.
    pub fn is_of_its_kind(&self) -> bool {
        match self.is_above_digits() {
            true => !has_letters(self.text),
            false => !self.text.contains(|it: char| it.is_numeric() && !self.uses(it)),
        }
    }

    /// Whether it is a row with a word in place of a cell, as `NaN,2,3` is, or with a remark after it.
    pub fn is_row_with_words(&self) -> bool {
        let is_tile =
            |it: char| self.uses(it) || it == '.' || self.is_above_digits() && it.is_ascii_digit();
        let is_cell = |cell: &str| symbol_of(cell).is_some_and(is_tile);
        let (text, slack) = (bare(self.text), self.lattice.slack());
        let least = width(bare(self.row)).saturating_sub(slack).max(2);
        let parts = self.text.split(is_separator).filter(|part| !part.is_empty());
        if parts.clone().all(|part| symbol_of(part).is_some()) {
            false
        } else if is_separated(self.row) {
            // A spreadsheet keeps a title in one cell, and its spaces with it.
            let mut cells = self.text.split([',', ';', '\t']).map(bare).filter(|it| !it.is_empty());
            cells.clone().count() >= least.min(3) && cells.any(is_cell) && width(self.text) >= least
                || !has_marks(self.row)
                    && parts.filter(|it| is_cell(it)).count() >= (least - 1).max(2)
        } else {
            // `1231 # the top`
            let tiles = text.split_once(|it| !self.lattice.is_symbol(it)).map_or("", |it| it.0);
            (least.max(3)..=least + 2 * slack).contains(&tiles.len())
                && tiles.chars().all(is_tile)
                && !has_word_beside(tiles, self.row)
        }
    }

    fn are_both_apart(&self) -> bool {
        is_separated(self.text) && is_separated(self.row)
    }
}

/// The signs of a title.
impl Likeness<'_> {
    pub fn has_letters_above_digits(&self) -> bool {
        self.is_above_digits() && has_letters(self.text)
    }

    pub fn has_new_letter(&self) -> bool {
        self.text.contains(|it: char| it.is_alphabetic() && !self.uses(it))
    }

    /// Whether it has letters above digits, and is too long or short for a row with a slip.
    pub fn is_label(&self) -> bool {
        let starts_with_letter = bare(self.text).starts_with(char::is_alphabetic);
        self.has_letters_above_digits()
            && (!self.is_near()
                || starts_with_letter && !self.is_as_long() && !self.are_both_apart())
    }

    /// As `L1` and `IV` are, where that is no row's length.
    pub fn is_short_name(&self) -> bool {
        let is_of_tiles = |word: Word<'_>| {
            word.is_of_colours() && !word.is_capitalised()
                || word.is_lower_case() && !word.is_spelt()
        };
        self.text.starts_with(|first: char| first.is_alphabetic() && !self.uses(first))
            && self.text.chars().count() <= 4
            && !words(self.text).any(is_of_tiles)
            && self.has_board()
            && !self.is_as_long()
    }

    /// As `lvl 3` and `No. 1` are.
    pub fn is_numbered_name(&self) -> bool {
        let Some((name, number)) = bare(self.text).split_once(' ') else { return false };
        let is_name =
            |word: Word<'_>| word.is_varied() && !word.is_of_colours() && self.is_mostly_new(word);
        number.parse::<u16>().is_ok()
            && !name.contains(char::is_numeric)
            && words(name).any(is_name)
    }

    /// Whether it is like `== 1 ==`, or like `#12` or `3-1` and not of a row's length.
    pub fn is_decorated(&self) -> bool {
        let text = bare(self.text);
        // In a level of match-3, `?` is a random tile and `_` a hole.
        let is_stray = |it| is_drawn(it) && !self.lattice.is_symbol(it) && !matches!(it, '?' | '_');
        is_framed(text)
            || is_numbering(text) && !self.is_as_long()
            || text.matches(is_stray).count() >= 2 && !(self.has_board() && self.is_near())
    }

    /// Whether it has letters that are no tiles of this board. It takes more to show that if it
    /// `is_near` a row's length.
    pub fn has_word(&self, is_near: bool) -> bool {
        let is_plain = words(self.text).nth(1).is_some() || has_word_beside(self.text, self.row);
        let is_word = |word: Word<'_>| {
            if !self.has_lower_case && !self.has_upper_case {
                return word.is_capitalised() || word.is_spelt();
            }
            let is_sure = word.letters().filter(char::is_ascii).count() > 3
                && (self.shows_its_colours() && is_plain || is_separated(self.row));
            self.is_name(word)
                || word.is_spelt() && self.is_mostly_new(word) && (is_sure || !is_near)
        };
        is_in_another_script(self.text) || words(self.text).any(is_word) || self.is_numbered_name()
    }

    /// Whether it has a word such as `Easy`, most of whose letters the board lacks.
    pub fn has_name(&self) -> bool {
        words(self.text).any(|word| self.is_name(word) && self.is_mostly_new(word))
    }

    /// Whether it is one word with letters that the board lacks, as `Ruby` and `easy` are above `rgby`.
    pub fn is_spelt_with_new_tiles(&self) -> bool {
        let mut whole = words(self.text).filter(|word| word.len() == bare(self.text).len().max(4));
        whole.any(|word| self.is_name(word) || word.is_spelt() && self.is_mostly_new(word))
    }

    /// Whether it has a capital, which the board does not explain, and a letter that the board lacks.
    fn is_name(&self, word: Word<'_>) -> bool {
        word.len() > 2
            && word.is_capitalised()
            && !(self.has_lower_case && self.has_upper_case)
            && word.letters().any(|it| !self.uses(it))
    }

    fn is_mostly_new(&self, word: Word<'_>) -> bool {
        word.is_lower_case() && !self.has_lower_case
            || 2 * word.letters().filter(|&it| !self.uses(it)).count() >= word.len()
    }
}

fn bit(symbol: char) -> u64 {
    symbol.to_digit(36).map_or(0, |index| 1 << index)
}

/// Whether it takes a cell's place, be it a symbol or a stray.
fn is_drawn(symbol: char) -> bool {
    !is_separator(symbol) && symbol != '"'
}

/// As `== 1 ==` is.
fn is_framed(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(frame, rest)| {
        let is_ornament = frame.len() > 1 && frame.chars().all(|it| "-=*~".contains(it));
        is_ornament && rest.strip_suffix(frame).is_some_and(|it| it.ends_with(' '))
    })
}

/// As `#12`, `(3)`, `3-1` and `4x2` are.
fn is_numbering(text: &str) -> bool {
    let inner = text.trim_matches(|it| "#()[].: ".contains(it));
    let joiners = if inner.contains(['x', 'X', '×', '-']) { "xX×-" } else { "/_ " };
    let mut numbers = inner.split(|it| joiners.contains(it)).map(str::trim);
    numbers.clone().count() <= 2
        && numbers.all(|part| part.len() <= 3 && part.parse::<u16>().is_ok())
        && text.contains(|it: char| !it.is_ascii_digit() && it != '.')
}

//! Tells a title from a row.
//!
//! A row that is taken for a title is lost without a sign, and a title that is taken for a row only
//! gets an error. So a line is a title only if it shows something that a row with a typing error
//! does not: a word, a level's number, or a length that is far from the board's.

use super::cells::{Lattice, bare, has_marks, is_separated, is_separator, symbol_of, width};
use super::words::{Word, words};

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

impl Earlier<'_> {
    /// Whether a lone line may be a row that a blank line has cut off from the latest board.
    pub fn may_go_on_with(&self, line: &str, lattice: Lattice) -> bool {
        let has = |text: &str, kind: fn(char) -> bool| text.contains(kind);
        let is_alike = |kind| !has(line, kind) || has(self.row, kind);
        lattice.is_row(line)
            && !self.row.is_empty()
            && !self.is_next(bare(line))
            && width(line).abs_diff(width(self.row)) <= lattice.slack()
            && [char::is_numeric, char::is_lowercase, char::is_uppercase].into_iter().all(is_alike)
            && !is_divider(bare(line))
            && !has_word_beside(line, self.row)
    }

    fn is_next(&self, text: &str) -> bool {
        self.number.zip(level_number(text)).is_some_and(|(last, number)| number == last + 1)
    }
}

/// What the rows of a board are like.
pub(super) struct Sample<'a> {
    lattice: Lattice,
    /// The one to compare lengths with.
    row: &'a str,
    /// A bit for each digit and letter.
    colours: u64,
    tiles: usize,
    has_lower_case: bool,
    has_upper_case: bool,
}

impl<'a> Sample<'a> {
    pub fn of(rows: impl Iterator<Item = &'a str> + Clone, lattice: Lattice) -> Self {
        let row = rows.clone().next().unwrap_or("");
        let (mut colours, mut tiles, mut has_lower_case, mut has_upper_case) = (0, 0, false, false);
        for symbol in rows.flat_map(str::chars).filter(char::is_ascii_alphanumeric) {
            colours |= bit(symbol);
            tiles += 1;
            has_lower_case |= symbol.is_ascii_lowercase();
            has_upper_case |= symbol.is_ascii_uppercase();
        }
        Self { lattice, row, colours, tiles, has_lower_case, has_upper_case }
    }

    /// What `line` is, right above these rows. `is_titled` if a `;` title is right above it.
    pub fn judge_top(&self, line: &str, is_titled: bool) -> Role {
        if self.is_row_with_words(line) {
            return Role::InDoubt;
        }
        let is_label = self.is_of_digits()
            && line.contains(char::is_alphabetic)
            && !(is_separated(line) && is_separated(self.row) && self.is_near(line))
            && (!self.is_near(line) || starts_with_letter(line) && !self.is_as_long(line));
        if !self.is_in_style(line) {
            let is_foreign = |symbol: char| symbol.is_alphabetic() && !self.uses(symbol);
            let is_title = is_label
                || self.has_word(line, self.is_near(line))
                || !self.is_near(line) && line.contains(is_foreign)
                || self.is_decorated(line);
            return if is_title { Role::Title } else { Role::InDoubt };
        }
        let fits = width(line).abs_diff(width(self.row)) <= self.lattice.slack();
        if is_separated(line) || is_titled && fits {
            Role::Row
        } else if self.is_of_digits() && line.contains(char::is_alphabetic) {
            let is_title = is_label || self.has_word(line, fits) || self.is_decorated(line);
            if is_title { Role::Title } else { Role::InDoubt }
        } else {
            let is_name = |word: Word<'_>| {
                word.len() > 2 && word.is_capitalised() && self.is_mostly_foreign(word)
            };
            match words(line).any(is_name) && !self.has_both_cases() {
                true if !fits => Role::Title,
                true if self.shows_its_colours() => Role::InDoubt,
                _ if self.shows_its_colours() && self.is_spelt_with_new_tiles(line) => {
                    Role::InDoubt
                }
                _ => Role::Row,
            }
        }
    }

    /// What `line` is, alone between blank lines and before these rows, if there are any.
    pub fn judge_lone(&self, line: &str, is_above_several: bool, earlier: Earlier<'_>) -> Role {
        let text = bare(line);
        let is_of_tiles = |word: Word<'_>| {
            word.is_of_colours() && !word.is_capitalised()
                || word.is_lower_case() && !word.is_spelt()
        };
        let has_cells_apart = is_separated(line) && self.lattice.is_row(line);
        // As `L1` and `IV` are.
        let is_label = text.starts_with(|first: char| first.is_alphabetic() && !self.uses(first))
            && text.chars().count() <= 4
            && !has_cells_apart
            && !words(text).any(is_of_tiles)
            && !self.row.is_empty()
            && !self.is_as_long(text);
        if is_divider(text) {
            return Role::Title;
        }
        if !self.lattice.is_row(line) {
            let is_title = has_any_word(text)
                || self.is_numbered_name(text)
                || self.is_decorated(text)
                || is_label && text.contains(char::is_numeric);
            return if is_title { Role::Title } else { Role::InDoubt };
        }
        let has_letters = text.contains(char::is_alphabetic);
        let follows_its_like = earlier.ends_in_lone_row
            && earlier.number.is_none()
            && !words(text).any(Word::is_capitalised);
        if !follows_its_like && !self.row.is_empty() && self.has_word(text, self.is_as_long(text)) {
            Role::Title
        } else if follows_its_like && is_above_several && has_word_beside(text, earlier.row) {
            Role::InDoubt
        } else if follows_its_like || !(is_above_several || has_letters && self.is_of_digits()) {
            Role::Row
        } else if let Some(number) = level_number(text).filter(|_| !is_separated(line)) {
            let is_short = (text.len() <= 2 || number <= 1) && text.len() + 2 <= width(self.row);
            if earlier.is_next(text) || is_short { Role::Title } else { Role::InDoubt }
        } else if is_label || self.is_decorated(text) && text.contains(['x', 'X', '-']) {
            Role::Title
        } else {
            let is_of_its_kind = match self.is_of_digits() {
                true => !has_letters,
                false => !text.contains(|it: char| it.is_numeric() && !self.uses(it)),
            };
            let is_like_a_date = text.contains('-') && !is_separated(text);
            if is_of_its_kind && text.len() > 3 && !is_like_a_date && !has_any_word(text) {
                Role::Row
            } else {
                Role::InDoubt
            }
        }
    }

    /// Whether it is a row without a fault, whose cells stand as the board's do.
    fn is_in_style(&self, line: &str) -> bool {
        let is_free = self.lattice == Lattice::Hex
            || !self.lattice.is_row(self.row)
            || bare(line).len().min(bare(self.row).len()) == 1;
        self.lattice.is_row(line) && (is_free || is_separated(line) == is_separated(self.row))
            || line.trim() == "-1"
    }

    /// Whether it is a row with a word in place of a cell, as `NaN,2,3` is, or with a remark after it.
    fn is_row_with_words(&self, line: &str) -> bool {
        let is_tile = |symbol: char| {
            self.uses(symbol) || symbol == '.' || self.is_of_digits() && symbol.is_ascii_digit()
        };
        let is_cell = |cell: &&str| symbol_of(cell).is_some_and(is_tile);
        let least = width(bare(self.row)).saturating_sub(self.lattice.slack()).max(2);
        let parts = line.split(is_separator).filter(|part| !part.is_empty());
        if !parts.clone().any(|part| symbol_of(part).is_none()) {
            return false;
        }
        if !is_separated(self.row) {
            let first =
                line.split(|it: char| !self.lattice.is_symbol(it)).find(|it| !it.is_empty());
            let first = first.filter(|first| bare(line).starts_with(first) && *first != bare(line));
            return first.is_some_and(|first| {
                (least.max(3)..=least + 2 * self.lattice.slack()).contains(&first.len())
                    && first.chars().all(is_tile)
                    && !has_word_beside(first, self.row)
            });
        }
        // A spreadsheet keeps a title in one cell, and its spaces with it.
        let cells = line.split([',', ';', '\t']).map(bare).filter(|cell| !cell.is_empty());
        let is_in_sheet = cells.clone().count() >= least.min(3) && { cells }.any(|it| is_cell(&it));
        let is_spaced = !has_marks(self.row) && parts.filter(is_cell).count() >= (least - 1).max(2);
        is_in_sheet && width(line) >= least || is_spaced
    }

    /// Whether it has about the cells of a row, or of two whose line break was mistyped.
    fn is_near(&self, line: &str) -> bool {
        let symbols =
            |text: &str| text.chars().filter(|&it| !is_separator(it) && it != '"').count();
        let is_close = |a: usize, b: usize| a.abs_diff(b) <= 1 + self.lattice.slack();
        let (found, usual) = (symbols(line), symbols(self.row));
        let is_of_cells = || line.chars().filter(|&it| self.is_stray(it)).count() <= 1;
        // As in `0|1|2`.
        let is_barred = || line.chars().filter(|&it| self.lattice.is_symbol(it)).count() == usual;
        !self.row.is_empty()
            && (is_close(found, usual)
                || is_close(found, width(self.row))
                || is_separated(self.row) && is_close(width(line), width(self.row))
                || is_close(found, 2 * usual) && (is_of_cells() || is_barred()))
    }

    /// Whether changing or adding one character of a row could give its length.
    fn is_as_long(&self, line: &str) -> bool {
        let [found, usual] = [line, self.row].map(|text| bare(text).chars().count());
        let slack = self.lattice.slack() * if is_separated(self.row) { 2 } else { 1 };
        let are_apart = is_separated(line) && is_separated(self.row);
        (usual.saturating_sub(slack)..=usual + slack + 1).contains(&found)
            || found.abs_diff(2 * usual + 1) <= slack
            || are_apart && width(line).abs_diff(width(self.row)) <= self.lattice.slack()
    }

    /// Whether it is like `== 1 ==`, or like `#12` or `3-1` and not of a row's length.
    fn is_decorated(&self, line: &str) -> bool {
        let text = bare(line);
        let inner = text.trim_matches(|it| "#()[].: ".contains(it));
        let joiners = if inner.contains(['x', 'X', '×', '-']) { "xX×-" } else { "/_ " };
        let mut numbers = inner.split(|it| joiners.contains(it)).map(str::trim);
        let is_number = |part: &str| part.len() <= 3 && part.parse::<u16>().is_ok();
        let is_numbering = numbers.clone().count() <= 2
            && numbers.all(is_number)
            && text.contains(|it: char| !it.is_ascii_digit() && it != '.');
        // In a level of match-3, these two are a random tile and a hole.
        let strays = text.chars().filter(|&it| self.is_stray(it) && !matches!(it, '?' | '_'));
        let is_framed = text.split_once(' ').is_some_and(|(frame, rest)| {
            let is_ornament = frame.len() > 1 && frame.chars().all(|it| "-=*~".contains(it));
            is_ornament && rest.strip_suffix(frame).is_some_and(|it| it.ends_with(' '))
        });
        is_framed
            || is_numbering && !self.is_as_long(line)
            || strays.count() >= 2 && !self.is_near(line)
    }

    /// Whether it has letters that are no tiles of this board. It takes more to show that if the
    /// line `is_near` a row's length.
    fn has_word(&self, line: &str, is_near: bool) -> bool {
        let is_plain = words(line).nth(1).is_some() || has_word_beside(line, self.row);
        let is_word = |word: Word<'_>| match self.has_lower_case || self.has_upper_case {
            false => word.is_capitalised() || word.is_spelt(),
            true => {
                let is_name = word.len() > 2 && word.is_capitalised() && !self.has_both_cases();
                let is_sure = word.letters().filter(char::is_ascii).count() > 3
                    && (self.shows_its_colours() && is_plain || is_separated(self.row));
                is_name && word.letters().any(|it| !self.uses(it))
                    || word.is_spelt() && self.is_mostly_foreign(word) && (is_sure || !is_near)
            }
        };
        is_in_another_script(line) || words(line).any(is_word) || self.is_numbered_name(line)
    }

    /// Whether it is one word with letters that the board lacks, as `Ruby` and `easy` are above `rgby`.
    fn is_spelt_with_new_tiles(&self, line: &str) -> bool {
        words(line).any(|word| {
            let is_new = word.letters().any(|it| !self.uses(it));
            word.len() == bare(line).len().max(4)
                && (word.is_capitalised() && is_new && !self.has_both_cases()
                    || word.is_spelt() && self.is_mostly_foreign(word))
        })
    }

    /// As `lvl 3` and `No. 1` are.
    fn is_numbered_name(&self, line: &str) -> bool {
        let Some((name, number)) = bare(line).split_once(' ') else { return false };
        let is_name = |word: Word<'_>| {
            word.is_varied() && !word.is_of_colours() && self.is_mostly_foreign(word)
        };
        number.parse::<u16>().is_ok()
            && !name.contains(char::is_numeric)
            && words(name).any(is_name)
    }

    fn is_mostly_foreign(&self, word: Word<'_>) -> bool {
        word.is_lower_case() && !self.has_lower_case
            || 2 * word.letters().filter(|&it| !self.uses(it)).count() >= word.len()
    }

    /// Whether it has so many tiles that a further row would hardly bring new colours.
    fn shows_its_colours(&self) -> bool {
        self.tiles >= 3 * self.colours.count_ones() as usize
    }

    fn is_of_digits(&self) -> bool {
        self.tiles > 0 && !self.has_lower_case && !self.has_upper_case
    }

    fn has_both_cases(&self) -> bool {
        self.has_lower_case && self.has_upper_case
    }

    fn uses(&self, symbol: char) -> bool {
        self.colours & bit(symbol) != 0
    }

    fn is_stray(&self, symbol: char) -> bool {
        !self.lattice.is_symbol(symbol) && !is_separator(symbol) && symbol != '"'
    }
}

fn bit(symbol: char) -> u64 {
    symbol.to_digit(36).map_or(0, |index| 1 << index)
}

fn starts_with_letter(line: &str) -> bool {
    bare(line).starts_with(char::is_alphabetic)
}

fn is_in_another_script(line: &str) -> bool {
    line.chars().filter(|it| it.is_alphabetic() && !it.is_ascii()).nth(1).is_some()
}

/// Whether it has a word, with no board to compare it with.
pub(crate) fn has_any_word(line: &str) -> bool {
    is_in_another_script(line) || words(line).any(|word| word.is_capitalised() || word.is_spelt())
}

/// Whether it has a word that cannot be more of the tiles of `row`. With the usual letters for
/// colours, tiles spell none. With others, such as `kmu`, they may by chance.
fn has_word_beside(line: &str, row: &str) -> bool {
    let may_spell = words(row).any(|word| !word.is_of_colours());
    let is_in_its_case = line.contains(char::is_lowercase) == row.contains(char::is_lowercase);
    is_in_another_script(line)
        || words(line).any(Word::is_capitalised)
        || has_any_word(line) && !(may_spell && is_in_its_case)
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
    let is_short_title = rest.starts_with(' ') && rest.trim().len() <= 3 && !is_separated(rest);
    let is_marked_off = rest.starts_with(' ') && has_any_word(rest);
    if is_short_title || is_marked_off || has_word_beside(rest, neighbour) {
        return false;
    }
    let is_in_sheet =
        neighbour.contains(';') && width(line).abs_diff(width(neighbour)) <= lattice.slack();
    if !lattice.is_row(neighbour) || !lattice.is_row(rest) {
        // Its fault is reported once it is in the board.
        return is_in_sheet && width(line) > 2 && line.contains(|it| lattice.is_symbol(it));
    }
    let has_letters = |text: &str| text.contains(char::is_alphabetic);
    let is_alike = match is_separated(neighbour) {
        true => bare(rest).contains(is_separator) || rest.starts_with(['\t', ',']),
        // A space after the `;` can only be a row's indent.
        false if rest.starts_with(' ') && lattice == Lattice::Square => {
            !is_separated(rest) && neighbour.starts_with(' ') && line.starts_with(';')
        }
        false => !is_separated(rest),
    };
    let is_alike = is_alike && (has_letters(neighbour) || !has_letters(rest));
    // The `;` was added, or stands in place of the first cell.
    let lengths = width(neighbour).saturating_sub(1 + lattice.slack())..;
    let fits = lengths.contains(&width(rest)) && width(rest) <= width(neighbour) + lattice.slack();
    is_in_sheet || is_alike && fits && !neighbour.trim_start().starts_with("; ")
}

/// Whether the top row names the columns, as `A,B,C` does, or `,0,1` beside numbered rows.
pub(super) fn is_header<'a, R: Iterator<Item = char> + Clone>(
    line: &str,
    is_titled: bool,
    mut rows: impl Iterator<Item = R> + Clone + 'a,
) -> bool {
    let Some(top) = rows.next().filter(|_| is_separated(line)) else { return false };
    let counts_from = |start: char, symbols: &mut dyn Iterator<Item = char>| {
        let matches = symbols.zip(start..).try_fold(0, |sum, (a, b)| (a == b).then_some(sum + 1));
        matches.is_some_and(|count: usize| count >= 2)
    };
    let has_corner = bare(line).starts_with([',', ';', '"']) || line.starts_with('\t');
    let has_corner = has_corner && top.clone().next() == Some('.');
    let names = top.skip(has_corner.into());
    let names_count_from = |start: &char| counts_from(*start, &mut names.clone());
    if has_corner && ['0', '1', 'A', 'a'].iter().any(names_count_from) {
        // Row numbers past 9 are no cells, and are refused as such.
        let firsts = rows.clone().filter_map(|mut row| row.next());
        if ['0', '1'].into_iter().any(|start| counts_from(start, &mut firsts.clone())) {
            return true;
        }
    }
    let is_in_sheet = has_marks(line) || line.contains('\t');
    // As `1,2,3` is above letters, and `x,y,z` above digits.
    let counts_in_another_kind = |first: char| {
        let mut tiles = rows.clone().flatten().filter(char::is_ascii_alphanumeric).peekable();
        names_count_from(&first)
            && tiles.peek().is_some()
            && tiles.all(|tile| tile.is_ascii_digit() != first.is_ascii_digit())
    };
    if is_in_sheet && names.clone().next().is_some_and(counts_in_another_kind) {
        return true;
    }
    // A title above cells with spaces between them is how a board with such a row is written out.
    let may_be_header = !is_titled || is_in_sheet;
    let is_unused = |name: &char| rows.clone().flatten().all(|symbol| symbol != *name);
    may_be_header
        && rows.clone().next().is_some()
        && ['A', 'a'].iter().any(names_count_from)
        && 2 * names.clone().take(26).filter(is_unused).count() > names.clone().take(26).count()
}

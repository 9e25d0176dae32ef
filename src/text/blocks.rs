//! Splits a file of colour boards into boards, and tells titles from rows.

use super::{Line, Lines, lines};

/// The rows of one board, at least one, and its title.
#[derive(Clone, Debug)]
pub(crate) struct Block<'a> {
    pub title: Option<&'a str>,
    from_first_row: Lines<'a>,
    height: usize,
    /// The lines under its rows that belong to it.
    footer_lines: usize,
    /// A `;` title stands right above, so a line here that can be a row is not another title.
    is_under_title: bool,
    /// Its first line is no row, but is too like one to be taken for a title.
    pub is_in_doubt: bool,
}

impl<'a> Block<'a> {
    pub fn rows(&self) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
        self.from_first_row.take(self.height)
    }

    pub fn footer(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        self.from_first_row.skip(self.height).take(self.footer_lines)
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of its first row's line.
    pub fn line(&self) -> usize {
        self.rows().next().map_or(0, |row| row.number)
    }

    fn first_text(&self) -> &'a str {
        self.rows().next().map_or("", |row| row.text.trim())
    }

    fn without_first(&self) -> Self {
        let mut rest = self.clone();
        rest.from_first_row.next();
        rest.height -= 1;
        rest
    }

    /// Whether the first line has the shape of a row above the second.
    fn first_fits_second(&self) -> bool {
        let (first, second) = (self.first_text(), self.without_first().first_text());
        let is_lone_spaced_cell = first.len() == 1 && second.contains(char::is_whitespace);
        first.len() == second.len() || is_lone_spaced_cell
    }

    /// Whether the first line is more likely a row with a typing error than a title, as `1O12` is above
    /// `1012`: it is about as long as the second, and two in three of its symbols are of the board's kind.
    fn first_is_nearly_a_row(&self) -> bool {
        let (first, rest) = (self.first_text(), self.without_first());
        let (count, below) = (symbols(first).count(), symbols(rest.first_text()).count());
        // `#12`, `3-1` and `4x4` are common titles.
        let numbers = first
            .split_once(['-', 'x', 'X', '×'])
            .map(|(a, b)| [a, b].map(|it| it.trim().parse::<usize>()));
        let is_title = first.starts_with('#')
            || matches!(numbers, Some([Ok(a), Ok(b)]) if first.contains('-') || a.saturating_mul(b) == below * rest.height);
        let fewest = if is_spaced(first) && is_spaced(rest.first_text()) { 2 } else { 3 };
        if count < fewest || count.abs_diff(below) > 1 || is_title {
            return false;
        }
        let mut is_used = [false; 128];
        let used =
            rest.rows().flat_map(|row| symbols(row.text)).filter(char::is_ascii_alphanumeric);
        used.for_each(|symbol| is_used[symbol.to_ascii_lowercase() as usize] = true);
        let is_of_digits = rest.is_of_digits();
        let fits = |symbol: &char| {
            *symbol == '.'
                || is_of_digits && symbol.is_ascii_digit()
                || is_used.get(symbol.to_ascii_lowercase() as usize) == Some(&true)
        };
        3 * symbols(first).filter(fits).count() >= 2 * count
    }

    fn is_of_digits(&self) -> bool {
        self.rows().all(|row| !has_letters(row.text))
            && self.rows().any(|row| row.text.contains(|symbol: char| symbol.is_ascii_digit()))
    }
}

/// A line without what separates its cells, and with `-1` as one symbol.
fn symbols(text: &str) -> impl Iterator<Item = char> {
    let has_empties = text.contains("-1") && text.contains([' ', '\t', ',', ';']);
    text.chars().filter(move |&it| {
        !(it.is_whitespace() || matches!(it, ',' | ';') || has_empties && it == '-')
    })
}

fn is_spaced(text: &str) -> bool {
    text.contains(|symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';'))
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

fn marked_title<'a>(line: &Line<'a>) -> Option<&'a str> {
    let title = line.text.trim_start().strip_prefix(';')?;
    Some(title.trim_start_matches(';').trim())
}

/// Runs of lines between blank lines and `;` titles.
fn paragraphs(text: &str, is_footer: fn(&str) -> bool) -> impl Iterator<Item = Block<'_>> {
    let mut rest = lines(text);
    core::iter::from_fn(move || {
        let (mut title, mut is_under_title) = (None, false);
        loop {
            let from_first_row = rest;
            let line = rest.next()?;
            let marked = marked_title(&line);
            if marked.is_none() && !line.is_blank() {
                let continues = |line: &Line<'_>| !line.is_blank() && marked_title(line).is_none();
                let (mut height, mut lines) = (1, 1);
                for line in rest.take_while(continues) {
                    lines += 1;
                    height = if is_footer(line.text) { height } else { lines };
                }
                rest.by_ref().take(lines - 1).for_each(drop);
                return Some(Block {
                    title,
                    from_first_row,
                    height,
                    footer_lines: lines - height,
                    is_under_title,
                    is_in_doubt: false,
                });
            }
            is_under_title = marked.is_some();
            title = marked.filter(|title| !title.is_empty()).or(title);
        }
    })
}

/// The boards of `text`. `is_row` says whether a trimmed line could be a row, given the line
/// below it, which is empty if there is none.
pub(crate) fn blocks(
    text: &str,
    is_row: impl Fn(&str, &str) -> bool,
) -> impl Iterator<Item = Block<'_>> {
    blocks_with_footers(text, is_row, |_| false)
}

/// Like [`blocks`]. The lines at the end of a board for which `is_footer` holds are not its rows.
pub(crate) fn blocks_with_footers(
    text: &str,
    is_row: impl Fn(&str, &str) -> bool,
    is_footer: fn(&str) -> bool,
) -> impl Iterator<Item = Block<'_>> {
    let mut paragraphs = paragraphs(text, is_footer).peekable();
    core::iter::from_fn(move || {
        let mut title = None;
        loop {
            let block = paragraphs.next()?;
            let (first, rest) = (block.first_text(), block.without_first());
            title = block.title.or(title);
            let is_row = is_row(first, rest.first_text());
            // Spaced cells are no word, whatever stands below them.
            let is_word = has_letters(first) && !(is_row && is_spaced(first));
            let is_above_digits = |board: &Block<'_>| is_word && board.is_of_digits();
            let heads_next_board = rest.height == 0
                && !block.is_under_title
                && paragraphs.peek().is_some_and(|next| next.height > 1 || is_above_digits(next));
            let is_like_a_row = || block.first_fits_second() || block.first_is_nearly_a_row();
            let heads_own_board =
                is_above_digits(&rest) && !(block.is_under_title && is_like_a_row());
            if is_row && !heads_own_board && !heads_next_board {
                return Some(Block { title, ..block });
            }
            if rest.height > 0 && block.first_is_nearly_a_row() {
                return Some(Block { title, is_in_doubt: true, ..block });
            }
            title = Some(first);
            if rest.height > 0 {
                return Some(Block { title, ..rest });
            }
        }
    })
}

//! What the lines between boards say.

use alloc::string::String;

use super::level::{Notes, tidy, tidy_line, trimmed};
use super::lurd::direction;
use crate::text::{Line, Lines, is_sign_of_binary};

/// Without a label, fewer characters than this may be a word, such as "Dull".
const SHORTEST_UNLABELLED_MOVES: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) enum Note<'a> {
    /// Ends a paragraph.
    Blank,
    /// A line without a known key, which may be a title. `is_marked` if it started with `;`.
    Bare {
        text: &'a str,
        is_marked: bool,
    },
    Title(&'a str),
    Author(&'a str),
    Comment(&'a str),
    /// A label, perhaps empty, what follows it on its line, and the lines below.
    Moves {
        label: &'a str,
        opening: Option<Line<'a>>,
        wrapped: Lines<'a>,
    },
}

impl<'a> Note<'a> {
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Blank)
    }

    pub fn is_bare(&self) -> bool {
        matches!(self, Self::Bare { .. })
    }

    pub fn is_moves(&self) -> bool {
        matches!(self, Self::Moves { .. })
    }

    /// Whether it is bare, and does not start with some other key, as `Date: 2001` does.
    pub fn is_plain_title(&self) -> bool {
        let is_key = |(key, _): (&str, &str)| key.chars().all(char::is_alphabetic);
        matches!(self, Self::Bare { text, .. } if !text.split_once(':').is_some_and(is_key))
    }

    pub fn text(&self) -> Option<&'a str> {
        match *self {
            Self::Bare { text, .. }
            | Self::Title(text)
            | Self::Author(text)
            | Self::Comment(text) => Some(text),
            Self::Blank | Self::Moves { .. } => None,
        }
    }
}

/// The value, if the line is `key: value`.
fn value<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let (start, rest) = text.trim_start().split_at_checked(key.len())?;
    let value = start.eq_ignore_ascii_case(key).then_some(rest)?.trim_start().strip_prefix(':')?;
    Some(value.trim_start())
}

fn ends_comment(text: &str) -> bool {
    let key = text.trim().trim_end_matches(':');
    key.eq_ignore_ascii_case("comment-end") || key.eq_ignore_ascii_case("comment_end")
}

fn is_hidden(text: &str) -> bool {
    text.trim_start().starts_with("::")
}

/// Whether a line is given back unchanged from between `Comment:` and `Comment-End:`.
pub(super) fn is_safe_in_block(text: &str) -> bool {
    !ends_comment(text)
        && !is_hidden(text)
        && value(text, "comment").is_none()
        && !text.bytes().any(is_sign_of_binary)
}

/// Whether a line has one of the keys under which any text is written.
pub(super) fn is_keyed(text: &str) -> bool {
    ["title", "author", "comment", "description"].iter().any(|key| value(text, key).is_some())
}

/// If `lines` start with a block, its inner lines and those after it:
///
/// ```text
/// Comment: perhaps a first line
/// any lines, rows too
/// Comment-End:
/// ```
pub(super) fn comment_block(mut lines: Lines<'_>) -> Option<(Lines<'_>, Lines<'_>)> {
    value(lines.next()?.text, "comment")?;
    let inner = lines;
    loop {
        let (end, line) = (lines, lines.next()?);
        if ends_comment(line.text) {
            return Some((inner.before(end), lines));
        } else if value(line.text, "comment").is_some() {
            return None;
        }
    }
}

/// As in `2(lU)rr*dd`, where `*` marks where the player stopped, or `[ll]uu` with a jump.
fn is_moves(text: &str) -> bool {
    let fits = |symbol| direction(symbol).is_some() || "0123456789()[]* \t".contains(symbol);
    !text.is_empty() && text.chars().all(fits)
}

fn has_moves(text: &str) -> bool {
    is_moves(text)
        && (text.contains("[]") || text.chars().any(|symbol| direction(symbol).is_some()))
}

/// Whether a line with no label above it is moves rather than words: `lurdLURD`, `r l r R` or
/// `lurd lurd lurd`, but not `Dull` or `Dull Rudd`.
fn is_unlabelled_moves(text: &str) -> bool {
    let letters = |text: &str| text.chars().filter(char::is_ascii_alphabetic).count();
    let is_spelt_out = || text.split_whitespace().all(|word| letters(word) == 1);
    has_moves(text)
        && match text.contains([' ', '\t']) {
            false => text.len() >= SHORTEST_UNLABELLED_MOVES || text.starts_with("[]"),
            true => letters(text) >= 12 || letters(text) >= 3 && is_spelt_out(),
        }
}

/// As in `Solution`, `Best solution (12 moves):` or `SaveGame`.
fn is_label(text: &str) -> bool {
    let mut words = text.split(|symbol: char| !symbol.is_alphabetic()).take(2);
    let labels = ["solution", "snapshot", "savegame", "saved", "moves", "lurd"];
    words.any(|word| labels.iter().any(|label| word.eq_ignore_ascii_case(label)))
}

/// The saved game that starts with the line `first`, and the lines after it. If that line
/// `may_be_title`, it can be any text:
///
/// ```text
/// First try
/// lurdLURD
/// ```
fn saved_moves<'a>(
    first: Line<'a>,
    may_be_title: bool,
    below: Lines<'a>,
) -> Option<(Note<'a>, Lines<'a>)> {
    let is_above_moves = || { below }.next().is_some_and(|line| is_unlabelled_moves(line.text));
    let is_title = may_be_title && !is_unlabelled_moves(first.text) && is_above_moves();
    let is_labelled = is_label(first.text) || is_title;
    let (label, opening) = match first.text.rsplit_once(':') {
        Some((label, text)) if is_labelled && has_moves(text) => {
            (label, Some(Line { text, ..first }))
        }
        _ if is_labelled => (first.text.trim_end_matches(':'), None),
        _ if is_unlabelled_moves(first.text) => ("", Some(first)),
        _ => return None,
    };
    let (mut ahead, mut after, mut has_any) = (below, below, opening.is_some());
    while let Some(line) = ahead.next().filter(|line| is_moves(line.text)) {
        // A number at the end is the next level's title.
        if has_moves(line.text) || line.text.contains(')') {
            (after, has_any) = (ahead, true);
        }
    }
    has_any.then(|| (Note::Moves { label, opening, wrapped: below.before(after) }, after))
}

/// The notes in the lines of a gap. Only one that follows a board can hold solutions.
#[derive(Clone)]
pub(super) struct NoteReader<'a> {
    lines: Lines<'a>,
    /// What is left of a comment's block.
    block: Lines<'a>,
    follows_board: bool,
    /// Whether the next line comes after a blank line, a board or moves.
    starts_paragraph: bool,
}

impl<'a> NoteReader<'a> {
    pub fn new(lines: Lines<'a>, follows_board: bool) -> Self {
        Self { lines, block: lines.before(lines), follows_board, starts_paragraph: true }
    }

    /// Reads the next line, and any that belong to it. A hidden one gives no note.
    fn read(&mut self, line: Line<'a>, from_line: Lines<'a>) -> Option<Note<'a>> {
        let text = trimmed(line.text.trim_start().trim_start_matches(';'));
        let has_key = text.contains(':');
        let keyed =
            |keys: &[&str]| has_key.then(|| keys.iter().find_map(|key| value(text, key)))?;
        let is_marked = line.text.trim_start().starts_with(';');
        let may_be_title = self.starts_paragraph && !is_marked && !text.is_empty();
        if let Some(block) = has_key.then(|| comment_block(from_line)).flatten() {
            (self.block, self.lines) = block;
            keyed(&["comment"]).filter(|text| !text.is_empty()).map(Note::Comment)
        } else if let Some(title) = keyed(&["title"]) {
            Some(Note::Title(title))
        } else if let Some(title) = keyed(&["collection"]).filter(|_| !self.follows_board) {
            Some(Note::Title(title))
        } else if let Some(author) = keyed(&["author"]) {
            Some(Note::Author(author))
        } else if let Some(comment) = keyed(&["comment", "description"]) {
            Some(Note::Comment(comment))
        } else if is_hidden(text) || ends_comment(text) {
            None
        } else if let Some((moves, after)) = self
            .follows_board
            .then(|| saved_moves(Line { text, ..line }, may_be_title, self.lines))
            .flatten()
        {
            self.lines = after;
            Some(moves)
        } else {
            // A rule such as `-----` parts paragraphs, as a blank line does.
            let is_rule = text.len() > 2 && text.chars().all(|symbol| "-=_*#~ ".contains(symbol));
            Some(if text.is_empty() || is_rule {
                Note::Blank
            } else {
                Note::Bare { text, is_marked }
            })
        }
    }
}

impl<'a> Iterator for NoteReader<'a> {
    type Item = Note<'a>;

    fn next(&mut self) -> Option<Note<'a>> {
        loop {
            if let Some(line) = self.block.find(|line| !is_hidden(line.text)) {
                return Some(Note::Comment(line.text));
            }
            let (from_line, line) = (self.lines, self.lines.next()?);
            if let Some(note) = self.read(line, from_line) {
                self.starts_paragraph = note.is_blank() || note.is_moves();
                return Some(note);
            }
        }
    }
}

pub(super) fn unquoted(text: &str) -> Option<&str> {
    ['\'', '"'].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
}

/// Gathers `notes`. The one at `bare_title` is the title, unless a key gives another.
pub(super) fn gather<'a>(
    notes: impl Iterator<Item = Note<'a>> + Clone,
    bare_title: Option<usize>,
) -> Notes {
    let is_title =
        |(_, note): &(usize, Note<'_>)| matches!(note, Note::Title(text) if !text.is_empty());
    let title = notes.clone().enumerate().filter(is_title).last().map(|(at, _)| at).or(bare_title);
    let (mut gathered, mut comment) = (Notes::default(), String::new());
    for (at, note) in notes.enumerate() {
        match note {
            Note::Title(text) if title == Some(at) => gathered.title = tidy_line(text),
            Note::Bare { text, .. } if title == Some(at) => {
                gathered.title = tidy_line(unquoted(text).unwrap_or(text))
            }
            Note::Author(text) if gathered.author.is_none() => gathered.author = tidy_line(text),
            Note::Blank if !comment.ends_with("\n\n") => comment.push('\n'),
            _ => comment.extend(note.text().into_iter().flat_map(|text| [text, "\n"])),
        }
    }
    Notes { comment: tidy(&comment), ..gathered }
}

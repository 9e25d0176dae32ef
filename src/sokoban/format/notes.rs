//! What the lines between boards say.

use alloc::vec::Vec;

use super::level::{Notes, tidy, tidy_line, trimmed};
use super::lurd::direction;
use crate::text::Line;

/// Without a label, fewer characters than this may be a word, such as "Dull".
const SHORTEST_UNLABELLED_MOVES: usize = 8;

#[derive(Clone, Debug)]
pub(super) enum Note<'a> {
    /// Ends a paragraph.
    Blank,
    /// A line without a known key, which may be a title.
    Bare(&'a str),
    Title(&'a str),
    Author(&'a str),
    Comment(&'a str),
    Moves(Vec<Line<'a>>),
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
    !ends_comment(text) && !is_hidden(text) && value(text, "comment").is_none()
}

/// The number of lines from a first line of `Comment:` to its `Comment-End:`, if it has one.
pub(super) fn comment_block(lines: &[Line<'_>]) -> Option<usize> {
    value(lines.first()?.text, "comment")?;
    let is_marker =
        |line: &Line<'_>| ends_comment(line.text) || value(line.text, "comment").is_some();
    let last = 1 + lines[1..].iter().position(is_marker)?;
    ends_comment(lines[last].text).then_some(last + 1)
}

/// A `*` marks where the player stopped.
fn is_moves(text: &str) -> bool {
    let fits = |symbol| direction(symbol).is_some() || "0123456789()* \t".contains(symbol);
    !text.is_empty() && text.chars().all(fits)
}

fn has_moves(text: &str) -> bool {
    is_moves(text) && text.chars().any(|symbol| direction(symbol).is_some())
}

fn is_label(text: &str) -> bool {
    let mut words = text.split(|symbol: char| !symbol.is_alphabetic()).take(2);
    let labels = ["solution", "snapshot", "savegame", "saved", "moves", "lurd"];
    words.any(|word| labels.iter().any(|label| word.eq_ignore_ascii_case(label)))
}

/// The saved solution that `lines` start with, and the number of lines that it takes.
fn saved_moves<'a>(lines: &[Line<'a>], first: &'a str) -> Option<(Vec<Line<'a>>, usize)> {
    let is_labelled = is_label(first);
    let opening = match first.rsplit_once(':') {
        Some((_, moves)) if is_labelled && has_moves(moves) => Some(moves),
        _ if is_labelled => None,
        _ if first.len() >= SHORTEST_UNLABELLED_MOVES && !first.contains(' ') => {
            Some(has_moves(first).then_some(first)?)
        }
        _ => return None,
    };
    let wrapped = lines[1..].iter().take_while(|line| is_moves(line.text)).count();
    // A number at the end is the next level's title.
    let is_end = |line: &Line<'_>| has_moves(line.text) || line.text.contains(')');
    let wrapped = lines[1..=wrapped].iter().rposition(is_end).map_or(0, |last| last + 1);
    let opening = opening.map(|text| Line { text, ..lines[0] });
    let moves: Vec<_> = opening.into_iter().chain(lines[1..=wrapped].iter().copied()).collect();
    (!moves.is_empty()).then_some((moves, 1 + wrapped))
}

/// Reads the lines of a gap. Only one that `follows_board` can hold solutions.
pub(super) fn read<'a>(mut lines: &[Line<'a>], follows_board: bool) -> Vec<Note<'a>> {
    let mut notes = Vec::new();
    while let Some(line) = lines.first() {
        let text = trimmed(line.text.trim_start().trim_start_matches(';'));
        let keyed = |keys: &[&str]| keys.iter().find_map(|key| value(text, key));
        let mut taken = 1;
        if let Some(length) = comment_block(lines) {
            let inner = lines[1..length - 1].iter().map(|line| line.text);
            let opening = keyed(&["comment"]).filter(|text| !text.is_empty());
            let shown = opening.into_iter().chain(inner.filter(|text| !is_hidden(text)));
            notes.extend(shown.map(Note::Comment));
            taken = length;
        } else if let Some(title) = keyed(&["title"]) {
            notes.push(Note::Title(title));
        } else if let Some(title) = keyed(&["collection"]).filter(|_| !follows_board) {
            notes.push(Note::Title(title));
        } else if let Some(author) = keyed(&["author"]) {
            notes.push(Note::Author(author));
        } else if let Some(comment) = keyed(&["comment", "description"]) {
            notes.push(Note::Comment(comment));
        } else if is_hidden(text) || ends_comment(text) {
            // Neither is shown.
        } else if let Some((moves, length)) =
            follows_board.then(|| saved_moves(lines, text)).flatten()
        {
            notes.push(Note::Moves(moves));
            taken = length;
        } else {
            let is_rule = text.len() > 2 && text.chars().all(|symbol| "-=_*#~ ".contains(symbol));
            notes.push(if text.is_empty() || is_rule { Note::Blank } else { Note::Bare(text) });
        }
        lines = &lines[taken..];
    }
    notes
}

pub(super) fn unquoted(text: &str) -> Option<&str> {
    ['\'', '"'].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
}

/// Gathers `notes`. The one at `bare_title` is the title, unless a key gives another.
pub(super) fn gather(notes: &[&Note<'_>], bare_title: Option<usize>) -> Notes {
    let keyed =
        notes.iter().rposition(|note| matches!(note, Note::Title(text) if !text.is_empty()));
    let (mut gathered, mut comment) = (Notes::default(), Vec::new());
    for (at, note) in notes.iter().enumerate() {
        let is_title = keyed.or(bare_title) == Some(at);
        match **note {
            Note::Title(text) if is_title => gathered.title = tidy_line(text),
            Note::Bare(text) if is_title => {
                gathered.title = tidy_line(unquoted(text).unwrap_or(text))
            }
            Note::Author(text) if gathered.author.is_none() => gathered.author = tidy_line(text),
            Note::Title(text) | Note::Author(text) | Note::Bare(text) | Note::Comment(text) => {
                comment.push(text);
            }
            Note::Blank if comment.last() != Some(&"") => comment.push(""),
            Note::Blank | Note::Moves(_) => {}
        }
    }
    Notes { comment: tidy(&comment.join("\n")), ..gathered }
}

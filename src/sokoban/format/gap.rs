//! Decides which board each note belongs to.
//!
//! The notes between two boards belong to the one above, but for their end, if that is the heading
//! of the one below. The notes before the first board belong to the file in the same way.

use core::iter::Take;

use super::notes::{Note, NoteReader, unquoted};
use super::rows::Section;
use crate::text::Lines;

/// The notes before a board, or after the last.
pub(super) struct Gap<'a> {
    pub lines: Lines<'a>,
    /// The rows of the board below.
    pub board: Option<Lines<'a>>,
    notes: NoteReader<'a>,
    len: usize,
    /// The last one, in which any heading is.
    paragraph: Paragraph<'a>,
    /// The index of the heading's first note.
    cut: usize,
}

/// Notes with no blank line or solution among them.
#[derive(Default)]
struct Paragraph<'a> {
    start: usize,
    len: usize,
    follows_blank: bool,
    last: Option<Note<'a>>,
    /// How many at its end have no key.
    bare: usize,
}

/// The gaps of a file, from its header on.
pub(super) fn gaps<'a>(
    sections: impl Iterator<Item = Section<'a>> + Clone,
) -> impl Iterator<Item = Gap<'a>> {
    let mut uncut = sections.enumerate().map(|(index, section)| Gap::new(section, index > 0));
    let titles_below = are_titles_below(uncut.clone());
    let mut header = uncut.next();
    let mut title_above = header.as_ref().and_then(|header| header.paragraph.last);
    let later = uncut.map(move |mut gap| {
        gap.cut = gap.heading_start(titles_below, title_above).unwrap_or(gap.len);
        title_above = gap.paragraph.last.filter(|_| gap.cut < gap.len);
        gap
    });
    let mut later = later.peekable();
    if let (Some(header), Some(second), false) = (&mut header, later.peek(), titles_below) {
        header.cut = header.first_heading_start(second).unwrap_or(header.len);
    }
    header.into_iter().chain(later)
}

/// Whether there are several boards, each with a title right below it, and no heading:
///
/// ```text
/// #@$.#
/// ; 1
///
/// #.$@#
/// ; 2
/// ```
fn are_titles_below<'a>(mut gaps: impl Iterator<Item = Gap<'a>>) -> bool {
    let is_title_first = |gap: Gap<'_>| { gap.notes }.next().is_some_and(|note| note.is_bare());
    gaps.next().is_some_and(|header| !header.touches_board())
        && gaps
            .next()
            .is_some_and(|it| it.board.is_some() && it.paragraph.start == 0 && is_title_first(it))
        && gaps.all(is_title_first)
}

impl<'a> Gap<'a> {
    fn new(Section { gap: lines, board }: Section<'a>, follows_board: bool) -> Self {
        let notes = NoteReader::new(lines, follows_board);
        let (mut paragraph, mut len) = (Paragraph::default(), 0);
        for note in notes.clone() {
            paragraph = match note {
                Note::Blank => paragraph,
                Note::Moves { .. } => Paragraph { start: len + 1, ..Paragraph::default() },
                _ if paragraph.end() == len => paragraph.with(note),
                _ => {
                    Paragraph { start: len, follows_blank: true, ..Paragraph::default() }.with(note)
                }
            };
            len += 1;
        }
        Self { lines, board, notes, len, paragraph, cut: len }
    }

    /// The notes of the board above, or of the file.
    pub fn footing(&self) -> Take<NoteReader<'a>> {
        self.notes.clone().take(self.cut)
    }

    /// The notes of the board below.
    pub fn heading(&self) -> NoteReader<'a> {
        // Not `skip`, which every clone would do again.
        let mut notes = self.notes.clone();
        notes.by_ref().take(self.cut).for_each(drop);
        notes
    }

    fn touches_board(&self) -> bool {
        self.len > 0 && self.paragraph.end() == self.len
    }

    /// Whether the last paragraph touches the board below, or is a title and at most one more line.
    fn may_be_heading(&self) -> bool {
        let Paragraph { len, bare, .. } = self.paragraph;
        self.touches_board() || matches!(len, 1 | 2) && bare == len
    }

    /// `title_above` is the last line of the heading of the board above.
    fn heading_start(&self, titles_below: bool, title_above: Option<Note<'_>>) -> Option<usize> {
        let paragraph = self.board.and(Some(&self.paragraph))?;
        if paragraph.follows_blank && self.may_be_heading() {
            // BOARD, a blank line, `Level 2`, BOARD
            return Some(paragraph.start);
        }
        let title = paragraph.last.filter(|note| !titles_below && note.is_plain_title())?;
        // BOARD, `Author: Me`, `Level 2`, BOARD
        // `; 1`, a blank line, BOARD, `; 2`, a blank line, BOARD
        (self.touches_board() || paragraph.end() == 1 && are_alike(title_above?, title))
            .then(|| paragraph.end() - 1)
    }

    /// The file's own notes run into the first heading, so the `second` gap shows how long that is.
    fn first_heading_start(&self, second: &Self) -> Option<usize> {
        let paragraph = &self.paragraph;
        let usual = second.heading().filter(|note| !note.is_blank()).count();
        let mut below = second.footing().take_while(|note| !note.is_moves());
        let is_titled_below = below.any(|note| matches!(note, Note::Title(_)));
        let is_keyed = paragraph.bare == 0 || paragraph.bare < paragraph.len && usual > 1;
        let length = match paragraph.last? {
            // `A fine set`, BOARD, `Title: One`, BOARD
            _ if is_titled_below && usual == 0 && second.board.is_some() => return None,
            // `Title: One`, `Author: Me`, BOARD
            _ if is_keyed && self.touches_board() && !is_titled_below => paragraph.len,
            // `A fine set`, `Level 1`, BOARD, `Level 2`, BOARD. A title in quotes has a number above.
            Note::Bare { text, .. } if self.may_be_heading() => {
                paragraph.bare.min(usual.max(if unquoted(text).is_some() { 2 } else { 1 }))
            }
            _ => return None,
        };
        Some(paragraph.end() - length)
    }
}

impl<'a> Paragraph<'a> {
    fn end(&self) -> usize {
        self.start + self.len
    }

    fn with(self, note: Note<'a>) -> Self {
        let bare = if note.is_bare() { self.bare + 1 } else { 0 };
        Self { len: self.len + 1, last: Some(note), bare, ..self }
    }
}

/// Whether two lines are titles of one style: both start with `;`, or they differ only in numbers.
fn are_alike(one: Note<'_>, other: Note<'_>) -> bool {
    let is_kept = |symbol: &char| !symbol.is_ascii_digit();
    match (one, other) {
        (Note::Bare { is_marked: true, .. }, Note::Bare { is_marked: true, .. }) => true,
        (Note::Bare { text: one, .. }, Note::Bare { text: other, .. }) => {
            one.chars().filter(is_kept).eq(other.chars().filter(is_kept))
        }
        _ => false,
    }
}

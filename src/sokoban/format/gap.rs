//! The notes between two boards, and where those of the one above end.

use core::ops::Range;

use super::notes::{Note, NoteReader, unquoted};
use crate::text::Lines;

#[derive(Clone)]
pub(super) struct Gap<'a> {
    pub lines: Lines<'a>,
    pub notes: NoteReader<'a>,
    pub len: usize,
    pub first: Option<Note<'a>>,
    /// The last notes with no blank line or solution among them, and the last of those.
    pub paragraph: Range<usize>,
    pub last: Option<Note<'a>>,
    is_after_blank: bool,
    /// How many at the paragraph's end are bare.
    bare: usize,
}

impl<'a> Gap<'a> {
    pub fn new(lines: Lines<'a>, follows_board: bool) -> Self {
        let notes = NoteReader::new(lines, follows_board);
        let (first, paragraph) = (notes.clone().next(), 0..0);
        let mut gap = Self {
            lines,
            notes,
            len: 0,
            first,
            paragraph,
            last: None,
            is_after_blank: false,
            bare: 0,
        };
        for (index, note) in gap.notes.clone().enumerate() {
            gap.len += 1;
            if note.is_moves() {
                (gap.paragraph, gap.last) = (gap.len..gap.len, None);
                (gap.is_after_blank, gap.bare) = (false, 0);
            } else if !note.is_blank() {
                if gap.paragraph.end < index {
                    (gap.paragraph.start, gap.is_after_blank, gap.bare) = (index, true, 0);
                }
                gap.bare = if note.is_bare() { gap.bare + 1 } else { 0 };
                (gap.paragraph.end, gap.last) = (gap.len, Some(note));
            }
        }
        gap
    }

    pub fn touches_next(&self) -> bool {
        self.len > 0 && self.paragraph.end == self.len
    }

    fn is_short_heading(&self) -> bool {
        matches!(self.paragraph.len(), 1 | 2) && self.bare == self.paragraph.len()
    }

    /// Where the heading of the board below starts. `heading` is the last line of the one before.
    pub fn cut(&self, titles_below: bool, heading: Option<Note<'_>>) -> usize {
        let ends_in_title = !titles_below && self.last.is_some_and(|note| note.is_plain_title());
        if self.is_after_blank && (self.touches_next() || self.is_short_heading()) {
            // BOARD, a blank line, `Level 2`, BOARD
            self.paragraph.start
        } else if self.touches_next() && ends_in_title {
            // BOARD, `Author: Me`, `Level 2`, BOARD
            self.len - 1
        } else if self.paragraph == (0..1) && ends_in_title && are_alike(heading, self.last) {
            // `; 1`, a blank line, BOARD, `; 2`, a blank line, BOARD
            0
        } else {
            self.len
        }
    }

    /// Where the heading of the first board starts in a file's header. The header runs into that
    /// heading, so the `second` gap, which is cut at `cut`, shows how long a heading is.
    pub fn header_cut(
        &self,
        second: &Self,
        cut: usize,
        titles_below: bool,
        has_more: bool,
    ) -> usize {
        let usual = second.notes.clone().skip(cut).filter(|note| !note.is_blank()).count();
        let has_title_below = second
            .notes
            .clone()
            .take(cut)
            .take_while(|note| !note.is_moves())
            .any(|note| matches!(note, Note::Title(_)));
        let is_keyed = self.bare < self.paragraph.len();
        let length = match self.last {
            // `A fine set`, BOARD, `Title: One`, BOARD
            _ if titles_below || (has_title_below && has_more && usual == 0) => 0,
            // `Title: One`, `Author: Me`, BOARD
            _ if self.touches_next()
                && is_keyed
                && !has_title_below
                && (usual > 1 || self.bare == 0) =>
            {
                self.paragraph.len()
            }
            // `A fine set`, `Level 1`, BOARD, `Level 2`, BOARD
            Some(Note::Bare { text, .. }) if self.touches_next() || self.is_short_heading() => {
                self.bare.min(usual.max(1 + usize::from(unquoted(text).is_some())))
            }
            _ => 0,
        };
        if length > 0 { self.paragraph.end - length } else { self.len }
    }
}

/// Whether two lines are titles of one style: both start with `;`, or they differ only in numbers.
fn are_alike(a: Option<Note<'_>>, b: Option<Note<'_>>) -> bool {
    let (Some(Note::Bare { text: a, is_marked }), Some(Note::Bare { text: b, is_marked: is_too })) =
        (a, b)
    else {
        return false;
    };
    let is_kept = |symbol: &char| !symbol.is_ascii_digit();
    is_marked && is_too || a.chars().filter(is_kept).eq(b.chars().filter(is_kept))
}

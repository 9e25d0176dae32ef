//! What the next wave clears.

use alloc::vec::Vec;
use core::ops::Range;

use super::Board;
use super::detect::{Match, Matcher};
use crate::grid::{Colour, Pos};

#[derive(Clone, Debug)]
pub(super) enum Clear {
    Hit { at: Pos, aim: Option<Colour> },
    Group { span: Range<usize>, at: Pos },
    Colour { colour: Colour, at: Pos },
}

/// What the next wave clears, as an [`Input`](super::Input) names it.
///
/// The wave takes a pair off the board, then resolves the hits, groups and colours in the order in
/// which they were named, then the matches, and then the pair's blast. Cells outside the board are
/// left out.
#[derive(Debug, Default)]
pub struct Clears {
    pub(super) pair: Option<[Pos; 2]>,
    pub(super) list: Vec<Clear>,
    /// Those of the groups.
    pub(super) cells: Vec<Pos>,
    matcher: Matcher,
    has_matches: bool,
    size: [usize; 2],
}

impl Clears {
    /// Clears tiles as one group, in the colour of the first that has one. It hits the blockers
    /// beside it and, by its size, may make a special: at `at` if that is one of its cells.
    pub fn group(&mut self, cells: impl IntoIterator<Item = Pos>, at: Pos) {
        let ([width, height], start) = (self.size, self.cells.len());
        let is_inside = |at: &Pos| (at.x as usize) < width && (at.y as usize) < height;
        self.cells.extend(cells.into_iter().take(width * height).filter(is_inside));
        self.list.push(Clear::Group { span: start..self.cells.len(), at });
    }

    /// Clears every tile of a colour, which hits the blockers beside them and makes no special.
    /// `at` is where to show the points.
    pub fn colour(&mut self, colour: Colour, at: Pos) {
        self.list.push(Clear::Colour { colour, at });
    }

    /// Hits one cell as a blast does, which fires a special there. If that clears a colour, it takes
    /// `aim` in place of its own.
    pub fn hit(&mut self, at: Pos, aim: Option<Colour>) {
        self.list.push(Clear::Hit { at, aim });
    }

    /// Fires two specials as one, around `at`. A wave has at most one pair.
    pub fn pair(&mut self, at: Pos, other: Pos) {
        self.pair = Some([at, other]);
    }

    /// Clears the board's matches: its lines of three and, if the rules count them, its squares.
    /// By its shape, each may make a special.
    #[inline]
    pub(super) fn matches(&mut self, board: &Board) {
        board.find_matches(&mut self.matcher);
        self.has_matches = self.matcher.matches().len() > 0;
    }

    pub(super) fn reserve(&mut self, board: &Board, matches_lines: bool) {
        self.list.reserve(if matches_lines { 1 } else { 16 });
        match matches_lines {
            true => self.matcher.reserve(board.cells()),
            false => self.cells.reserve(board.cells().len()),
        }
    }

    #[inline]
    pub(super) fn reset(&mut self, board: &Board) {
        self.list.clear();
        self.cells.clear();
        (self.pair, self.has_matches) = (None, false);
        self.size = [board.cells().width(), board.cells().height()];
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        !self.has_matches && self.list.is_empty() && self.pair.is_none()
    }

    #[inline]
    pub(super) fn found(&self) -> impl Iterator<Item = Match<'_>> {
        self.matcher.matches().take(if self.has_matches { usize::MAX } else { 0 })
    }

    /// A cell of the first group or match.
    pub(super) fn first(&self) -> Option<Pos> {
        self.cells.first().copied().or(self.found().next().map(|found| found.positions()[0]))
    }
}

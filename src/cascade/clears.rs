//! What the next wave clears.

use alloc::vec::Vec;
use core::ops::Range;

use super::Board;
use super::detect::Matcher;
use crate::grid::{Colour, Pos};

#[derive(Clone, Debug)]
pub(super) enum Named {
    Hit { at: Pos, aim: Option<Colour> },
    Group { span: Range<usize>, at: Pos },
    Colour { colour: Colour, at: Pos },
    Boost { tool: usize, at: Pos },
}

/// What the next wave clears, as an [`Input`](super::Input) names it.
///
/// The wave takes a pair off the board, then resolves the hits, groups and colours in the order in
/// which they were named, then the matches, and then the pair's blast. Cells outside the board are
/// left out.
#[derive(Debug, Default)]
pub struct Clears {
    pub(super) pair: Option<[Pos; 2]>,
    pub(super) list: Vec<Named>,
    /// Those of the groups.
    pub(super) cells: Vec<Pos>,
    pub(super) matcher: Matcher,
    size: [usize; 2],
}

impl Clears {
    /// Clears tiles as one group, in the colour of the first that has one. It hits the blockers
    /// beside it and, by its size, may make a special: at `at` if that is one of its cells.
    pub fn group(&mut self, cells: impl IntoIterator<Item = Pos>, at: Pos) {
        let ([width, height], start) = (self.size, self.cells.len());
        let is_inside = |at: &Pos| (at.x as usize) < width && (at.y as usize) < height;
        self.cells.extend(cells.into_iter().take(width * height).filter(is_inside));
        self.list.push(Named::Group { span: start..self.cells.len(), at });
    }

    /// Clears every tile of a colour, which hits the blockers beside them and makes no special.
    /// `at` is where to show the points.
    pub fn colour(&mut self, colour: Colour, at: Pos) {
        self.list.push(Named::Colour { colour, at });
    }

    /// Hits one cell as a blast does, which fires a special there. If that clears a colour, it takes
    /// `aim` in place of its own.
    pub fn hit(&mut self, at: Pos, aim: Option<Colour>) {
        self.list.push(Named::Hit { at, aim });
    }

    /// Fires two specials as one, around `at`. A wave has at most one pair.
    pub fn pair(&mut self, at: Pos, other: Pos) {
        self.pair = Some([at, other]);
    }

    /// Clears the board's matches: its lines of three and, if the rules count them, its squares.
    /// By its shape, each may make a special.
    #[inline]
    pub fn matches(&mut self, board: &Board) {
        board.find_matches(&mut self.matcher);
    }

    pub(super) fn reserve(&mut self, board: &Board) {
        self.list.reserve(16);
        self.cells.reserve(board.cells().len());
        self.matcher.reserve();
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    pub(super) fn reset(&mut self, board: &Board) {
        self.list.clear();
        self.cells.clear();
        self.matcher.matches.clear();
        self.pair = None;
        self.size = [board.cells().width(), board.cells().height()];
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.matcher.matches.is_empty() && self.list.is_empty() && self.pair.is_none()
    }

    /// A cell of the first group or match.
    pub(super) fn first(&self) -> Option<Pos> {
        let matched = self.matcher.matches.first().map(|found| self.matcher.cells_of(found)[0]);
        self.cells.first().copied().or(matched)
    }
}

//! What counts as a match: the cells of a pattern, all alike.
//!
//! Longer lines and bent shapes are patterns that overlap. Finding matches, listing swaps and
//! dealing a board all read the table in [`Pattern::cells`].

use super::Axis;
use crate::grid::{Grid, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    Line(Axis),
    Square,
}

impl Pattern {
    /// Its cells from its top left one, each beside the one before.
    #[inline(always)]
    pub const fn cells(self) -> &'static [[i32; 2]] {
        match self {
            Self::Line(Axis::Horizontal) => &[[0, 0], [1, 0], [2, 0]],
            Self::Line(Axis::Vertical) => &[[0, 0], [0, 1], [0, 2]],
            Self::Square => &[[0, 0], [1, 0], [1, 1], [0, 1]],
        }
    }

    /// Visits the patterns that count. Unlike a loop, it leaves each call a constant to unroll.
    #[inline(always)]
    pub fn for_each(counts_squares: bool, mut visit: impl FnMut(Self)) {
        visit(Self::Line(Axis::Horizontal));
        visit(Self::Line(Axis::Vertical));
        if counts_squares {
            visit(Self::Square);
        }
    }

    /// Whether its cells, from `corner` on, all have one key.
    #[inline]
    pub fn fits<T, K: PartialEq>(
        self,
        grid: &Grid<T>,
        corner: Pos,
        key: impl Fn(&T) -> Option<K>,
    ) -> bool {
        let key_at =
            |[dx, dy]: [i32; 2]| grid.get(Pos::new(corner.x + dx, corner.y + dy)).and_then(&key);
        let wanted = key_at([0, 0]);
        wanted.is_some() && self.cells()[1..].iter().all(|&offset| key_at(offset) == wanted)
    }
}

//! What counts as a match: the cells of a pattern, all alike.
//!
//! Longer lines and bent shapes are patterns that overlap. Finding matches, listing swaps and
//! dealing a board all read the table in [`Pattern::cells`].

use super::Axis;
use crate::grid::Pos;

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

    /// The cells of each pattern that counts, from `corner` on.
    pub fn all_at(
        corner: Pos,
        counts_squares: bool,
    ) -> impl Iterator<Item = impl Iterator<Item = Pos> + Clone> {
        let all = [Self::Line(Axis::Horizontal), Self::Line(Axis::Vertical), Self::Square];
        let cells = move |it: Self| it.cells().iter().map(move |&[dx, dy]| corner.offset(dx, dy));
        all.into_iter().take(2 + usize::from(counts_squares)).map(cells)
    }
}

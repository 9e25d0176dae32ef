//! The result of a search.

use core::fmt;

use super::bits::{WORD, first_bits, ones, paint_bits};
use super::lattice::pos_of;
use super::marks::Marks;
use crate::grid::{AsGridMut, Bounds, Frame, GridMut, Neighbourhood, Pos};

/// The cells that a [`Finder`](super::Finder) found. The default is the empty region.
///
/// It borrows the finder and not the grid, so the grid can be changed while it is held.
#[derive(Clone, Copy)]
pub struct Region<'a> {
    marks: &'a Marks,
    frame: Frame,
}

impl<'a> Region<'a> {
    #[inline]
    pub(super) fn new(marks: &'a Marks, frame: Frame) -> Self {
        Self { marks, frame }
    }

    /// The number of cells.
    #[inline]
    pub fn len(&self) -> usize {
        self.marks.len()
    }

    /// Whether there are no cells.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether `pos` is one of the cells. This takes constant time.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        self.frame.index_of(pos).is_some_and(|index| self.marks.contains(index))
    }

    /// Each cell once. The order may differ between strategies and between releases.
    #[inline]
    pub fn positions(&self) -> impl Iterator<Item = Pos> + Clone + use<'a> {
        let (words, stride) = (self.marks.words(), self.frame.stride);
        words.flat_map(move |(start, bits)| ones(bits).map(move |bit| pos_of(start + bit, stride)))
    }

    /// The smallest rectangle that holds the cells, or `None` if there are none.
    pub fn bounds(&self) -> Option<Bounds> {
        let (stride, mut bounds) = (self.frame.stride, None::<Bounds>);
        for (start, mut bits) in self.marks.words() {
            // Of the cells that a word has in one row, only the first and the last matter.
            while bits != 0 {
                let lowest = bits.trailing_zeros() as usize;
                let first = pos_of(start + lowest, stride);
                let in_row = bits & first_bits(WORD.min(lowest + (stride - first.x as usize)));
                let last = first.offset(in_row.ilog2() as i32 - lowest as i32, 0);
                let so_far = bounds.unwrap_or(Bounds::new(first, last));
                bounds = Some(so_far.including(first).including(last));
                bits &= !in_row;
            }
        }
        bounds
    }

    /// Each of its cells that has a neighbour outside it, or beyond the grid's edge. The borders of
    /// holes count. The order is that of [`positions`](Self::positions).
    ///
    /// ```text
    /// .nnn.    o  the outline, with four neighbours
    /// nooon    #  the rest of the region
    /// no#on    n  its neighbours
    /// nooon
    /// .nnn.
    /// ```
    #[doc(alias("boundary", "border", "perimeter", "contour"))]
    pub fn outline(
        &self,
        neighbourhood: Neighbourhood,
    ) -> impl Iterator<Item = Pos> + Clone + use<'a> {
        let region = *self;
        self.positions().filter(move |&at| neighbourhood.around(at).any(|to| !region.contains(to)))
    }

    /// Each cell of the grid that touches the region and is not part of it, once.
    #[doc(alias("neighbors", "adjacent", "liberties"))]
    pub fn neighbours(
        &self,
        neighbourhood: Neighbourhood,
    ) -> impl Iterator<Item = Pos> + Clone + use<'a> {
        let region = *self;
        // Of the region's cells around a neighbour only the first gives it, so no list is needed.
        let is_given_by = move |at: Pos, neighbour: Pos| {
            region.frame.index_of(neighbour).is_some_and(|index| !region.marks.contains(index))
                && neighbourhood.around(neighbour).find(|&to| region.contains(to)) == Some(at)
        };
        self.positions()
            .flat_map(move |at| neighbourhood.around(at).filter(move |&to| is_given_by(at, to)))
    }

    /// Writes `value` at each position. `grid` need not be the one searched, nor of its size:
    /// positions outside it are left out.
    #[inline]
    pub fn paint<U: Clone>(&self, grid: &mut impl AsGridMut<U>, value: U) {
        let GridMut { cells, frame } = grid.as_grid_mut();
        let holds_all = frame.width >= self.frame.width && frame.height >= self.frame.height;
        if holds_all && frame.stride == self.frame.stride {
            for (start, bits) in self.marks.words() {
                paint_bits(&mut cells[start..], bits, &value);
            }
        } else {
            for index in self.positions().filter_map(|pos| frame.index_of(pos)) {
                cells[index] = value.clone();
            }
        }
    }
}

impl Default for Region<'_> {
    fn default() -> Self {
        static NONE: Marks = Marks::new();
        Self { marks: &NONE, frame: Frame::default() }
    }
}

impl fmt::Debug for Region<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.positions()).finish()
    }
}

//! The result of a search.

use core::fmt;

use super::bits::{ones, paint_bits};
use super::marks::Marks;
use super::shape::pos_of;
use crate::grid::{Bounds, Grid, Pos};

/// The cells that a [`Finder`](super::Finder) found. The default is the empty region.
///
/// It borrows the finder and not the grid, so the grid can be changed while it is held.
#[derive(Clone, Copy)]
pub struct Region<'a> {
    marks: &'a Marks,
    width: usize,
    height: usize,
}

impl<'a> Region<'a> {
    #[inline]
    pub(super) fn new<T>(marks: &'a Marks, grid: &Grid<T>) -> Self {
        Self { marks, width: grid.width(), height: grid.height() }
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
        // A negative coordinate becomes larger than any side.
        let (x, y) = (pos.x as u32 as usize, pos.y as u32 as usize);
        x < self.width && y < self.height && self.marks.contains(y * self.width + x)
    }

    /// Each cell once. The order may differ between strategies and between releases.
    #[inline]
    pub fn positions(&self) -> impl Iterator<Item = Pos> + Clone + use<'a> {
        let (words, width) = (self.marks.words(), self.width);
        words.flat_map(move |(start, bits)| ones(bits).map(move |bit| pos_of(start + bit, width)))
    }

    /// The smallest rectangle that holds the cells, or `None` if there are none.
    pub fn bounds(&self) -> Option<Bounds> {
        let mut cells = self.positions();
        let first = cells.next()?;
        Some(cells.fold(Bounds::new(first, first), Bounds::including))
    }

    /// Writes `value` at each position. `grid` need not be the one searched, nor of its size:
    /// positions outside it are left out.
    #[inline]
    pub fn paint<U: Clone>(&self, grid: &mut Grid<U>, value: U) {
        if grid.width() == self.width && grid.height() >= self.height {
            for (start, bits) in self.marks.words() {
                paint_bits(&mut grid.as_mut_slice()[start..], bits, &value);
            }
        } else {
            for pos in self.positions() {
                if let Some(cell) = grid.get_mut(pos) {
                    *cell = value.clone();
                }
            }
        }
    }
}

impl Default for Region<'_> {
    fn default() -> Self {
        static NONE: Marks = Marks::new();
        Self { marks: &NONE, width: 0, height: 0 }
    }
}

impl fmt::Debug for Region<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.positions()).finish()
    }
}

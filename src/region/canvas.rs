//! What a search works on: cells that are open until it takes them.
//!
//! Every strategy is written once against [`Canvas`], and so serves both finding and filling.

use core::ops::Range;

use super::bits::{WORD, all_pass, first_bits, paint_bits, passing_bits};
use super::marks::Marks;
use super::tile::{self, SIDE};

/// Cells by index. A cell is open if it belongs to the region and has not been taken.
///
/// A search adds work only when it takes a cell, and a canvas runs out of open cells whatever the
/// caller's predicate answers. So every search ends.
pub(super) trait Canvas {
    fn is_open(&self, index: usize) -> bool;

    /// Which of the `N` cells from `start` on are open. They may run past the last cell.
    fn open_bits<const N: usize>(&self, start: usize) -> u64;

    /// A quick test that the `N` cells from `start` on are all open, or all closed. It may miss.
    fn is_uniform<const N: usize>(&self, start: usize, open: bool) -> bool;

    /// Which cells are open in the [`tile`] whose first cell is `start`.
    fn open_tile(&self, start: usize, stride: usize) -> u64;

    /// Takes open cells of the tile whose first cell is `start`.
    fn take_tile(&mut self, start: usize, stride: usize, cells: u64);

    /// Takes an open cell.
    fn take(&mut self, index: usize);

    /// Takes open cells, counted from `start`.
    fn take_bits(&mut self, start: usize, bits: u64);

    /// Takes a run of open cells.
    fn take_run(&mut self, run: Range<usize>);

    /// Takes the cell if it is open, and says whether it was.
    #[inline(always)]
    fn try_take(&mut self, index: usize) -> bool {
        let is_open = self.is_open(index);
        if is_open {
            self.take(index);
        }
        is_open
    }
}

#[inline(always)]
fn starts_with<T, const N: usize>(cells: &[T], test: impl Fn(&T) -> bool) -> bool {
    let chunk = cells.first_chunk::<N>();
    chunk.is_some_and(|chunk| all_pass(chunk, chunk, |cell, _| test(cell)))
}

/// Leaves the grid alone, and marks the cells taken.
pub(super) struct Marking<'a, T, F> {
    pub cells: &'a [T],
    pub belongs: F,
    pub marks: &'a mut Marks,
}

impl<T, F: Fn(&T) -> bool> Canvas for Marking<'_, T, F> {
    #[inline(always)]
    fn is_open(&self, index: usize) -> bool {
        (self.belongs)(&self.cells[index]) && !self.marks.contains(index)
    }

    #[inline(always)]
    fn open_bits<const N: usize>(&self, start: usize) -> u64 {
        passing_bits::<T, N>(&self.cells[start..], &self.belongs) & !self.marks.window(start)
    }

    #[inline(always)]
    fn is_uniform<const N: usize>(&self, start: usize, open: bool) -> bool {
        let marked = self.marks.window(start) & first_bits(N);
        let cells = &self.cells[start..];
        if open {
            marked == 0 && starts_with::<T, N>(cells, &self.belongs)
        } else {
            marked == first_bits(N) || starts_with::<T, N>(cells, |cell| !(self.belongs)(cell))
        }
    }

    #[inline(always)]
    fn open_tile(&self, start: usize, stride: usize) -> u64 {
        let marked_rows = core::array::from_fn(|y| self.marks.window(start + y * stride) as u8);
        let marked = tile::transpose(u64::from_le_bytes(marked_rows));
        tile::read(&self.cells[start..], stride, &self.belongs) & !marked
    }

    #[inline]
    fn take_tile(&mut self, start: usize, stride: usize, cells: u64) {
        let rows: [u8; SIDE] = tile::transpose(cells).to_le_bytes();
        for (y, row) in rows.into_iter().enumerate() {
            self.marks.insert_window(start + y * stride, row.into());
        }
    }

    #[inline(always)]
    fn take(&mut self, index: usize) {
        self.marks.insert(index);
    }

    #[inline(always)]
    fn take_bits(&mut self, start: usize, bits: u64) {
        self.marks.insert_window(start, bits);
    }

    #[inline]
    fn take_run(&mut self, run: Range<usize>) {
        for start in run.clone().step_by(WORD) {
            self.take_bits(start, first_bits(WORD.min(run.end - start)));
        }
    }
}

/// Paints the cells taken. The new value does not belong, so the paint is the mark.
pub(super) struct Painting<'a, T, F> {
    cells: &'a mut [T],
    belongs: F,
    new: T,
    painted: usize,
}

impl<'a, T, F> Painting<'a, T, F> {
    #[inline]
    pub fn new(cells: &'a mut [T], belongs: F, new: T) -> Self {
        Self { cells, belongs, new, painted: 0 }
    }

    #[inline]
    pub fn painted(&self) -> usize {
        self.painted.min(self.cells.len())
    }

    /// Under a faulty predicate a painted cell can look open for ever, so the paint is rationed.
    #[inline(always)]
    fn has_paint(&self) -> bool {
        self.painted < self.cells.len()
    }
}

impl<T: Clone, F: Fn(&T) -> bool> Canvas for Painting<'_, T, F> {
    #[inline(always)]
    fn is_open(&self, index: usize) -> bool {
        (self.belongs)(&self.cells[index]) && self.has_paint()
    }

    #[inline(always)]
    fn open_bits<const N: usize>(&self, start: usize) -> u64 {
        if !self.has_paint() {
            return 0;
        }
        passing_bits::<T, N>(&self.cells[start..], &self.belongs)
    }

    #[inline(always)]
    fn is_uniform<const N: usize>(&self, start: usize, open: bool) -> bool {
        starts_with::<T, N>(&self.cells[start..], |cell| (self.belongs)(cell) == open)
    }

    #[inline(always)]
    fn open_tile(&self, start: usize, stride: usize) -> u64 {
        tile::read(&self.cells[start..], stride, &self.belongs)
    }

    #[inline(always)]
    fn take_tile(&mut self, start: usize, stride: usize, cells: u64) {
        self.painted += cells.count_ones() as usize;
        tile::paint(&mut self.cells[start..], stride, cells, &self.new);
    }

    #[inline(always)]
    fn take(&mut self, index: usize) {
        self.cells[index] = self.new.clone();
        self.painted += 1;
    }

    #[inline(always)]
    fn take_bits(&mut self, start: usize, bits: u64) {
        self.painted += paint_bits(&mut self.cells[start..], bits, &self.new);
    }

    #[inline(always)]
    fn take_run(&mut self, run: Range<usize>) {
        self.painted += run.len();
        match &mut self.cells[run] {
            // A call to `memset` costs more than one cell is worth.
            [cell] => *cell = self.new.clone(),
            cells => cells.fill(self.new.clone()),
        }
    }
}

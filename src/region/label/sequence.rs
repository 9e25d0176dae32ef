//! The cells of a grid as one sequence in reading order, whatever its stride.

use core::ops::Range;

use crate::grid::GridRef;
use crate::region::bits::{WORD, all_pass, chunk_bits, pair_bits, passing_bits};

pub(super) struct Sequence<'a, T> {
    cells: &'a [T],
    len: usize,
    width: usize,
    /// The cells between the end of one row and the start of the next.
    gap: usize,
}

impl<'a, T> Sequence<'a, T> {
    #[inline]
    pub fn new(GridRef { cells, frame }: GridRef<'a, T>) -> Self {
        let (width, gap) = (frame.width, frame.stride - frame.width);
        Self { cells, len: width * frame.height, width, gap }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn get(&self, index: usize) -> &'a T {
        if self.gap == 0 { &self.cells[index] } else { &self.rest_of_row(index)[0] }
    }

    #[inline]
    fn rest_of_row(&self, index: usize) -> &'a [T] {
        let y = index / self.width;
        &self.cells[index + y * self.gap..][..(y + 1) * self.width - index]
    }

    /// A bit for each cell that passes, in the block from `start` on.
    #[inline(always)]
    pub fn test(&self, start: usize, test: impl Fn(&T) -> bool) -> u64 {
        if self.gap == 0 {
            return passing_bits::<T, WORD>(&self.cells[start..], test);
        }
        self.compare_across_gaps(start..self.len.min(start + WORD), 0, |cell, _| test(cell))
    }

    /// A bit for each cell of `block` that is the `same` as the one `distance` before it.
    #[inline(never)]
    pub fn compare(
        &self,
        block: Range<usize>,
        distance: usize,
        same: &impl Fn(&T, &T) -> bool,
    ) -> u64 {
        let (first, end) = (block.start.max(distance), block.end);
        if first >= end {
            return 0;
        }
        if self.gap != 0 {
            return self.compare_across_gaps(first..end, distance, same) << (first - block.start);
        }
        let (later, earlier) = (&self.cells[first..end], &self.cells[first - distance..]);
        match (later.first_chunk::<WORD>(), earlier.first_chunk()) {
            (Some(a), Some(b)) if all_pass(a, b, same) => u64::MAX,
            (Some(a), Some(b)) => chunk_bits(a, b, same),
            _ => pair_bits(later, earlier, same) << (first - block.start),
        }
    }

    /// Compares in pieces, within which neither side reaches the end of a row.
    #[inline(never)]
    fn compare_across_gaps(
        &self,
        cells: Range<usize>,
        distance: usize,
        same: impl Fn(&T, &T) -> bool,
    ) -> u64 {
        let (mut bits, mut at) = (0, cells.start);
        while at < cells.end {
            let (later, earlier) = (self.rest_of_row(at), self.rest_of_row(at - distance));
            let len = later.len().min(earlier.len()).min(cells.end - at);
            bits |= pair_bits(&later[..len], earlier, &same) << (at - cells.start);
            at += len;
        }
        bits
    }
}

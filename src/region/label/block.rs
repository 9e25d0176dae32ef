//! Where runs start in 64 cells, and where they touch the row above.

use super::forest::Forest;
use crate::region::bits::{WORD, all_pass, chunk_bits, first_bits, ones, pair_bits};
use crate::region::shape::Shape;

/// Masks over one block. A link is a cell that equals a neighbour in the row above, less those
/// that would only join the same two runs again.
pub(super) struct Block {
    start: usize,
    pub background: u64,
    pub run_starts: u64,
    links_up: u64,
    links_up_left: u64,
    links_up_right: u64,
}

/// What a block turns out to be.
pub(super) enum Reading {
    /// Every cell equals the one above it, so it can take that cell's run and add none of its own.
    Repeat,
    Runs(Block),
}

/// Reads blocks in order, and carries over what one needs from the last.
pub(super) struct Blocks {
    shape: Shape,
    /// The first row that starts after the blocks read so far.
    next_y: usize,
    /// 1 if the last cell read equals the one above it.
    last_equals_up: u64,
    last_was_repeat: bool,
}

/// Masks over one block that depend on the grid's shape alone.
#[derive(Default)]
struct Rows {
    starts: u64,
    reach_left: u64,
    reach_right: u64,
}

impl Blocks {
    #[inline]
    pub fn new(shape: Shape) -> Self {
        Self { shape, next_y: 0, last_equals_up: 0, last_was_repeat: false }
    }

    /// Also says whether the block's first cell has yet to be joined to the one on its left.
    ///
    /// That is so at either end of a repeat, which cuts through any run that crosses there.
    #[inline(always)]
    pub fn read<T: PartialEq>(
        &mut self,
        cells: &[T],
        start: usize,
        background: impl FnOnce() -> u64,
    ) -> (Reading, bool) {
        let (width, end) = (self.shape.width, cells.len().min(start + WORD));
        let equals = |distance| equals_earlier(&cells[..end], start, distance);
        let rows = self.rows(start, end);
        let equals_up = equals(width);
        let is_repeat = equals_up == u64::MAX && width >= WORD;
        let is_cut = core::mem::replace(&mut self.last_was_repeat, is_repeat) || is_repeat;
        let needs_join = is_cut && rows.starts & 1 == 0 && cells[start] == cells[start - 1];
        if is_repeat {
            return (Reading::Repeat, needs_join);
        }
        let run_starts = (!equals(1) | rows.starts | u64::from(is_cut)) & first_bits(end - start);

        let background = background();
        let equals_up = equals_up & !background;
        let left_equals_up = equals_up << 1 | self.last_equals_up;
        self.last_equals_up = equals_up >> (WORD - 1);

        // A diagonal adds nothing below an equal cell, or in the middle of a run.
        let (mut links_up_left, mut links_up_right) = (0, 0);
        if self.shape.has_diagonals() && width > 1 {
            let unlinked = !equals_up & !background;
            let run_ends = run_starts >> 1 | 1 << (end - start - 1);
            links_up_left = equals(width + 1) & unlinked & run_starts & rows.reach_left;
            links_up_right = equals(width - 1) & unlinked & run_ends & rows.reach_right;
        }
        let links_up = equals_up & (run_starts | !left_equals_up);
        let block =
            Block { start, background, run_starts, links_up, links_up_left, links_up_right };
        (Reading::Runs(block), needs_join)
    }

    #[inline(always)]
    fn rows(&mut self, start: usize, end: usize) -> Rows {
        let shape = self.shape;
        let mut rows = Rows::default();
        // The block may begin in the middle of the row before.
        let first_y = self.next_y.saturating_sub(1);
        while self.next_y * shape.width < end {
            rows.starts |= 1 << (self.next_y * shape.width - start);
            self.next_y += 1;
        }
        if shape.has_diagonals() {
            let cells_before = |index: usize| match index.clamp(start, end) - start {
                0 => 0,
                count => first_bits(count),
            };
            let between = |from, to| cells_before(to) & !cells_before(from);
            for y in first_y..self.next_y {
                let (first, next) = (y * shape.width, (y + 1) * shape.width);
                let reach = shape.reach(y);
                rows.reach_left |= u64::from(reach.left) * between(first + 1, next);
                rows.reach_right |= u64::from(reach.right) * between(first, next - 1);
            }
        }
        rows
    }
}

/// A bit for each cell from `start` on that equals the one `distance` before it.
#[inline(never)]
fn equals_earlier<T: PartialEq>(cells: &[T], start: usize, distance: usize) -> u64 {
    let first = start.max(distance);
    if first >= cells.len() {
        return 0;
    }
    let (later, earlier) = (&cells[first..], &cells[first - distance..cells.len() - distance]);
    match (later.first_chunk::<WORD>(), earlier.first_chunk()) {
        (Some(a), Some(b)) if all_pass(a, b, T::eq) => u64::MAX,
        (Some(a), Some(b)) => chunk_bits(a, b, T::eq),
        _ => pair_bits(later, earlier, T::eq) << (first - start),
    }
}

impl Block {
    /// Joins the runs at both ends of each link. `runs` holds the number of each cell's run.
    #[inline(always)]
    pub fn join_runs(&self, runs: &[u32], width: usize, forest: &mut Forest<'_>) {
        let ends =
            |place, distance| (runs[self.start + place], runs[self.start + place - distance]);
        let first_links = first_in_each_run(self.links_up, self.run_starts);
        for place in ones(first_links) {
            let (run, above) = ends(place, width);
            forest.attach(run, above);
        }
        let mut join = |links, distance| {
            for place in ones(links) {
                let (run, above) = ends(place, distance);
                forest.join(run, above);
            }
        };
        join(self.links_up & !first_links, width);
        if self.links_up_left | self.links_up_right != 0 {
            join(self.links_up_left, width + 1);
            join(self.links_up_right, width - 1);
        }
    }
}

/// The first of `bits` in each run that starts in this block.
///
/// Adding sends a carry from each start, which stops at the first such bit or at the run's end.
#[inline(always)]
fn first_in_each_run(bits: u64, run_starts: u64) -> u64 {
    let passes_carry = !bits & !(run_starts >> 1);
    passes_carry.wrapping_add(run_starts) & bits
}

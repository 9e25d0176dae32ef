//! Where runs start in a block of 64 cells, and where they touch the row above.
//!
//! This is run-based connected-component labelling. A run is a stretch of equal cells in one row. Each
//! run is a node of a union-find [`Forest`], and two runs that touch and are equal are joined.
//!
//! Comparing one cell at a time with its neighbours costs a branch that is hard to predict. Instead a
//! whole block is compared with the cells 1 before it, and with those a row before it, which the
//! compiler vectorises. Each comparison gives a mask, and the rest is arithmetic on masks:
//!
//! ```text
//! above       a a b b b a c
//! cells       a a a b b b b
//! run_starts  # . . # . . .    differs from the cell to its left, or starts a row
//! equals_up   # # . # # . .    equals the cell above it
//! links_up    # . . # . . .    the first of each stretch of those within a run
//! ```
//!
//! Where two runs overlap, every cell of the overlap equals the one above it. One join is enough, so
//! `links_up` keeps only the first of those cells:
//!
//! ```text
//! for each block:
//!     run_starts = !equals(1) | row starts
//!     equals_up  = equals(width)
//!     links_up   = equals_up & (run_starts | !(equals_up << 1))
//!     add a node for each bit of run_starts
//!     for each bit of links_up: join the run of that cell and the run of the cell above it
//! ```
//!
//! Bit 0 is the block's first cell, so `<< 1` gives each cell the bit of its left neighbour.
//!
//! Each link joins two runs, so the work left is in proportion to the runs and not to the cells.
//! Diagonal links come from two more comparisons. Blocks take no notice of where rows end, so
//! that a narrow board fills its words too: the masks in [`Rows`] cut the links that would wrap.

use super::forest::Forest;
use super::sequence::Sequence;
use crate::region::bits::{WORD, first_after_each, first_bits, ones};
use crate::region::lattice::Lattice;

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
    lattice: Lattice,
    /// The first row that starts after the blocks read so far.
    next_y: usize,
    /// 1 if the last cell read equals the one above it.
    last_equals_up: u64,
    last_was_repeat: bool,
}

/// Masks over one block that depend on the grid's shape alone.
#[derive(Default)]
struct Rows {
    /// The first cell of each row.
    starts: u64,
    /// The cells that have a neighbour above and to the left.
    reach_left: u64,
    /// The cells that have a neighbour above and to the right.
    reach_right: u64,
}

impl Blocks {
    #[inline]
    pub fn new(lattice: Lattice) -> Self {
        Self { lattice, next_y: 0, last_equals_up: 0, last_was_repeat: false }
    }

    /// Also says whether the block's first cell has yet to be joined to the one on its left.
    ///
    /// That is so at either end of a repeat, which cuts through any run that crosses there.
    #[inline(always)]
    pub fn read<T>(
        &mut self,
        cells: &Sequence<'_, T>,
        start: usize,
        same: &impl Fn(&T, &T) -> bool,
        background: impl FnOnce() -> u64,
    ) -> (Reading, bool) {
        let (width, end) = (self.lattice.width, cells.len().min(start + WORD));
        let equals = |distance| cells.compare(start..end, distance, same);
        let rows = self.rows(start, end);
        let equals_up = equals(width);
        // In a narrower grid some of the cells above are in this block, and have no run to copy yet.
        let is_repeat = equals_up == u64::MAX && width >= WORD;
        let is_cut = core::mem::replace(&mut self.last_was_repeat, is_repeat) || is_repeat;
        let needs_join =
            is_cut && rows.starts & 1 == 0 && same(cells.get(start), cells.get(start - 1));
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
        if self.lattice.has_diagonals() && width > 1 {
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
        let lattice = self.lattice;
        let mut rows = Rows::default();
        // The block may begin in the middle of the row before.
        let first_y = self.next_y.saturating_sub(1);
        while self.next_y * lattice.width < end {
            rows.starts |= 1 << (self.next_y * lattice.width - start);
            self.next_y += 1;
        }
        if lattice.has_diagonals() {
            let cells_before = |index: usize| match index.clamp(start, end) - start {
                0 => 0,
                count => first_bits(count),
            };
            let between = |from, to| cells_before(to) & !cells_before(from);
            for y in first_y..self.next_y {
                let (first, next) = (y * lattice.width, (y + 1) * lattice.width);
                let reach = lattice.reach(y);
                rows.reach_left |= u64::from(reach.left) * between(first + 1, next);
                rows.reach_right |= u64::from(reach.right) * between(first, next - 1);
            }
        }
        rows
    }
}

impl Block {
    /// Joins the runs at both ends of each link. `runs` holds the number of each cell's run.
    #[inline(always)]
    pub fn join_runs(&self, runs: &[u32], width: usize, forest: &mut Forest<'_>) {
        let ends =
            |place, distance| (runs[self.start + place], runs[self.start + place - distance]);
        // A run is still a root at its first link, so that link needs no search in the forest.
        let (first_links, _) = first_after_each(self.run_starts, self.links_up);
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

//! Joining the runs of a grid of two values.
//!
//! The work is in proportion to the runs, and nothing is written for a cell until its label is
//! known. With eight neighbours the rows go in pairs, as in Lee's BMRS: any two cells in
//! neighbouring columns of a pair touch, so a run of `top | bottom` is connected. That leaves far
//! fewer runs. Otherwise each row is a band by itself.
//!
//! ```text
//! above   ..####...##.    the last row of the band above
//! top     .#.#........
//! bottom  ..#...##..#.
//! runs    .aaa..bb..c.    a is linked upward; b and c are not, and get new nodes
//! ```
//!
//! Runs are numbered in order, so the run at a column is found by counting the starts up to it. A
//! link is a column where the two facing rows overlap, after each is widened by a cell if diagonals
//! count. Only the first link between two runs matters. A run's first link gives it the node of the
//! run above, and each later link joins two nodes in the [`Forest`].
//!
//! Labels must come in reading order. So among a pair's new nodes, the runs that have a cell in the
//! top row come before those that have none.

use super::forest::Forest;
use super::rows::{Band, BitRows, Shifter, count_up_to};
use crate::region::bits::{WORD, first_after_each};
use crate::region::lattice::Lattice;

/// In place of a node: the run has no link upward.
const UNLINKED: u32 = 0;
/// In place of a node: the run has no cell in the top row of its pair.
const BOTTOM_ONLY: u32 = u32::MAX;

/// The entries needed for the runs of any grid that [`BitRows`] takes, and for entry 0.
pub(super) const fn room_for(cells: usize) -> usize {
    1 + cells / 2 + cells / WORD + 2 * WORD
}

/// Gives each run its node, from entry 1 of `nodes` on, and returns the number of the last run.
pub(super) fn join_runs(
    rows: BitRows<'_>,
    lattice: Lattice,
    nodes: &mut [u32],
    forest: &mut Forest<'_>,
) -> usize {
    let mut joiner = Joiner { nodes, forest, lattice, before_above: 0, last_run: 0 };
    joiner.nodes[0] = 0;
    let mut above: Option<Band<'_>> = None;
    for band in rows.bands(lattice.has_all_diagonals()) {
        match above {
            Some(above) if band.repeats(&above) => {}
            _ if lattice.has_all_diagonals() => joiner.add::<true, true>(band, above),
            _ if lattice.has_diagonals() => joiner.add::<true, false>(band, above),
            _ => joiner.add::<false, false>(band, above),
        }
        above = Some(band);
    }
    joiner.last_run
}

struct Joiner<'a, 'f> {
    nodes: &'a mut [u32],
    forest: &'a mut Forest<'f>,
    lattice: Lattice,
    /// The last run before those of the band above.
    before_above: usize,
    last_run: usize,
}

/// The runs of a band in the word at hand.
#[derive(Default)]
struct Runs {
    starts: u64,
    /// The last run that starts in an earlier word.
    earlier: usize,
    shifter: Shifter,
}

impl Runs {
    fn after(earlier: usize) -> Self {
        Self { earlier, ..Self::default() }
    }

    #[inline(always)]
    fn enter(&mut self, cells: u64) {
        self.starts = cells & !self.shifter.shift(cells);
    }

    #[inline(always)]
    fn leave(&mut self) {
        self.earlier += self.starts.count_ones() as usize;
    }

    /// The last run that starts at or before the lowest set bit of `cursor`.
    #[inline(always)]
    fn at(&self, cursor: u64) -> usize {
        self.earlier + count_up_to(cursor, self.starts)
    }
}

/// Calls `visit` with `bits`, then without its lowest set bit, and so on while any is left.
#[inline(always)]
fn for_each_cursor(mut bits: u64, mut visit: impl FnMut(u64)) {
    while bits != 0 {
        visit(bits);
        bits &= bits - 1;
    }
}

impl Joiner<'_, '_> {
    #[inline(always)]
    fn add<const DIAGONALS: bool, const PAIRS: bool>(
        &mut self,
        band: Band<'_>,
        above: Option<Band<'_>>,
    ) {
        let (nodes, forest) = (&mut *self.nodes, &mut *self.forest);
        let first_run = self.last_run + 1;
        // The first band is linked to itself, with every cell masked out.
        let (above, exists) = above.map_or((band, 0), |above| (above, u64::MAX));
        let reach = self.lattice.reach(band.y);
        let widen = |wanted: bool| if PAIRS || DIAGONALS && wanted { u64::MAX } else { 0 };
        let (widen_top, widen_above) = (widen(reach.right), widen(reach.left));

        let (mut ours, mut theirs) = (Runs::after(self.last_run), Runs::after(self.before_above));
        let (mut top_shifter, mut above_shifter) = (Shifter::default(), Shifter::default());
        let (mut pair_is_unlinked, mut run_is_unlinked) = (false, false);
        let (mut in_bottom_only_run, mut has_bottom_only_runs) = (false, false);
        let (words, mut all_links) = (band.top.len(), 0);
        let [top, bottom, above_top, above_bottom] =
            [band.top, band.bottom, above.top, above.bottom].map(|row| &row[..words]);
        for word in 0..words {
            let (top, facing) = (top[word], above_bottom[word] & exists);
            let cells = if PAIRS { top | bottom[word] } else { top };
            ours.enter(cells);
            theirs.enter(if PAIRS { facing | above_top[word] } else { facing });
            let overlap = (top | top_shifter.shift(top) & widen_top)
                & (facing | above_shifter.shift(facing) & widen_above);
            // Most words of a picture only carry on with runs that are linked already, or have none.
            let may_link = overlap != 0 && (pair_is_unlinked | run_is_unlinked);
            if ours.starts | theirs.starts == 0 && !(may_link | in_bottom_only_run) {
                continue;
            }
            let pairs = ours.starts | theirs.starts | u64::from(pair_is_unlinked);
            let (links, first_links);
            (links, pair_is_unlinked) = first_after_each(pairs, overlap);
            (first_links, run_is_unlinked) =
                first_after_each(ours.starts | u64::from(run_is_unlinked), overlap);

            all_links |= links;
            if ours.starts != 0 {
                nodes[ours.earlier + 1..][..WORD / 2].fill(UNLINKED);
            }
            for_each_cursor(first_links, |link| nodes[ours.at(link)] = nodes[theirs.at(link)]);
            for_each_cursor(links & !first_links, |link| {
                forest.join(nodes[ours.at(link)], nodes[theirs.at(link)]);
            });
            if PAIRS {
                // A carry runs from each start along the cells with nothing on top. Where it leaves
                // the run, the whole run was such.
                let low = cells & !top;
                let sum;
                (sum, in_bottom_only_run) =
                    low.overflowing_add(ours.starts & low | u64::from(in_bottom_only_run));
                for_each_cursor(sum & !cells, |end| nodes[ours.at(end)] = BOTTOM_ONLY);
                has_bottom_only_runs |= sum & !cells != 0;
            }
            ours.leave();
            theirs.leave();
        }
        if in_bottom_only_run {
            (nodes[ours.earlier], has_bottom_only_runs) = (BOTTOM_ONLY, true);
        }

        (self.before_above, self.last_run) = (self.last_run, ours.earlier);
        let runs = &mut nodes[first_run..ours.earlier + 1];
        if all_links == 0 && !has_bottom_only_runs {
            let first = forest.last_node() + 1;
            forest.grow_to(forest.last_node() + runs.len() as u32);
            return runs.iter_mut().enumerate().for_each(|(run, node)| *node = first + run as u32);
        }
        give_new_nodes(runs, UNLINKED, forest);
        if has_bottom_only_runs {
            give_new_nodes(runs, BOTTOM_ONLY, forest);
        }
    }
}

/// Replaces each `placeholder` with a new node, without a branch that would be a coin toss.
#[inline]
fn give_new_nodes(runs: &mut [u32], placeholder: u32, forest: &mut Forest<'_>) {
    let mut last = forest.last_node();
    for node in runs {
        let is_new = u32::from(*node == placeholder);
        last += is_new;
        *node ^= (placeholder ^ last) & is_new.wrapping_neg();
    }
    forest.grow_to(last);
}

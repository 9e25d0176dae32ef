//! The open list of a feature space search (FESS, by Shoham and Schaeffer).
//!
//! Positions with the same features share a cell, and each cell has a queue of untried moves. The
//! cells take turns, so a line that looks good and leads nowhere cannot use up the search.

use alloc::collections::{BTreeMap, BinaryHeap};
use core::cmp::Reverse;
use core::ops::Bound;

/// The least cell `C` is the best, and the least move `M` is tried first.
pub(super) struct FeatureSpace<C, M> {
    cells: BTreeMap<C, BinaryHeap<Reverse<M>>>,
    /// Where the rotation stands.
    last: Option<C>,
    is_turn_of_best: bool,
    moves: usize,
}

impl<C: Copy + Ord, M: Ord> FeatureSpace<C, M> {
    pub fn new() -> Self {
        Self { cells: BTreeMap::new(), last: None, is_turn_of_best: false, moves: 0 }
    }

    /// A queue may have room for twice its moves.
    pub fn bytes(&self) -> usize {
        2 * self.moves * size_of::<M>()
    }

    pub fn file(&mut self, cell: C, moves: impl ExactSizeIterator<Item = M>) {
        if moves.len() > 0 {
            self.moves += moves.len();
            self.cells.entry(cell).or_default().extend(moves.map(Reverse));
        }
    }

    /// The next move to try, and its cell. The best cell has every second turn.
    pub fn take(&mut self) -> Option<(C, M)> {
        self.is_turn_of_best = !self.is_turn_of_best;
        let mut cell = *self.cells.first_key_value()?.0;
        if !self.is_turn_of_best {
            let after = self.last.map_or(Bound::Unbounded, Bound::Excluded);
            cell = self.cells.range((after, Bound::Unbounded)).next().map_or(cell, |(&it, _)| it);
            self.last = Some(cell);
        }
        let queue = self.cells.get_mut(&cell)?;
        let Reverse(mv) = queue.pop()?;
        self.moves -= 1;
        if queue.is_empty() {
            self.cells.remove(&cell);
        }
        Some((cell, mv))
    }
}

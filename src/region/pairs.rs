//! The search by a rule on each pair of neighbours.
//!
//! Whether a cell is open then depends on the side from which it is entered, so the strategies
//! that test many cells at once do not apply. It goes breadth first, which also gives distances.

use super::lattice::Lattice;
use super::{Finder, Region};
use crate::grid::{GridRef, Neighbourhood, Pos};

impl Finder {
    /// Calls `found` with each cell, and its steps from the nearest seed.
    pub(super) fn search_pairs<T>(
        &mut self,
        GridRef { cells, frame }: GridRef<'_, T>,
        seeds: impl IntoIterator<Item = Pos>,
        neighbourhood: Neighbourhood,
        joins: impl Fn(&T, &T) -> bool,
        mut found: impl FnMut(Pos, u32),
    ) -> Region<'_> {
        let (marks, queue) = (&mut self.marks, &mut self.work.queue);
        let lattice = Lattice::new(frame, neighbourhood);
        marks.reset(cells.len());
        queue.clear();
        for seed in seeds.into_iter().filter_map(|seed| lattice.coord(seed)) {
            if !marks.contains(lattice.index(seed)) {
                marks.insert(lattice.index(seed));
                queue.push_back(seed);
            }
        }
        let (mut steps, mut left_at_this_distance) = (0, queue.len());
        while let Some(coord) = queue.pop_front() {
            found(coord.pos(), steps);
            let from = &cells[lattice.index(coord)];
            lattice.for_each_neighbour(coord, |next, index| {
                if !marks.contains(index) && joins(from, &cells[index]) {
                    marks.insert(index);
                    queue.push_back(next);
                }
            });
            left_at_this_distance -= 1;
            if left_at_this_distance == 0 {
                (steps, left_at_this_distance) = (steps + 1, queue.len());
            }
        }
        Region::new(marks, frame)
    }
}

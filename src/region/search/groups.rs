//! The search that the built-in games use for their groups.
//!
//! A [`Finder`] chooses its strategy as it runs, so a program that has one holds the code of all
//! six, once for each kind of cell and predicate: some 20 KB each on a microcontroller. A game's
//! groups are small, and for those `Auto` only ever goes cell by cell, or floods one word.

use super::{Lattice, Stack, cells, one_word};
use crate::grid::{AsGridRef, Grid, GridRef, Neighbourhood, Pos};
use crate::region::canvas::Marking;
use crate::region::marks::Marks;
use crate::region::{Finder, Region};

/// A user's [`Finder`], or a game's own [`GroupFinder`].
pub(crate) trait FindGroups {
    /// As [`Finder::find_by`].
    fn group_by<T>(
        &mut self,
        grid: &Grid<T>,
        seeds: impl IntoIterator<Item = Pos>,
        neighbourhood: Neighbourhood,
        belongs: impl Fn(&T) -> bool,
    ) -> Region<'_>;

    /// As [`Finder::find`].
    #[inline]
    fn group<T: PartialEq>(
        &mut self,
        grid: &Grid<T>,
        seed: Pos,
        neighbourhood: Neighbourhood,
    ) -> Region<'_> {
        let Some(wanted) = grid.get(seed) else { return Region::default() };
        self.group_by(grid, [seed], neighbourhood, move |cell| cell == wanted)
    }
}

impl FindGroups for Finder {
    #[inline]
    fn group_by<T>(
        &mut self,
        grid: &Grid<T>,
        seeds: impl IntoIterator<Item = Pos>,
        neighbourhood: Neighbourhood,
        belongs: impl Fn(&T) -> bool,
    ) -> Region<'_> {
        self.find_by(grid, seeds, neighbourhood, belongs)
    }
}

#[derive(Default)]
pub(crate) struct GroupFinder {
    marks: Marks,
    stack: Stack,
}

impl GroupFinder {
    /// Makes room for the worst case on a board of this size, so that no search on one allocates.
    pub fn reserve(&mut self, width: usize, height: usize) {
        self.marks.reset(width * height);
        if !one_word::fits(width, height) {
            // The worst case is far from the usual one, so a refusal is no reason to stop.
            let _ = self.stack.try_reserve_exact(width * height);
        }
    }
}

impl FindGroups for GroupFinder {
    #[inline]
    fn group_by<T>(
        &mut self,
        grid: &Grid<T>,
        seeds: impl IntoIterator<Item = Pos>,
        neighbourhood: Neighbourhood,
        belongs: impl Fn(&T) -> bool,
    ) -> Region<'_> {
        let GridRef { cells, frame } = grid.as_grid_ref();
        let lattice = Lattice::new(frame, neighbourhood);
        self.marks.reset(cells.len());
        let mut canvas = Marking { cells, belongs, marks: &mut self.marks };
        for seed in seeds.into_iter().filter_map(|seed| lattice.coord(seed)) {
            match one_word::fits(lattice.stride, lattice.height) {
                true => one_word::search(&mut canvas, lattice, seed),
                false => cells::by_stack(&mut canvas, lattice, seed, &mut self.stack),
            }
        }
        Region::new(&self.marks, frame)
    }
}

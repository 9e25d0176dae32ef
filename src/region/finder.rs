//! The reusable search.

use alloc::vec::Vec;

use super::Strategy;
use crate::grid::{Bounds, Grid, Neighbourhood, Pos};

/// Finds regions, and keeps its memory from one search to the next.
#[derive(Clone, Debug, Default)]
pub struct Finder {
    cells: Vec<Pos>,
    seen: Vec<bool>,
}

impl Finder {
    /// A finder with the default strategy.
    pub fn new() -> Self {
        Self::default()
    }

    /// A finder with the given strategy.
    pub fn with_strategy(_strategy: Strategy) -> Self {
        Self::default()
    }

    /// Makes room for any search on a grid of this size.
    pub fn reserve(&mut self, width: usize, height: usize) {
        self.cells.reserve(width * height);
        self.seen.reserve(width * height);
    }

    /// The cells that equal the one at `seed` and are connected to it.
    pub fn find<T: PartialEq>(
        &mut self,
        grid: &Grid<T>,
        seed: Pos,
        neighbourhood: Neighbourhood,
    ) -> Region<'_> {
        self.find_by(grid, [seed], neighbourhood, |cell| {
            Some(cell) == grid.get(seed)
        })
    }

    /// The cells that belong and are connected to a seed.
    pub fn find_by<T>(
        &mut self,
        grid: &Grid<T>,
        seeds: impl IntoIterator<Item = Pos>,
        neighbourhood: Neighbourhood,
        belongs: impl Fn(&T) -> bool,
    ) -> Region<'_> {
        self.cells.clear();
        self.seen.clear();
        self.seen.resize(grid.len(), false);
        let mut visit = |cells: &mut Vec<Pos>, pos| {
            if grid.index_of(pos).is_some_and(|i| {
                belongs(&grid[pos]) && !core::mem::replace(&mut self.seen[i], true)
            }) {
                cells.push(pos);
            }
        };
        seeds
            .into_iter()
            .for_each(|seed| visit(&mut self.cells, seed));
        let mut next = 0;
        while let Some(&pos) = self.cells.get(next) {
            next += 1;
            neighbourhood
                .around(pos)
                .for_each(|pos| visit(&mut self.cells, pos));
        }
        Region(&self.cells)
    }

    /// Finds the region of `seed`, writes `value` to it, and counts its cells.
    pub fn fill<T: PartialEq + Clone>(
        &mut self,
        grid: &mut Grid<T>,
        seed: Pos,
        neighbourhood: Neighbourhood,
        value: T,
    ) -> usize {
        let region = self.find(grid, seed, neighbourhood);
        region.paint(grid, value);
        region.len()
    }
}

/// The cells that a search found.
#[derive(Clone, Copy, Debug, Default)]
pub struct Region<'a>(&'a [Pos]);

impl<'a> Region<'a> {
    /// The number of cells.
    pub fn len(&self) -> usize {
        self.0.len()
    }
    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
    /// Whether `pos` is one of them.
    pub fn contains(&self, pos: Pos) -> bool {
        self.0.contains(&pos)
    }
    /// The cells, in no particular order.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + Clone + use<'a> {
        self.0.iter().copied()
    }
    /// The smallest rectangle around them.
    pub fn bounds(&self) -> Option<Bounds> {
        let first = *self.0.first()?;
        Some(
            self.cells()
                .fold(Bounds::new(first, first), Bounds::including),
        )
    }
    /// Writes `value` to those inside `grid`.
    pub fn paint<U: Clone>(&self, grid: &mut Grid<U>, value: U) {
        for pos in self.cells() {
            if let Some(cell) = grid.get_mut(pos) {
                *cell = value.clone();
            }
        }
    }
}

//! Numbering every region of a grid.

use alloc::vec::Vec;

use super::Finder;
use crate::grid::{Grid, Neighbourhood, Pos};

/// The number of each cell's region, from 1 in reading order.
#[derive(Clone, Debug, Default)]
pub struct Labels {
    grid: Grid<u32>,
    components: Vec<Component>,
    finder: Finder,
}

/// One labelled region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Component {
    first: Pos,
    len: usize,
}

#[expect(clippy::len_without_is_empty, reason = "it is never empty")]
impl Component {
    /// Its first cell in reading order.
    pub const fn first(&self) -> Pos {
        self.first
    }
    /// The number of its cells.
    pub const fn len(&self) -> usize {
        self.len
    }
}

impl Labels {
    /// The labels of an empty grid.
    pub fn new() -> Self {
        Self::default()
    }

    /// Numbers every region of equal cells.
    pub fn label<T: PartialEq>(&mut self, grid: &Grid<T>, neighbourhood: Neighbourhood) {
        self.label_except(grid, neighbourhood, |_| false);
    }

    /// Numbers every region but the background.
    pub fn label_except<T: PartialEq>(
        &mut self,
        grid: &Grid<T>,
        neighbourhood: Neighbourhood,
        is_background: impl Fn(&T) -> bool,
    ) {
        self.grid = grid.map(|_| 0);
        self.components.clear();
        for (first, cell) in grid.enumerate() {
            if self.grid[first] == 0 && !is_background(cell) {
                let region = self.finder.find(grid, first, neighbourhood);
                self.components.push(Component {
                    first,
                    len: region.len(),
                });
                region.paint(&mut self.grid, self.components.len() as u32);
            }
        }
    }

    /// The number of regions.
    pub fn count(&self) -> usize {
        self.components.len()
    }
    /// The label at `pos`, or `None` for background or outside the grid.
    pub fn get(&self, pos: Pos) -> Option<u32> {
        self.grid.get(pos).copied().filter(|&label| label != 0)
    }
    /// Every cell's label, with 0 for background.
    pub const fn as_grid(&self) -> &Grid<u32> {
        &self.grid
    }
    /// Each region, in the order of the labels.
    pub fn regions(
        &mut self,
    ) -> impl ExactSizeIterator<Item = Component> + DoubleEndedIterator + Clone {
        self.components.iter().copied()
    }
}

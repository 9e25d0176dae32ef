//! Connected cells: flood fill from a seed, and labelling of a whole grid.

mod finder;
mod labels;
mod strategy;

pub use finder::{Finder, Region};
pub use labels::{Component, Labels};
pub use strategy::{ParseStrategyError, Strategy};

use crate::grid::{Grid, Neighbourhood, Pos};

/// Writes `value` to the cells that equal the one at `seed` and are connected to it, and counts
/// them. For many fills, keep a [`Finder`].
pub fn flood_fill<T: PartialEq + Clone>(
    grid: &mut Grid<T>,
    seed: Pos,
    neighbourhood: Neighbourhood,
    value: T,
) -> usize {
    Finder::new().fill(grid, seed, neighbourhood, value)
}

/// Numbers every region of equal cells. For many grids, keep the [`Labels`] and reuse them.
pub fn label<T: PartialEq>(grid: &Grid<T>, neighbourhood: Neighbourhood) -> Labels {
    let mut labels = Labels::new();
    labels.label(grid, neighbourhood);
    labels
}

//! The reusable search.

use core::fmt;

use super::canvas::{Marking, Painting};
use super::marks::Marks;
use super::search::Work;
use super::shape::Shape;
use super::{Region, Strategy};
use crate::grid::{Grid, Neighbourhood, Pos};
use crate::limits::MAX_GRID_CELLS;

/// Finds and fills regions, and keeps its memory from one search to the next.
///
/// A search takes time in proportion to the region, not the grid. It allocates only if it needs
/// more room than every search before it, and never after [`reserve`](Self::reserve). One finder
/// serves grids of any size and cell type. A clone has the same strategy and starts without memory.
///
/// ```
/// use tilefall::region::{Finder, Strategy};
/// use tilefall::{Grid, Neighbourhood, Pos};
///
/// let heights = Grid::try_from([[0, 1, 9, 2], [2, 8, 9, 0]])?;
/// let mut finder = Finder::with_strategy(Strategy::Scanline);
/// let sea = finder.find_by(&heights, [Pos::new(0, 0)], Neighbourhood::Four, |&h| h < 5);
/// assert_eq!(sea.len(), 3);
/// assert!(!sea.contains(Pos::new(3, 1)));
/// # Ok::<(), tilefall::grid::SizeError>(())
/// ```
#[derive(Default)]
pub struct Finder {
    strategy: Strategy,
    marks: Marks,
    work: Work,
}

impl Finder {
    /// A finder with the default strategy. It allocates nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A finder with the given strategy.
    pub fn with_strategy(strategy: Strategy) -> Self {
        Self { strategy, ..Self::default() }
    }

    /// The strategy that it uses.
    pub const fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// Makes room for the worst case on a grid of this size, so that no search on one allocates.
    ///
    /// It does nothing for a size that no [`Grid`] can have. If the allocator refuses the room,
    /// searches ask for what they need as they go.
    pub fn reserve(&mut self, width: usize, height: usize) {
        let cells = width.saturating_mul(height);
        if cells <= MAX_GRID_CELLS {
            self.marks.reset(cells);
            self.work.reserve(self.strategy, width, height);
        }
    }

    /// The cells that equal the one at `seed` and are connected to it.
    ///
    /// The region is empty if `seed` is outside the grid, or its cell does not equal itself (NaN).
    #[inline]
    pub fn find<T: PartialEq>(
        &mut self,
        grid: &Grid<T>,
        seed: Pos,
        neighbourhood: Neighbourhood,
    ) -> Region<'_> {
        match grid.get(seed) {
            Some(wanted) => self.find_by(grid, [seed], neighbourhood, move |cell| cell == wanted),
            None => Region::default(),
        }
    }

    /// The cells for which `belongs` holds, and that such cells connect to one of the `seeds`.
    ///
    /// Seeds outside the grid, and seeds that do not belong, are skipped. `belongs` may be asked
    /// about any cell, and more than once. If its answers vary, which cells are found is
    /// unspecified, but the search still ends.
    #[inline]
    pub fn find_by<T>(
        &mut self,
        grid: &Grid<T>,
        seeds: impl IntoIterator<Item = Pos>,
        neighbourhood: Neighbourhood,
        belongs: impl Fn(&T) -> bool,
    ) -> Region<'_> {
        let shape = Shape::of(grid, neighbourhood);
        self.marks.reset(grid.len());
        let mut canvas = Marking { cells: grid.as_slice(), belongs, marks: &mut self.marks };
        for seed in seeds.into_iter().filter_map(|seed| shape.spot(seed)) {
            self.work.search(self.strategy, &mut canvas, shape, seed);
        }
        Region::new(&self.marks, grid)
    }

    /// Writes `value` to the cells that [`find`](Self::find) would give, and counts them.
    ///
    /// This is quicker than finding and then painting. `value` may equal the old one.
    #[inline]
    pub fn flood_fill<T: PartialEq + Clone>(
        &mut self,
        grid: &mut Grid<T>,
        seed: Pos,
        neighbourhood: Neighbourhood,
        value: T,
    ) -> usize {
        let shape = Shape::of(grid, neighbourhood);
        let Some(spot) = shape.spot(seed) else {
            return 0;
        };
        let old = grid.as_slice()[shape.index(spot)].clone();
        if value == old {
            return self.find_and_paint(grid, seed, neighbourhood, value);
        }
        let mut canvas = Painting::new(grid.as_mut_slice(), old, value);
        self.work.search(self.strategy, &mut canvas, shape, spot);
        canvas.painted()
    }

    /// Equal values can still differ, as 0.0 and -0.0 do, so the paint goes on all the same.
    #[cold]
    fn find_and_paint<T: PartialEq + Clone>(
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

impl Clone for Finder {
    fn clone(&self) -> Self {
        Self::with_strategy(self.strategy)
    }

    fn clone_from(&mut self, source: &Self) {
        self.strategy = source.strategy;
    }
}

impl fmt::Debug for Finder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Finder").field("strategy", &self.strategy).finish_non_exhaustive()
    }
}

//! The reusable search.

use alloc::vec::Vec;
use core::fmt;

use super::canvas::{Marking, Painting};
use super::lattice::Lattice;
use super::marks::Marks;
use super::search::Work;
use super::{Region, Strategy};
use crate::grid::{AsGridMut, AsGridRef, GridMut, GridRef, Neighbourhood, Pos};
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
    pub(super) marks: Marks,
    pub(super) work: Work,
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
    /// For a [`GridRef`], give its stride as the width. The searches by a rule on pairs take the
    /// list of [`Strategy::Queue`], so only that strategy makes room for them.
    ///
    /// It does nothing for a size that no grid can have. If the allocator refuses the room,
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
        grid: &impl AsGridRef<T>,
        seed: Pos,
        neighbourhood: Neighbourhood,
    ) -> Region<'_> {
        let Some(wanted) = grid.as_grid_ref().get(seed) else { return Region::default() };
        self.find_by(grid, [seed], neighbourhood, move |cell| cell == wanted)
    }

    /// The cells for which `belongs` holds, and that such cells connect to one of the `seeds`.
    ///
    /// Seeds outside the grid, and seeds that do not belong, are skipped. `belongs` may be asked
    /// about any cell, more than once, and about the padding between a picture's rows. If its
    /// answers vary, which cells are found is unspecified, but the search still ends.
    #[inline]
    pub fn find_by<T>(
        &mut self,
        grid: &impl AsGridRef<T>,
        seeds: impl IntoIterator<Item = Pos>,
        neighbourhood: Neighbourhood,
        belongs: impl Fn(&T) -> bool,
    ) -> Region<'_> {
        let GridRef { cells, frame } = grid.as_grid_ref();
        let lattice = Lattice::new(frame, neighbourhood);
        self.marks.reset(cells.len());
        let mut canvas = Marking { cells, belongs, marks: &mut self.marks };
        for seed in seeds.into_iter().filter_map(|seed| lattice.coord(seed)) {
            self.work.search(self.strategy, &mut canvas, lattice, seed);
        }
        Region::new(&self.marks, frame)
    }

    /// The `seeds`, and the cells that they reach by steps for which `joins(from, to)` holds.
    ///
    /// The rule may hold one way only, as for water that runs downhill. Seeds outside the grid are
    /// skipped. It goes cell by cell, whatever the strategy.
    ///
    /// ```
    /// use tilefall::region::Finder;
    /// use tilefall::{Grid, Neighbourhood::Four, Pos};
    ///
    /// let heights = Grid::try_from([[1u8, 2, 3, 4, 9]])?;
    /// let mut finder = Finder::new();
    /// let walk = finder.find_joined(&heights, [Pos::new(0, 0)], Four, |a, b| a.abs_diff(*b) <= 1);
    /// assert_eq!(walk.len(), 4);
    /// # Ok::<(), tilefall::grid::SizeError>(())
    /// ```
    #[doc(alias("floating_range", "region_growing"))]
    pub fn find_joined<T>(
        &mut self,
        grid: &impl AsGridRef<T>,
        seeds: impl IntoIterator<Item = Pos>,
        neighbourhood: Neighbourhood,
        joins: impl Fn(&T, &T) -> bool,
    ) -> Region<'_> {
        self.search_pairs(grid.as_grid_ref(), seeds, neighbourhood, joins, |_, _| ())
    }

    /// Like [`find_joined`](Self::find_joined), and replaces the contents of `out` with each cell
    /// and its fewest steps from a seed. The nearest cells come first.
    ///
    /// ```
    /// use tilefall::region::Finder;
    /// use tilefall::{Grid, Neighbourhood::Four, Pos};
    ///
    /// let grid = Grid::from_text("aba\naaa", Some)?;
    /// let mut ripple = Vec::new();
    /// Finder::new().distances(&grid, [Pos::new(0, 0)], Four, char::eq, &mut ripple);
    /// assert_eq!(ripple.last(), Some(&(Pos::new(2, 0), 4)));
    /// # Ok::<(), tilefall::grid::ParseGridError>(())
    /// ```
    #[doc(alias("bfs", "ripple"))]
    pub fn distances<T>(
        &mut self,
        grid: &impl AsGridRef<T>,
        seeds: impl IntoIterator<Item = Pos>,
        neighbourhood: Neighbourhood,
        joins: impl Fn(&T, &T) -> bool,
        out: &mut Vec<(Pos, u32)>,
    ) -> Region<'_> {
        out.clear();
        let list = |pos, steps| out.push((pos, steps));
        self.search_pairs(grid.as_grid_ref(), seeds, neighbourhood, joins, list)
    }

    /// Writes `value` to the cells that [`find`](Self::find) would give, and counts them.
    ///
    /// This is quicker than finding and then painting. `value` may equal the old one.
    #[inline]
    pub fn flood_fill<T: PartialEq + Clone>(
        &mut self,
        grid: &mut impl AsGridMut<T>,
        seed: Pos,
        neighbourhood: Neighbourhood,
        value: T,
    ) -> usize {
        let Some(old) = grid.as_grid_mut().as_grid_ref().get(seed).cloned() else { return 0 };
        self.fill_by(grid, seed, neighbourhood, move |cell| *cell == old, value)
    }

    /// Writes `value` to the cells that [`find_by`](Self::find_by) would give from one seed, and
    /// counts them. `value` may itself belong.
    ///
    /// ```
    /// use tilefall::region::Finder;
    /// use tilefall::{Grid, Neighbourhood::Eight, Pos};
    ///
    /// let mut greys = Grid::try_from([[100u8, 104, 180, 101]])?;
    /// Finder::new().fill_by(&mut greys, Pos::new(0, 0), Eight, |grey| grey.abs_diff(100) <= 10, 0);
    /// assert_eq!(greys.as_slice(), [0, 0, 180, 101]);
    /// # Ok::<(), tilefall::grid::SizeError>(())
    /// ```
    #[inline]
    #[doc(alias("tolerance", "magic_wand"))]
    pub fn fill_by<T: Clone>(
        &mut self,
        grid: &mut impl AsGridMut<T>,
        seed: Pos,
        neighbourhood: Neighbourhood,
        belongs: impl Fn(&T) -> bool,
        value: T,
    ) -> usize {
        let grid = grid.as_grid_mut();
        let lattice = Lattice::new(grid.frame, neighbourhood);
        let Some(coord) = lattice.coord(seed) else {
            return 0;
        };
        if belongs(&value) {
            return self.find_and_paint(grid, seed, neighbourhood, belongs, value);
        }
        let mut canvas = Painting::new(grid.cells, belongs, value);
        self.work.search(self.strategy, &mut canvas, lattice, coord);
        canvas.painted()
    }

    /// Paint that belongs cannot show where the search has been. It goes on even where it equals
    /// the old value, since equal values can still differ, as 0.0 and -0.0 do.
    #[cold]
    fn find_and_paint<T: Clone>(
        &mut self,
        mut grid: GridMut<'_, T>,
        seed: Pos,
        neighbourhood: Neighbourhood,
        belongs: impl Fn(&T) -> bool,
        value: T,
    ) -> usize {
        let region = self.find_by(&grid, [seed], neighbourhood, belongs);
        region.paint(&mut grid, value);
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

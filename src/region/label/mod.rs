//! Numbering every region of a grid.
//!
//! There are two methods, and both join runs of cells in a [`forest`].
//!
//! With any number of values, the grid is read in blocks of 64 cells. Bit masks say where runs of
//! equal cells start and where they touch a run above ([`block`]). Each cell gets the number of its
//! run ([`numbering`]), runs that touch are joined, and at last each run's number is replaced by
//! its region's. A block that repeats the cells above it just copies their runs.
//!
//! With two values, the grid is packed into bits ([`rows`]). The runs are joined on the bits alone
//! ([`bands`]), and each cell is written only once, with its final label ([`output`]).

mod bands;
mod block;
mod forest;
mod labeller;
mod numbering;
mod output;
mod rows;
mod sequence;
mod stats;
mod width;

use alloc::vec;
use core::{fmt, mem};

use self::block::{Blocks, Reading};
use self::forest::Forest;
pub use self::labeller::{LabelError, Labeller};
use self::sequence::Sequence;
pub use self::stats::Stats;
pub use self::width::Label;
use super::bits::WORD;
use super::lattice::Lattice;
use crate::grid::{AsGridRef, Grid, GridRef, Neighbourhood, Pos};

/// The number of each cell's region.
///
/// Regions are numbered from 1 to [`count`](Self::count) in the reading order of their first
/// cells, in this and every later release. Background is 0.
///
/// Labelling again reuses the memory, and allocates only for a grid with more cells than any
/// before it.
///
/// ```
/// use tilefall::region::Labels;
/// use tilefall::{Grid, Neighbourhood, Pos};
///
/// let grid = Grid::from_text("a.a\nabb", Some)?;
/// let mut labels = Labels::new();
/// labels.label_except(&grid, Neighbourhood::Four, |&cell| cell == '.');
/// assert_eq!(labels.as_grid().as_slice(), [1, 0, 2, 1, 3, 3]);
///
/// let mut regions = Vec::new();
/// labels.regions(&mut regions);
/// let pairs = regions.iter().filter(|region| region.len() >= 2);
/// let taps: Vec<_> = pairs.map(|region| region.first()).collect();
/// assert_eq!(taps, [Pos::new(0, 0), Pos::new(1, 1)]);
/// # Ok::<(), tilefall::grid::ParseGridError>(())
/// ```
#[derive(Default)]
pub struct Labels {
    grid: Grid<u32>,
    count: usize,
    labeller: Labeller,
}

impl Labels {
    /// The labels of an empty grid. It allocates nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Numbers every region of equal cells. A cell that does not equal itself is a region alone.
    pub fn label<T: PartialEq>(&mut self, grid: &impl AsGridRef<T>, neighbourhood: Neighbourhood) {
        let grid = grid.as_grid_ref();
        self.relabel(grid, |labeller, out| labeller.label(&grid, neighbourhood, out));
    }

    /// Numbers every region of equal cells, and gives the background 0.
    ///
    /// `is_background` must give equal cells the same answer. If it does not, the labels are
    /// unspecified.
    pub fn label_except<T: PartialEq>(
        &mut self,
        grid: &impl AsGridRef<T>,
        neighbourhood: Neighbourhood,
        is_background: impl Fn(&T) -> bool,
    ) {
        let grid = grid.as_grid_ref();
        self.relabel(grid, |it, out| it.label_except(&grid, neighbourhood, is_background, out));
    }

    /// Numbers the regions of cells for which `belongs` holds, whatever their values, and gives the
    /// others 0. This is the quickest way to label a picture.
    ///
    /// ```
    /// use tilefall::region::Labels;
    /// use tilefall::{Grid, Neighbourhood};
    ///
    /// let greys = Grid::try_from([[200u8, 10, 130], [255, 20, 0]])?;
    /// let mut labels = Labels::new();
    /// labels.label_by(&greys, Neighbourhood::Eight, |&grey| grey >= 128);
    /// assert_eq!(labels.as_grid().as_slice(), [1, 0, 2, 1, 0, 0]);
    /// # Ok::<(), tilefall::grid::SizeError>(())
    /// ```
    #[doc(alias("connectedComponents", "binary", "threshold"))]
    pub fn label_by<T>(
        &mut self,
        grid: &impl AsGridRef<T>,
        neighbourhood: Neighbourhood,
        belongs: impl Fn(&T) -> bool,
    ) {
        let grid = grid.as_grid_ref();
        self.relabel(grid, |labeller, out| labeller.label_by(&grid, neighbourhood, belongs, out));
    }

    /// Makes room, and has `label` write every cell and count the regions.
    #[inline]
    fn relabel<T>(
        &mut self,
        grid: GridRef<'_, T>,
        label: impl FnOnce(&mut Labeller, &mut [u32]) -> Result<usize, LabelError>,
    ) {
        let cells = grid.width() * grid.height();
        // Should a comparison panic, this leaves the labels of an empty grid behind.
        let mut numbers = mem::take(&mut self.grid).into_vec();
        self.count = 0;
        if numbers.capacity() < cells {
            numbers = vec![0; cells];
        }
        numbers.resize(cells, 0);
        // The size is that of a grid, so neither of these can be refused.
        self.count = label(&mut self.labeller, &mut numbers).unwrap_or_default();
        self.grid = Grid::from_vec(grid.width(), grid.height(), numbers).unwrap_or_default();
    }

    /// The number of regions, which is also the highest label.
    #[inline]
    pub const fn count(&self) -> usize {
        self.count
    }

    /// The label at `pos`, or `None` for background or outside the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<u32> {
        self.grid.get(pos).copied().filter(|&label| label != 0)
    }

    /// Every cell's label, with 0 for background.
    #[inline]
    pub const fn as_grid(&self) -> &Grid<u32> {
        &self.grid
    }
}

/// The most cells that [`for_each_small_region`] takes.
pub(crate) const SMALL_GRID: usize = 256;

/// Calls `visit` with the first cell and the size of each region of `Some`, with four neighbours,
/// in reading order. Its memory is on the stack.
pub(crate) fn for_each_small_region<T: PartialEq>(
    grid: &Grid<Option<T>>,
    mut visit: impl FnMut(Pos, usize),
) {
    let (mut labels, mut scratch) = ([0; SMALL_GRID], [0; Forest::room_for(SMALL_GRID)]);
    let (labels, cells) = (&mut labels[..grid.len()], grid.as_grid_ref());
    let lattice = Lattice::new(cells.frame, Neighbourhood::Four);
    let count =
        label_blocks(cells, lattice, Option::eq, Some(Option::is_none), &mut scratch, labels);
    // Going backwards, the last index written is the first cell's.
    let mut regions = [(0_u16, 0_u16); SMALL_GRID + 1];
    for (index, &label) in labels.iter().enumerate().rev() {
        let (first, len) = &mut regions[label as usize];
        (*first, *len) = (index as u16, *len + 1);
    }
    for &(first, len) in &regions[1..=count] {
        visit(super::lattice::pos_of(first.into(), grid.width()), len.into());
    }
}

/// Labels a grid of any number of values, and counts the regions.
#[inline]
fn label_blocks<T>(
    grid: GridRef<'_, T>,
    lattice: Lattice,
    same: impl Fn(&T, &T) -> bool,
    is_background: Option<impl Fn(&T) -> bool>,
    scratch: &mut [u32],
    out: &mut [u32],
) -> usize {
    let cells = Sequence::new(grid);
    let (mut forest, mut blocks) = (Forest::new(scratch), Blocks::new(lattice));
    for start in (0..cells.len()).step_by(WORD) {
        let background = || is_background.as_ref().map_or(0, |test| cells.test(start, test));
        let (reading, needs_join) = blocks.read(&cells, start, &same, background);
        match reading {
            Reading::Repeat => {
                let above = start - lattice.width;
                out.copy_within(above..above + WORD, start);
            }
            Reading::Runs(block) => {
                let run_starts = block.run_starts & !block.background;
                numbering::number_runs(&mut out[start..], run_starts, &mut forest);
                numbering::clear_background(&mut out[start..], block.background);
                block.join_runs(out, lattice.width, &mut forest);
            }
        }
        if needs_join && out[start] != out[start - 1] {
            forest.join(out[start], out[start - 1]);
        }
    }
    numbering::number_regions(out, forest)
}

/// Copies the labels, and not the working memory.
impl Clone for Labels {
    fn clone(&self) -> Self {
        Self { grid: self.grid.clone(), count: self.count, ..Self::default() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.grid.clone_from(&source.grid);
        self.count = source.count;
    }
}

impl fmt::Debug for Labels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Labels")
            .field("count", &self.count)
            .field("grid", &self.grid)
            .finish_non_exhaustive()
    }
}

//! Numbering every region of a grid.
//!
//! The grid is read in blocks of 64 cells, without regard to rows. Bit masks say where runs of
//! equal cells start and where they touch a run above ([`block`]). Each cell gets the number of its
//! run ([`numbering`]), runs that touch are joined ([`forest`]), and at last each run's number is
//! replaced by its region's. A block that repeats the cells above it just copies their runs.

mod block;
mod forest;
mod numbering;

use alloc::vec;
use alloc::vec::Vec;
use core::{fmt, mem};

use self::block::{Blocks, Reading};
use self::forest::Forest;
use super::bits::{WORD, passing_bits};
use super::shape::Shape;
use crate::grid::{Grid, Neighbourhood, Pos};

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
    /// The forest's memory.
    scratch: Vec<u32>,
}

/// Where one region of [`Labels`] starts, and its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Summary {
    first: Pos,
    len: usize,
}

#[expect(clippy::len_without_is_empty, reason = "it is never empty")]
impl Summary {
    /// Its first cell in reading order.
    #[inline]
    pub const fn first(&self) -> Pos {
        self.first
    }

    /// The number of its cells.
    #[inline]
    pub const fn len(&self) -> usize {
        self.len
    }
}

impl Labels {
    /// The labels of an empty grid. It allocates nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Numbers every region of equal cells. A cell that does not equal itself is a region alone.
    pub fn label<T: PartialEq>(&mut self, grid: &Grid<T>, neighbourhood: Neighbourhood) {
        self.label_blocks(grid, neighbourhood, |_| 0);
    }

    /// Numbers every region of equal cells, and gives the background 0.
    ///
    /// `is_background` must give equal cells the same answer. If it does not, the labels are
    /// unspecified.
    pub fn label_except<T: PartialEq>(
        &mut self,
        grid: &Grid<T>,
        neighbourhood: Neighbourhood,
        is_background: impl Fn(&T) -> bool,
    ) {
        self.label_blocks(grid, neighbourhood, |cells| {
            passing_bits::<T, WORD>(cells, &is_background)
        });
    }

    /// `background_bits` gives the mask for the block at the front of a slice.
    fn label_blocks<T: PartialEq>(
        &mut self,
        grid: &Grid<T>,
        neighbourhood: Neighbourhood,
        background_bits: impl Fn(&[T]) -> u64,
    ) {
        // Should a comparison panic, this leaves the labels of an empty grid behind.
        let mut numbers = mem::take(&mut self.grid).into_vec();
        self.count = 0;
        numbers.resize(grid.len(), 0);
        let room = Forest::room_for(grid.len());
        if self.scratch.len() < room {
            // Zeroed memory costs nothing until it is touched, so room for the worst case is cheap.
            self.scratch = vec![0; room];
        }

        let mut forest = Forest::new(&mut self.scratch);
        let mut blocks = Blocks::new(Shape::of(grid, neighbourhood));
        for start in (0..grid.len()).step_by(WORD) {
            let background = || background_bits(&grid.as_slice()[start..]);
            let (reading, needs_join) = blocks.read(grid.as_slice(), start, background);
            match reading {
                Reading::Repeat => {
                    let above = start - grid.width();
                    numbers.copy_within(above..above + WORD, start);
                }
                Reading::Runs(block) => {
                    let cells = &mut numbers[start..];
                    numbering::number_runs(
                        cells,
                        block.run_starts & !block.background,
                        &mut forest,
                    );
                    numbering::clear_background(cells, block.background);
                    block.join_runs(&numbers, grid.width(), &mut forest);
                }
            }
            if needs_join && numbers[start] != numbers[start - 1] {
                forest.join(numbers[start], numbers[start - 1]);
            }
        }
        self.count = numbering::number_regions(&mut numbers, forest);
        // The size is that of a grid, so it cannot be refused.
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

    /// Replaces the contents of `out` with the first cell and the size of each region, in the order
    /// of the labels. It takes one pass over the labels.
    pub fn regions(&self, out: &mut Vec<Summary>) {
        out.clear();
        // The first stands for the background, which spares the loop a branch.
        out.resize(self.count + 1, Summary { first: Pos::default(), len: 0 });
        // Going backwards, the last position written is the first cell's.
        // Not `rows`, which would walk every empty row of a grid with no width.
        for (y, row) in self.grid.as_slice().chunks(self.grid.width().max(1)).enumerate().rev() {
            for (x, &label) in row.iter().enumerate().rev() {
                let region = &mut out[label as usize];
                *region = Summary { first: Pos::new(x as i32, y as i32), len: region.len + 1 };
            }
        }
        out.remove(0);
    }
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

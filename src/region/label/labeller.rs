//! Labelling into memory that the caller owns.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::forest::Forest;
use super::rows::BitRows;
use super::{Label, bands, label_blocks, output};
use crate::grid::{AsGridRef, GridRef, Neighbourhood};
use crate::region::lattice::Lattice;

/// Why a [`Labeller`] has written nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LabelError {
    /// The slice is not as long as the grid.
    #[error("the grid has {cells} cells, but there is room for {labels} labels")]
    #[non_exhaustive]
    WrongLength {
        /// The grid's width times its height.
        cells: usize,
        /// The length of the slice.
        labels: usize,
    },
    /// There are so many regions, which is more than 16 bits can number.
    #[error("the grid has {0} regions, which is more than 16 bits can number")]
    TooManyRegions(usize),
}

/// Writes the numbers of [`Labels`](super::Labels) to a slice of your own, such as a texture or an
/// array of another language, row by row. It keeps its working memory from one grid to the next.
///
/// Each method gives the number of regions. The labels are `u32` or `u16`. For a grid of two values,
/// `u16` is quicker, since it halves what is written.
///
/// ```
/// use tilefall::region::Labeller;
/// use tilefall::{Grid, Neighbourhood::Four};
///
/// let (grid, mut out) = (Grid::try_from([[7, 0, 7, 5]])?, [9_u16; 4]);
/// assert_eq!(Labeller::new().label_by(&grid, Four, |&cell| cell > 0, &mut out), Ok(2));
/// assert_eq!(out, [1, 0, 2, 2]);
/// assert!(Labeller::new().label(&grid, Four, &mut out[1..]).is_err());
/// # Ok::<(), tilefall::grid::SizeError>(())
/// ```
#[derive(Default)]
pub struct Labeller {
    /// For the forest, and with two values also for the node of each run.
    nodes: Vec<u32>,
    bits: Vec<u64>,
    /// With many values, each cell first gets the number of its run, which 16 bits may not hold.
    runs: Vec<u32>,
}

impl Labeller {
    /// It allocates nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// As [`Labels::label`](super::Labels::label).
    ///
    /// # Errors
    /// If `out` has another length than the grid, or its labels cannot count the regions.
    pub fn label<T: PartialEq>(
        &mut self,
        grid: &impl AsGridRef<T>,
        neighbourhood: Neighbourhood,
        out: &mut [impl Label],
    ) -> Result<usize, LabelError> {
        let grid = grid.as_grid_ref();
        let lattice = self.prepare(grid, neighbourhood, out.len())?;
        self.label_values(grid, lattice, T::eq, None::<fn(&T) -> bool>, out)
    }

    /// As [`Labels::label_except`](super::Labels::label_except).
    ///
    /// # Errors
    /// If `out` has another length than the grid, or its labels cannot count the regions.
    pub fn label_except<T: PartialEq>(
        &mut self,
        grid: &impl AsGridRef<T>,
        neighbourhood: Neighbourhood,
        is_background: impl Fn(&T) -> bool,
        out: &mut [impl Label],
    ) -> Result<usize, LabelError> {
        let grid = grid.as_grid_ref();
        let lattice = self.prepare(grid, neighbourhood, out.len())?;
        match BitRows::of_one_value(grid, &mut self.bits, &is_background) {
            Some(rows) => label_bits(rows, lattice, &mut self.nodes, out),
            None => self.label_values(grid, lattice, T::eq, Some(&is_background), out),
        }
    }

    /// As [`Labels::label_by`](super::Labels::label_by).
    ///
    /// # Errors
    /// If `out` has another length than the grid, or its labels cannot count the regions.
    pub fn label_by<T>(
        &mut self,
        grid: &impl AsGridRef<T>,
        neighbourhood: Neighbourhood,
        belongs: impl Fn(&T) -> bool,
        out: &mut [impl Label],
    ) -> Result<usize, LabelError> {
        let grid = grid.as_grid_ref();
        let lattice = self.prepare(grid, neighbourhood, out.len())?;
        let same = |a: &T, b: &T| belongs(a) == belongs(b);
        let is_background = |cell: &T| !belongs(cell);
        match BitRows::pack(grid, &mut self.bits, &belongs, |_| true) {
            Some(rows) => label_bits(rows, lattice, &mut self.nodes, out),
            None => self.label_values(grid, lattice, same, Some(is_background), out),
        }
    }

    #[inline]
    fn label_values<T, L: Label>(
        &mut self,
        grid: GridRef<'_, T>,
        lattice: Lattice,
        same: impl Fn(&T, &T) -> bool,
        is_background: Option<impl Fn(&T) -> bool>,
        out: &mut [L],
    ) -> Result<usize, LabelError> {
        if let Some(out) = L::as_wide(out) {
            return Ok(label_blocks(grid, lattice, same, is_background, &mut self.nodes, out));
        }
        self.runs.resize(out.len(), 0);
        let count =
            label_blocks(grid, lattice, same, is_background, &mut self.nodes, &mut self.runs);
        check_count::<L>(count)?;
        out.iter_mut().zip(&self.runs).for_each(|(cell, &label)| *cell = L::narrow(label));
        Ok(count)
    }

    /// Zeroed memory costs nothing until it is touched, so room for the worst case is cheap.
    #[inline]
    fn prepare<T>(
        &mut self,
        grid: GridRef<'_, T>,
        neighbourhood: Neighbourhood,
        labels: usize,
    ) -> Result<Lattice, LabelError> {
        let cells = grid.width() * grid.height();
        if labels != cells {
            return Err(LabelError::WrongLength { cells, labels });
        }
        let nodes = Forest::room_for(cells).max(2 * bands::room_for(cells));
        if self.nodes.len() < nodes {
            self.nodes = vec![0; nodes];
        }
        if self.bits.len() < BitRows::room_for(cells) {
            self.bits = vec![0; BitRows::room_for(cells)];
        }
        Ok(Lattice::new(grid.frame, neighbourhood))
    }
}

/// Labels a grid of two values, and counts the regions.
fn label_bits<L: Label>(
    rows: BitRows<'_>,
    lattice: Lattice,
    scratch: &mut [u32],
    out: &mut [L],
) -> Result<usize, LabelError> {
    let (runs, parents) = scratch.split_at_mut(bands::room_for(out.len()));
    let mut forest = Forest::new(parents);
    let last_run = bands::join_runs(rows, lattice, runs, &mut forest);
    let nodes = forest.last_node() as usize;
    let (labels, regions) = forest.into_labels();
    check_count::<L>(regions)?;
    // If nothing was joined, each node's number is its label.
    if regions < nodes {
        runs[..=last_run].iter_mut().for_each(|run| *run = labels[*run as usize]);
    }
    output::write_labels(rows, lattice, runs, out);
    Ok(regions)
}

fn check_count<L: Label>(regions: usize) -> Result<(), LabelError> {
    if regions <= L::MOST { Ok(()) } else { Err(LabelError::TooManyRegions(regions)) }
}

/// A clone starts without memory.
impl Clone for Labeller {
    fn clone(&self) -> Self {
        Self::new()
    }
}

impl fmt::Debug for Labeller {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Labeller").finish_non_exhaustive()
    }
}

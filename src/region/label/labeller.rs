//! Labelling into memory that the caller owns.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::forest::Forest;
use super::rows::BitRows;
use super::{bands, label_bits, label_blocks};
use crate::grid::{AsGridRef, GridRef, Neighbourhood, SizeError};
use crate::region::lattice::Lattice;

/// Writes the numbers of [`Labels`](super::Labels) to a slice of your own, such as a texture or an
/// array of another language, row by row. It keeps its working memory from one grid to the next.
///
/// Each method gives the number of regions. It refuses a slice that has more or fewer cells than
/// the grid, and then writes nothing.
///
/// ```
/// use tilefall::region::Labeller;
/// use tilefall::{Grid, Neighbourhood::Four};
///
/// let (grid, mut out) = (Grid::try_from([[7, 0, 7, 5]])?, [9; 4]);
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
}

impl Labeller {
    /// It allocates nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// As [`Labels::label`](super::Labels::label).
    ///
    /// # Errors
    /// If `out` has another length than the grid.
    pub fn label<T: PartialEq>(
        &mut self,
        grid: &impl AsGridRef<T>,
        neighbourhood: Neighbourhood,
        out: &mut [u32],
    ) -> Result<usize, SizeError> {
        let grid = grid.as_grid_ref();
        let lattice = self.prepare(grid, neighbourhood, out)?;
        Ok(label_blocks(grid, lattice, T::eq, None::<fn(&T) -> bool>, &mut self.nodes, out))
    }

    /// As [`Labels::label_except`](super::Labels::label_except).
    ///
    /// # Errors
    /// If `out` has another length than the grid.
    pub fn label_except<T: PartialEq>(
        &mut self,
        grid: &impl AsGridRef<T>,
        neighbourhood: Neighbourhood,
        is_background: impl Fn(&T) -> bool,
        out: &mut [u32],
    ) -> Result<usize, SizeError> {
        let grid = grid.as_grid_ref();
        let lattice = self.prepare(grid, neighbourhood, out)?;
        Ok(match BitRows::of_one_value(grid, &mut self.bits, &is_background) {
            Some(rows) => label_bits(rows, lattice, &mut self.nodes, out),
            None => label_blocks(grid, lattice, T::eq, Some(&is_background), &mut self.nodes, out),
        })
    }

    /// As [`Labels::label_by`](super::Labels::label_by).
    ///
    /// # Errors
    /// If `out` has another length than the grid.
    pub fn label_by<T>(
        &mut self,
        grid: &impl AsGridRef<T>,
        neighbourhood: Neighbourhood,
        belongs: impl Fn(&T) -> bool,
        out: &mut [u32],
    ) -> Result<usize, SizeError> {
        let grid = grid.as_grid_ref();
        let lattice = self.prepare(grid, neighbourhood, out)?;
        let same = |a: &T, b: &T| belongs(a) == belongs(b);
        let is_background = |cell: &T| !belongs(cell);
        Ok(match BitRows::pack(grid, &mut self.bits, &belongs, |_| true) {
            Some(rows) => label_bits(rows, lattice, &mut self.nodes, out),
            None => label_blocks(grid, lattice, same, Some(is_background), &mut self.nodes, out),
        })
    }

    /// Zeroed memory costs nothing until it is touched, so room for the worst case is cheap.
    #[inline]
    fn prepare<T>(
        &mut self,
        grid: GridRef<'_, T>,
        neighbourhood: Neighbourhood,
        out: &[u32],
    ) -> Result<Lattice, SizeError> {
        let cells = grid.width() * grid.height();
        if out.len() != cells {
            return Err(SizeError::WrongLength { expected: cells, found: out.len() });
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

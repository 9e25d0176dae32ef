//! What is measured of each labelled region.

use alloc::vec::Vec;

use super::Labels;
use crate::grid::{AsGridRef, Bounds, Pos};

/// The size, bounds and centre of one region of [`Labels`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "regionprops")]
pub struct Stats {
    first: Pos,
    len: usize,
    bounds: Bounds,
    /// Of the columns and of the rows of its cells.
    sums: [u64; 2],
}

#[expect(clippy::len_without_is_empty, reason = "it is never empty")]
impl Stats {
    /// Its first cell in reading order.
    #[inline]
    pub const fn first(&self) -> Pos {
        self.first
    }

    /// The number of its cells.
    #[inline]
    #[doc(alias = "area")]
    pub const fn len(&self) -> usize {
        self.len
    }

    /// The smallest rectangle that holds its cells.
    #[inline]
    #[doc(alias = "bbox")]
    pub const fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The mean `[x, y]` of its cells, which may lie outside it. It is the same on every platform.
    #[inline]
    #[doc(alias("centroid", "center"))]
    pub fn centre(&self) -> [f64; 2] {
        self.sums.map(|sum| sum as f64 / self.len as f64)
    }

    #[inline]
    fn add_run(&mut self, first: Pos, len: usize) {
        let last = first.offset(len as i32 - 1, 0);
        self.len += len;
        self.bounds = self.bounds.including(first).including(last);
        self.sums[0] += (first.x + last.x) as u64 * len as u64 / 2;
        self.sums[1] += first.y as u64 * len as u64;
    }
}

impl Labels {
    /// Replaces the contents of `out` with the first cell, size, bounds and centre of each region,
    /// in the order of the labels. It takes one pass over the labels.
    ///
    /// ```
    /// use tilefall::{Grid, Neighbourhood, Pos, region};
    ///
    /// let grid = Grid::from_text("aab\naab", Some)?;
    /// let mut stats = Vec::new();
    /// region::label(&grid, Neighbourhood::Four).regions(&mut stats);
    /// assert_eq!((stats[0].len(), stats[0].centre()), (4, [0.5, 0.5]));
    /// assert_eq!(stats[1].bounds().max(), Pos::new(2, 1));
    /// # Ok::<(), tilefall::grid::ParseGridError>(())
    /// ```
    #[doc(alias("stats", "connectedComponentsWithStats", "regionprops"))]
    pub fn regions(&self, out: &mut Vec<Stats>) {
        out.clear();
        out.reserve(self.count);
        for (row, y) in self.grid.as_grid_ref().rows().zip(0..) {
            let mut x = 0;
            for run in row.chunk_by(u32::eq) {
                let first = Pos::new(x, y);
                x += run.len() as i32;
                let Some(region) = (run[0] as usize).checked_sub(1) else { continue };
                // Labels first appear in order.
                while out.len() <= region {
                    let bounds = Bounds::new(first, first);
                    out.push(Stats { first, len: 0, bounds, sums: [0; 2] });
                }
                out[region].add_run(first, run.len());
            }
        }
    }
}

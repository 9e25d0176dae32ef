//! What is measured of each labelled region.

use alloc::vec::Vec;

use super::{Label, Labeller, Labels};
use crate::grid::{AsGridRef, Bounds, Pos};

/// The size, bounds and centre of one region of [`Labels`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "regionprops")]
pub struct Stats {
    first: Pos,
    len: usize,
    /// The other sides of its bounds. The top is that of its first cell.
    left: i32,
    right: i32,
    bottom: i32,
    /// Twice the sum of the columns of its cells, and the sum of their rows.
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
    pub fn bounds(&self) -> Bounds {
        Bounds::new(Pos::new(self.left, self.first.y), Pos::new(self.right, self.bottom))
    }

    /// The mean `[x, y]` of its cells, which may lie outside it. It is the same on every platform.
    #[inline]
    #[doc(alias("centroid", "center"))]
    pub fn centre(&self) -> [f64; 2] {
        [self.sums[0] / 2, self.sums[1]].map(|sum| sum as f64 / self.len as f64)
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
        Labeller::regions(&self.grid, out);
    }
}

impl Labeller {
    /// As [`Labels::regions`], for labels that a labeller wrote. For any others, the figures are
    /// unspecified.
    pub fn regions<L: Label>(labels: &impl AsGridRef<L>, out: &mut Vec<Stats>) {
        out.clear();
        for (row, y) in labels.as_grid_ref().rows().zip(0..) {
            let mut end = 0;
            let label_at = |x: usize| row.get(x).map(|&label| label.into());
            while let Some(label) = label_at(end) {
                let start = end;
                end += 1;
                while label_at(end) == Some(label) {
                    end += 1;
                }
                let (left, right, len) = (start as i32, end as i32 - 1, end - start);
                let sums = [(start + end - 1) as u64 * len as u64, y as u64 * len as u64];
                // Labels first appear in order.
                if let Some(it) = out.get_mut((label as usize).wrapping_sub(1)) {
                    (it.left, it.right, it.bottom) = (it.left.min(left), it.right.max(right), y);
                    (it.len, it.sums) =
                        (it.len + len, [it.sums[0] + sums[0], it.sums[1] + sums[1]]);
                } else if label != 0 {
                    out.push(Stats { first: Pos::new(left, y), len, left, right, bottom: y, sums });
                }
            }
        }
    }
}

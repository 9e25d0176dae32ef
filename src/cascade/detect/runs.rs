//! Lines of three or more.

use super::pattern::Pattern;
use crate::grid::{Direction, Grid, Pos};

/// Which way a line lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
pub enum Axis {
    /// Along a row.
    Horizontal,
    /// Along a column.
    Vertical,
}

impl Axis {
    #[inline]
    pub(super) const fn forward(self) -> Direction {
        match self {
            Self::Horizontal => Direction::Right,
            Self::Vertical => Direction::Down,
        }
    }
}

/// Three or more equal cells in a line, which no further one extends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    start: Pos,
    axis: Axis,
    len: i32,
}

#[expect(clippy::len_without_is_empty, reason = "a run is never empty")]
impl Run {
    /// Its top or left end.
    pub const fn start(self) -> Pos {
        self.start
    }

    /// Which way it lies.
    pub const fn axis(self) -> Axis {
        self.axis
    }

    /// How many cells it has.
    pub const fn len(self) -> usize {
        self.len as usize
    }

    /// Its cells, from its start.
    #[inline]
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        let [dx, dy] = self.axis.forward().delta();
        (0..self.len).map(move |step| self.start.offset(dx * step, dy * step))
    }
}

/// Every run of cells with equal keys: first along the rows, then along the columns, each in the
/// reading order of their starts. A cell whose key is `None` matches nothing.
///
/// ```
/// use tilefall::{Grid, match3};
///
/// let grid = Grid::try_from([[2, 2, 2, 0, 2, 2, 2]])?;
/// let starts: Vec<i32> = match3::runs(&grid, |&cell| Some(cell)).map(|run| run.start().x).collect();
/// assert_eq!(starts, [0, 4]);
/// # Ok::<(), tilefall::grid::SizeError>(())
/// ```
#[inline]
pub fn runs<T, K: PartialEq>(
    grid: &Grid<T>,
    key: impl Fn(&T) -> Option<K>,
) -> impl Iterator<Item = Run> {
    let axes = [Axis::Horizontal, Axis::Vertical].into_iter();
    let cells = axes.flat_map(|axis| grid.positions().map(move |start| (axis, start)));
    cells.filter_map(move |(axis, start)| {
        let (line, forward) = (Pattern::Line(axis), axis.forward());
        let fits = |&at: &Pos| line.fits(grid, at, &key);
        if !fits(&start) || fits(&(start - forward)) {
            return None;
        }
        let starts = core::iter::successors(Some(start), |&at| Some(at + forward));
        let len = starts.take_while(fits).count() + line.cells().len() - 1;
        Some(Run { start, axis, len: len as i32 })
    })
}

//! Lines of three or more.

use crate::grid::{Direction, Grid, Pos};

/// Which way a line lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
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
    let (cells, width) = (grid.as_slice(), grid.width());
    let (mut axis, mut next) = (Axis::Horizontal, 0);
    core::iter::from_fn(move || {
        loop {
            let stride = if axis == Axis::Horizontal { 1 } else { width };
            // Few cells start three in a line, so positions and edges are only looked at for those.
            let is_triple = |&index: &usize| {
                let [a, b, c] = [0, stride, 2 * stride].map(|offset| key(&cells[index + offset]));
                a.is_some() & (a == b) & (a == c)
            };
            let Some(index) = (next..cells.len().saturating_sub(2 * stride)).find(is_triple) else {
                if axis == Axis::Vertical {
                    return None;
                }
                (axis, next) = (Axis::Vertical, 0);
                continue;
            };
            next = index + 1;
            let (start, wanted, forward) =
                (grid.pos_of(index)?, key(&cells[index]), axis.forward());
            let is_alike = |&at: &Pos| grid.get(at).is_some_and(|cell| key(cell) == wanted);
            if !is_alike(&(start - forward)) {
                let line = core::iter::successors(Some(start), |&at| Some(at + forward));
                let len = line.take_while(is_alike).count() as i32;
                if len >= 3 {
                    return Some(Run { start, axis, len });
                }
            }
        }
    })
}

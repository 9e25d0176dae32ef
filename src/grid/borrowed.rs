//! Rectangles of cells that are stored elsewhere: a picture, an array, or part of a grid.

use core::fmt;
use core::ops::{Deref, DerefMut};

use super::storage::{checked_len, positions};
use super::{Bounds, Grid, Pos, SizeError};

/// Where the rows of a rectangle are in a slice.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Frame {
    pub width: usize,
    pub height: usize,
    /// The distance from a cell to the one below it.
    pub stride: usize,
}

impl Frame {
    #[inline]
    fn of<T>(grid: &Grid<T>) -> Self {
        Self { width: grid.width(), height: grid.height(), stride: grid.width() }
    }

    fn within(found: usize, width: usize, height: usize, stride: usize) -> Result<Self, SizeError> {
        if stride < width {
            return Err(SizeError::ShortStride { width, stride });
        }
        // Without a second row of cells the stride means nothing, however large it is.
        let stride = if width == 0 || height <= 1 { width } else { stride };
        checked_len(stride, height)?;
        let frame = Self { width, height, stride };
        match frame.span() {
            expected if expected > found => Err(SizeError::WrongLength { expected, found }),
            _ => Ok(frame),
        }
    }

    /// The cells from the first of the rectangle to its last, with the gaps between rows.
    #[inline]
    pub fn span(self) -> usize {
        (self.height * self.stride).saturating_sub(self.stride - self.width)
    }

    #[inline(always)]
    pub fn index_of(self, pos: Pos) -> Option<usize> {
        // A negative coordinate becomes larger than any side.
        let (x, y) = (pos.x as u32 as usize, pos.y as u32 as usize);
        (x < self.width && y < self.height).then(|| y * self.stride + x)
    }

    /// The index of the first cell of `bounds`, and their frame, if they lie inside this one.
    fn crop(self, bounds: Bounds) -> Option<(usize, Self)> {
        let (min, max) = (bounds.min(), bounds.max());
        let (first, _) = self.index_of(min).zip(self.index_of(max))?;
        let (width, height) = ((max.x - min.x) as usize + 1, (max.y - min.y) as usize + 1);
        Some((first, Self { width, height, ..self }))
    }
}

/// A borrowed rectangle of cells, which [`region`](crate::region) searches and labels in place.
///
/// Each row starts `stride` cells after the one above it. Positions count from the rectangle's own
/// top left cell, and so do the odd and even rows of a hex grid.
///
/// ```
/// use tilefall::grid::GridRef;
/// use tilefall::region::Labels;
/// use tilefall::Neighbourhood;
///
/// // Three pixels a row, and one byte of padding.
/// let pixels = [200, 0, 220, 99, 180, 0, 0, 99];
/// let picture = GridRef::new(&pixels, 3, 2, 4)?;
/// let mut labels = Labels::new();
/// labels.label_by(&picture, Neighbourhood::Eight, |&grey| grey > 50);
/// assert_eq!(labels.as_grid().as_slice(), [1, 0, 2, 1, 0, 0]);
/// # Ok::<(), tilefall::grid::SizeError>(())
/// ```
#[doc(alias("view", "slice", "roi", "pitch"))]
pub struct GridRef<'a, T> {
    /// Exactly the frame's span.
    pub(crate) cells: &'a [T],
    pub(crate) frame: Frame,
}

/// Like [`GridRef`], for filling. The cells between its rows are never written.
#[doc(alias = "view_mut")]
pub struct GridMut<'a, T> {
    /// Exactly the frame's span.
    pub(crate) cells: &'a mut [T],
    pub(crate) frame: Frame,
}

impl<'a, T> GridRef<'a, T> {
    /// The rectangle whose top left cell is the first of `cells`. The stride counts cells, not
    /// bytes. The slice may end with the last row, or go on after it.
    ///
    /// # Errors
    /// If the stride is less than the width, the slice is too short, or stride times height is past
    /// the limit of a [`Grid`].
    pub fn new(
        cells: &'a [T],
        width: usize,
        height: usize,
        stride: usize,
    ) -> Result<Self, SizeError> {
        let frame = Frame::within(cells.len(), width, height, stride)?;
        Ok(Self { cells: &cells[..frame.span()], frame })
    }

    /// The number of columns.
    #[inline]
    pub const fn width(&self) -> usize {
        self.frame.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(&self) -> usize {
        self.frame.height
    }

    /// The cell at `pos`, or `None` outside the rectangle.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&'a T> {
        self.cells.get(self.frame.index_of(pos)?)
    }

    /// Every position, in reading order.
    #[inline]
    pub(crate) fn positions(self) -> impl Iterator<Item = Pos> {
        positions(self.frame.width, self.frame.height)
    }

    /// The rows from the top. A rectangle with no width has none.
    #[inline]
    pub(crate) fn rows(self) -> impl Iterator<Item = &'a [T]> {
        self.cells.chunks(self.frame.stride.max(1)).map(move |row| &row[..self.frame.width])
    }
}

impl<'a, T> GridMut<'a, T> {
    /// See [`GridRef::new`].
    ///
    /// # Errors
    /// The same.
    pub fn new(
        cells: &'a mut [T],
        width: usize,
        height: usize,
        stride: usize,
    ) -> Result<Self, SizeError> {
        let frame = Frame::within(cells.len(), width, height, stride)?;
        Ok(Self { cells: &mut cells[..frame.span()], frame })
    }
}

impl<T> Grid<T> {
    /// The cells within `bounds`, without a copy, or `None` if any is outside the grid.
    #[doc(alias = "subgrid")]
    pub fn crop(&self, bounds: Bounds) -> Option<GridRef<'_, T>> {
        let (first, frame) = Frame::of(self).crop(bounds)?;
        Some(GridRef { cells: &self.as_slice()[first..][..frame.span()], frame })
    }

    /// Like [`crop`](Self::crop), for filling.
    pub fn crop_mut(&mut self, bounds: Bounds) -> Option<GridMut<'_, T>> {
        let (first, frame) = Frame::of(self).crop(bounds)?;
        Some(GridMut { cells: &mut self.as_mut_slice()[first..][..frame.span()], frame })
    }
}

/// A [`Grid`], a borrowed rectangle, or a pointer to either: what [`region`](crate::region) reads.
pub trait AsGridRef<T> {
    /// Borrows the cells.
    fn as_grid_ref(&self) -> GridRef<'_, T>;
}

/// A [`Grid`], a [`GridMut`], or a pointer to either: what [`region`](crate::region) fills.
pub trait AsGridMut<T> {
    /// Borrows the cells for writing.
    fn as_grid_mut(&mut self) -> GridMut<'_, T>;
}

impl<T> AsGridRef<T> for Grid<T> {
    #[inline]
    fn as_grid_ref(&self) -> GridRef<'_, T> {
        GridRef { cells: self.as_slice(), frame: Frame::of(self) }
    }
}

impl<T> AsGridRef<T> for GridRef<'_, T> {
    #[inline]
    fn as_grid_ref(&self) -> GridRef<'_, T> {
        *self
    }
}

impl<T> AsGridRef<T> for GridMut<'_, T> {
    #[inline]
    fn as_grid_ref(&self) -> GridRef<'_, T> {
        GridRef { cells: self.cells, frame: self.frame }
    }
}

impl<T, P: Deref<Target: AsGridRef<T>>> AsGridRef<T> for P {
    #[inline]
    fn as_grid_ref(&self) -> GridRef<'_, T> {
        P::Target::as_grid_ref(self)
    }
}

impl<T> AsGridMut<T> for Grid<T> {
    #[inline]
    fn as_grid_mut(&mut self) -> GridMut<'_, T> {
        GridMut { frame: Frame::of(self), cells: self.as_mut_slice() }
    }
}

impl<T> AsGridMut<T> for GridMut<'_, T> {
    #[inline]
    fn as_grid_mut(&mut self) -> GridMut<'_, T> {
        GridMut { cells: self.cells, frame: self.frame }
    }
}

impl<T, P: DerefMut<Target: AsGridMut<T>>> AsGridMut<T> for P {
    #[inline]
    fn as_grid_mut(&mut self) -> GridMut<'_, T> {
        P::Target::as_grid_mut(self)
    }
}

// The derived ones would ask the same of `T`.
impl<T> Clone for GridRef<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for GridRef<'_, T> {}

impl<T: fmt::Debug> fmt::Debug for GridRef<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.rows()).finish()
    }
}

impl<T: fmt::Debug> fmt::Debug for GridMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_grid_ref().fmt(f)
    }
}

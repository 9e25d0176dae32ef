//! The grid as a collection.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};
use core::slice;

use super::{Neighbourhood, Pos};
use crate::limits::MAX_GRID_CELLS;

/// A grid cannot have this size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The size is past [`MAX_GRID_CELLS`].
    #[error("a grid of {width}x{height} is past the limit of {MAX_GRID_CELLS} cells")]
    #[non_exhaustive]
    TooLarge {
        /// The columns asked for.
        width: usize,
        /// The rows asked for.
        height: usize,
    },
    /// The cells given do not make up the rectangle.
    #[error("the grid needs {expected} cells, but {found} were given")]
    #[non_exhaustive]
    WrongLength {
        /// Width times height, and any gaps that a stride leaves between the rows.
        expected: usize,
        /// The number of cells given.
        found: usize,
    },
    /// The allocator has no room for the cells.
    #[error("there is no memory for a grid of {cells} cells")]
    #[non_exhaustive]
    OutOfMemory {
        /// Width times height.
        cells: usize,
    },
    /// The rows of a borrowed rectangle would overlap.
    #[error("a stride of {stride} is less than the width of {width}")]
    #[non_exhaustive]
    ShortStride {
        /// The columns asked for.
        width: usize,
        /// The distance given from one row to the next.
        stride: usize,
    },
}

/// A rectangle of cells, stored row by row in one `Vec`.
///
/// Either side may be zero. A hex board is a grid read with [`Neighbourhood::Hex`].
///
/// Indexing with `[]` panics outside the grid, as it does on a slice; [`get`](Self::get) does not.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    cells: Vec<T>,
}

pub(super) fn checked_len(width: usize, height: usize) -> Result<usize, SizeError> {
    width
        .checked_mul(height)
        .filter(|&len| len.max(width).max(height) <= MAX_GRID_CELLS)
        .ok_or(SizeError::TooLarge { width, height })
}

fn reserve<T>(cells: usize) -> Result<Vec<T>, SizeError> {
    let mut storage = Vec::new();
    match storage.try_reserve_exact(cells) {
        Ok(()) => Ok(storage),
        Err(_) => Err(SizeError::OutOfMemory { cells }),
    }
}

pub(super) fn positions(width: usize, height: usize) -> impl Iterator<Item = Pos> + Clone {
    let (width, mut next) = (width as i32, Pos::new(0, 0));
    let rows = if width == 0 { 0 } else { height as i32 };
    core::iter::from_fn(move || {
        let at = next;
        next = if at.x + 1 < width {
            Pos::new(at.x + 1, at.y)
        } else {
            Pos::new(0, rows.min(at.y + 1))
        };
        (at.y < rows).then_some(at)
    })
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    ///
    /// # Errors
    /// If the size is past the limit, or there is no memory for it.
    pub fn filled(width: usize, height: usize, value: T) -> Result<Self, SizeError>
    where
        T: Clone,
    {
        let len = checked_len(width, height)?;
        let mut cells = reserve(len)?;
        cells.resize(len, value);
        Self::from_vec(width, height, cells)
    }

    /// A grid whose cells come from `cell`, called in reading order.
    ///
    /// # Errors
    /// If the size is past the limit, or there is no memory for it.
    pub fn from_fn(
        width: usize,
        height: usize,
        cell: impl FnMut(Pos) -> T,
    ) -> Result<Self, SizeError> {
        let mut cells = reserve(checked_len(width, height)?)?;
        cells.extend(positions(width, height).map(cell));
        Self::from_vec(width, height, cells)
    }

    /// Takes over `cells`, which are in reading order, without copying them.
    ///
    /// # Errors
    /// If the size is past the limit, or is not the number of cells.
    pub fn from_vec(width: usize, height: usize, cells: Vec<T>) -> Result<Self, SizeError> {
        let (expected, found) = (checked_len(width, height)?, cells.len());
        if expected != found {
            return Err(SizeError::WrongLength { expected, found });
        }
        Ok(Self { width, height, cells })
    }

    /// Gives up the cells, in reading order, without copying them.
    pub fn into_vec(self) -> Vec<T> {
        self.cells
    }

    /// The number of columns.
    #[inline]
    pub const fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(&self) -> usize {
        self.height
    }

    /// The number of cells.
    #[inline]
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Whether there are no cells.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Whether `pos` is inside the grid.
    #[inline]
    pub const fn contains(&self, pos: Pos) -> bool {
        // A negative coordinate becomes larger than any side.
        (pos.x as u32) < self.width as u32 && (pos.y as u32) < self.height as u32
    }

    /// Where `pos` is in [`as_slice`](Self::as_slice), or `None` outside the grid.
    #[inline]
    pub const fn index_of(&self, pos: Pos) -> Option<usize> {
        if self.contains(pos) {
            Some(pos.y as u32 as usize * self.width + pos.x as u32 as usize)
        } else {
            None
        }
    }

    /// The position of an index into [`as_slice`](Self::as_slice), or `None` past its end.
    #[inline]
    pub fn pos_of(&self, index: usize) -> Option<Pos> {
        (index < self.len())
            .then(|| Pos::new((index % self.width) as i32, (index / self.width) as i32))
    }

    /// The cell at `pos`, or `None` outside the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.cells.get(self.index_of(pos)?)
    }

    /// The cell at `pos` for writing, or `None` outside the grid.
    #[inline]
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        let index = self.index_of(pos)?;
        self.cells.get_mut(index)
    }

    /// Exchanges two cells and returns `true`, or returns `false` if either is outside the grid.
    #[inline]
    pub fn swap(&mut self, a: Pos, b: Pos) -> bool {
        let (Some(a), Some(b)) = (self.index_of(a), self.index_of(b)) else {
            return false;
        };
        self.cells.swap(a, b);
        true
    }

    /// Writes `value` to every cell.
    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.cells.fill(value);
    }

    /// All cells in reading order.
    #[inline]
    pub fn as_slice(&self) -> &[T] {
        &self.cells
    }

    /// All cells in reading order, for writing.
    #[inline]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The cells in reading order.
    #[inline]
    pub fn iter(&self) -> slice::Iter<'_, T> {
        self.cells.iter()
    }

    /// The cells in reading order, for writing.
    #[inline]
    pub fn iter_mut(&mut self) -> slice::IterMut<'_, T> {
        self.cells.iter_mut()
    }

    /// Every position in reading order. The grid may be changed meanwhile.
    #[inline]
    pub fn positions(&self) -> impl Iterator<Item = Pos> + Clone + use<T> {
        positions(self.width, self.height)
    }

    /// Every cell with its position, in reading order.
    #[inline]
    pub fn enumerate(&self) -> impl Iterator<Item = (Pos, &T)> + Clone {
        self.positions().zip(&self.cells)
    }

    /// Row `y`, or `None` outside the grid.
    #[inline]
    pub fn row(&self, y: i32) -> Option<&[T]> {
        let y = usize::try_from(y).ok().filter(|&y| y < self.height)?;
        Some(&self.cells[y * self.width..][..self.width])
    }

    /// Row `y` for writing, or `None` outside the grid.
    #[inline]
    pub fn row_mut(&mut self, y: i32) -> Option<&mut [T]> {
        let y = usize::try_from(y).ok().filter(|&y| y < self.height)?;
        Some(&mut self.cells[y * self.width..][..self.width])
    }

    /// The rows from the top.
    #[inline]
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        (0..self.height).map(|y| &self.cells[y * self.width..][..self.width])
    }

    /// The cells of column `x` from the top, or `None` outside the grid.
    #[inline]
    pub fn column(
        &self,
        x: i32,
    ) -> Option<impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone> {
        self.columns().nth(usize::try_from(x).ok()?)
    }

    /// The columns from the left.
    #[inline]
    pub fn columns(
        &self,
    ) -> impl DoubleEndedIterator<
        Item = impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone,
    > + ExactSizeIterator {
        (0..self.width).map(move |x| (0..self.height).map(move |y| &self.cells[y * self.width + x]))
    }

    /// The neighbours of `pos` that are inside the grid, in reading order. The grid may be changed
    /// meanwhile.
    #[inline]
    #[doc(alias = "neighbors")]
    pub fn neighbours(
        &self,
        pos: Pos,
        neighbourhood: Neighbourhood,
    ) -> impl Iterator<Item = Pos> + Clone + use<T> {
        let (width, height) = (self.width as u32, self.height as u32);
        neighbourhood.around(pos).filter(move |at| (at.x as u32) < width && (at.y as u32) < height)
    }

    /// A grid of the same size with `convert` applied to each cell, in reading order.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            width: self.width,
            height: self.height,
            cells: self.cells.iter().map(convert).collect(),
        }
    }

    #[cold]
    #[track_caller]
    fn outside(&self, pos: Pos) -> ! {
        panic!("{pos} is outside a grid of {}x{}", self.width, self.height)
    }
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self { width: 0, height: 0, cells: Vec::new() }
    }
}

impl<T: Clone> Clone for Grid<T> {
    fn clone(&self) -> Self {
        Self { cells: self.cells.clone(), ..*self }
    }

    // The derived one would allocate anew.
    fn clone_from(&mut self, source: &Self) {
        (self.width, self.height) = (source.width, source.height);
        self.cells.clone_from(&source.cells);
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    /// # Panics
    /// If `pos` is outside the grid.
    #[cfg_attr(not(target_os = "none"), inline)]
    #[cfg_attr(target_os = "none", inline(never))]
    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        match self.index_of(pos) {
            Some(index) => &self.cells[index],
            None => self.outside(pos),
        }
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    /// # Panics
    /// If `pos` is outside the grid.
    #[cfg_attr(not(target_os = "none"), inline)]
    #[cfg_attr(target_os = "none", inline(never))]
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        match self.index_of(pos) {
            Some(index) => &mut self.cells[index],
            None => self.outside(pos),
        }
    }
}

impl<T, const WIDTH: usize, const HEIGHT: usize> TryFrom<[[T; WIDTH]; HEIGHT]> for Grid<T> {
    type Error = SizeError;

    fn try_from(rows: [[T; WIDTH]; HEIGHT]) -> Result<Self, SizeError> {
        Self::from_vec(WIDTH, HEIGHT, rows.into_iter().flatten().collect())
    }
}

impl<T> From<Grid<T>> for Vec<T> {
    fn from(grid: Grid<T>) -> Self {
        grid.cells
    }
}

impl<T> IntoIterator for Grid<T> {
    type Item = T;
    type IntoIter = alloc::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.cells.into_iter()
    }
}

impl<'a, T> IntoIterator for &'a Grid<T> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Grid<T> {
    type Item = &'a mut T;
    type IntoIter = slice::IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

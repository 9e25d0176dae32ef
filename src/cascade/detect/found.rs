//! Matches and their shapes.

use core::iter::FusedIterator;
use core::ops::Range;
use core::slice;

use super::Axis;
use crate::grid::Pos;

/// The shape of a match. One that fits several is the first of: five, cross, T, L, four, square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Shape {
    /// A line of three.
    Three,
    /// A line of four.
    Four,
    /// A line of five or more.
    Five,
    /// Two runs that meet at an end of each.
    L,
    /// A run that ends in the middle of another.
    T,
    /// Two runs that cross in the middle of each.
    Cross,
    /// Two by two, where squares count.
    Square,
}

/// Runs and squares that share cells, taken as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match<'a> {
    outline: Outline,
    cells: &'a [Pos],
}

impl<'a> Match<'a> {
    /// Its shape.
    pub const fn shape(&self) -> Shape {
        self.outline.shape
    }

    /// Which way its longest run lies, if it has a run. Of equals, the first in reading order
    /// counts, and a row before a column.
    pub const fn axis(&self) -> Option<Axis> {
        self.outline.axis
    }

    /// Where its runs cross, or else the middle of its run, or else its first cell.
    #[doc(alias = "center")]
    pub const fn centre(&self) -> Pos {
        self.outline.centre
    }

    /// Its cells in reading order.
    pub const fn positions(&self) -> &'a [Pos] {
        self.cells
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Outline {
    pub shape: Shape,
    pub axis: Option<Axis>,
    pub centre: Pos,
}

/// The matches that a [`Matcher`](super::Matcher) found.
///
/// It borrows the matcher and not the grid, so the grid can be changed while it is held.
#[derive(Clone, Debug)]
pub struct Matches<'a> {
    /// Each match, with its span of `cells`.
    pub(super) found: slice::Iter<'a, (Outline, Range<usize>)>,
    pub(super) cells: &'a [Pos],
}

impl<'a> Iterator for Matches<'a> {
    type Item = Match<'a>;

    #[inline]
    fn next(&mut self) -> Option<Match<'a>> {
        let (outline, span) = self.found.next()?;
        Some(Match { outline: *outline, cells: &self.cells[span.clone()] })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.found.size_hint()
    }
}

impl ExactSizeIterator for Matches<'_> {}

impl FusedIterator for Matches<'_> {}

//! Positions and bounding rectangles.

use core::cmp::Ordering;
use core::fmt;
use core::ops::{Add, AddAssign, Sub};
use core::str::FromStr;

use super::Direction;
use crate::text::ParseError;

/// The position of a cell, counted from the top left.
///
/// It is signed, so that a click outside the board or a tile waiting above it is an ordinary
/// value. Arithmetic saturates. Positions sort in reading order, and their text form is `x,y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(alias("Position", "Coord"))]
pub struct Pos {
    /// The column, growing to the right.
    pub x: i32,
    /// The row, growing downward.
    pub y: i32,
}

impl Pos {
    /// The cell in column `x` of row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The position `dx` columns to the right and `dy` rows down.
    #[inline]
    #[must_use]
    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    /// The direction in which `other` lies, if the two share an edge on a square grid.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self != other && self + direction == other)
    }

    /// Reads `x,y-x,y`.
    pub(crate) fn parse_pair(text: &str) -> Option<[Self; 2]> {
        let split_at =
            |(dash, _)| Some([text[..dash].parse().ok()?, text[dash + 1..].parse().ok()?]);
        // Up to two minus signs may come before the dash.
        text.match_indices('-').take(3).find_map(split_at)
    }
}

impl Ord for Pos {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Pos {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add<Direction> for Pos {
    type Output = Self;

    #[inline]
    fn add(self, direction: Direction) -> Self {
        let [dx, dy] = direction.delta();
        self.offset(dx, dy)
    }
}

impl AddAssign<Direction> for Pos {
    #[inline]
    fn add_assign(&mut self, direction: Direction) {
        *self = *self + direction;
    }
}

impl Sub<Direction> for Pos {
    type Output = Self;

    #[inline]
    fn sub(self, direction: Direction) -> Self {
        self.add(direction.opposite())
    }
}

impl From<[i32; 2]> for Pos {
    fn from([x, y]: [i32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<(i32, i32)> for Pos {
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x, y)
    }
}

impl From<Pos> for [i32; 2] {
    fn from(pos: Pos) -> Self {
        [pos.x, pos.y]
    }
}

impl From<Pos> for (i32, i32) {
    fn from(pos: Pos) -> Self {
        (pos.x, pos.y)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Pos {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let error = ParseError::expected("a position as x,y, such as 3,14");
        let coordinate = |text: &str| text.trim().parse().map_err(|_| error);
        let (x, y) = text.split_once(',').ok_or(error)?;
        Ok(Self::new(coordinate(x)?, coordinate(y)?))
    }
}

/// A rectangle of at least one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "Rect")]
pub struct Bounds {
    min: Pos,
    max: Pos,
}

impl Bounds {
    /// The smallest rectangle that holds both cells.
    #[inline]
    pub fn new(a: Pos, b: Pos) -> Self {
        Self { min: a, max: a }.including(b)
    }

    /// The smallest rectangle that holds this one and `pos`.
    #[inline]
    #[must_use]
    pub fn including(self, pos: Pos) -> Self {
        Self {
            min: Pos::new(self.min.x.min(pos.x), self.min.y.min(pos.y)),
            max: Pos::new(self.max.x.max(pos.x), self.max.y.max(pos.y)),
        }
    }

    /// The top left cell.
    #[inline]
    pub const fn min(self) -> Pos {
        self.min
    }

    /// The bottom right cell, which is part of the rectangle.
    #[inline]
    pub const fn max(self) -> Pos {
        self.max
    }

    /// Its cells in reading order.
    #[inline]
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        let Self { min, max } = self;
        (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| Pos::new(x, y)))
    }

    /// Whether `pos` is one of its cells.
    #[inline]
    pub fn contains(self, pos: Pos) -> bool {
        self.including(pos) == self
    }
}

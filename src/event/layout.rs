//! Where things are, for a host that draws them.

use crate::grid::{Direction, Grid, Parity, Pos};

/// The depth of a tile. A cell holds at most one tile in each layer; higher ones are drawn on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Layer(i8);

impl Layer {
    /// What the board is made of, such as walls and goals.
    pub const FLOOR: Self = Self(-20);
    /// What lies on the floor, such as jam.
    pub const FLOORING: Self = Self(-15);
    /// What lies under a tile, such as jelly.
    pub const UNDER: Self = Self(-10);
    /// The pieces in play. The passes report this layer.
    pub const TILE: Self = Self(0);
    /// What lies over a tile, such as ice.
    pub const COVER: Self = Self(10);

    /// The layer at this depth. The named ones are at least five apart, and [`TILE`](Self::TILE) is 0.
    pub const fn new(depth: i8) -> Self {
        Self(depth)
    }

    /// Its depth, for sorting sprites.
    pub const fn depth(self) -> i8 {
        self.0
    }
}

/// A tile and its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Placed<T> {
    /// Its layer.
    pub layer: Layer,
    /// Its cell, which is outside the board for a tile that waits in a launcher.
    pub at: Pos,
    /// The tile.
    pub tile: T,
}

impl<T> Placed<T> {
    /// `tile` in one layer of one cell.
    pub const fn new(layer: Layer, at: Pos, tile: T) -> Self {
        Self { layer, at, tile }
    }
}

/// A place between cells, in units of which [`CELL`](Self::CELL) make a column or a row.
///
/// The centre of the top left square is `0,0`. A shifted hex row starts half a column further
/// right. Hex rows count as a whole row each: draw them √3/2 of a column apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// Growing to the right.
    pub x: i64,
    /// Growing downward.
    pub y: i64,
}

impl Point {
    /// The middle of one side of the square cell `at`.
    pub(crate) fn on_border(at: Pos, side: Direction) -> Self {
        let (centre, [dx, dy]) = (Self::from(at), side.delta().map(i64::from));
        Self::new(centre.x + dx * Self::CELL / 2, centre.y + dy * Self::CELL / 2)
    }

    /// The units in one column or row.
    pub const CELL: i64 = 1 << 16;

    /// The point at these units.
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// Its coordinates in columns and rows, for drawing.
    pub fn to_cells(self) -> [f32; 2] {
        [self.x, self.y].map(|units| units as f32 / Self::CELL as f32)
    }
}

/// The centre of a square cell.
impl From<Pos> for Point {
    fn from(pos: Pos) -> Self {
        Self::new(i64::from(pos.x) * Self::CELL, i64::from(pos.y) * Self::CELL)
    }
}

/// The size and shape of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Layout {
    width: usize,
    height: usize,
    parity: Option<Parity>,
    has_short_rows: bool,
    ceiling: usize,
}

impl Layout {
    /// A board of squares.
    pub const fn square(width: usize, height: usize) -> Self {
        Self { width, height, parity: None, has_short_rows: false, ceiling: 0 }
    }

    /// A board of hexagons in rows of equal length.
    pub const fn hex(width: usize, height: usize, parity: Parity) -> Self {
        Self { parity: Some(parity), ..Self::square(width, height) }
    }

    /// Says whether shifted rows lack their last cell, so that both sides of the board are straight.
    #[must_use]
    pub const fn with_short_rows(self, has_short_rows: bool) -> Self {
        Self { has_short_rows, ..self }
    }

    /// Says that the top `rows` are out of play.
    #[must_use]
    pub const fn with_ceiling(self, rows: usize) -> Self {
        Self { ceiling: rows, ..self }
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width
    }

    /// The number of rows, those behind the ceiling included.
    pub const fn height(self) -> usize {
        self.height
    }

    /// Which rows are shifted, or `None` for squares.
    pub const fn parity(self) -> Option<Parity> {
        self.parity
    }

    /// Whether shifted rows lack their last cell.
    pub const fn has_short_rows(self) -> bool {
        self.has_short_rows
    }

    /// The first row in play.
    pub const fn ceiling(self) -> usize {
        self.ceiling
    }

    /// Whether `pos` is a cell in play.
    #[inline]
    pub fn contains(self, pos: Pos) -> bool {
        let missing = usize::from(self.has_short_rows && self.is_shifted(pos.y));
        usize::try_from(pos.x).is_ok_and(|x| x + missing < self.width)
            && usize::try_from(pos.y).is_ok_and(|y| (self.ceiling..self.height).contains(&y))
    }

    /// The centre of a cell, inside the board or not.
    #[inline]
    #[doc(alias = "center")]
    pub fn centre(self, pos: Pos) -> Point {
        let Point { x, y } = pos.into();
        Point::new(x + i64::from(self.is_shifted(pos.y)) * Point::CELL / 2, y)
    }

    #[inline]
    fn is_shifted(self, y: i32) -> bool {
        self.parity.is_some_and(|parity| parity.is_shifted(y))
    }
}

/// A board of squares with the grid's size.
impl<T> From<&Grid<T>> for Layout {
    fn from(grid: &Grid<T>) -> Self {
        Self::square(grid.width(), grid.height())
    }
}

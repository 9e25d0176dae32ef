//! Specials as data.

use alloc::string::String;
use alloc::vec::Vec;

use super::Reaction;
use crate::cascade::{Axis, Shape};
use crate::grid::{Grid, Pos};
use crate::setters::setters;

/// The cells that a special hits, around the place where it fires. A reach is at most 8.
///
/// The squares, diamonds (counted as their squares) and cells of one list cover at most 300 cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Blast {
    /// Its row.
    Row,
    /// Its column.
    Column,
    /// Its row, and this many on either side.
    Rows(u8),
    /// Its column, and this many on either side.
    Columns(u8),
    /// The square that reaches this far: 1 is 3×3.
    Square(u8),
    /// The cells within this many steps.
    Diamond(u8),
    /// Both of its diagonals.
    Diagonals,
    /// The cells at these offsets, up to 64.
    Cells(Vec<Pos>),
    /// Every tile of one colour: that of the tile it was swapped with, or else its own, or else
    /// the commonest.
    Colour,
    /// Like `Colour`, but in a pair the plain tiles of that colour first turn into the special
    /// that gave the colour, and so all fire.
    Spread,
    /// Every cell.
    Board,
    /// The one cell that is most worth hitting, as a fish or a propeller does. The blasts after it
    /// in its list are centred there. It seeks, in this order: a countdown, an obstacle that a goal
    /// needs, what holds up an item, a tile that a goal needs, any obstacle, and any tile. Of
    /// equals, it takes the last in reading order.
    #[doc(alias("fish", "propeller"))]
    Homing,
}

impl Blast {
    /// Replaces the contents of `out` with the cells of a grid of your own that this blast covers
    /// when it fires `at` one of them: each once, in reading order.
    ///
    /// `Colour`, `Spread` and `Homing` choose by the tiles and not by place, and give none here.
    ///
    /// ```
    /// use tilefall::cascade::Blast;
    /// use tilefall::{Grid, Pos};
    ///
    /// let mut cells = Vec::new();
    /// Blast::Diamond(1).positions(&Grid::filled(5, 5, 'x')?, Pos::new(0, 0), &mut cells);
    /// assert_eq!(cells, [Pos::new(0, 0), Pos::new(1, 0), Pos::new(0, 1)]);
    /// # Ok::<(), tilefall::grid::SizeError>(())
    /// ```
    pub fn positions<T>(&self, grid: &Grid<T>, at: Pos, out: &mut Vec<Pos>) {
        out.clear();
        if !grid.contains(at) {
            return;
        }
        let (width, height) = (grid.width() as i32, grid.height() as i32);
        let rows = |reach: i32| (at.y - reach).max(0)..=(at.y + reach).min(height - 1);
        let span = |y: i32, reach: i32| {
            ((at.x - reach).max(0)..=(at.x + reach).min(width - 1)).map(move |x| Pos::new(x, y))
        };
        let rectangle = |across: i32, down: i32| rows(down).flat_map(move |y| span(y, across));
        match *self {
            Self::Row => out.extend(rectangle(width, 0)),
            Self::Column => out.extend(rectangle(0, height)),
            Self::Rows(reach) => out.extend(rectangle(width, reach.into())),
            Self::Columns(reach) => out.extend(rectangle(reach.into(), height)),
            Self::Square(reach) => out.extend(rectangle(reach.into(), reach.into())),
            Self::Board => out.extend(grid.positions()),
            Self::Diamond(reach) => {
                let reach = i32::from(reach);
                out.extend(rows(reach).flat_map(|y| span(y, reach - (y - at.y).abs())));
            }
            Self::Diagonals => {
                let both = |y: i32| [-1, 1].map(|side| Pos::new(at.x + side * (y - at.y).abs(), y));
                out.extend(rows(width).flat_map(both));
            }
            Self::Cells(ref offsets) => {
                out.extend(offsets.iter().map(|offset| at.offset(offset.x, offset.y)));
                out.sort_unstable();
            }
            Self::Colour | Self::Spread | Self::Homing => {}
        }
        out.retain(|&cell| grid.contains(cell));
        out.dedup();
    }
}

/// A kind of special: a name and up to 8 blasts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Special {
    /// What recipes, combos, placements and spawners call it: 2 to 64 characters, and not `item`.
    pub name: String,
    /// What it hits when it fires, in order.
    pub blasts: Vec<Blast>,
    /// Whether it has no colour. It then never matches, and fires when swapped with a coloured tile.
    pub colourless: bool,
    /// What else it does.
    pub on: Vec<Reaction>,
}

impl Special {
    /// A special that keeps the colour of its match.
    pub fn new(name: impl Into<String>, blasts: impl Into<Vec<Blast>>) -> Self {
        Self { name: name.into(), blasts: blasts.into(), colourless: false, on: Vec::new() }
    }
}

setters!(Special { colourless: bool, on: impl Into<Vec<Reaction>> });

/// Which special a shape makes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Recipe {
    /// The shape.
    pub shape: Shape,
    /// Which way its longest run must lie, or `None` for either.
    pub axis: Option<Axis>,
    /// The fewest tiles that the match must have; any number by default.
    pub tiles: u32,
    /// The special's name, or `None` if the shape makes nothing.
    pub special: Option<String>,
}

impl Recipe {
    /// `shape` makes the special of this name.
    pub fn new(shape: Shape, special: impl Into<String>) -> Self {
        Self { special: Some(special.into()), ..Self::nothing(shape) }
    }

    /// `shape` makes no special.
    pub const fn nothing(shape: Shape) -> Self {
        Self { shape, axis: None, tiles: 0, special: None }
    }
}

setters!(Recipe { axis: Axis, tiles: u32 });

/// Which special a tapped group or a linked path makes, by its size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SizeRecipe {
    /// The fewest tiles that make it. Of the recipes that fit, the one that needs most counts.
    pub tiles: u32,
    /// The special's name, or `None` if this size makes nothing.
    pub special: Option<String>,
}

impl SizeRecipe {
    /// `tiles` or more make the special of this name.
    pub fn new(tiles: u32, special: impl Into<String>) -> Self {
        Self { tiles, special: Some(special.into()) }
    }

    /// `tiles` or more make no special.
    pub const fn nothing(tiles: u32) -> Self {
        Self { tiles, special: None }
    }
}

/// What two specials do when they are swapped or tapped together, in place of their own blasts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Combo {
    /// Their names, in either order.
    pub pair: [String; 2],
    /// Up to 8 blasts, around the cell that the player moved to.
    pub blasts: Vec<Blast>,
}

impl Combo {
    /// The specials of these names, swapped, make these blasts.
    pub fn new(pair: [&str; 2], blasts: impl Into<Vec<Blast>>) -> Self {
        Self { pair: pair.map(String::from), blasts: blasts.into() }
    }
}

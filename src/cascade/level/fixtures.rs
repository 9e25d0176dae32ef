//! What is built into a board: walls between cells, portals and conveyors.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::grid::Pos;
use crate::text::ParseError;

/// A wall between two neighbours. As text it is `x,y-x,y`.
///
/// No tile is swapped, falls or slides through it, no group or path crosses it, and no clear hits
/// a blocker behind it. Lines of three and blasts pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "wall")]
pub struct Edge {
    /// The two cells, in either order.
    pub between: [Pos; 2],
}

impl Edge {
    /// The wall between `a` and `b`.
    pub const fn new(a: Pos, b: Pos) -> Self {
        Self { between: [a, b] }
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.between[0], self.between[1])
    }
}

impl FromStr for Edge {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let unreadable = ParseError::expected("two cells, as in 2,3-3,3");
        Pos::parse_pair(text).map(|between| Self { between }).ok_or(unreadable)
    }
}

/// What would fall out of one cell comes in at another.
///
/// Nothing else falls into `to`, and it has no spawner unless one lists it. Tiles on either side
/// of a portal are no neighbours, so they neither swap nor match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "teleporter")]
pub struct Portal {
    /// The cell that tiles fall out of.
    pub from: Pos,
    /// The cell that they fall into.
    pub to: Pos,
}

impl Portal {
    /// A portal from under `from` to above `to`.
    pub const fn new(from: Pos, to: Pos) -> Self {
        Self { from, to }
    }
}

/// A belt that moves what is on it by one cell after each move.
///
/// What leaves its last cell comes back at its first. It stands still while one of its cells has
/// a cover or part of a 2×2 blocker.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "belt")]
pub struct Conveyor {
    /// Its first cell, each corner, and its last cell. The cells between may be listed too, and a
    /// ring may end with its first cell.
    pub path: Vec<Pos>,
}

impl Conveyor {
    /// A belt along this [`path`](#structfield.path).
    pub fn new(path: impl Into<Vec<Pos>>) -> Self {
        Self { path: path.into() }
    }
}

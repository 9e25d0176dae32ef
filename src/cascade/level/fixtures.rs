//! What is built into a board: walls and ropes between cells, portals, conveyors and cannons.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::FixtureLink;
use crate::cascade::on_demand::OnDemand;
use crate::grid::Pos;
use crate::setters::setters;
use crate::text::ParseError;

/// A wall or a rope between two neighbours. As text it is `x,y-x,y`, and for a rope `:` and its hit
/// points follow.
///
/// No tile is swapped, falls or slides through it, no group or path crosses it, and no clear hits
/// a blocker behind it. Lines of three and blasts pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias("wall", "rope"))]
pub struct Edge {
    /// The two cells, in either order.
    pub between: [Pos; 2],
    pub(in crate::cascade) hit_points: Option<u8>,
    pub(in crate::cascade) fixture: FixtureLink,
    pub(in crate::cascade) code: OnDemand,
}

impl Edge {
    /// The wall between `a` and `b`.
    pub const fn new(a: Pos, b: Pos) -> Self {
        Self {
            between: [a, b],
            hit_points: None,
            fixture: FixtureLink::linked(),
            code: OnDemand::UNLINKED,
        }
    }

    /// A wall that a clear on either side wears down, by one hit point in a wave. With 0 it never
    /// breaks.
    pub fn rope(a: Pos, b: Pos, hit_points: u8) -> Self {
        let hit_points = Some(hit_points).filter(|&it| it > 0);
        Self { hit_points, code: OnDemand::linked(), ..Self::new(a, b) }
    }

    /// Those of a rope. One that has just snapped has 0, and holds until the tiles fall.
    pub const fn hit_points(&self) -> Option<u8> {
        self.hit_points
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.between[0], self.between[1])?;
        self.hit_points.iter().try_for_each(|points| write!(f, ":{points}"))
    }
}

impl FromStr for Edge {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (cells, points) = text.split_once(':').unwrap_or((text, "0"));
        let [a, b] =
            Pos::parse_pair(cells).ok_or(ParseError::expected("two cells, as in 2,3-3,3"))?;
        let unreadable = ParseError::expected("up to 255 hit points, as in 2,3-3,3:2");
        Ok(Self::rope(a, b, points.trim().parse().or(Err(unreadable))?))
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
    pub(in crate::cascade) fixture: FixtureLink,
}

impl Portal {
    /// A portal from under `from` to above `to`.
    pub const fn new(from: Pos, to: Pos) -> Self {
        Self { from, to, fixture: FixtureLink::linked() }
    }
}

/// A belt that moves what is on it by one cell after each move.
///
/// What leaves its last cell comes back at its first, unless it [leads to](Self::leading_to)
/// another. It stands still while one of its cells has a cover or part of a large blocker.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "belt")]
pub struct Conveyor {
    /// Its first cell, each corner, and its last cell. The cells between may be listed too, and a
    /// ring may end with its first cell.
    pub path: Vec<Pos>,
    pub(in crate::cascade) leads_to: Option<Pos>,
    pub(in crate::cascade) fixture: FixtureLink,
    pub(in crate::cascade) code: OnDemand,
}

impl Conveyor {
    /// A belt along this [`path`](#structfield.path).
    pub fn new(path: impl Into<Vec<Pos>>) -> Self {
        Self {
            path: path.into(),
            leads_to: None,
            fixture: FixtureLink::linked(),
            code: OnDemand::UNLINKED,
        }
    }

    /// Sends what leaves its last cell to the conveyor that begins at `first`. Linked belts move and
    /// stop as one, and the last of a chain leads back to the first.
    #[must_use]
    pub fn leading_to(self, first: Pos) -> Self {
        Self { leads_to: Some(first), code: OnDemand::linked(), ..self }
    }

    /// The first cell of the conveyor that it leads to, if it names one.
    pub const fn leads_to(&self) -> Option<Pos> {
        self.leads_to
    }
}

/// What a [`Spawner`](super::Spawner) gives over and over, in order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias("sequence", "dispenser"))]
pub struct Cannon {
    /// From 1 to 1,024 names: a colour's symbol, `item`, a special, a blocker that falls, or `?` for
    /// a tile that is left to the spawner's `keep` and `weights`.
    pub tiles: Vec<String>,
    /// If it is not 0, the cannon gives one tile once so many moves have begun since its last. The
    /// spawner's other tiles come as they would without it.
    pub every: u8,
    pub(in crate::cascade) code: OnDemand,
}

impl Cannon {
    /// One that gives only these [`tiles`](#structfield.tiles).
    pub fn new(tiles: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let tiles = tiles.into_iter().map(Into::into).collect();
        Self { tiles, every: 0, code: OnDemand::linked() }
    }
}

setters!(Cannon { every: u8 });

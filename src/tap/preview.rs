//! One tap: what it would remove, or why it is refused.

use super::{Cells, GroupScore, group_at};
use crate::event::{Cause, Event, Layer, Sink};
use crate::grid::{Bounds, Colour, Pos};
use crate::region::{FindGroups, Region};

/// Why a tap removes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TapError {
    /// The tap misses the board.
    #[error("{at} is outside the board")]
    #[non_exhaustive]
    Outside {
        /// The tap.
        at: Pos,
    },
    /// The cell has no tile.
    #[error("there is no tile at {at}")]
    #[non_exhaustive]
    NoTile {
        /// The tap.
        at: Pos,
    },
    /// The group has too few tiles.
    #[error("the group at {at} has {tiles} of the {needed} tiles needed")]
    #[non_exhaustive]
    TooSmall {
        /// The tap.
        at: Pos,
        /// The size of its group.
        tiles: usize,
        /// The rules' minimum.
        needed: usize,
    },
}

impl TapError {
    /// An [`Outside`](Self::Outside).
    pub const fn outside(at: Pos) -> Self {
        Self::Outside { at }
    }

    /// A [`NoTile`](Self::NoTile).
    pub const fn no_tile(at: Pos) -> Self {
        Self::NoTile { at }
    }

    /// A [`TooSmall`](Self::TooSmall).
    pub const fn too_small(at: Pos, tiles: usize, needed: usize) -> Self {
        Self::TooSmall { at, tiles, needed }
    }
}

/// What a tap would remove, and what that would score.
#[derive(Debug)]
pub struct Preview<'a> {
    group: Region<'a>,
    colour: Colour,
    points: i64,
}

impl<'a> Preview<'a> {
    /// The preview of a tap in a game of your own.
    pub const fn new(group: Region<'a>, colour: Colour, points: i64) -> Self {
        Self { group, colour, points }
    }

    /// The tiles that would go.
    pub const fn group(&self) -> &Region<'a> {
        &self.group
    }

    /// Their colour.
    pub const fn colour(&self) -> Colour {
        self.colour
    }

    /// The points for the group, without any bonus or penalty at the end of the game.
    pub const fn points(&self) -> i64 {
        self.points
    }

    #[inline]
    pub(crate) fn of(
        cells: &Cells,
        at: Pos,
        needed: usize,
        scoring: GroupScore,
        finder: &'a mut impl FindGroups,
    ) -> Result<Self, TapError> {
        let colour =
            cells.get(at).ok_or(TapError::Outside { at })?.ok_or(TapError::NoTile { at })?;
        let group = group_at(cells, at, finder);
        match group.len() {
            tiles if tiles < needed => Err(TapError::TooSmall { at, tiles, needed }),
            tiles => Ok(Self { group, colour, points: scoring.points(tiles) }),
        }
    }

    /// Takes the group off the board.
    #[inline]
    pub(crate) fn remove<N>(
        &self,
        cells: &mut Cells,
        events: &mut (impl Sink<Event<Colour, N>> + ?Sized),
    ) {
        // A region's own order is unspecified, so the events go in reading order.
        if events.is_listening() {
            let around = self.group.bounds().into_iter().flat_map(Bounds::positions);
            for at in around.filter(|&at| self.group.contains(at)) {
                events.emit(Event::removed(Layer::TILE, at, self.colour, Cause::Matched));
            }
        }
        self.group.paint(cells, None);
    }
}

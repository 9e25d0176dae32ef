//! The events themselves.

use super::{Layer, Layout, Point};
use crate::grid::Pos;

/// One thing that happened. `T` is a tile, and `N` is the game's own kind of note.
///
/// Its variants may gain fields: match them with `..`, and make them with [`moved`](Self::moved)
/// and the like.
///
/// With the `serde` feature an event is plain data, in snake case. In JSON it is `"step"`, or an
/// object with one key, such as `{"move":{"layer":0,"from":"3,1","to":"3,4"}}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Event<T, N = NoNote> {
    /// What follows happens after what came before. A step may be empty.
    Step,
    /// A tile went to another cell: in a straight line, unless waypoints or portals follow.
    #[non_exhaustive]
    Move {
        /// The tile's layer.
        layer: Layer,
        /// Where it was.
        from: Pos,
        /// Where it is now.
        to: Pos,
    },
    /// The tile of the preceding move or spawn turned here on its way: a corner or a bounce.
    Waypoint(Point),
    /// A new tile came into play.
    #[non_exhaustive]
    Spawn {
        /// The tile's layer.
        layer: Layer,
        /// The tile.
        tile: T,
        /// Where it starts: outside the board if it falls in, or `to` if it appears in place.
        from: Pos,
        /// Where it is now.
        to: Pos,
    },
    /// A tile left play.
    #[non_exhaustive]
    Remove {
        /// The tile's layer.
        layer: Layer,
        /// The tile.
        tile: T,
        /// Where it was.
        at: Pos,
        /// Why it left.
        cause: Cause,
    },
    /// A tile became another, and kept its identity.
    #[non_exhaustive]
    Change {
        /// The tile's layer.
        layer: Layer,
        /// Where it is at the start of the step.
        at: Pos,
        /// What it was.
        old: T,
        /// What it is now.
        new: T,
    },
    /// The board has this layout from the end of the step on.
    Layout(Layout),
    /// The score changed.
    #[non_exhaustive]
    Points {
        /// By how much. A penalty is negative.
        points: i64,
        /// The cell that earned them, if there is one.
        at: Option<Pos>,
    },
    /// Something that only this game reports. It changes no tile.
    Note(N),
    /// The tile of the preceding move or spawn went through a portal. It comes in order with that
    /// tile's waypoints.
    #[non_exhaustive]
    Portal {
        /// Where the tile vanished, on the border of a cell.
        from: Point,
        /// Where it came out.
        to: Point,
    },
    /// The tile of the preceding removal slid into another tile, and the two became one.
    ///
    /// It changes no tile itself. The other tile has its own change and move in the same step, so
    /// a host that ignores this event still ends on the right board.
    #[non_exhaustive]
    Merge {
        /// The layer of both tiles.
        layer: Layer,
        /// Where the absorbed tile was.
        from: Pos,
        /// Where the other tile is at the end of the step.
        to: Pos,
        /// What that tile is then.
        tile: T,
    },
}

impl<T, N> Event<T, N> {
    /// A [`Move`](Self::Move).
    pub const fn moved(layer: Layer, from: Pos, to: Pos) -> Self {
        Self::Move { layer, from, to }
    }

    /// A [`Spawn`](Self::Spawn).
    pub const fn spawned(layer: Layer, from: Pos, to: Pos, tile: T) -> Self {
        Self::Spawn { layer, tile, from, to }
    }

    /// A [`Remove`](Self::Remove).
    pub const fn removed(layer: Layer, at: Pos, tile: T, cause: Cause) -> Self {
        Self::Remove { layer, tile, at, cause }
    }

    /// A [`Change`](Self::Change).
    pub const fn changed(layer: Layer, at: Pos, old: T, new: T) -> Self {
        Self::Change { layer, at, old, new }
    }

    /// A [`Points`](Self::Points).
    pub const fn scored(points: i64, at: Option<Pos>) -> Self {
        Self::Points { points, at }
    }

    /// A [`Portal`](Self::Portal).
    pub const fn teleported(from: Point, to: Point) -> Self {
        Self::Portal { from, to }
    }

    /// A [`Merge`](Self::Merge).
    pub const fn merged(layer: Layer, from: Pos, to: Pos, tile: T) -> Self {
        Self::Merge { layer, from, to, tile }
    }
}

/// The note of the passes, and of a game of your own that has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum NoNote {}

/// Why a tile left play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Cause {
    /// It was part of a group or a match.
    Matched,
    /// Nothing held it any more.
    Dropped,
    /// Something hit it: a blast, a hammer, or a match next to it.
    Hit,
    /// It reached an exit.
    Collected,
    /// The board was dealt anew.
    Redealt,
    /// A rule took it away, without a hit.
    Removed,
    /// Another tile absorbed it. An [`Event::Merge`] follows, and says which.
    Merged,
}

/// Splits events into their steps, leaving out the marks and the empty steps.
pub fn steps<T, N>(events: &[Event<T, N>]) -> impl Iterator<Item = &[Event<T, N>]> + Clone {
    events.split(|event| matches!(event, Event::Step)).filter(|step| !step.is_empty())
}

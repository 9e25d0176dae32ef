//! A tile at one moment.

use crate::event::Layer;
use crate::grid::Pos;

/// Names one tile for as long as it is in play. A timeline never uses one twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TileId(pub(super) u64);

/// What is happening to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motion {
    /// Nothing.
    Resting,
    /// It goes straight with gravity.
    Falling,
    /// It has just ended a fall, and stays in place: the time to squash it.
    Landing,
    /// It goes sideways, or round an obstacle.
    Sliding,
    /// It changes places with its neighbour.
    Swapping,
    /// It is shot or reshuffled, and passes over the other tiles.
    Flying,
    /// It vanishes in place.
    Popping,
    /// It falls off the board.
    Dropping,
    /// It is new, and appears in place.
    Appearing,
    /// It has just become another tile.
    Changing,
    /// It is on the last half cell before a portal: the time to fade it out.
    Leaving,
    /// It is on the first half cell after a portal: the time to fade it in.
    Arriving,
    /// It slides into the tile that absorbs it, and is gone when it gets there. That tile keeps its
    /// old look until then.
    Merging,
}

/// A tile at one moment, ready to be drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sprite<T> {
    /// Which tile it is.
    pub id: TileId,
    /// Its layer.
    pub layer: Layer,
    /// The tile.
    pub tile: T,
    /// Its centre in columns and rows, as [`Point::to_cells`](crate::event::Point::to_cells) gives.
    pub at: [f32; 2],
    /// What is happening to it.
    pub motion: Motion,
    /// How far that has come, from 0 to 1, after easing.
    pub progress: f32,
    /// Where it will land. That is its cell in the game, and so the one to name in a move.
    /// It is `None` for a tile that the game has already removed.
    pub destination: Option<Pos>,
}

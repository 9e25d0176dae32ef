//! How a game is animated.

use serde::{Deserialize, Serialize};

use super::{Layer, Layout, TileIndex};

/// How a motion speeds up and slows down.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Easing {
    /// At one speed.
    Linear,
    /// Ever faster, as under gravity.
    In,
    /// Ever slower.
    Out,
    /// Slow at both ends.
    InOut,
}

/// The length and easing of one kind of motion.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    /// How many milliseconds it takes. For a tile that travels this is the time for one cell, and it
    /// grows with the square root of the distance.
    pub ms: Option<u16>,
    /// Its easing.
    pub easing: Option<Easing>,
}

/// The pace of each motion. What is left out keeps its default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pacing {
    /// For falls, and for slides round obstacles on the way.
    pub fall: Option<Pace>,
    /// For the moment after a fall. The next step does not wait for it.
    pub land: Option<Pace>,
    /// For other slides.
    pub slide: Option<Pace>,
    /// For swaps.
    pub swap: Option<Pace>,
    /// For shots and reshuffles.
    pub fly: Option<Pace>,
    /// For tiles that vanish, appear or change in place.
    pub pop: Option<Pace>,
    /// For tiles that drop off the board. The next step does not wait for them.
    pub drop: Option<Pace>,
    /// How much each move that waits adds to the speed. With the default of 2, a move plays three
    /// times as fast while one other waits. With 0 nothing hurries, as suits a replay.
    pub hurry: Option<u8>,
}

/// What is happening to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[repr(u8)]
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
}

/// A tile at one moment, ready to be drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Sprite {
    /// Which tile it is, as in the events.
    pub id: u64,
    /// The tile.
    pub tile: TileIndex,
    /// Its layer.
    pub layer: Layer,
    /// What is happening to it.
    pub motion: Motion,
    /// Its centre, in columns.
    pub x: f32,
    /// Its centre, in rows. They grow downward.
    pub y: f32,
    /// How far its motion has come, from 0 to 1, after easing.
    pub progress: f32,
}

/// How far the picture has come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Stage {
    /// The board's shape as it is drawn now.
    pub layout: Layout,
    /// The rows behind the ceiling, which grow smoothly while it comes down.
    pub ceiling: f64,
    /// Whether every tile is in its cell, though some may still bounce or drop off the board.
    pub is_settled: bool,
    /// Whether nothing moves any more.
    pub is_finished: bool,
}

//! What the events and the view speak of.

use crate::event::{Event, Sink};
use crate::grid::{Colour, Pos};

/// A bubble, as a host draws it.
///
/// A level writes every bubble as a colour, and its rules say [which tile](super::Rules::tile) that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Tile {
    /// It pops in a group of its colour.
    Plain(Colour),
    /// It never matches, outlasts a blast and never comes into the launcher. It can only drop.
    #[doc(alias("blocker", "rock"))]
    Stone,
    /// It goes off when it is shot, when a shot lands beside it, or when another blast reaches it.
    Bomb,
    /// It matches every plain colour. As a shot it may pop groups of several at once.
    #[doc(alias("wildcard", "joker"))]
    Rainbow,
}

/// The notes that only a bubble game emits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Note {
    /// The ceiling comes down a row in this step.
    CeilingLowered,
    /// A new row comes in at the top in this step.
    RowAdded,
    /// A bomb goes off in this step.
    #[non_exhaustive]
    Exploded {
        /// Where it was.
        at: Pos,
    },
    /// Hidden rows of a tall level come down in this step.
    Scrolled,
    /// A goal's counts have changed. A counter that shows these follows the animation, and ends at
    /// what [`goals`](super::Bubble::goals) gives.
    #[non_exhaustive]
    GoalProgress {
        /// Its place among the goals.
        index: usize,
        /// How much is done now.
        done: u64,
        /// How much there is to do in all.
        needed: u64,
    },
}

/// A short name for a sink of the game's events.
pub(super) trait Events: Sink<Event<Tile, Note>> {}

impl<S: Sink<Event<Tile, Note>> + ?Sized> Events for S {}

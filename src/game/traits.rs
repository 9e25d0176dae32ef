//! The convention that every game follows.

use alloc::vec::Vec;
use core::fmt::{self, Debug};
use core::hash::Hash;

use super::{Budget, WorkError};
use crate::event::{Event, Layout, Placed, Scene, SceneError, Sink};

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Status {
    /// It takes more moves.
    Playing,
    /// It is over, and the player won.
    Won,
    /// It is over, and the player lost.
    Lost,
}

impl Status {
    /// Whether the game is won or lost.
    #[inline]
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Playing)
    }
}

/// `playing`, `won` or `lost`.
impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        })
    }
}

/// The events of the game `G`.
pub type EventOf<G> = Event<<G as Game>::Tile, <G as Game>::Note>;

/// The rules and the state of a one-player game. Implementations keep the [laws](super::laws).
pub trait Game: Clone {
    /// What the player does in one turn.
    type Move: Copy + Eq + Hash + Debug;
    /// What the events say is on the board.
    type Tile: Clone + PartialEq + Debug;
    /// The notes that only this game emits, or [`NoNote`](crate::event::NoNote).
    type Note: Clone + PartialEq + Debug;
    /// Why a move is refused.
    type Error: core::error::Error + Send + Sync + 'static;

    /// Replaces the contents of `out` with the moves worth telling apart, in a fixed order.
    ///
    /// Of several moves that do the same, such as taps on one group, only one need be listed.
    /// A finished game lists none.
    fn legal_moves(&self, out: &mut Vec<Self::Move>);

    /// Plays one move, and tells `events` what happened. Pass `&mut ()` to ignore that.
    ///
    /// # Errors
    /// If the move is not allowed. Nothing has then changed, and no event was emitted.
    fn play(
        &mut self,
        mv: Self::Move,
        events: &mut (impl Sink<Event<Self::Tile, Self::Note>> + ?Sized),
    ) -> Result<(), Self::Error>;

    /// Like [`play`](Self::play) without events, but pays for the move from `budget`. By default a
    /// move costs one unit.
    ///
    /// # Errors
    /// If the move is not allowed, or the budget runs out. In that case the move may have been
    /// stopped halfway, and the game is then lost.
    fn play_within(
        &mut self,
        mv: Self::Move,
        budget: &mut Budget,
    ) -> Result<(), WorkError<Self::Error>> {
        budget.pay_then(1, || self.play(mv, &mut ()))
    }

    /// Whether the game goes on.
    fn status(&self) -> Status;

    /// The score so far. Greater is better, and it saturates.
    fn score(&self) -> i64;

    /// Whether `mv` is an aside, such as passing time or using a booster: a kind of move that
    /// [`legal_moves`](Self::legal_moves) need not cover.
    fn is_aside(&self, mv: Self::Move) -> bool {
        let _ = mv;
        false
    }

    /// Whether [`legal_moves`](Self::legal_moves) gives only a sample, because the moves are too
    /// many to list. The sample must still be empty only when no move exists.
    fn lists_a_sample(&self) -> bool {
        false
    }
}

/// A game as a host draws it.
pub trait View: Game {
    /// The size and shape of the board.
    fn layout(&self) -> Layout;

    /// Every tile with its layer and position, in any order.
    fn tiles(&self) -> impl Iterator<Item = Placed<Self::Tile>>;

    /// The layout and tiles as a [`Scene`], which can follow the game's events from here on.
    ///
    /// # Errors
    /// If two tiles share a place, which no lawful game allows.
    fn scene(&self) -> Result<Scene<Self::Tile>, SceneError> {
        Scene::new(self.layout(), self.tiles())
    }
}

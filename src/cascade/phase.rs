//! Whether a game goes on, what it waits for, and why it ended.

use crate::game::Status;

/// A [`Status`] in more detail, for a host to choose a screen by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Phase {
    /// The player has a move.
    Playing,
    /// The moves have run out, but the player can get more: the level
    /// [offers](super::Level#structfield.offers) them, or an `extra` is in stock or may be granted.
    /// The player takes them with [`Extra`](super::Move::Extra), or [gives up](super::Move::GiveUp).
    Offer,
    /// The board has no move, but a booster for a cell is in stock or may be granted. The game waits for that,
    /// or for the player to [give up](super::Move::GiveUp).
    Stuck,
    /// The player won.
    Won,
    /// The player lost.
    Lost(Loss),
}

impl Phase {
    /// `Playing` for as long as the game waits.
    pub const fn status(self) -> Status {
        match self {
            Self::Playing | Self::Offer | Self::Stuck => Status::Playing,
            Self::Won => Status::Won,
            Self::Lost(_) => Status::Lost,
        }
    }

    /// Whether the game waits for a booster, or for the player to give up.
    pub const fn is_waiting(self) -> bool {
        matches!(self, Self::Offer | Self::Stuck)
    }
}

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Loss {
    /// The moves ran out, and the player got no more or took no more.
    OutOfMoves,
    /// The board had no move, and none could be made.
    Unplayable,
    /// The count of a blocker or a reaction ran out.
    Countdown,
    /// A mechanic of your own gave the [verdict](super::Mechanic::verdict).
    Mechanic,
    /// A move was stopped halfway, because its [budget](crate::game::Budget) ran out.
    OverBudget,
    /// A reaction that has no count did [`lose`](super::Effect::Lose).
    Reaction,
    /// The [time](super::Level#structfield.time_limit_ms) ran out.
    OutOfTime,
}

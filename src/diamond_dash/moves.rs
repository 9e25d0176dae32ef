//! Moves and their text form.

use core::fmt;
use core::str::FromStr;

use crate::game::TapError;
use crate::grid::Pos;

/// A move, stamped with the milliseconds since the start. As text: `x,y@ms` or `@ms`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Removes a group. A tap exactly at the time limit counts; a later one only ends the game.
    Tap {
        /// Any tile of the group.
        at: Pos,
        /// The host's clock.
        ms: u32,
    },
    /// Only passes time. One such move when the time is up is all that a host needs.
    Wait {
        /// The host's clock.
        ms: u32,
    },
}

impl Move {
    /// Its time stamp.
    pub const fn ms(self) -> u32 {
        match self {
            Self::Tap { ms, .. } | Self::Wait { ms } => ms,
        }
    }
}

/// Why a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The move is stamped before the last one.
    #[error("the move is stamped {ms} ms, but the clock already reads {now} ms")]
    #[non_exhaustive]
    TimeWentBack {
        /// The move's stamp.
        ms: u32,
        /// The stamp of the last move.
        now: u32,
    },
    /// The tap removes nothing.
    #[error(transparent)]
    Tap(#[from] TapError),
    /// Taps come faster than hands can make them: beyond a burst of ten, one every 25 ms. Or the
    /// tap follows the last one by less than [`min_tap_gap_ms`](super::Rules::min_tap_gap_ms).
    #[error("the tap is stamped {ms} ms, but the next one is not allowed before {earliest} ms")]
    #[non_exhaustive]
    TooSoon {
        /// The tap's stamp.
        ms: u32,
        /// The first stamp that is allowed. It may be past the time limit.
        earliest: u64,
    },
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tap { at, ms } => write!(f, "{at}@{ms}"),
            Self::Wait { ms } => write!(f, "@{ms}"),
        }
    }
}

/// The text is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected x,y@ms or @ms, such as 3,4@1500, with ms from 0 to {}", u32::MAX)]
#[non_exhaustive]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let (at, ms) = text.split_once('@').ok_or(ParseMoveError)?;
        let ms = ms.trim().parse().map_err(|_| ParseMoveError)?;
        Ok(match at.trim() {
            "" => Self::Wait { ms },
            at => Self::Tap { at: at.parse().map_err(|_| ParseMoveError)?, ms },
        })
    }
}

impl crate::game::tap::Tap for Move {
    fn cell(self) -> Pos {
        if let Self::Tap { at, .. } = self { at } else { Pos::default() }
    }

    fn with_cell(self, at: Pos) -> Self {
        if let Self::Tap { ms, .. } = self { Self::Tap { at, ms } } else { self }
    }
}

//! Moves and their text form.

use core::fmt;
use core::str::FromStr;

use crate::event::Lag;
use crate::grid::Pos;
use crate::tap::TapError;
use crate::text::ParseError;

/// A move, stamped with the milliseconds since the start. As text: `x,y@ms`,
/// `x,y@ms~moves+rows` or `@ms`.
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
    /// A tap made while the picture is behind the game. It removes the group that the tile has on
    /// the board that `lag` names, wherever those tiles have landed since.
    #[non_exhaustive]
    TapSeen {
        /// Where the tapped tile lands: its [destination](crate::play::Sprite::destination).
        at: Pos,
        /// The host's clock.
        ms: u32,
        /// The board that was drawn.
        lag: Lag,
    },
}

impl Move {
    /// A tap that takes the group which the player saw. Use it wherever tiles are animated: `at` is
    /// the destination of the [picked](crate::play::Timeline::pick) tile, and `lag` is the
    /// [timeline's](crate::play::Timeline::lag). On a board at rest it is a plain [`Tap`](Self::Tap).
    pub const fn tap(at: Pos, ms: u32, lag: Lag) -> Self {
        if lag.moves == 0 { Self::Tap { at, ms } } else { Self::TapSeen { at, ms, lag } }
    }

    /// If it is a tap: its cell, and the board that it names.
    pub(super) fn target(self) -> Option<(Pos, Lag)> {
        match self {
            Self::Tap { at, .. } => Some((at, Lag::default())),
            Self::TapSeen { at, lag, .. } => Some((at, lag)),
            Self::Wait { .. } => None,
        }
    }

    /// Its time stamp.
    pub const fn ms(self) -> u32 {
        match self {
            Self::Tap { ms, .. } | Self::TapSeen { ms, .. } | Self::Wait { ms } => ms,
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
    /// The tap names a board that is not there to tap: one from over 16 taps or two seconds ago,
    /// one from before the board that the last tap named, or one whose tiles are being reshuffled.
    #[error("the board of {} taps ago is too old to tap, or is being reshuffled", lag.moves)]
    #[non_exhaustive]
    BoardGone {
        /// The board that it names.
        lag: Lag,
    },
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tap { at, ms } => write!(f, "{at}@{ms}"),
            Self::TapSeen { at, ms, lag } => write!(f, "{at}@{ms}~{}+{}", lag.moves, lag.rows),
            Self::Wait { ms } => write!(f, "@{ms}"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const FORM: &str = "x,y@ms or @ms, such as 3,4@1500, with ms from 0 to 4294967295";
        parse(text).ok_or(ParseError::expected(FORM))
    }
}

fn parse(text: &str) -> Option<Move> {
    let (at, rest) = text.split_once('@')?;
    if at.trim().is_empty() {
        return Some(Move::Wait { ms: rest.trim().parse().ok()? });
    }
    let (ms, lag) = rest.split_once('~').unwrap_or((rest, "0+0"));
    let (moves, rows) = lag.split_once('+')?;
    let lag = Lag::new(moves.trim().parse().ok()?, rows.trim().parse().ok()?);
    Some(Move::tap(at.trim().parse().ok()?, ms.trim().parse().ok()?, lag))
}

impl crate::tap::Tap for Move {
    fn cell(self) -> Pos {
        if let Self::Tap { at, .. } = self { at } else { Pos::default() }
    }

    fn with_cell(self, at: Pos) -> Self {
        if let Self::Tap { ms, .. } = self { Self::Tap { at, ms } } else { self }
    }
}

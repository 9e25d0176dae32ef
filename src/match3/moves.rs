//! Moves and their text form.

use core::fmt;
use core::str::FromStr;

use crate::cascade::{self, Booster};
use crate::grid::Pos;

/// A swap or a booster. Boosters come from the level's stock, and use up no move of its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Exchanges two neighbours: `x,y-x,y`.
    Swap {
        /// The tile that the player moves.
        from: Pos,
        /// Where it goes.
        to: Pos,
    },
    /// Hits one cell as a blast would: `hammer:x,y`.
    Hammer(Pos),
    /// Reshuffles the board: `shuffle`.
    Shuffle,
    /// Raises the move limit, or takes an [offer](cascade::Phase::Offer): `extra`.
    Extra,
    /// Fires one special for one move, if the [rules](super::Rules#structfield.tap_specials) allow
    /// it: `fire:x,y`.
    Fire(Pos),
    /// Adds a booster to the stock, within the level's [`grants`](super::Level#structfield.grants):
    /// `grant:hammer`.
    Grant(Booster),
    /// Ends a game that [waits](cascade::Phase::is_waiting): `give-up`.
    GiveUp,
}

/// An exchange of two neighbours, as the move of [`SwapInput`](super::SwapInput): `x,y-x,y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Swap {
    /// The tile that the player moves.
    pub from: Pos,
    /// Where it goes.
    pub to: Pos,
}

impl From<Move> for cascade::Move<Swap> {
    #[inline]
    fn from(mv: Move) -> Self {
        match mv {
            Move::Swap { from, to } => Self::Play(Swap { from, to }),
            Move::Hammer(at) => Self::Hammer(at),
            Move::Shuffle => Self::Shuffle,
            Move::Extra => Self::Extra,
            Move::Fire(at) => Self::Fire(at),
            Move::Grant(booster) => Self::Grant(booster),
            Move::GiveUp => Self::GiveUp,
        }
    }
}

impl Move {
    #[inline]
    pub(super) const fn of(mv: cascade::Move<Swap>) -> Self {
        match mv {
            cascade::Move::Play(Swap { from, to }) => Self::Swap { from, to },
            cascade::Move::Hammer(at) => Self::Hammer(at),
            cascade::Move::Shuffle => Self::Shuffle,
            cascade::Move::Extra => Self::Extra,
            cascade::Move::Fire(at) => Self::Fire(at),
            cascade::Move::Grant(booster) => Self::Grant(booster),
            cascade::Move::GiveUp => Self::GiveUp,
        }
    }
}

impl fmt::Display for Swap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        cascade::Move::<Swap>::from(*self).fmt(f)
    }
}

/// The text is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}")]
#[non_exhaustive]
pub struct ParseMoveError {
    expected: &'static str,
}

impl ParseMoveError {
    /// Names the moves that `text` may have been meant as.
    fn of(text: &str) -> Self {
        let begins =
            |word: &str| text.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
        let expected = match () {
            () if begins("fire") => "fire:x,y",
            () if begins("grant") => "grant:hammer, grant:shuffle or grant:extra",
            () if begins("give") => "give-up",
            () => "x,y-x,y, hammer:x,y, shuffle or extra",
        };
        Self { expected }
    }
}

impl FromStr for Swap {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        Pos::parse_pair(text)
            .map(|[from, to]| Self { from, to })
            .ok_or_else(|| ParseMoveError::of(text))
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        text.parse().map(Self::of)
    }
}

#[cfg(feature = "serde")]
crate::serde_support::stored_as_text!(Move, "a move such as \"3,4-3,5\"");

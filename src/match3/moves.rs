//! Moves and their text form.

use core::fmt;
use core::str::FromStr;

use crate::cascade;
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
    /// Raises the move limit: `extra`.
    Extra,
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
#[error("expected x,y-x,y, hammer:x,y, shuffle or extra")]
#[non_exhaustive]
pub struct ParseMoveError;

impl FromStr for Swap {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let split_at = |(dash, _)| {
            Some(Self { from: text[..dash].parse().ok()?, to: text[dash + 1..].parse().ok()? })
        };
        // Up to two minus signs may come before the dash.
        text.match_indices('-').take(3).find_map(split_at).ok_or(ParseMoveError)
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        text.parse().map(Self::of)
    }
}

#[cfg(feature = "serde")]
crate::stored::stored_as_text!(Move, "a move such as \"3,4-3,5\"");

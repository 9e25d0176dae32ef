//! Moves and their text form.

use core::fmt;
use core::str::FromStr;

use crate::grid::Pos;

/// A move of the way to play, which is a `P`, or a booster.
///
/// Boosters come from the level's stock, and use up no move of its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move<P> {
    /// A swap, a tap or a path, in its own text form.
    Play(P),
    /// Hits one cell as a blast would: `hammer:x,y`.
    Hammer(Pos),
    /// Reshuffles the board: `shuffle`.
    Shuffle,
    /// Raises the move limit: `extra`.
    Extra,
}

impl<P> From<P> for Move<P> {
    fn from(mv: P) -> Self {
        Self::Play(mv)
    }
}

impl<P: fmt::Display> fmt::Display for Move<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(mv) => mv.fmt(f),
            Self::Hammer(at) => write!(f, "hammer:{at}"),
            Self::Shuffle => f.write_str("shuffle"),
            Self::Extra => f.write_str("extra"),
        }
    }
}

/// Text that is no booster is read as a `P`.
impl<P: FromStr> FromStr for Move<P> {
    type Err = P::Err;

    fn from_str(text: &str) -> Result<Self, P::Err> {
        let (word, rest) =
            text.split_once(':').map_or((text, None), |(word, rest)| (word, Some(rest)));
        let is = |name: &str| word.eq_ignore_ascii_case(name);
        let booster = match rest {
            Some(at) if is("hammer") => at.parse().ok().map(Self::Hammer),
            None if is("shuffle") => Some(Self::Shuffle),
            None if is("extra") => Some(Self::Extra),
            _ => None,
        };
        booster.map_or_else(|| text.parse().map(Self::Play), Ok)
    }
}

#[cfg(feature = "serde")]
impl<P: fmt::Display> serde::Serialize for Move<P> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de, P: FromStr<Err: fmt::Display>> serde::Deserialize<'de> for Move<P> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::stored::parse(deserializer, "a move as text")
    }
}

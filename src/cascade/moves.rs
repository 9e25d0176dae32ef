//! Moves and their text form.

use core::fmt;
use core::str::FromStr;

use super::Booster;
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
    /// Raises the move limit, or takes an [offer](super::Phase::Offer): `extra`.
    Extra,
    /// Fires one special for one move, if the [rules](super::Rules#structfield.tap_specials) allow
    /// it: `fire:x,y`.
    Fire(Pos),
    /// Adds a booster to the stock, within the level's [`grants`](super::Level#structfield.grants):
    /// `grant:hammer`. It is the host that plays this, after a purchase or a reward.
    Grant(Booster),
    /// Ends a game that [waits](super::Phase::is_waiting): `give-up`.
    GiveUp,
}

impl<P> Move<P> {
    #[inline]
    pub(super) const fn costs_a_move(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Fire(_))
    }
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
            Self::Fire(at) => write!(f, "fire:{at}"),
            Self::Grant(booster) => write!(f, "grant:{booster}"),
            Self::GiveUp => f.write_str("give-up"),
        }
    }
}

/// Text that is none of the others is read as a `P`.
impl<P: FromStr> FromStr for Move<P> {
    type Err = P::Err;

    fn from_str(text: &str) -> Result<Self, P::Err> {
        let (word, rest) =
            text.split_once(':').map_or((text, None), |(word, rest)| (word, Some(rest)));
        let is = |name: &str| word.eq_ignore_ascii_case(name);
        let booster = match rest {
            Some(at) if is("hammer") => at.parse().ok().map(Self::Hammer),
            Some(at) if is("fire") => at.parse().ok().map(Self::Fire),
            Some(name) if is("grant") => {
                let is_named = |booster: &Booster| name.eq_ignore_ascii_case(booster.name());
                Booster::ALL.into_iter().find(is_named).map(Self::Grant)
            }
            None if is("give-up") => Some(Self::GiveUp),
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
        crate::serde_support::parse(deserializer, "a move as text")
    }
}

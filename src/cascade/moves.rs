//! Moves and their text form.

use core::fmt;
use core::str::FromStr;

use super::{Booster, BoosterName};
use crate::grid::{Direction, Pos};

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
    /// Uses any other booster on a cell, as in `row:x,y`, or on a cell and its neighbour, as in
    /// `free_swap:x,y-x,y`. [`Booster::on`] and [`Booster::between`] make one.
    Boost(BoosterName, Pos, Option<Direction>),
    /// Only passes time, until this many milliseconds from the start: `@ms`. In a level with a
    /// [time limit](super::Level#structfield.time_limit_ms), play one when the time is up.
    Wait(u32),
    /// Any of the others with its time: `MOVE@ms`. [`at_ms`](Self::at_ms) makes one.
    Timed(Timed<P>),
}

/// A move with its time. [`Move::untimed`] and [`Move::ms`] take it apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Timed<P>(Untimed<P>, u32);

/// A [`Move`] cannot hold another and stay `Copy`, so this repeats those that can be given a time.
macro_rules! untimed {
    ($($variant:ident $(($($field:ident: $type:ty),*))?),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        enum Untimed<P> {
            $($variant $(($($type),*))?),*
        }

        impl<P> Move<P> {
            /// This move, made `ms` milliseconds after the start of a level that has a time limit.
            #[must_use]
            pub fn at_ms(self, ms: u32) -> Self {
                let untimed = match self {
                    $(Self::$variant $(($($field),*))? => Untimed::$variant $(($($field),*))?,)*
                    Self::Timed(Timed(untimed, _)) => untimed,
                    Self::Wait(_) => return Self::Wait(ms),
                };
                Self::Timed(Timed(untimed, ms))
            }

            /// This move without its time, or `None` if it only waits.
            pub fn untimed(self) -> Option<Self> {
                match self {
                    Self::Timed(Timed(untimed, _)) => Some(match untimed {
                        $(Untimed::$variant $(($($field),*))? => Self::$variant $(($($field),*))?,)*
                    }),
                    Self::Wait(_) => None,
                    _ => Some(self),
                }
            }
        }
    };
}

untimed!(
    Play(mv: P),
    Hammer(at: Pos),
    Shuffle,
    Extra,
    Fire(at: Pos),
    Grant(booster: Booster),
    GiveUp,
    Boost(name: BoosterName, at: Pos, towards: Option<Direction>)
);

impl<P> Move<P> {
    /// Its time in milliseconds from the start, if it has one.
    pub const fn ms(&self) -> Option<u32> {
        match *self {
            Self::Wait(ms) | Self::Timed(Timed(_, ms)) => Some(ms),
            _ => None,
        }
    }

    #[inline]
    pub(super) const fn costs_a_move(&self) -> bool {
        use Untimed::{Fire, Play};
        matches!(self, Self::Play(_) | Self::Fire(_) | Self::Timed(Timed(Play(_) | Fire(_), _)))
    }
}

impl<P> From<P> for Move<P> {
    fn from(mv: P) -> Self {
        Self::Play(mv)
    }
}

impl<P: fmt::Display> fmt::Display for Move<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Untimed as Bare;
        match self {
            Self::Play(mv) | Self::Timed(Timed(Bare::Play(mv), _)) => mv.fmt(f),
            Self::Hammer(at) | Self::Timed(Timed(Bare::Hammer(at), _)) => write!(f, "hammer:{at}"),
            Self::Shuffle | Self::Timed(Timed(Bare::Shuffle, _)) => f.write_str("shuffle"),
            Self::Extra | Self::Timed(Timed(Bare::Extra, _)) => f.write_str("extra"),
            Self::Fire(at) | Self::Timed(Timed(Bare::Fire(at), _)) => write!(f, "fire:{at}"),
            Self::Grant(it) | Self::Timed(Timed(Bare::Grant(it), _)) => write!(f, "grant:{it}"),
            Self::GiveUp | Self::Timed(Timed(Bare::GiveUp, _)) => f.write_str("give-up"),
            Self::Boost(name, at, way) | Self::Timed(Timed(Bare::Boost(name, at, way), _)) => {
                write!(f, "{name}:{at}")?;
                way.map_or(Ok(()), |way| write!(f, "-{}", *at + way))
            }
            Self::Wait(_) => Ok(()),
        }?;
        self.ms().map_or(Ok(()), |ms| write!(f, "@{ms}"))
    }
}

/// Text that a `P` reads is one, unless it is `shuffle`, `extra` or `give-up`, or begins `hammer:`,
/// `fire:` or `grant:`. Whether a booster of some name exists is for the game to say.
impl<P: FromStr> FromStr for Move<P> {
    type Err = P::Err;

    fn from_str(text: &str) -> Result<Self, P::Err> {
        Self::read_untimed(text).or_else(|error| {
            let parts = text.rsplit_once('@');
            match parts.and_then(|(mv, ms)| Some((mv.trim(), ms.trim().parse().ok()?))) {
                Some(("", ms)) => Ok(Self::Wait(ms)),
                Some((mv, ms)) => Self::read_untimed(mv).map(|mv| mv.at_ms(ms)),
                None => Err(error),
            }
        })
    }
}

impl<P: FromStr> Move<P> {
    fn read_untimed(text: &str) -> Result<Self, P::Err> {
        let (word, rest) =
            text.split_once(':').map_or((text, None), |(word, rest)| (word, Some(rest)));
        let is = |name: &str| word.eq_ignore_ascii_case(name);
        let built_in = match rest {
            Some(at) if is("hammer") => at.parse().ok().map(Self::Hammer),
            Some(at) if is("fire") => at.parse().ok().map(Self::Fire),
            Some(name) if is("grant") => Booster::named(name).map(Self::Grant),
            None if is("give-up") => Some(Self::GiveUp),
            None if is("shuffle") => Some(Self::Shuffle),
            None if is("extra") => Some(Self::Extra),
            _ => None,
        };
        built_in.map_or_else(
            || text.parse().map(Self::Play).or_else(|error| Self::read_boost(text).ok_or(error)),
            Ok,
        )
    }

    fn read_boost(text: &str) -> Option<Self> {
        let (name, cells) = text.split_once(':')?;
        let Booster::Named(name) = Booster::named(name)? else { return None };
        Some(match Pos::parse_pair(cells) {
            Some([at, to]) => Self::Boost(name, at, Some(at.direction_to(to)?)),
            None => Self::Boost(name, cells.parse().ok()?, None),
        })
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

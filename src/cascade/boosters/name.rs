//! What a booster is called.

use core::fmt;
use core::str::FromStr;

use crate::cascade::Move;
use crate::grid::{Direction, Pos};
use crate::text::ParseError;

/// A kind of booster. As text it is its name.
///
/// ```
/// use tilefall::cascade::Booster;
/// use tilefall::{Pos, collapse};
///
/// let broom: Booster = "broom".parse()?;
/// let sweep: collapse::Move = broom.on(Pos::new(3, 4));
/// assert_eq!(sweep.to_string(), "broom:3,4");
/// # Ok::<(), tilefall::text::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "power-up")]
pub enum Booster {
    /// `hammer`: a hit on one cell.
    Hammer,
    /// `shuffle`: a reshuffle.
    Shuffle,
    /// `extra`: more moves.
    Extra,
    /// Any other, which a [`BoosterKind`](super::BoosterKind) of this name describes.
    Named(BoosterName),
}

impl Booster {
    /// `row`: hits a row.
    pub const ROW: Self = Self::named("row").unwrap();
    /// `column`: hits a column.
    pub const COLUMN: Self = Self::named("column").unwrap();
    /// `free_swap`: swaps two neighbours, whether or not that matches.
    pub const FREE_SWAP: Self = Self::named("free_swap").unwrap();

    pub(in crate::cascade) const BUILT_IN: [Self; 3] = [Self::Hammer, Self::Shuffle, Self::Extra];

    /// The booster of this name, if that is a [valid](BoosterName) one.
    pub const fn named(name: &str) -> Option<Self> {
        const HAMMER: [u32; 2] = pack("hammer").unwrap();
        const SHUFFLE: [u32; 2] = pack("shuffle").unwrap();
        const EXTRA: [u32; 2] = pack("extra").unwrap();
        const FIRE: [u32; 2] = pack("fire").unwrap();
        const GRANT: [u32; 2] = pack("grant").unwrap();
        match pack(name) {
            Some(HAMMER) => Some(Self::Hammer),
            Some(SHUFFLE) => Some(Self::Shuffle),
            Some(EXTRA) => Some(Self::Extra),
            Some(FIRE | GRANT) | None => None,
            Some(words) => Some(Self::Named(BoosterName(words))),
        }
    }

    /// The move that uses it on a cell. `shuffle` and `extra` need none.
    pub const fn on<P>(self, at: Pos) -> Move<P> {
        match self {
            Self::Hammer => Move::Hammer(at),
            Self::Shuffle => Move::Shuffle,
            Self::Extra => Move::Extra,
            Self::Named(name) => Move::Boost(name, at, None),
        }
    }

    /// The move that uses it on a cell and its neighbour, for one that
    /// [swaps](super::BoosterKind#structfield.swaps).
    pub const fn between<P>(self, at: Pos, towards: Direction) -> Move<P> {
        match self {
            Self::Named(name) => Move::Boost(name, at, Some(towards)),
            _ => self.on(at),
        }
    }
}

impl fmt::Display for Booster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hammer => f.pad("hammer"),
            Self::Shuffle => f.pad("shuffle"),
            Self::Extra => f.pad("extra"),
            Self::Named(name) => name.fmt(f),
        }
    }
}

impl FromStr for Booster {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::named(text).ok_or(ParseError::expected(
            "a booster's name: a letter and up to 11 more of a-z, 0-9 and _, and not fire or grant",
        ))
    }
}

#[cfg(feature = "serde")]
crate::serde_support::stored_as_text!(Booster, "the name of a booster");

/// The name of a [`Booster::Named`], small enough to be part of a move.
///
/// It has a letter and up to 11 more of `a`-`z`, `0`-`9` and `_`. Capitals read as small letters,
/// and `-` as `_`. It is not `fire` or `grant`, since those begin other moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoosterName([u32; 2]);

/// A name is a number in this base, with 0 for each place after its end.
const DIGITS: &[u8; 38] = b" 0123456789_abcdefghijklmnopqrstuvwxyz";
const BASE: u32 = DIGITS.len() as u32;
const DIGITS_A_WORD: usize = 6;

impl BoosterName {
    /// The most characters in one.
    pub const MAX_LEN: usize = 2 * DIGITS_A_WORD;

    /// What no booster is called.
    pub(super) const NONE: Self = Self([0; 2]);
}

const fn pack(name: &str) -> Option<[u32; 2]> {
    let (name, mut words, mut place) = (name.as_bytes(), [0; 2], 0);
    if name.is_empty() || name.len() > BoosterName::MAX_LEN || !name[0].is_ascii_alphabetic() {
        return None;
    }
    while place < name.len() {
        let digit = match name[place].to_ascii_lowercase() {
            number @ b'0'..=b'9' => 1 + number - b'0',
            b'_' | b'-' => 11,
            letter @ b'a'..=b'z' => 12 + letter - b'a',
            _ => return None,
        };
        words[place / DIGITS_A_WORD] += digit as u32 * weight(place);
        place += 1;
    }
    Some(words)
}

/// The first place weighs most, so that names sort as text does.
const fn weight(place: usize) -> u32 {
    BASE.pow((DIGITS_A_WORD - 1 - place % DIGITS_A_WORD) as u32)
}

impl fmt::Display for BoosterName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = |place| DIGITS[(self.0[place / DIGITS_A_WORD] / weight(place) % BASE) as usize];
        let text: [u8; Self::MAX_LEN] = core::array::from_fn(digit);
        f.pad(core::str::from_utf8(text.trim_ascii_end()).unwrap_or_default())
    }
}

impl fmt::Debug for BoosterName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

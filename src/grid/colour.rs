//! The colours of tiles, and sets of them.

use core::fmt;
use core::num::NonZeroU8;
use core::str::FromStr;

use crate::text::ParseError;

/// One of 36 kinds of tile. What it looks like is up to the host.
///
/// As text, colours 0 to 9 are digits and the rest are letters in either case.
/// An `Option<Colour>` takes one byte.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "Color")]
pub struct Colour(NonZeroU8);

impl Colour {
    /// How many colours there are.
    pub const COUNT: u8 = 36;

    /// The colour with this index, or `None` from [`COUNT`](Self::COUNT) on.
    #[inline]
    pub const fn new(index: u8) -> Option<Self> {
        if index < Self::COUNT { Some(Self(NonZeroU8::MIN.saturating_add(index))) } else { None }
    }

    /// Its number from 0, for looking up a sprite.
    #[inline]
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    /// The colour that a digit or an ASCII letter stands for.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(Self::COUNT.into())? as u8)
    }

    /// Its digit or capital letter.
    pub const fn symbol(self) -> char {
        b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[self.index()] as char
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.symbol(), f)
    }
}

impl FromStr for Colour {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let colour = text.parse().ok().and_then(Self::from_symbol);
        colour.ok_or(ParseError::expected("a colour: one digit or letter"))
    }
}

impl fmt::Debug for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Colour({self})")
    }
}

/// A set of colours, in the order of their indices.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Palette(u64);

impl Palette {
    /// The first `count` colours, or all of them if there are fewer.
    pub fn first(count: u8) -> Self {
        Self((1 << count.min(Colour::COUNT)) - 1)
    }

    /// How many colours it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `colour`.
    #[inline]
    pub const fn contains(self, colour: Colour) -> bool {
        self.0 >> colour.index() & 1 == 1
    }

    /// Adds `colour`.
    #[inline]
    pub const fn insert(&mut self, colour: Colour) {
        self.0 |= 1 << colour.index();
    }

    /// Takes `colour` out.
    #[inline]
    pub const fn remove(&mut self, colour: Colour) {
        self.0 &= !(1 << colour.index());
    }

    /// Its colours, lowest index first.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Colour> + Clone {
        core::iter::from_fn(move || {
            let lowest = Colour::new(self.0.trailing_zeros() as u8)?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }

    /// Adds unused colours until there are `count`: letters first to a set of letters, else digits.
    #[must_use]
    pub(crate) fn topped_up(mut self, count: u8) -> Self {
        let only_letters = !self.is_empty() && self.0 & Self::first(10).0 == 0;
        let start = if only_letters { 10 } else { 0 };
        for colour in (start..Colour::COUNT).chain(0..start).filter_map(Colour::new) {
            if self.len() < count.into() {
                self.insert(colour);
            }
        }
        self
    }
}

impl FromIterator<Colour> for Palette {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        let mut palette = Self::default();
        colours.into_iter().for_each(|colour| palette.insert(colour));
        palette
    }
}

impl fmt::Debug for Palette {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

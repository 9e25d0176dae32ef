//! Directions on a square grid.

use core::fmt;
use core::str::FromStr;

use crate::text::ParseError;

/// One of the four ways along a square grid. As text it is `u`, `r`, `d` or `l`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The change of `x` and `y` in one step.
    #[inline]
    pub const fn delta(self) -> [i32; 2] {
        match self {
            Self::Up => [0, -1],
            Self::Right => [1, 0],
            Self::Down => [0, 1],
            Self::Left => [-1, 0],
        }
    }

    /// The way back.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    /// A quarter turn to the right.
    #[inline]
    #[must_use]
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// Whether this is up or down.
    #[inline]
    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    pub(crate) const fn letter(self) -> char {
        b"urdl"[self as usize] as char
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.letter(), f)
    }
}

/// Reads the letter or the whole word, in either case.
impl FromStr for Direction {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_meant =
            |word: &&str| text.eq_ignore_ascii_case(word) || text.eq_ignore_ascii_case(&word[..1]);
        let index = ["up", "right", "down", "left"].iter().position(is_meant);
        index.map(|index| Self::ALL[index]).ok_or(ParseError::expected("l, u, r or d"))
    }
}

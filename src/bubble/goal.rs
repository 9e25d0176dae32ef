//! What a level asks for.

use core::fmt;
use core::str::FromStr;

use crate::grid::Colour;

/// One thing that the player must do.
///
/// As text: `clear`, `top 4`, `pop 30` or `drop 10`. The last two may end in a colour, as `drop 3 S`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Leave nothing but stones.
    Clear,
    /// Have cells of the level's top row empty, all at one time.
    FreeTop {
        /// How many: at least 1, and at most the cells of that row.
        cells: u32,
    },
    /// Pop or blast bubbles. Those that were shot count too.
    Pop {
        /// How many; at least 1.
        count: u32,
        /// The colour that counts, or `None` for any.
        colour: Option<Colour>,
    },
    /// Make bubbles drop.
    Drop {
        /// How many; at least 1.
        count: u32,
        /// The colour that counts, or `None` for any.
        colour: Option<Colour>,
    },
}

/// How far the player has come with a [`Goal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The goal.
    pub goal: Goal,
    /// The bubbles or cells that it still takes. At 0 it is met.
    pub left: u32,
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, count, colour) = match *self {
            Self::Clear => return f.write_str("clear"),
            Self::FreeTop { cells } => ("top", cells, None),
            Self::Pop { count, colour } => ("pop", count, colour),
            Self::Drop { count, colour } => ("drop", count, colour),
        };
        write!(f, "{verb} {count}")?;
        colour.map_or(Ok(()), |colour| write!(f, " {colour}"))
    }
}

/// The text is not a goal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected a goal: clear, top CELLS, pop COUNT or drop COUNT; the last two may end in a colour"
)]
#[non_exhaustive]
pub struct ParseGoalError;

impl FromStr for Goal {
    type Err = ParseGoalError;

    fn from_str(text: &str) -> Result<Self, ParseGoalError> {
        let mut words = text.split_whitespace();
        let verb = words.next().ok_or(ParseGoalError)?;
        let count = words.next().map(str::parse).transpose().map_err(|_| ParseGoalError)?;
        let colour = words.next().map(str::parse).transpose().map_err(|_| ParseGoalError)?;
        let is = |name: &str| verb.eq_ignore_ascii_case(name);
        match (count, colour, words.next()) {
            (None, None, None) if is("clear") => Ok(Self::Clear),
            (Some(cells), None, None) if is("top") => Ok(Self::FreeTop { cells }),
            (Some(count), colour, None) if is("pop") => Ok(Self::Pop { count, colour }),
            (Some(count), colour, None) if is("drop") => Ok(Self::Drop { count, colour }),
            _ => Err(ParseGoalError),
        }
    }
}

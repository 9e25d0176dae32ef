//! What a level asks for, and how it is lost.

use core::fmt;
use core::str::FromStr;

use crate::grid::Colour;
use crate::text::ParseError;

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

/// How far a goal has come, in bubbles or cells. [`Goal::Clear`] needs the bubbles that the level
/// started with, or all those that are left while these are more.
pub type Progress = crate::game::Progress<Goal>;

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// The last shot did not win.
    OutOfMoves,
    /// A bubble is in the [losing row](super::Bubble::losing_row).
    LineCrossed,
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

impl FromStr for Goal {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const FAULT: ParseError = ParseError::expected(
            "a goal: clear, top CELLS, pop COUNT or drop COUNT; the last two may end in a colour",
        );
        let mut words = text.split_whitespace();
        let verb = words.next().ok_or(FAULT)?;
        let count = words.next().map(str::parse).transpose().map_err(|_| FAULT)?;
        let colour = words.next().map(str::parse).transpose().map_err(|_| FAULT)?;
        let is = |name: &str| verb.eq_ignore_ascii_case(name);
        match (count, colour, words.next()) {
            (None, None, None) if is("clear") => Ok(Self::Clear),
            (Some(cells), None, None) if is("top") => Ok(Self::FreeTop { cells }),
            (Some(count), colour, None) if is("pop") => Ok(Self::Pop { count, colour }),
            (Some(count), colour, None) if is("drop") => Ok(Self::Drop { count, colour }),
            _ => Err(FAULT),
        }
    }
}

//! What wins a level.

use alloc::string::String;
use core::fmt;

use crate::grid::Colour;
use crate::text::harmless;

/// One thing that the player has to do.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Goal {
    /// Reach this score.
    Score(#[cfg_attr(feature = "serde", serde(with = "crate::serde_support::Wide"))] i64),
    /// Remove tiles of one colour, by matches or blasts.
    Collect {
        /// Their colour.
        colour: Colour,
        /// How many.
        count: u32,
    },
    /// Clear all the jelly. This goal and the next two count hit points. A level that draws none of
    /// that kind may have a blocker of its own with the name `jelly`, `cover` or `crate`.
    Jelly,
    /// Break every cover.
    Covers,
    /// Break every crate.
    Crates,
    /// Bring this many items to an exit.
    Items(u32),
    /// Do something that a [reaction](super::Effect::Progress) or a
    /// [mechanic](crate::cascade::Edit::add_progress) counts.
    Own {
        /// What they call it.
        name: String,
        /// How often.
        count: u32,
    },
    /// Break blockers of one kind. On one that never breaks, each hit counts.
    Blocker {
        /// Its name.
        name: String,
        /// How many, or `None` for as many as it takes to leave none on the board, and none that
        /// will [become](super::Effect::Become) one, or leave one when it breaks.
        count: Option<u32>,
    },
    /// Fire specials of one kind, alone or in pairs.
    Special {
        /// Its name.
        name: String,
        /// How many.
        count: u32,
    },
    /// Bring the blocker of this name, such as jam, to every cell that is no hole or wall.
    Fill(String),
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Score(score) => write!(f, "score {score}"),
            Self::Collect { colour, count } => write!(f, "collect {count} of colour {colour}"),
            Self::Jelly => f.write_str("clear the jelly"),
            Self::Covers => f.write_str("break the covers"),
            Self::Crates => f.write_str("break the crates"),
            Self::Items(1) => f.write_str("bring an item to an exit"),
            Self::Items(count) => write!(f, "bring {count} items to an exit"),
            Self::Own { name, count } => write!(f, "{} {count}", harmless(name)),
            Self::Blocker { name, count: None } => write!(f, "break every {}", harmless(name)),
            Self::Blocker { name, count: Some(count) } => {
                write!(f, "break {count} of {}", harmless(name))
            }
            Self::Special { name, count } => write!(f, "fire {count} of {}", harmless(name)),
            Self::Fill(name) => write!(f, "fill the board with {}", harmless(name)),
        }
    }
}

/// How far a goal has come, in points, tiles, hit points, items, blockers or specials.
pub type Progress = crate::game::Progress<Goal>;

//! What is valid in a level, but probably a mistake.

use core::fmt;

use crate::bubble::Goal;
use crate::grid::Colour;

/// Something in a level that is valid, but probably a mistake. A later release may warn of more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Warning {
    /// A goal needs a colour that is neither on the board nor in the script.
    #[non_exhaustive]
    NoColour {
        /// The goal.
        goal: Goal,
        /// The colour.
        colour: Colour,
    },
    /// A goal needs more bubbles than the board, the shots and the new rows give.
    #[non_exhaustive]
    TooFew {
        /// The goal.
        goal: Goal,
        /// How many there can be.
        most: u64,
    },
    /// A goal needs stones of the top row to go, which they never do.
    #[non_exhaustive]
    StonesOnTop {
        /// The goal.
        goal: Goal,
        /// How far it can get without those.
        most: u32,
    },
    /// This goal is met before the first shot.
    #[non_exhaustive]
    AlreadyMet {
        /// The goal.
        goal: Goal,
    },
    /// A rule is set, but does nothing without something else.
    #[non_exhaustive]
    NoEffect {
        /// The rule.
        field: &'static str,
        /// What it needs, for people.
        needs: &'static str,
    },
    /// No trial game met this goal, with twice the shots or, in at least 50, with the level's own.
    #[non_exhaustive]
    NotReached {
        /// The goal.
        goal: Goal,
        /// How far the best game came. At 0, the goal never advanced.
        best: u32,
        /// How much there was to do.
        needed: u32,
        /// How many were played.
        games: u32,
    },
    /// Each goal was met in some trial game, but never all at once.
    #[non_exhaustive]
    NotWon {
        /// How many were played.
        games: u32,
    },
    /// A trial game takes more work than the check has, so the level was only read.
    NotPlayed,
}

impl Warning {
    /// Whether this proves that no play wins the level, with any seed.
    pub const fn cannot_be_won(&self) -> bool {
        matches!(self, Self::NoColour { .. } | Self::TooFew { .. } | Self::StonesOnTop { .. })
    }

    /// Whether this only says what trial games did. A better or luckier player may do more.
    pub const fn is_evidence(&self) -> bool {
        matches!(self, Self::NotReached { .. } | Self::NotWon { .. })
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoColour { goal, .. }
            | Self::TooFew { goal, .. }
            | Self::StonesOnTop { goal, .. } => {
                write!(f, "the goal \"{goal}\" can never be met: ")?;
            }
            Self::NotReached { games, .. } | Self::NotWon { games } => {
                write!(f, "in {games} trial game{}, ", if games == 1 { "" } else { "s" })?;
            }
            _ => {}
        }
        match *self {
            Self::NoColour { colour, .. } => write!(f, "colour {colour} never appears"),
            Self::TooFew { most: 1, .. } => f.write_str("only one ever comes"),
            Self::TooFew { most, .. } => write!(f, "at most {most} ever come"),
            Self::StonesOnTop { most, .. } => {
                write!(f, "stones in the top row never drop, so it cannot get past {most}")
            }
            Self::AlreadyMet { goal } => write!(f, "the goal \"{goal}\" is met from the start"),
            Self::NoEffect { field, needs } => write!(f, "{field}: does nothing without {needs}"),
            Self::NotReached { goal, best: 0, .. } => {
                write!(f, "the goal \"{goal}\" did not advance at all")
            }
            Self::NotReached { goal, best, needed, .. } => {
                write!(f, "the goal \"{goal}\" was not reached: ")?;
                write!(f, "the best game got {best} of {needed}")
            }
            Self::NotWon { .. } => f.write_str("the goals were never all met at once"),
            Self::NotPlayed => f.write_str(
                "no trial game fits in the work that the check may do, so it was only read",
            ),
        }
    }
}

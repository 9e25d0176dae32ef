//! Why a goal can never be met.

use core::fmt;

use crate::grid::{Colour, Pos};

/// Why a goal is [never met](super::Warning::NeverMet), with any seed and any play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It needs a colour that is not on the board, and that nothing brings in.
    #[non_exhaustive]
    NoColour {
        /// The colour.
        colour: Colour,
    },
    /// It needs a blast, and the level has no special and no hammer.
    NoBlast,
    /// It needs more items, blockers or specials than ever come.
    #[non_exhaustive]
    TooFew {
        /// How many can, counting those at the start.
        most: u64,
    },
    /// It needs more points or tiles than the board and the moves can give.
    #[non_exhaustive]
    OutOfReach {
        /// No game gets more. Real games get far less.
        most: u64,
    },
    /// An obstacle lies under another that never breaks.
    Buried,
    /// No clear has room to hit an obstacle, and no blast does.
    NoClearNear,
    /// A blocker has no hit points.
    NeverBreaks,
    /// A blocker has nothing in its `hit_by`.
    NeverHit,
    /// An obstacle takes more hits than there are moves for.
    #[non_exhaustive]
    TooTough {
        /// The hits that it takes.
        hit_points: u8,
        /// The most that it can get.
        most: u64,
    },
    /// An item has no way to an exit.
    NoWayOut,
    /// No reaction counts toward it, and the game has no mechanic.
    NoMechanic,
    /// It needs a reaction that nothing in the level can set off.
    NeverSetOff,
    /// A blocker that only reactions hit takes more hits than they can give.
    #[non_exhaustive]
    TooFewHits {
        /// The hits that it takes.
        hit_points: u8,
        /// The most that it can get.
        most: u64,
    },
}

impl Reason {
    /// Says it in words, of the cell `at` if one is to blame.
    pub(super) fn tell(self, at: Option<Pos>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, at) {
            (Self::NoWayOut, Some(at)) => {
                return write!(f, "an item at {at} cannot get to an exit");
            }
            (Self::NeverBreaks | Self::TooTough { .. } | Self::TooFewHits { .. }, Some(at)) => {
                write!(f, "at {at}, ")?
            }
            (_, Some(at)) => write!(f, "nothing can hit {at}, since ")?,
            (_, None) => {}
        }
        fmt::Display::fmt(&self, f)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoColour { colour } => write!(f, "colour {colour} never appears"),
            Self::NoBlast => f.write_str("it takes a blast, and nothing makes a blast"),
            Self::TooFew { most: 0 } => f.write_str("none is on the board, and none ever comes"),
            Self::TooFew { most: 1 } => f.write_str("only one ever comes"),
            Self::TooFew { most } => write!(f, "only {most} ever come"),
            Self::OutOfReach { most } => {
                write!(f, "it is out of reach, since no game can get more than {most}")
            }
            Self::Buried => f.write_str("it lies under something that never breaks"),
            Self::NoClearNear => f.write_str("no clear has room there, and no blast hits it"),
            Self::NeverBreaks => f.write_str("it has no hit points, so it never breaks"),
            Self::NeverHit => f.write_str("its `hit_by` is empty"),
            Self::TooTough { hit_points, most } => {
                write!(f, "it takes {hit_points} hits, and the moves allow only {most}")
            }
            Self::NeverSetOff => f.write_str("it takes a reaction that can never be set off"),
            Self::TooFewHits { hit_points, most } => {
                write!(f, "it takes {hit_points} hits, and reactions can give it only {most}")
            }
            Self::NoWayOut => f.write_str("no item can get to an exit"),
            Self::NoMechanic => f.write_str("only a mechanic counts it, and the game has none"),
        }
    }
}

//! What a designer asks for.

use alloc::vec::Vec;

use crate::bot::Target;
use crate::cascade::Blocker;
use crate::cascade::level::MAX_BLOCKERS;
use crate::setters::setters;
use crate::validation::{RangeError, check_range};

/// What kind of level to make.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Brief {
    /// The columns: 9 by default, and from 5 to 16.
    pub width: usize,
    /// The rows, likewise.
    pub height: usize,
    /// The colours: 5 by default, and from 3 to 8. Collapse and link are livelier with 4.
    pub colours: u8,
    /// How the board repeats itself; left and right mirror each other by default.
    pub symmetry: Symmetry,
    /// What the level has, and nothing else. Most are also a goal. Without one of those, or if they
    /// would make too short a game, tiles have to be collected.
    pub features: Vec<Feature>,
    /// Blockers of your own. One with a [`symbol`](Blocker#structfield.symbol) is laid out as a
    /// feature is, and is a goal if it can break. One without is only defined, for a mechanic to make
    /// or another blocker to release. The features use the symbols `^%+!&`.
    pub blockers: Vec<Blocker>,
    /// How hard it is; by default the greedy bot wins 7 games in 10.
    pub target: Target,
    /// Which level of that kind.
    pub seed: u64,
}

setters!(Brief {
    width: usize,
    height: usize,
    colours: u8,
    symmetry: Symmetry,
    features: impl Into<Vec<Feature>>,
    blockers: impl Into<Vec<Blocker>>,
    target: Target,
    seed: u64,
});

impl Default for Brief {
    fn default() -> Self {
        Self {
            width: 9,
            height: 9,
            colours: 5,
            symmetry: Symmetry::Mirror,
            features: Vec::new(),
            blockers: Vec::new(),
            target: Target::new(0.7),
            seed: 0,
        }
    }
}

impl Brief {
    pub(super) fn check(&self) -> Result<(), RangeError> {
        check_range("width", self.width, 5..=16)?;
        check_range("height", self.height, 5..=16)?;
        check_range("blockers", self.blockers.len(), 0..=MAX_BLOCKERS)?;
        check_range("colours", self.colours, 3..=8)
    }
}

/// How a board repeats itself. Items and portals follow gravity, so they only mirror left and right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// It does not.
    None,
    /// Left and right mirror each other.
    Mirror,
    /// So do top and bottom.
    FourWay,
    /// It looks the same upside down.
    HalfTurn,
}

/// Something that a level can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feature {
    /// Holes that give the board a shape.
    Holes,
    /// Portals from the bottom of some columns to the top of others.
    Portals,
    /// A belt along a row.
    Conveyors,
    /// Items to bring down.
    Items,
    /// Boxes of 2×2 cells to break.
    Boxes,
    /// Crates to break.
    Crates,
    /// Stones to blast.
    Stones,
    /// Chocolate to clear.
    Chocolate,
    /// Balloons to pop.
    Balloons,
    /// Countdown bombs to clear in time.
    Countdowns,
    /// Covers to break.
    Covers,
    /// Jelly to clear.
    Jelly,
    /// Thin walls between cells.
    Edges,
}

impl Feature {
    /// Every feature, in the order in which they are laid out. A later release may add more.
    pub const ALL: &[Self] = &[
        Self::Holes,
        Self::Portals,
        Self::Conveyors,
        Self::Items,
        Self::Boxes,
        Self::Crates,
        Self::Stones,
        Self::Chocolate,
        Self::Balloons,
        Self::Countdowns,
        Self::Covers,
        Self::Jelly,
        Self::Edges,
    ];
}

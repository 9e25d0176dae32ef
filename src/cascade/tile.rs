//! What is on the board.

use core::num::NonZeroU8;

use crate::grid::Colour;
use crate::setters::setters;

/// A kind of special. The four built-in ones come first, then those that the rules add, in
/// order, and last `homing` unless the rules define that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct SpecialId(pub(super) u8);

impl SpecialId {
    /// `row`: clears its row.
    pub const ROW: Self = Self(0);
    /// `column`: clears its column.
    pub const COLUMN: Self = Self(1);
    /// `bomb`: clears the 3×3 square around it.
    pub const BOMB: Self = Self(2);
    /// `colour`: has no colour, and clears all tiles of one.
    pub const COLOUR: Self = Self(3);

    /// Its number from 0, for looking up a sprite.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A kind of blocker: one of the level's [`blockers`](super::Level#structfield.blockers), or one of
/// the three that every level has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct BlockerId(pub(super) u8);

impl BlockerId {
    /// The [jelly](super::Blocker::jelly) that a level's `jelly` draws.
    pub const JELLY: Self = Self(253);
    /// The [cover](super::Blocker::cover) that a level's `covers` draws.
    pub const COVER: Self = Self(254);
    /// The [crate](super::Blocker::crate_) that `=` draws.
    pub const CRATE: Self = Self(255);

    pub(super) const BUILT_IN: [Self; 3] = [Self::JELLY, Self::COVER, Self::CRATE];

    /// Its place among the level's `blockers`, for looking up a sprite. The three above come after
    /// any that a level can have.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its place in a list of the built-in kinds and then the level's own.
    #[inline]
    pub(super) const fn slot(self) -> usize {
        self.0.wrapping_add(Self::BUILT_IN.len() as u8) as usize
    }

    /// Its bit in a set of kinds.
    #[inline]
    pub(super) const fn bit(self) -> u128 {
        1 << (self.slot() % u128::BITS as usize)
    }

    pub(super) const fn at_slot(slot: usize) -> Self {
        Self(slot.wrapping_sub(Self::BUILT_IN.len()) as u8)
    }
}

/// What differs between two blockers of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct BlockerState {
    /// The hits that it still takes, or 0 if it never breaks or is a part that is used up.
    pub hit_points: u8,
    /// A number to show on it, such as the moves left on a fuse. Mechanics may use it freely.
    pub count: u8,
    /// Its colour, if its kind is [`coloured`](super::Blocker#structfield.coloured).
    pub colour: Option<Colour>,
    /// Which part of it this is, if it is large. Each of its cells then has a tile of its own, and
    /// they change and move together. [`Board::footprint`](super::Board::footprint) gives the cells.
    pub part: Option<Part>,
    /// For one that wears by [colours](super::Wear::Colours), a bit for each that has hit it. The
    /// lowest is for the first in its `hit_by`.
    pub colours_met: u8,
}

/// One cell of a large blocker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Part {
    /// Which of the level's shapes the blocker has.
    pub(super) footprint: NonZeroU8,
    pub(super) index: u8,
}

impl Part {
    /// Its place among the blocker's cells. The blocker is said to be at the first, so to draw one
    /// sprite, skip all but 0.
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// Its blocker's place among the [`footprints`](super::view::Legend#structfield.footprints).
    pub const fn footprint(self) -> usize {
        self.footprint.get() as usize
    }
}

impl BlockerState {
    /// Whether it stands for the whole blocker: it is not large, or this is its first part.
    #[inline]
    pub const fn is_first_part(self) -> bool {
        matches!(self.part, None | Some(Part { index: 0, .. }))
    }
}

setters!(BlockerState { hit_points: u8, count: u8, colour: impl Into<Option<Colour>> });

/// What a host draws. [`Puzzle::describe`](super::Puzzle::describe) says what its numbers stand for.
///
/// In JSON it is a word such as `"item"`, or an object with one key: `{"plain":"r"}`,
/// `{"special":[2,"r"]}` or `{"blocker":[0,{"hit_points":2,…}]}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Tile {
    /// An ordinary tile.
    Plain(Colour),
    /// A tile that blasts when it is hit, and its colour unless it is a colourless kind.
    Special(SpecialId, Option<Colour>),
    /// It falls and swaps, never matches, survives blasts, and leaves through an exit.
    Item,
    /// It fills a cell for good.
    Wall,
    /// A cell that is no hole, in [`Layer::FLOOR`](crate::event::Layer::FLOOR).
    Floor,
    /// Floor where items leave.
    Exit,
    /// Jelly, a cover, a crate or another [blocker](super::Blocker), in the layer of its kind.
    Blocker(BlockerId, BlockerState),
}

impl Tile {
    /// The colour that it matches as.
    #[inline]
    pub const fn colour(self) -> Option<Colour> {
        match self {
            Self::Plain(colour) | Self::Special(_, Some(colour)) => Some(colour),
            Self::Blocker(_, state) => state.colour,
            _ => None,
        }
    }

    /// Its hit points, if it is a blocker.
    #[inline]
    pub const fn hit_points(self) -> Option<u8> {
        if let Self::Blocker(_, state) = self { Some(state.hit_points) } else { None }
    }

    #[inline]
    pub(super) const fn part(self) -> Option<Part> {
        if let Self::Blocker(_, state) = self { state.part } else { None }
    }

    /// Another part of the same blocker, if this is a large one.
    #[inline]
    pub(super) const fn with_part(mut self, index: usize) -> Self {
        if let Self::Blocker(_, BlockerState { part: Some(part), .. }) = &mut self {
            part.index = index as u8;
        }
        self
    }

    pub(super) const fn can_be_covered(self) -> bool {
        !matches!(self, Self::Wall | Self::Blocker(BlockerId::CRATE, _))
    }

    #[inline]
    pub(super) const fn recoloured(self, colour: Colour) -> Self {
        match self {
            Self::Special(kind, _) => Self::Special(kind, Some(colour)),
            Self::Blocker(kind, state) => {
                Self::Blocker(kind, BlockerState { colour: Some(colour), ..state })
            }
            _ => Self::Plain(colour),
        }
    }

    #[inline]
    pub(super) const fn with_hit_points(self, hit_points: u8) -> Self {
        match self {
            Self::Blocker(kind, state) => Self::Blocker(kind, BlockerState { hit_points, ..state }),
            other => other,
        }
    }
}

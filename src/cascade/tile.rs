//! What is on the board.

use crate::grid::{Colour, Pos};
use crate::setters::setters;

/// A kind of special. The four built-in ones come first, then those that the rules add, in
/// order, and last `homing` unless the rules define that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    pub(super) const fn at_slot(slot: usize) -> Self {
        Self(slot.wrapping_sub(Self::BUILT_IN.len()) as u8)
    }
}

/// What differs between two blockers of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BlockerState {
    /// The hits that it still takes, or 0 if it never breaks.
    pub hit_points: u8,
    /// A number to show on it, such as the moves left on a fuse. Mechanics may use it freely.
    pub count: u8,
    /// Its colour, if its kind is [`coloured`](super::Blocker#structfield.coloured).
    pub colour: Option<Colour>,
    /// Which part of it this is, if it fills 2×2 cells. Each cell then has a tile of its own, and
    /// the four change and move together. To draw one sprite, skip all but the top left.
    pub corner: Option<Corner>,
}

/// One cell of a 2×2 blocker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Corner {
    /// The first in reading order, where the blocker is said to be.
    TopLeft,
    /// The second.
    TopRight,
    /// The third.
    BottomLeft,
    /// The fourth.
    BottomRight,
}

impl Corner {
    pub(super) const ALL: [Self; 4] =
        [Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight];

    /// This part's cell, in a blocker whose top left is at `top_left`.
    pub(super) const fn cell(self, top_left: Pos) -> Pos {
        top_left.offset(self as i32 % 2, self as i32 / 2)
    }
}

impl BlockerState {
    /// Whether it stands for the whole blocker, where each is counted once.
    #[inline]
    pub(super) const fn is_first_part(self) -> bool {
        matches!(self.corner, None | Some(Corner::TopLeft))
    }
}

setters!(BlockerState { hit_points: u8, count: u8, colour: impl Into<Option<Colour>> });

/// What a host draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    /// The top left cell of the 2×2 blocker that this tile, at `at`, is part of.
    #[inline]
    pub(super) fn top_left(self, at: Pos) -> Option<Pos> {
        let Self::Blocker(_, BlockerState { corner: Some(corner), .. }) = self else { return None };
        Some(at.offset(-(corner as i32 % 2), -(corner as i32 / 2)))
    }

    /// Each cell that this tile fills if it is at `at`, with the part that is there.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub(super) fn parts(self, at: Pos) -> impl Iterator<Item = (Pos, Self)> + Clone {
        let top_left = self.top_left(at);
        let part = move |corner: Corner| match (self, top_left) {
            (Self::Blocker(kind, state), Some(top_left)) => {
                let state = BlockerState { corner: Some(corner), ..state };
                (corner.cell(top_left), Self::Blocker(kind, state))
            }
            _ => (at, self),
        };
        Corner::ALL.into_iter().take(if top_left.is_some() { 4 } else { 1 }).map(part)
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

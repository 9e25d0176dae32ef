//! What is on the board.

use crate::grid::Colour;
use crate::setters::setters;

/// A kind of special. The four built-in ones come first, then those that the rules add, in order.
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

/// A kind of blocker: its place in the level's [`blockers`](super::Level#structfield.blockers).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockerId(pub(super) u8);

impl BlockerId {
    /// Its number from 0, for looking up a sprite.
    pub const fn index(self) -> usize {
        self.0 as usize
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
    /// It fills a cell and does not move. Blasts and matches beside it take its hit points.
    Crate(u8),
    /// It fills a cell for good.
    Wall,
    /// Jelly, with its hit points, in [`Layer::UNDER`](crate::event::Layer::UNDER).
    Jelly(u8),
    /// Ice, with its hit points, in [`Layer::COVER`](crate::event::Layer::COVER).
    Cover(u8),
    /// A cell that is no hole, in [`Layer::FLOOR`](crate::event::Layer::FLOOR).
    Floor,
    /// Floor where items leave.
    Exit,
    /// One of the level's own [blockers](super::Blocker), in the layer of its kind.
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

    /// Whether it is of a kind that may move, and so can be covered.
    #[inline]
    pub(super) const fn is_piece(self) -> bool {
        matches!(self, Self::Plain(_) | Self::Special(..) | Self::Item | Self::Blocker(..))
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

    /// Its hit points, if it is of a kind that has them.
    #[inline]
    pub(super) const fn hit_points(self) -> Option<u8> {
        match self {
            Self::Crate(points) | Self::Jelly(points) | Self::Cover(points) => Some(points),
            Self::Blocker(_, state) => Some(state.hit_points),
            _ => None,
        }
    }

    #[inline]
    pub(super) const fn with_hit_points(self, hit_points: u8) -> Self {
        match self {
            Self::Crate(_) => Self::Crate(hit_points),
            Self::Jelly(_) => Self::Jelly(hit_points),
            Self::Cover(_) => Self::Cover(hit_points),
            Self::Blocker(kind, state) => Self::Blocker(kind, BlockerState { hit_points, ..state }),
            other => other,
        }
    }
}

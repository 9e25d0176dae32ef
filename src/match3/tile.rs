//! What is on the board.

use crate::grid::Colour;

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
}

impl Tile {
    /// The colour that it matches as.
    #[inline]
    pub const fn colour(self) -> Option<Colour> {
        match self {
            Self::Plain(colour) | Self::Special(_, Some(colour)) => Some(colour),
            _ => None,
        }
    }

    /// Whether it falls and swaps, unless it is covered.
    #[inline]
    pub(super) const fn is_piece(self) -> bool {
        matches!(self, Self::Plain(_) | Self::Special(..) | Self::Item)
    }

    #[inline]
    pub(super) const fn recoloured(self, colour: Colour) -> Self {
        match self {
            Self::Special(kind, _) => Self::Special(kind, Some(colour)),
            _ => Self::Plain(colour),
        }
    }
}

//! A list of kinds, resolved so that a tile is tested against all at once.

use super::{Blockers, Kind, Specials};
use crate::cascade::{BlockerLayer, Board, Tile};
use crate::event::Layer;
use crate::grid::{Colour, Palette, Pos};

/// The colours that `own` and `other` stand for.
#[derive(Clone, Copy)]
pub(crate) struct Hues {
    pub own: Option<Colour>,
    pub other: Option<Colour>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    /// A [bit](crate::cascade::BlockerId::bit) for each kind.
    pub blockers: u128,
    /// A bit at the index of each kind.
    specials: [u128; 2],
    pub colours: Palette,
    pub plain: bool,
    pub item: bool,
    pub own: bool,
    pub other: bool,
    pub empty: bool,
    belt: bool,
    exit: bool,
    /// Whether one of the blockers is over or under a tile.
    is_layered: bool,
}

impl Filter {
    pub fn plain_tiles() -> Self {
        Self { plain: true, ..Self::default() }
    }

    /// Adds what a name stands for, and says whether it stands for anything.
    pub fn add_named(&mut self, name: &str, specials: &Specials, blockers: &Blockers) -> bool {
        let mut in_layer = |layer: Option<BlockerLayer>| {
            let is_in = |&kind: &_| layer.is_none_or(|it| it == blockers[kind].data.layer);
            blockers.ids().filter(is_in).for_each(|kind| self.add(Kind::Blocker(kind), blockers));
        };
        match (Kind::named(name, specials, blockers), name) {
            // A level may have both its own jelly and that of its drawing.
            (Some(Kind::Blocker(_)), _) => {
                let named = blockers.ids().filter(|&kind| blockers[kind].data.name == name);
                named.for_each(|kind| self.add(Kind::Blocker(kind), blockers));
            }
            (Some(kind), _) => self.add(kind, blockers),
            (_, "blocker") => in_layer(None),
            (_, "floor") => in_layer(Some(BlockerLayer::Floor)),
            (_, "under") => in_layer(Some(BlockerLayer::Under)),
            (_, "in") => in_layer(Some(BlockerLayer::In)),
            (_, "over") => in_layer(Some(BlockerLayer::Over)),
            (_, "special") => self.specials = [u128::MAX; 2],
            (_, "plain") => self.plain = true,
            (_, "own") => self.own = true,
            (_, "other") => self.other = true,
            (_, "empty") => self.empty = true,
            (_, "belt") => self.belt = true,
            (_, "exit") => self.exit = true,
            _ => return false,
        }
        true
    }

    pub fn add(&mut self, kind: Kind, blockers: &Blockers) {
        match kind {
            Kind::Plain(colour) => self.colours.insert(colour),
            Kind::Special(kind) => self.specials[kind.index() / 128] |= 1 << (kind.index() % 128),
            Kind::Blocker(kind) => {
                self.blockers |= kind.bit();
                self.is_layered |= blockers[kind].layer != Layer::TILE;
            }
            Kind::Item => self.item = true,
        }
    }

    /// Whether a tile may pass by its colour.
    pub fn has_colours(&self) -> bool {
        !self.colours.is_empty() || self.own || self.other
    }

    pub fn has_specials(&self) -> bool {
        self.specials != [0; 2]
    }

    /// Whether it asks about a cell, and not only about what is in it.
    pub fn has_places(&self) -> bool {
        self.empty || self.belt || self.exit
    }

    pub fn has_only_blockers(&self) -> bool {
        !(self.plain || self.item || self.has_colours() || self.has_specials() || self.has_places())
    }

    /// Whether all that pass are blockers in the tile layer, which the board can find quickly.
    pub fn has_only_solid_blockers(&self) -> bool {
        self.has_only_blockers() && !self.is_layered
    }

    /// Whether a special, a blocker or an item passes by its kind.
    #[inline]
    pub fn names(&self, tile: Tile) -> bool {
        match tile {
            Tile::Special(kind, _) => {
                self.specials[kind.index() / 128] >> (kind.index() % 128) & 1 == 1
            }
            Tile::Blocker(kind, _) => self.blockers & kind.bit() != 0,
            Tile::Item => self.item,
            _ => false,
        }
    }

    #[inline]
    pub fn passes(&self, tile: Tile, hues: Hues) -> bool {
        let is_wanted = |colour| {
            self.colours.contains(colour)
                || self.own && hues.own == Some(colour)
                || self.other && hues.other == Some(colour)
        };
        self.plain && matches!(tile, Tile::Plain(_))
            || self.names(tile)
            || tile.colour().is_some_and(is_wanted)
    }

    /// The topmost tile in a cell that passes.
    #[inline]
    pub fn find(&self, board: &Board, at: Pos, hues: Hues) -> Option<Tile> {
        let passing = |layer| board.get(layer, at).filter(|&tile| self.passes(tile, hues));
        match self.is_layered {
            true => [Layer::COVER, Layer::TILE, Layer::UNDER, Layer::FLOORING]
                .into_iter()
                .find_map(passing),
            false => passing(Layer::TILE),
        }
    }

    /// Whether a cell of the board passes, or holds something that does.
    #[inline]
    pub fn holds(&self, board: &Board, at: Pos, hues: Hues) -> bool {
        let ground = || board.terrain().ground[at];
        self.find(board, at, hues).is_some()
            || self.empty && board.tile(at).is_none()
            || self.belt && ground().is_belt
            || self.exit && ground().is_exit
    }
}

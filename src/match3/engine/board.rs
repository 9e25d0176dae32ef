//! The cells of a running game.

use crate::event::{Layer, Placed};
use crate::grid::{Colour, Direction, Grid, Pos};
use crate::match3::{Match, Matcher, Tile};
use crate::pass::Role;

/// What stays in a cell while tiles pass through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::match3) struct Ground {
    pub is_hole: bool,
    pub is_exit: bool,
    pub spawner: Option<u8>,
    pub jelly: u8,
    pub cover: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::match3) struct Board {
    pub tiles: Grid<Option<Tile>>,
    pub ground: Grid<Ground>,
    pub pull: Direction,
    pub slides: bool,
    pub squares: bool,
}

#[inline]
pub(super) fn role(ground: &Grid<Ground>, at: Pos, tile: Option<Tile>) -> Role {
    match tile {
        Some(tile) if tile.is_piece() && ground[at].cover == 0 => Role::Loose,
        Some(_) => Role::Fixed,
        None if ground[at].is_hole => Role::Hole,
        None => Role::Empty,
    }
}

#[inline]
fn colour_of(tile: &Option<Tile>) -> Option<Colour> {
    tile.and_then(Tile::colour)
}

impl Board {
    #[inline]
    pub fn colour(&self, at: Pos) -> Option<Colour> {
        colour_of(self.tiles.get(at)?)
    }

    /// The tile at `at`, if it can fall and be swapped.
    #[inline]
    pub fn loose(&self, at: Pos) -> Option<Tile> {
        self.tiles.get(at)?.filter(|&tile| role(&self.ground, at, Some(tile)) == Role::Loose)
    }

    /// Whether `at` is neither a hole nor a wall.
    pub fn is_open(&self, at: Pos) -> bool {
        !self.ground[at].is_hole && self.tiles[at] != Some(Tile::Wall)
    }

    #[inline]
    pub fn has_leaving_item(&self, at: Pos) -> bool {
        self.ground[at].is_exit && self.loose(at) == Some(Tile::Item)
    }

    pub fn matches<'a>(
        &self,
        matcher: &'a mut Matcher,
    ) -> impl ExactSizeIterator<Item = Match<'a>> + Clone + use<'a> {
        matcher.find(&self.tiles, colour_of)
    }

    /// Cuts down a number of passes over the board, so that a move on a large one still ends soon.
    pub fn affordable(&self, passes: u32) -> u32 {
        passes.min(((1 << 24) / self.tiles.len() as u32).max(16))
    }

    pub fn placed(&self) -> impl Iterator<Item = Placed<Tile>> {
        self.ground.enumerate().zip(&self.tiles).flat_map(|((at, ground), &tile)| {
            let floor = if ground.is_exit { Tile::Exit } else { Tile::Floor };
            let layers = [
                (Layer::FLOOR, (!ground.is_hole).then_some(floor)),
                (Layer::UNDER, (ground.jelly > 0).then_some(Tile::Jelly(ground.jelly))),
                (Layer::TILE, tile),
                (Layer::COVER, (ground.cover > 0).then_some(Tile::Cover(ground.cover))),
            ];
            layers.into_iter().filter_map(move |(layer, tile)| Some(Placed::new(layer, at, tile?)))
        })
    }
}

//! The cells of a running game, and how tiles fall in them.

use crate::event::{Event, Layer, Placed, Sink};
use crate::grid::{Colour, Direction, Grid, Pos};
use crate::match3::{Match, Matcher, Tile};
use crate::pass::{self, Role};

/// What stays in a cell while tiles pass through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::match3) struct Ground {
    pub is_hole: bool,
    pub is_exit: bool,
    pub spawner: Option<u8>,
    pub layer: u8,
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
fn role(ground: &Grid<Ground>, at: Pos, tile: Option<Tile>) -> Role {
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

    /// Lets the tiles fall and slide.
    pub fn fall(&mut self, events: &mut (impl Sink<Event<Option<Tile>>> + ?Sized)) {
        let Self { tiles, ground, pull, .. } = self;
        let role = |at, tile: &_| role(ground, at, *tile);
        if self.slides {
            pass::gravity_with_slides(
                tiles,
                *pull,
                role,
                |at| ground[at].spawner.is_some(),
                events,
            );
        } else {
            pass::gravity(tiles, *pull, role, events);
        }
    }

    /// Lets tiles fall and new ones come in, until nothing moves.
    pub fn settle(
        &mut self,
        mut new_tile: impl FnMut(u8) -> Option<Tile>,
        events: &mut (impl Sink<Event<Option<Tile>>> + ?Sized),
    ) {
        loop {
            events.emit(Event::Step);
            self.fall(events);
            let Self { tiles, ground, pull, .. } = self;
            let spawned = pass::refill_from(
                tiles,
                *pull,
                |at, tile| role(ground, at, *tile),
                |at| ground[at].spawner.is_some(),
                |source, _| new_tile(ground[source].spawner?).map(Some),
                events,
            );
            // New tiles land at rest, and only slides can take them further.
            let has_gap = || {
                tiles.iter().zip(&*ground).any(|(tile, ground)| tile.is_none() && !ground.is_hole)
            };
            if spawned == 0 || !self.slides || !has_gap() {
                return;
            }
        }
    }

    /// The cells where a new tile could stop, if it may only travel through those that `admit` it.
    pub fn reach(&self, admits: impl Fn(Pos) -> bool) -> Grid<bool> {
        let mut passed = self.tiles.map(|_| false);
        let mut open: alloc::vec::Vec<Pos> =
            self.tiles.positions().filter(|&at| self.ground[at].spawner.is_some()).collect();
        while let Some(at) = open.pop() {
            if passed.get(at) != Some(&false) || !admits(at) {
                continue;
            }
            passed[at] = true;
            let (below, sideways) = (at + self.pull, self.pull.clockwise());
            open.push(below);
            if self.slides && !self.ground[at].is_hole {
                let is_floor =
                    |to: &Pos| self.ground.get(*to).is_some_and(|ground| !ground.is_hole);
                open.extend([below + sideways, below - sideways].into_iter().filter(is_floor));
            }
        }
        passed.iter_mut().zip(&self.ground).for_each(|(passed, ground)| *passed &= !ground.is_hole);
        passed
    }

    pub fn placed(&self) -> impl Iterator<Item = Placed<Tile>> {
        self.ground.enumerate().zip(&self.tiles).flat_map(|((at, ground), &tile)| {
            let floor = if ground.is_exit { Tile::Exit } else { Tile::Floor };
            let layers = [
                (Layer::FLOOR, (!ground.is_hole).then_some(floor)),
                (Layer::UNDER, (ground.layer > 0).then_some(Tile::Layer(ground.layer))),
                (Layer::TILE, tile),
                (Layer::COVER, (ground.cover > 0).then_some(Tile::Cover(ground.cover))),
            ];
            layers.into_iter().filter_map(move |(layer, tile)| Some(Placed::new(layer, at, tile?)))
        })
    }
}

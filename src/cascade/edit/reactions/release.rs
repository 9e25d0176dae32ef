//! Finding room for new tiles. One that is released and finds none waits for it.

use alloc::vec::Vec;
use core::mem::take;

use crate::cascade::board::Extent;
use crate::cascade::edit::{EDITS_A_CELL, Edit, SPARE_EDITS};
use crate::cascade::tables::{Filter, Hues, Kind};
use crate::cascade::{Board, Tile};
use crate::event::Layer;
use crate::game::Edition;
use crate::grid::{Colour, Pos};

/// How many steps from a blocker a tile that it releases may land.
const RELEASE_REACH: i32 = 2;

/// A tile that waits for room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Release {
    from: Extent,
    /// Its place among those that came out together.
    order: usize,
    kind: Option<Kind>,
    colour: Option<Colour>,
}

impl Board {
    /// Whether `tile` may appear at `at`. It only replaces plain tiles, and those that `named` asks for.
    #[inline]
    pub(super) fn has_room_for(&self, tile: Tile, at: Pos, named: Option<&Filter>) -> bool {
        let layer = self.layer_of(tile);
        if tile.part().is_none() {
            return self.has_room_in(layer, at, named);
        }
        let extent = self.extent(tile, at);
        self.cells_of(extent).all(|at| self.has_room_in(layer, at, named))
            && self.is_undivided(extent)
    }

    #[inline]
    fn has_room_in(&self, layer: Layer, at: Pos, named: Option<&Filter>) -> bool {
        let gives_way =
            |old| matches!(old, Tile::Plain(_)) || named.is_some_and(|it| it.names(old));
        let is_reached = || match layer {
            Layer::FLOORING => true,
            Layer::COVER => matches!(self.tile(at), Some(Tile::Plain(_) | Tile::Special(..))),
            _ => self.get(Layer::COVER, at).is_none(),
        };
        self.get(layer, at).is_none_or(gives_way)
            && is_reached()
            && self.cells().contains(at)
            && self.is_open(at)
    }
}

impl Edit<'_> {
    /// Lets tiles out around some cells, each further away than the last.
    pub(super) fn release(
        &mut self,
        tiles: &[Option<Kind>],
        from: Extent,
        hues: Hues,
    ) -> Option<()> {
        let colour = hues.other.or(hues.own).or(self.palette().iter().next());
        let places = self.landing_places(from)?;
        let mut untried = places.iter().copied();
        for (order, &kind) in tiles.iter().enumerate() {
            if self.make_in(kind, colour).and_then(|tile| self.land(tile, &mut untried)).is_none() {
                self.wait(Release { from, order, kind, colour });
            }
        }
        self.wave.reactions.spare = places;
        Some(())
    }

    /// Lets out one tile, and gives its cell if it finds room at once.
    pub(super) fn release_one(&mut self, tile: Tile, from: Extent) -> Option<Pos> {
        let places = self.landing_places(from)?;
        let landed = self.land(tile, places.iter().copied());
        self.wave.reactions.spare = places;
        if landed.is_none() {
            self.wait(Release { from, order: 0, kind: Kind::of(tile), colour: tile.colour() });
        }
        landed
    }

    fn wait(&mut self, release: Release) {
        let most = EDITS_A_CELL * self.cells().len() + SPARE_EDITS;
        if self.edition >= Edition::V0_3 && self.tally.waiting.len() < most {
            self.board.tally.waiting.push((release, 1));
        }
    }

    /// Takes the first of `places` that has room, if there is one.
    fn land(&mut self, tile: Tile, mut places: impl Iterator<Item = Pos>) -> Option<Pos> {
        let at = places.find(|&at| self.has_room_for(tile, at, None))?;
        self.set(at, tile).ok().map(|()| at)
    }

    /// Lands the tiles that wait and have room by now.
    pub(super) fn land_waiting(&mut self) {
        let mut waiting = take(&mut self.board.tally.waiting);
        tiny_sort::unstable::sort(&mut waiting);
        waiting.dedup_by(|(release, more), (kept, count)| {
            *count = count.saturating_add(if release == kept { *more } else { 0 });
            release == kept
        });
        // A plain tile leaves room for another, which must not take its place at once.
        let mut is_taken = self.cells().map(|_| false);
        waiting.retain_mut(|(release, count)| {
            let tile = self.make_in(release.kind, release.colour.or(self.palette().iter().next()));
            let (Some(tile), Some(places)) = (tile, self.landing_places(release.from)) else {
                return true;
            };
            let mut untried = places.iter().copied();
            while *count > 0 {
                let Some(at) = self.land(tile, untried.by_ref().filter(|&at| !is_taken[at])) else {
                    break;
                };
                is_taken[at] = true;
                *count -= 1;
            }
            self.wave.reactions.spare = places;
            *count > 0
        });
        self.board.tally.waiting = waiting;
    }

    /// The cells around a blocker, its own first and then by their distance, each in reading order.
    /// The list is the spare one, and goes back there.
    fn landing_places(&mut self, from: Extent) -> Option<Vec<Pos>> {
        let mut places = self.look(from.len).then(|| take(&mut self.wave.reactions.spare))?;
        places.clear();
        for distance in 0..=RELEASE_REACH {
            let nearer = places.len();
            for index in 0..from.len {
                let centre = self.cell_of(from, index);
                for dy in -distance..=distance {
                    for dx in [-1, 1].map(|side| side * (distance - dy.abs())) {
                        let at = centre.offset(dx, dy);
                        places.extend((self.cells().contains(at) && self.list(at)).then_some(at));
                    }
                }
            }
            tiny_sort::unstable::sort(&mut places[nearer..]);
        }
        self.unlist(&places);
        Some(places)
    }
}

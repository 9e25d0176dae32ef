//! How tiles fall, slide and come in.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::Board;
use super::board::role;
use crate::event::{Event, Layer, Sink};
use crate::grid::{Grid, Pos};
use crate::match3::Tile;
use crate::pass::{self, Role};

/// The cells that the rounds of one settling may cover. A round may add as little as one tile, so
/// without this a large board behind a narrow inlet would take quadratic time.
const PATIENCE: usize = 1 << 16;

impl Board {
    /// Lets the tiles fall and slide.
    pub fn fall(&mut self, events: &mut (impl Sink<Event<Option<Tile>>> + ?Sized)) {
        // Where nothing can slide, the two passes differ only in the order of their events.
        let needs_slides = self.slides && (events.is_listening() || self.has_shelter());
        let Self { tiles, ground, pull, .. } = self;
        let role = |at, tile: &_| role(ground, at, *tile);
        if needs_slides {
            let is_source = |at| ground[at].spawner.is_some();
            pass::gravity_with_slides(tiles, *pull, role, is_source, events);
        } else {
            pass::gravity(tiles, *pull, role, events);
        }
    }

    /// Whether some cell may be out of reach of a straight fall from a spawner.
    fn has_shelter(&self) -> bool {
        self.ground.enumerate().zip(&self.tiles).any(|((at, ground), &tile)| {
            let is_dry_inlet = ground.spawner.is_none() && !self.tiles.contains(at - self.pull);
            is_dry_inlet || ground.cover > 0 || role(&self.ground, at, tile) == Role::Fixed
        })
    }

    /// Lets tiles fall and new ones come in, until nothing moves.
    pub fn settle(
        &mut self,
        mut new_tile: impl FnMut(u8) -> Option<Tile>,
        events: &mut (impl Sink<Event<Option<Tile>>> + ?Sized),
    ) {
        for round in 0.. {
            events.emit(Event::Step);
            self.fall(events);
            let spawned = if round < (PATIENCE / self.tiles.len()).max(1) {
                self.refill(&mut new_tile, events)
            } else {
                self.flood(&mut new_tile, events)
            };
            // New tiles land at rest, and only slides can take them further.
            if spawned == 0 || !self.slides || !self.has_gap() {
                return;
            }
        }
    }

    fn has_gap(&self) -> bool {
        self.tiles.iter().zip(&self.ground).any(|(tile, ground)| tile.is_none() && !ground.is_hole)
    }

    /// Drops new tiles straight in from each spawner, and returns how many.
    fn refill(
        &mut self,
        mut new_tile: impl FnMut(u8) -> Option<Tile>,
        events: &mut (impl Sink<Event<Option<Tile>>> + ?Sized),
    ) -> usize {
        let Self { tiles, ground, pull, .. } = self;
        pass::refill_from(
            tiles,
            *pull,
            |at, tile| role(ground, at, *tile),
            |at| ground[at].spawner.is_some(),
            |source, _| new_tile(ground[source].spawner?).map(Some),
            events,
        )
    }

    /// Fills in place every gap that a spawner feeds, from the nearest one, and returns how many.
    fn flood(
        &mut self,
        mut new_tile: impl FnMut(u8) -> Option<Tile>,
        events: &mut (impl Sink<Event<Option<Tile>>> + ?Sized),
    ) -> usize {
        let (mut spawned, mut dry) = (0, Vec::new());
        'anew: loop {
            let mut passed = self.tiles.map(|_| false);
            let mut open: VecDeque<_> =
                self.spawners().filter(|(_, spawner)| !dry.contains(spawner)).collect();
            while let Some((at, spawner)) = open.pop_front() {
                if passed.get(at) != Some(&false) {
                    continue;
                }
                passed[at] = true;
                match role(&self.ground, at, self.tiles[at]) {
                    Role::Fixed => continue,
                    Role::Loose | Role::Hole => {}
                    Role::Empty => {
                        let tile = new_tile(spawner);
                        if tile.is_none() {
                            // The cells that it has claimed go to the other spawners.
                            dry.push(spawner);
                            continue 'anew;
                        }
                        self.tiles[at] = tile;
                        events.emit(Event::Spawn { layer: Layer::TILE, tile, from: at, to: at });
                        spawned += 1;
                    }
                }
                open.extend(self.onward(at).map(|to| (to, spawner)));
            }
            return spawned;
        }
    }

    /// The cells where a new tile could stop, if it may only travel through those that `admit` it.
    pub fn reach(&self, admits: impl Fn(Pos) -> bool) -> Grid<bool> {
        let mut passed = self.tiles.map(|_| false);
        let mut open: Vec<Pos> = self.spawners().map(|(at, _)| at).collect();
        while let Some(at) = open.pop() {
            if passed.get(at) == Some(&false) && admits(at) {
                passed[at] = true;
                open.extend(self.onward(at));
            }
        }
        passed.iter_mut().zip(&self.ground).for_each(|(passed, ground)| *passed &= !ground.is_hole);
        passed
    }

    fn spawners(&self) -> impl Iterator<Item = (Pos, u8)> {
        self.ground.enumerate().filter_map(|(at, ground)| Some((at, ground.spawner?)))
    }

    /// Where a tile at `at` could go next. Nothing slides into or out of a hole.
    fn onward(&self, at: Pos) -> impl Iterator<Item = Pos> {
        let (below, sideways) = (at + self.pull, self.pull.clockwise());
        let is_floor = |at: Pos| self.ground.get(at).is_some_and(|ground| !ground.is_hole);
        let can_slide = move |&to: &Pos| self.slides && is_floor(at) && is_floor(to);
        [below]
            .into_iter()
            .chain([below + sideways, below - sideways].into_iter().filter(can_slide))
    }
}

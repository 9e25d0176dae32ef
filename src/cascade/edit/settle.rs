//! How new tiles come in, until the board is at rest.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::{Edit, cost};
use crate::cascade::Tile;
use crate::cascade::board::Inlet;
use crate::event::{Event, Layer, Sink};
use crate::pass::{LanePos, Role, Settled};

/// The cells that the rounds of one settling may cover. A round may add as little as one tile, so
/// without this a large board behind a narrow inlet would take quadratic time.
const PATIENCE: usize = 1 << 16;

impl Edit<'_> {
    /// Lets tiles fall and new ones come in, until nothing moves.
    pub(in crate::cascade) fn settle(&mut self) {
        let code = self.blueprint.code.0.filter(|_| self.blueprint.has_falling_large_blockers);
        for round in 0.. {
            self.events.emit(Event::Step);
            match code {
                Some(code) => (code.fall)(self),
                None => self.fall(true),
            }
            let is_patient = round == 0 || round < PATIENCE / self.cells().len();
            let spawned = if is_patient { self.refill() } else { self.flood() };
            self.meter.add(cost::TILE_MOVED * spawned);
            // New tiles land at rest, and only slides can take them further.
            if spawned == 0
                || !self.terrain().slides
                || !self.has_gap()
                || self.meter.is_exhausted()
            {
                break;
            }
        }
        self.is_disturbed = false;
    }

    #[inline]
    pub(super) fn fall(&mut self, slides: bool) {
        let Settled { moves, sweeps } = self.board.fall(slides, &mut self.events);
        self.meter.add(cost::TILE_MOVED * moves);
        self.count_pass(cost::SETTLING_ROUND * sweeps);
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    fn draw(&mut self, spawner: u8) -> Option<Tile> {
        let kind = self.tables.supply.draw(spawner, &mut self.board.tally, self.rng)?;
        let blueprint = &self.board.blueprint;
        kind.make(&self.tables.specials, &blueprint.blockers, || self.rng.colour(blueprint.palette))
    }

    /// Drops new tiles straight in from each spawner, and returns how many.
    fn refill(&mut self) -> usize {
        let mut spawned = 0;
        // Inlets that share a gap share its end, which keeps the pass linear.
        let mut end = LanePos { lane: -1, depth: 0 };
        for index in 0..self.terrain().inlets.len() {
            let Inlet { at: source, spawner, is_outermost } = self.terrain().inlets[index];
            if end <= source {
                end = source;
                while matches!(self.role_in_lane(end), Role::Empty | Role::Hole) {
                    end = end.below();
                }
            }
            let mut queued = 0;
            while end > source {
                let landing = LanePos { depth: end.depth - 1, ..end };
                if self.role_in_lane(landing) == Role::Empty {
                    let Some(tile) = self.draw(spawner) else { break };
                    queued += 1;
                    self.board.put_tile(self.terrain().pos(landing), Some(tile));
                    if self.events.is_listening() {
                        self.tell_entry(tile, [source, landing], is_outermost.then_some(queued));
                    }
                }
                end = landing;
            }
            spawned += queued as usize;
        }
        spawned
    }

    /// `place_in_queue` is how far outside the board the tile starts, if it does.
    fn tell_entry(
        &mut self,
        tile: Tile,
        [source, landing]: [LanePos; 2],
        place_in_queue: Option<i32>,
    ) {
        let terrain = self.board.terrain();
        let (lanes, [inlet, to]) = (terrain.lanes, [source, landing].map(|at| terrain.pos(at)));
        let from =
            place_in_queue.map_or(inlet, |place| lanes.pos(lanes.locate(inlet).lane, -place));
        self.events.emit(Event::Spawn { layer: Layer::TILE, tile, from, to });
        for [from, to] in terrain.portals_between(source, landing) {
            self.events.emit(Event::Portal { from, to });
        }
    }

    /// Fills in place every gap that a spawner feeds, from the nearest one, and returns how many.
    #[cold]
    fn flood(&mut self) -> usize {
        let (mut spawned, mut is_dry) = (0, [false; 256]);
        let spawners: Vec<_> = self.spawners().collect();
        let (mut is_passed, mut passed) = (self.cells().map(|_| false), Vec::new());
        self.count_pass(cost::DEALING_ROUND);
        // A spawner may turn out to be dry at its very first cell, so starting anew must be cheap.
        'anew: while !self.meter.is_exhausted() {
            self.meter.add(passed.len());
            passed.drain(..).for_each(|at| is_passed[at] = false);
            let was_dry = is_dry;
            let mut starts = spawners.iter().copied().filter(|&(_, it)| !was_dry[usize::from(it)]);
            let mut open = VecDeque::new();
            while let Some((at, spawner)) = starts.next().or_else(|| open.pop_front()) {
                if is_passed.get(at) != Some(&false) {
                    continue;
                }
                is_passed[at] = true;
                passed.push(at);
                match self.role_at(at) {
                    Role::Fixed => continue,
                    Role::Loose | Role::Hole => {}
                    Role::Empty => {
                        let Some(tile) = self.draw(spawner) else {
                            // The cells that it has claimed go to the other spawners.
                            is_dry[usize::from(spawner)] = true;
                            continue 'anew;
                        };
                        self.board.put_tile(at, Some(tile));
                        self.events.emit(Event::spawned(Layer::TILE, at, at, tile));
                        spawned += 1;
                    }
                }
                open.extend(self.onward(at).map(|to| (to, spawner)));
            }
            break;
        }
        spawned
    }
}

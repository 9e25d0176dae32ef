//! How new tiles come in, until the board is at rest.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::{Edit, cost};
use crate::cascade::Tile;
use crate::cascade::board::Inlet;
use crate::event::{Event, Layer, Sink};
use crate::grid::Colour;
use crate::pass::{LanePos, Lanes, Role, Settled};

/// A colour that stays out of a refill, and how to draw without it. Only a program that withholds one
/// links that code.
pub(super) type Withheld = (Colour, fn(&mut Edit<'_>, u8, Colour) -> Option<Tile>);

/// The cells that the rounds of one settling may cover. A round may add as little as one tile, so
/// without this a large board behind a narrow inlet would take quadratic time.
const PATIENCE: usize = 1 << 16;

impl Edit<'_> {
    /// Lets tiles fall and new ones come in, until nothing moves.
    pub(in crate::cascade) fn settle(&mut self) {
        let is_more = self.blueprint.has_falling_large_blockers || !self.ropes.is_empty();
        let code = self.blueprint.code.0.filter(|_| is_more).or(self.terrain().code.0);
        for round in 0.. {
            self.events.emit(Event::Step);
            match code {
                Some(code) => (code.fall)(self),
                None => _ = self.fall(true),
            }
            let is_patient = round == 0 || round < PATIENCE / self.cells().len();
            let spawned = if is_patient { self.refill() } else { self.flood() };
            self.meter.add(cost::TILE_MOVED * spawned);
            // New tiles land at rest, and only slides and merging lanes can take them further.
            if spawned == 0
                || !(self.terrain().site.slides || self.terrain().has_merges())
                || !self.has_gap()
                || self.meter.is_exhausted()
            {
                break;
            }
        }
        (self.is_disturbed, self.withheld) = (false, None);
    }

    /// Keeps a colour out of the next refill, unless a spawner has nothing else to give. Scripts and
    /// cannons still give it.
    pub fn withhold(&mut self, colour: Colour) {
        self.withheld = Some((colour, |edit, spawner, colour| edit.draw_without(spawner, colour)));
    }

    /// Counts a move of the player for each cannon.
    #[inline]
    pub(in crate::cascade) fn load_cannons(&mut self) {
        self.board.tally.cannons.iter_mut().for_each(|it| it.wait = it.wait.saturating_sub(1));
    }

    /// Says how many tiles have moved.
    #[inline]
    pub(super) fn fall(&mut self, slides: bool) -> usize {
        let Settled { moves, sweeps } = self.board.fall(slides, &mut self.events);
        self.meter.add(cost::TILE_MOVED * moves);
        self.count_pass(cost::SETTLING_ROUND * sweeps);
        moves
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    fn draw(&mut self, spawner: u8) -> Option<Tile> {
        if let Some((colour, draw)) = self.withheld {
            return draw(self, spawner, colour);
        }
        let kind = self.tables.supply.draw(spawner, &mut self.board.tally, self.rng)?;
        let blueprint = &self.board.blueprint;
        kind.make(&self.tables.specials, &blueprint.blockers, || self.rng.colour(blueprint.palette))
    }

    fn draw_without(&mut self, spawner: u8, colour: Colour) -> Option<Tile> {
        let kind =
            self.tables.supply.draw_without(colour, spawner, &mut self.board.tally, self.rng)?;
        let (blockers, mut others) = (&self.board.blueprint.blockers, self.board.palette());
        others.remove(colour);
        kind.make(&self.tables.specials, blockers, || self.rng.colour(others).or(Some(colour)))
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
        let [inlet, to] = [source, landing].map(|at| terrain.pos(at));
        let lanes = Lanes::new(&terrain.ground, terrain.pull_at(inlet));
        let from =
            place_in_queue.map_or(inlet, |place| lanes.pos(lanes.locate(inlet).lane, -place));
        self.events.emit(Event::Spawn { layer: Layer::TILE, tile, from, to });
        if let Some(routes) = &terrain.routes {
            routes.tell_way([source.depth, landing.depth], &mut self.events);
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

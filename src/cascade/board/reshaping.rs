//! Putting another terrain in the place of a board's, and falling where its lanes merge.

use alloc::vec::Vec;

use super::edges::Edges;
use super::planes::{flag, role};
use super::{Board, Ground, Strides, Terrain};
use crate::cascade::shared::Shared;
use crate::event::{Event, Layer, Sink};
use crate::grid::{Direction, Grid, Pos};
use crate::pass::Role;

/// How many terrains a [`Recent`] keeps, and the most cells that they may have in all.
const MOST_KEPT: usize = 16;
const MOST_CELLS_KEPT: usize = 1 << 16;

/// The terrains that a game has had. Gravity that turns comes back to the same few, and so do
/// undo and bots, so most changes build nothing.
#[derive(Default)]
pub(in crate::cascade) struct Recent(Vec<Shared<Terrain>>);

impl Recent {
    /// The terrain like `old` that has this gravity, as a terrain keeps it, and these walls.
    pub fn find_or_lay(
        &mut self,
        old: &Terrain,
        (pull, pulls): (Direction, Grid<Direction>),
        edges: &Edges,
    ) -> Shared<Terrain> {
        let is_it = |it: &&Shared<Terrain>| {
            it.pull == pull
                && it.pulls == pulls
                && it.edges.list == edges.list
                && it.has_site_of(old)
        };
        if let Some(known) = self.0.iter().find(is_it) {
            return known.clone();
        }
        let ground = old.ground.map(|&it| old.without_defaults(it));
        let mut new =
            Terrain { pulls, ..Terrain::bare(old.site.clone(), ground, pull, edges.clone()) };
        if new.is_bent() || new.lay_straight().is_err() {
            // A move cannot be refused for the lanes that it makes, so they stay as they are cut.
            _ = new.lay_bent();
        }
        let (room, new) = (MOST_KEPT.min(MOST_CELLS_KEPT / old.ground.len()), Shared::new(new));
        self.0.insert(0, new.clone());
        self.0.truncate(room);
        new
    }
}

impl Terrain {
    fn without_defaults(&self, ground: Ground) -> Ground {
        Ground {
            spawner: ground.spawner.filter(|_| ground.spawner != self.site.default_spawner),
            is_exit: ground.is_exit && !self.site.has_default_exits,
            ..ground
        }
    }

    /// A game's memory outlives a `clone_from` of another level.
    fn has_site_of(&self, other: &Self) -> bool {
        let is_same = |(&a, &b)| a == b || self.without_defaults(a) == self.without_defaults(b);
        self.site == other.site
            && (self.ground.width(), self.ground.len())
                == (other.ground.width(), other.ground.len())
            && self.ground.iter().zip(&other.ground).all(is_same)
    }
}

impl Board {
    /// Gives back the terrain that it had.
    pub(in crate::cascade) fn replace_terrain(&mut self, new: Shared<Terrain>) -> Shared<Terrain> {
        [self.plane_strides, self.tile_strides] =
            Strides::of(new.lanes, &self.planes, self.tiles.width());
        core::mem::replace(&mut self.terrain, new)
    }

    /// On a board whose lanes merge, lets each tile fall as far as it can. The one nearest to a gap
    /// goes first, so two lanes take turns. Says how many cells the tiles have passed.
    pub(in crate::cascade) fn fall_through_merges<T, N>(
        &mut self,
        events: &mut impl Sink<Event<T, N>>,
    ) -> usize {
        let (Some(routes), mut passed) = (&self.terrain.routes, 0) else { return 0 };
        for &start in &routes.precedence {
            let (from, mut end) = (routes.stop(start), start);
            let is_empty =
                |depth| role(self.planes.flags[routes.stop(depth).index as usize]) == Role::Empty;
            while self.planes.has(from.index as usize, flag::LOOSE)
                && is_empty(routes.stop(end).next)
            {
                (end, passed) = (routes.stop(end).next, passed + 1);
            }
            if end != start {
                let to = routes.stop(end);
                if events.is_listening() {
                    events.emit(Event::moved(Layer::TILE, from.at, to.at));
                    routes.tell_way([start, end], events);
                }
                self.tiles[to.at] = self.tiles[from.at].take();
                self.planes.carry(from.index as usize, to.index as usize, self.flags_under);
            }
        }
        passed
    }

    /// Whether the tile in a cell of the board could fall into the next.
    pub(in crate::cascade) fn hangs(&self, at: Pos) -> bool {
        let [_, below] = self.terrain.above_and_below(at);
        self.has(at, flag::LOOSE) && below.is_some_and(|to| self.has(to, flag::EMPTY))
    }
}

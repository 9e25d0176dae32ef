//! Falls that take more than one pass down the lanes: of large blockers, and where lanes merge.

use smallvec::SmallVec;

use super::{Edit, cost};
use crate::cascade::board::Extent;
use crate::cascade::{Board, Tile};
use crate::event::Layer;
use crate::grid::Pos;
use crate::pass::Role;

impl Edit<'_> {
    /// Lets tiles and large blockers fall in turn. Slides wait until no blocker falls, or they would
    /// fill the room under one before it could use it.
    pub(in crate::cascade) fn fall_in_full(&mut self) {
        self.remove_snapped_ropes();
        let mut large = SmallVec::<[Extent; 24]>::new();
        for kind in self.blocker_kinds() {
            let data = &self.blueprint.blockers[kind].data;
            if data.falls && data.is_large() {
                large.extend(self.blockers_of(kind).filter_map(|(at, _)| self.falling_extent(at)));
            }
        }
        let lanes = self.terrain().lanes;
        tiny_sort::unstable::sort_by_key(&mut large, |it| {
            (-lanes.locate(it.first).depth, it.first)
        });
        let mut slides = large.is_empty();
        for _ in 0..self.affordable(u32::MAX) {
            self.fall_and_merge(slides);
            if large.is_empty() {
                return;
            }
            let has_dropped = large.iter_mut().fold(false, |any, it| self.drop_whole(it) | any);
            if !has_dropped && (slides || !self.has_gap()) || self.meter.is_exhausted() {
                return;
            }
            slides = !has_dropped;
        }
        self.fall_and_merge(true);
    }

    /// Where lanes merge, slides wait for the side lanes in the same way.
    fn fall_and_merge(&mut self, slides: bool) {
        if !self.terrain().has_merges() {
            self.fall(slides);
            return;
        }
        loop {
            let passed = self.board.fall_through_merges(&mut self.events);
            self.meter.add(cost::TILE_MOVED * passed);
            if !self.count_pass(cost::SETTLING_ROUND) || !slides || self.fall(true) == 0 {
                return;
            }
        }
    }

    fn drop_whole(&mut self, extent: &mut Extent) -> bool {
        let (depth, [dx, dy]) =
            (self.depth_of_fall(*extent), self.gravity_at(extent.first).delta());
        if depth == 0 {
            return false;
        }
        let lowered = |at: Pos| at.offset(dx * depth, dy * depth);
        let mut parts = SmallVec::<[(Pos, Option<Tile>); 16]>::new();
        for index in 0..extent.len {
            let at = self.cell_of(*extent, index);
            parts.push((at, self.board.put_tile(at, None)));
        }
        parts.iter().for_each(|&(at, tile)| _ = self.board.put_tile(lowered(at), tile));
        self.events.emit_together(parts.iter().map(|&(at, _)| (at, lowered(at))), &[]);
        self.meter.add(cost::TILE_MOVED * parts.len());
        extent.first = lowered(extent.first);
        true
    }
}

impl Board {
    /// The first large blocker that has room to fall.
    pub(in crate::cascade) fn find_hanging(&self) -> Option<Pos> {
        let hangs =
            |&at: &Pos| self.falling_extent(at).is_some_and(|it| self.depth_of_fall(it) > 0);
        self.cells().positions().find(hangs)
    }

    /// The cells of the large blocker that begins at `first`, if that falls and has no cover.
    #[inline]
    fn falling_extent(&self, first: Pos) -> Option<Extent> {
        let tile @ Tile::Blocker(kind, state) = self.tile(first)? else { return None };
        let falls = state.part?.index() == 0 && self.blueprint.blockers[kind].data.falls;
        let is_free =
            |&it: &Extent| self.cells_of(it).all(|at| self.get(Layer::COVER, at).is_none());
        falls.then(|| self.extent(tile, first)).filter(is_free)
    }

    /// How far a large blocker can fall. It passes no hole, wall, portal or change of gravity.
    fn depth_of_fall(&self, extent: Extent) -> i32 {
        let pull = self.gravity_at(extent.first);
        let ([dx, dy], pulls_along) = (pull.delta(), |at| self.gravity_at(at) == pull);
        if !self.cells_of(extent).all(pulls_along) {
            return 0;
        }
        let is_own = |at| self.tile(at).is_some_and(|tile| self.extent(tile, at) == extent);
        let leading: SmallVec<[Pos; 16]> =
            self.cells_of(extent).filter(|&at| !is_own(at + pull)).collect();
        let goes_on = |&depth: &i32| {
            let lowered = |at: Pos| at.offset(dx * depth, dy * depth);
            let is_free = |at: Pos| {
                (self.role_at(at + pull) == Role::Empty || is_own(at + pull))
                    && self.terrain().falls_straight(at)
                    && pulls_along(at + pull)
            };
            leading.iter().all(|&at| is_free(lowered(at)))
                && self.is_undivided(Extent { first: lowered(extent.first) + pull, ..extent })
        };
        (0..).take_while(goes_on).count() as i32
    }
}

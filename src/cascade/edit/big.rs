//! How blockers of 2×2 cells fall.

use smallvec::SmallVec;

use super::Edit;
use crate::cascade::{Blocker, Board, Corner, Tile};
use crate::event::Layer;
use crate::grid::Pos;
use crate::pass::Role;

pub(super) type Corners = SmallVec<[Pos; 24]>;

impl Edit<'_> {
    /// The top left cell of each 2×2 blocker that can fall, from downstream.
    pub(super) fn falling_big_blockers(&self) -> Corners {
        let mut corners = Corners::new();
        for kind in self.blocker_kinds() {
            if matches!(self.blueprint.blockers[kind].data, Blocker { size: 2, falls: true, .. }) {
                let all = self.blockers_of(kind).map(|(at, _)| at);
                corners.extend(all.filter(|&at| self.is_falling_big(at)));
            }
        }
        let lanes = self.terrain().lanes;
        tiny_sort::unstable::sort_by_key(&mut corners, |&at| (-lanes.locate(at).depth, at));
        corners
    }

    /// Lets tiles and 2×2 blockers fall in turn. Slides wait until no blocker falls, or they would
    /// fill the room under one before it could use it.
    pub(super) fn fall_with_big_blockers(&mut self, corners: &mut [Pos]) {
        let mut slides = false;
        for _ in 0..self.affordable(u32::MAX) {
            self.fall(slides);
            let has_dropped = corners.iter_mut().fold(false, |any, at| self.drop_at(at) | any);
            if !has_dropped && (slides || !self.has_gap()) || self.meter.is_exhausted() {
                return;
            }
            slides = !has_dropped;
        }
        self.fall(true);
    }

    fn drop_at(&mut self, at: &mut Pos) -> bool {
        let corner = *at;
        if !self.has_room_below(corner) {
            return false;
        }
        let (cells, mut end) = (Corner::ALL.map(|part| part.cell(corner)), corner);
        while self.has_room_below(end) {
            end += self.gravity();
        }
        let tiles = cells.map(|at| self.board.put_tile(at, None));
        let targets = Corner::ALL.map(|part| part.cell(end));
        targets.into_iter().zip(tiles).for_each(|(at, tile)| _ = self.board.put_tile(at, tile));
        self.events.emit_together(cells.into_iter().zip(targets), None);
        *at = end;
        true
    }
}

impl Board {
    /// Whether `corner` is the top left cell of a 2×2 blocker that falls, and has no cover.
    #[inline]
    pub(in crate::cascade) fn is_falling_big(&self, corner: Pos) -> bool {
        let Some(Tile::Blocker(kind, state)) = self.tile(corner) else { return false };
        state.corner == Some(Corner::TopLeft)
            && self.blueprint.blockers[kind].data.falls
            && Corner::ALL.iter().all(|part| self.get(Layer::COVER, part.cell(corner)).is_none())
    }

    /// Whether 2×2 cells can move on by one. They pass no hole, wall or portal.
    pub(in crate::cascade) fn has_room_below(&self, corner: Pos) -> bool {
        let (pull, cells) = (self.gravity(), Corner::ALL.map(|part| part.cell(corner)));
        let is_free = |at: Pos| {
            cells.contains(&(at + pull))
                || self.role_at(at + pull) == Role::Empty && self.terrain().falls_straight(at)
        };
        cells.into_iter().all(is_free) && self.is_undivided(corner + pull)
    }
}

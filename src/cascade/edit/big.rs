//! How blockers of 2×2 cells fall.

use super::Edit;
use crate::cascade::{Board, Corner, Tile};
use crate::event::Layer;
use crate::grid::Pos;
use crate::pass::Role;

impl Edit<'_> {
    /// Lets tiles and 2×2 blockers fall in turn. Slides wait until no blocker falls, or they would
    /// fill the room under one before it could use it.
    pub(super) fn fall_with_big_blockers(&mut self) {
        let mut slides = false;
        for _ in 0..self.affordable(u32::MAX) {
            self.board.fall(slides, &mut self.events);
            let (lanes, mut has_dropped) = (self.terrain().lanes, false);
            for depth in (0..lanes.length()).rev() {
                lanes.all().for_each(|lane| has_dropped |= self.drop_at(lanes.pos(lane, depth)));
            }
            if slides && !has_dropped {
                return;
            }
            slides = !has_dropped;
        }
        self.board.fall(true, &mut self.events);
    }

    fn drop_at(&mut self, corner: Pos) -> bool {
        if !self.would_drop(corner) {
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
        true
    }
}

impl Board {
    /// Whether `corner` is the top left cell of a 2×2 blocker that falls, has no cover and has room.
    #[inline]
    pub(in crate::cascade) fn would_drop(&self, corner: Pos) -> bool {
        let Some(Tile::Blocker(kind, state)) = self.tile(corner) else { return false };
        state.corner == Some(Corner::TopLeft)
            && self.frame.blockers[kind].data.falls
            && Corner::ALL.iter().all(|part| self.get(Layer::COVER, part.cell(corner)).is_none())
            && self.has_room_below(corner)
    }

    /// Whether 2×2 cells can move on by one. They pass no hole, wall or portal.
    fn has_room_below(&self, corner: Pos) -> bool {
        let (pull, cells) = (self.gravity(), Corner::ALL.map(|part| part.cell(corner)));
        let is_free = |at: Pos| {
            cells.contains(&(at + pull))
                || self.role_at(at + pull) == Role::Empty && self.terrain().falls_straight(at)
        };
        cells.into_iter().all(is_free) && self.is_undivided(corner + pull)
    }
}

//! What a hit does to one cell.
//!
//! A cell is hit at most once in a wave. That is why each special fires once, and why one that a
//! clear has just made outlives the blasts around it.

use super::{Edit, PendingSpecial, cost};
use crate::cascade::Tile;
use crate::cascade::board::planes::flag;
use crate::cascade::tables::HitKind;
use crate::event::{Cause, Event, Layer, Sink};
use crate::grid::{Colour, Pos};

/// What has happened to a cell in this wave.
pub(super) mod mark {
    pub const HIT: u8 = 1;
    /// What lies under the tile can also be hit from beside, so it has a mark of its own.
    pub const HIT_UNDER: u8 = 2;
    /// In use only while a list of cells is checked.
    pub const LISTED: u8 = 4;
}

/// Something that was hit, as a [`Mechanic`](crate::cascade::Mechanic) hears of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hit {
    /// Its cell, or the top left one of a 2×2 blocker.
    pub at: Pos,
    /// What it was before the hit.
    pub tile: Tile,
    /// The colour of the clear that hit it, or `None` for a blast or a hammer.
    pub by: Option<Colour>,
    /// Whether it has left the board.
    pub is_destroyed: bool,
}

impl Edit<'_> {
    /// Whether `at` is on the board, and has not been hit in this wave.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub(in crate::cascade) fn is_unhit(&self, at: Pos) -> bool {
        self.cells().index_of(at).is_some_and(|index| self.wave.marks[index] & mark::HIT == 0)
    }

    /// A cover or a solid blocker takes the whole hit. Otherwise it reaches the tile and
    /// what lies under it. Says whether anything was damaged.
    #[inline]
    pub(super) fn strike(&mut self, at: Pos, hit_kind: HitKind) -> bool {
        let Some(index) = self.cells().index_of(at) else { return false };
        if self.wave.marks[index] & mark::HIT != 0 {
            return false;
        }
        if let Some(cover) = self.get(Layer::COVER, at) {
            return self.wear(at, cover, hit_kind, mark::HIT);
        }
        let is_damaged = match self.cells().as_slice()[index] {
            Some(tile @ (Tile::Plain(_) | Tile::Special(..))) => {
                self.pop(at, tile, hit_kind);
                true
            }
            Some(tile @ Tile::Blocker(..)) => {
                let is_damaged = self.wear(at, tile, hit_kind, mark::HIT);
                if tile.colour().is_none() || self.tile(at).is_some() {
                    return is_damaged;
                }
                true
            }
            _ => false,
        };
        self.wave.marks[index] |= mark::HIT;
        let under = self.get(Layer::UNDER, at);
        under.is_some_and(|under| self.wear(at, under, hit_kind, mark::HIT_UNDER)) || is_damaged
    }

    /// Hits a cell of a clear, and the blockers beside it.
    #[inline]
    pub(super) fn clear(&mut self, at: Pos, colour: Colour) {
        self.strike(at, HitKind::Clear(colour));
        let (planes, index) = (&self.planes, self.planes.index(at));
        let is_blocked = |step| planes.has(planes.step(index, step), flag::BLOCKED);
        if is_blocked([0, -1]) | is_blocked([1, 0]) | is_blocked([0, 1]) | is_blocked([-1, 0]) {
            self.neighbours(at).for_each(|beside| self.graze(beside, HitKind::Beside(colour)));
        }
    }

    /// Hits the topmost blocker in a cell, and never its tile.
    fn graze(&mut self, at: Pos, hit_kind: HitKind) {
        let solid = self.tile(at).filter(|tile| tile.hit_points().is_some());
        if let Some(top) = self.get(Layer::COVER, at).or(solid) {
            self.wear(at, top, hit_kind, mark::HIT);
        } else if let Some(under) = self.get(Layer::UNDER, at) {
            self.wear(at, under, hit_kind, mark::HIT_UNDER);
        }
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    fn pop(&mut self, at: Pos, tile: Tile, hit_kind: HitKind) {
        self.board.put_tile(at, None);
        let cause = if hit_kind == HitKind::Blast { Cause::Hit } else { Cause::Matched };
        self.events.emit(Event::Remove { layer: Layer::TILE, tile, at, cause });
        self.earned += i64::from(self.rules().scoring.tile);
        if let Tile::Special(kind, colour) = tile {
            self.board.count_fired(tile);
            self.wave.pending.push(PendingSpecial {
                kind,
                at,
                colour: colour.or(hit_kind.colour()),
            });
        }
        self.record(at, tile, hit_kind, true);
    }

    /// Takes one of a blocker's hit points, unless it withstands such a hit or bears `mark`.
    fn wear(&mut self, at: Pos, blocker: Tile, hit_kind: HitKind, mark: u8) -> bool {
        let (Some(index), Tile::Blocker(id, state)) = (self.cells().index_of(at), blocker) else {
            return false;
        };
        let kind = &self.blueprint.blockers[id];
        if !kind.is_hit_by(hit_kind) || self.wave.marks[index] & mark != 0 {
            return false;
        }
        let (layer, points) = (kind.layer, state.hit_points);
        for (at, old) in blocker.parts(at) {
            self.wave.marks[at.y as usize * self.board.cells().width() + at.x as usize] |= mark;
            if points > 0 {
                let worn = (points > 1).then(|| old.with_hit_points(points - 1));
                self.board.put(layer, at, worn);
                self.events.emit(match worn {
                    Some(new) => Event::Change { layer, at, old, new },
                    None => Event::Remove { layer, tile: old, at, cause: Cause::Hit },
                });
            }
        }
        self.earned += if points > 0 { self.rules().scoring.obstacle.into() } else { 0 };
        self.board.tally.count_hit(id, points);
        let (at, blocker) = blocker.parts(at).next().unwrap_or((at, blocker));
        self.record(at, blocker, hit_kind, points == 1);
        true
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    fn record(&mut self, at: Pos, tile: Tile, hit_kind: HitKind, is_destroyed: bool) {
        self.is_disturbed = true;
        if let (true, Some(colour)) = (is_destroyed, tile.colour()) {
            let count = &mut self.board.tally.collected[colour.index()];
            *count = count.saturating_add(1);
        }
        if self.records_hits {
            self.wave.hits.push(Hit { at, tile, by: hit_kind.colour(), is_destroyed });
        }
    }

    /// The next hit that the mechanics have not heard of.
    #[inline]
    pub(in crate::cascade) fn next_hit(&mut self) -> Option<Hit> {
        let hit = *self.wave.hits.get(self.wave.heard)?;
        self.wave.heard += 1;
        self.meter.add(cost::EDIT);
        Some(hit)
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    pub(super) fn award(&mut self, at: Pos) {
        let points = core::mem::take(&mut self.earned).saturating_mul(self.multiplier.into());
        self.board.score.add(points, Some(at), &mut self.events);
    }
}

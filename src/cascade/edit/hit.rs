//! What a hit does to one cell.
//!
//! A cell is hit at most once in a wave. That is why each special fires once, and why one that a
//! clear has just made outlives the blasts around it. Only a blocker that takes each hit, or a rule
//! that counts each blast, lets another clear or blast reach what is left.

use super::signal::Happening;
use super::{Edit, PendingSpecial};
use crate::cascade::board::Extent;
use crate::cascade::board::planes::flag;
use crate::cascade::tables::HitKind;
use crate::cascade::{BlockerState, Goal, Note, Tile, Wear};
use crate::event::{Cause, Event, Layer, Sink};
use crate::grid::{Colour, Pos};

/// What has happened to a cell in this wave.
pub(super) mod mark {
    pub const HIT: u16 = 1;
    /// What lies lower can also be hit from beside, so each layer has a mark of its own.
    pub const HIT_UNDER: u16 = 2;
    pub const HIT_FLOORING: u16 = 4;
    /// In use only while a list of cells is checked.
    pub const LISTED: u16 = 8;
    /// What was in the cell is gone, so what is there now is new.
    pub const EMPTIED: u16 = 16;
    /// Lines end here, even once the blocker that ends them has broken.
    pub const STOPS: u16 = 32;
    pub const WITHSTOOD: u16 = 64;
    /// The first of four, one for each slope of a line that has passed.
    pub const SWEPT: u16 = 128;
    /// A clear has had this cell. Only a level with ropes marks that.
    pub const CLEARED: u16 = 1 << 15;
}

/// The mark for a hit on a layer, and its place among a cell's last origins.
#[inline]
const fn mark_of(layer: Layer) -> (u16, usize) {
    match layer {
        Layer::UNDER => (mark::HIT_UNDER, 1),
        Layer::FLOORING => (mark::HIT_FLOORING, 2),
        _ => (mark::HIT, 0),
    }
}

impl Edit<'_> {
    /// Whether `at` is on the board, and has not been hit in this wave.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub(in crate::cascade) fn is_unhit(&self, at: Pos) -> bool {
        self.cells().index_of(at).is_some_and(|index| self.wave.marks[index] & mark::HIT == 0)
    }

    /// The cells that this wave has hit, in reading order.
    pub(in crate::cascade) fn hit_cells(&self) -> impl Iterator<Item = Pos> {
        let marks = self.wave.marks.iter().enumerate();
        marks
            .filter(|(_, marks)| *marks & mark::HIT != 0)
            .filter_map(|(index, _)| self.cells().pos_of(index))
    }

    /// The index of a cell of the board.
    #[inline]
    pub(super) fn index(&self, at: Pos) -> usize {
        at.y as usize * self.cells().width() + at.x as usize
    }

    /// Whether a cell that has been hit has a blocker left which a further blast would wear down.
    pub(super) fn takes_another_blast(&self, at: Pos) -> bool {
        let is_kept = self.wave.marks[self.index(at)] & mark::EMPTIED == 0;
        let top = self.get(Layer::COVER, at).or(self.tile(at).filter(|_| is_kept));
        self.rules().each_blast_counts
            && top.or(self.get(Layer::UNDER, at)).is_some_and(|it| it.hit_points() > Some(0))
    }

    /// A cover or a solid blocker takes the whole hit. Otherwise it reaches the tile and
    /// what lies under it. Says whether anything was damaged.
    #[inline]
    pub(super) fn strike(&mut self, at: Pos, hit_kind: HitKind) -> bool {
        let Some(index) = self.cells().index_of(at) else { return false };
        let (marks, mut tile) = (self.wave.marks[index], self.cells().as_slice()[index]);
        let is_again = marks & mark::HIT != 0;
        if is_again {
            if !self.blueprint.repeats_hits
                || self.wave.last_origins[index].contains(&self.origin.number)
            {
                return false;
            }
            tile = tile.filter(|_| marks & mark::EMPTIED == 0);
        }
        if let Some(cover) = self.get(Layer::COVER, at) {
            return self.wear(at, cover, hit_kind, is_again);
        }
        let is_damaged = match tile {
            Some(Tile::Plain(_) | Tile::Special(..)) if is_again && !self.counts_each(hit_kind) => {
                return false;
            }
            Some(tile @ (Tile::Plain(_) | Tile::Special(..))) => {
                self.pop(at, tile, hit_kind);
                true
            }
            Some(tile @ Tile::Blocker(..)) => {
                let is_damaged = self.wear(at, tile, hit_kind, is_again);
                if tile.colour().is_none() || self.tile(at).is_some() {
                    return is_damaged;
                }
                true
            }
            _ => false,
        };
        self.wave.marks[index] |= mark::HIT | mark::EMPTIED;
        self.has_lower_layers() && self.wear_below(at, hit_kind, is_again) || is_damaged
    }

    fn wear_below(&mut self, at: Pos, hit_kind: HitKind, is_again: bool) -> bool {
        let under = self.get(Layer::UNDER, at);
        let is_bare = |floor: &Tile| under.is_none() || floor.hit_points() == Some(0);
        let floor = self.get(Layer::FLOORING, at).filter(is_bare);
        under.is_some_and(|it| self.wear(at, it, hit_kind, is_again))
            | floor.is_some_and(|it| self.wear(at, it, hit_kind, is_again))
    }

    /// A special also reaches what it lay on, whatever cells its blasts have.
    pub(super) fn shake_floor(&mut self, at: Pos) {
        if let Some(floor) = self.get(Layer::FLOORING, at).filter(|it| it.hit_points() == Some(0)) {
            self.wear(at, floor, HitKind::Blast, true);
        }
    }

    #[inline]
    fn counts_each(&self, hit_kind: HitKind) -> bool {
        hit_kind == HitKind::Blast && self.rules().each_blast_counts
    }

    /// Hits a cell of a clear, and the blockers beside it.
    #[inline]
    pub(super) fn clear(&mut self, at: Pos, colour: Colour) {
        self.strike(at, HitKind::Clear(colour));
        if !self.ropes.is_empty() {
            self.blueprint.code.0.inspect(|code| (code.wear_ropes)(self, at));
        }
        let (planes, index) = (&self.planes, self.planes.index(at));
        let is_blocked = |step| planes.has(planes.step(index, step), flag::BLOCKED);
        if is_blocked([0, -1]) | is_blocked([1, 0]) | is_blocked([0, 1]) | is_blocked([-1, 0]) {
            self.neighbours(at).for_each(|beside| self.graze(beside, HitKind::Beside(colour)));
        }
    }

    /// Hits the topmost blocker in a cell, and never its tile.
    fn graze(&mut self, at: Pos, hit_kind: HitKind) {
        let solid = self.tile(at).filter(|tile| tile.hit_points().is_some());
        let lower = || self.get(Layer::UNDER, at).or(self.get(Layer::FLOORING, at));
        if let Some(top) = self.get(Layer::COVER, at).or(solid).or_else(lower) {
            self.wear(at, top, hit_kind, false);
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
            let aim = colour.or(hit_kind.colour());
            self.wave.pending.push(PendingSpecial { kind, at, colour, aim });
        }
        self.record(at, tile, hit_kind, true);
    }

    /// Hits a blocker, unless it withstands such a hit or has had its share. `is_again` says that
    /// the wave has been in its cell before.
    fn wear(&mut self, at: Pos, blocker: Tile, hit_kind: HitKind, is_again: bool) -> bool {
        let (index, Tile::Blocker(id, state)) = (self.index(at), blocker) else { return false };
        let (kind, number) = (&self.blueprint.blockers[id], self.origin.number);
        let (layer, (mark, depth)) = (kind.layer, mark_of(kind.layer));
        if is_again || self.wave.marks[index] & mark != 0 {
            let takes_more = kind.takes_each_hit || self.counts_each(hit_kind);
            if !takes_more || self.wave.last_origins[index][depth] == number {
                return false;
            }
        }
        if !kind.is_vulnerable(state, hit_kind) {
            // To a player, a clear beside a cell only aims at a blocker that fills it.
            let is_aimed_at = match hit_kind {
                HitKind::Beside(_) => layer == Layer::TILE && state.colour.is_none(),
                _ => layer >= Layer::UNDER,
            };
            if is_aimed_at && self.wave.marks[index] & mark::WITHSTOOD == 0 {
                self.wave.marks[index] |= mark::WITHSTOOD;
                self.events.emit(Event::Note(Note::Withstood { layer, at }));
            }
            return false;
        }
        let is_whole = kind.data.wear != Wear::Parts;
        let extent = if is_whole { self.extent(blocker, at) } else { Extent::of_cell(at) };
        for part in 0..extent.len {
            let index = self.index(self.cell_of(extent, part));
            self.wave.marks[index] |= mark;
            if let Some(last) = self.wave.last_origins.get_mut(index) {
                last[depth] = number;
            }
        }
        self.damage(at, blocker, hit_kind);
        true
    }

    /// Takes one of a blocker's hit points, whatever hits it.
    pub(super) fn damage(&mut self, at: Pos, blocker: Tile, hit_kind: HitKind) {
        let Tile::Blocker(id, mut state) = blocker else { return };
        let (kind, extent) = (&self.blueprint.blockers[id], self.extent(blocker, at));
        let (layer, wear, points) = (kind.layer, kind.data.wear, state.hit_points);
        let is_spent =
            |cell| cell == at || self.get(layer, cell).and_then(Tile::hit_points) == Some(0);
        let is_destroyed =
            points == 1 && (wear != Wear::Parts || self.cells_of(extent).all(is_spent));
        let leaves = (mark::EMPTIED * u16::from(layer == Layer::TILE))
            | (mark::STOPS * u16::from(kind.data.stops_blasts));
        if wear == Wear::Colours {
            state.colours_met |= kind.colour_to_meet(state, hit_kind);
        }
        let worn =
            Tile::Blocker(id, BlockerState { hit_points: points.saturating_sub(1), ..state });
        for part in 0..if points == 0 { 0 } else { extent.len } {
            let cell = self.cell_of(extent, part);
            let new = match wear {
                _ if is_destroyed => None,
                Wear::Parts if cell != at => continue,
                Wear::Tail if part + 1 == extent.len => None,
                _ => Some(worn.with_part(part)),
            };
            let (old, index) =
                (self.board.put(layer, cell, new).unwrap_or(blocker), self.index(cell));
            self.wave.marks[index] |= if new.is_none() { leaves } else { 0 };
            self.events.emit(match new {
                Some(new) => Event::Change { layer, at: cell, old, new },
                None => Event::Remove { layer, tile: old, at: cell, cause: Cause::Hit },
            });
        }
        match points {
            0 => self.events.emit(Event::Note(Note::Withstood { layer, at })),
            _ => self.earned += i64::from(self.rules().scoring.obstacle),
        }
        // On one that never breaks, each hit counts as breaking one.
        self.board.tally.count_hit(id, is_destroyed || points == 0);
        self.hit_kinds |= id.bit();
        match wear {
            Wear::Parts => self.record(at, blocker, hit_kind, is_destroyed),
            _ => self.record(extent.first, blocker.with_part(0), hit_kind, is_destroyed),
        }
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    fn record(&mut self, at: Pos, tile: Tile, hit_kind: HitKind, is_destroyed: bool) {
        self.is_disturbed = true;
        if let (true, Some(colour)) = (is_destroyed, tile.colour()) {
            let count = &mut self.board.tally.collected[colour.index()];
            *count = count.saturating_add(1);
        }
        let audience = self.audience;
        if audience.hears_any && (audience.hears_plain_tiles || !matches!(tile, Tile::Plain(_))) {
            self.signal(Happening::Hit { is_destroyed }, at, tile, hit_kind.colour());
        }
        if self.wave.watches_colours || !matches!(tile, Tile::Plain(_)) {
            self.tell_advances(Some(at));
        }
    }

    /// From now on, tells a listener of each cell from which a goal advances.
    #[inline]
    pub(in crate::cascade) fn watch_goals(&mut self) {
        for (index, goal) in self.board.blueprint.goals.iter().enumerate() {
            self.wave.watches_colours |= matches!(goal, Goal::Collect { .. });
            if !matches!(goal, Goal::Score(_)) {
                self.wave.watched.push((index, self.board.counts_of_goal(index)[0]));
            }
        }
    }

    /// Puts what the goals have gained since the last call down to `at`.
    #[inline]
    pub(super) fn tell_advances(&mut self, at: Option<Pos>) {
        if !self.wave.watched.is_empty() {
            self.tell_each_advance(at);
        }
    }

    #[inline(never)]
    fn tell_each_advance(&mut self, at: Option<Pos>) {
        for &mut (index, ref mut told) in &mut self.wave.watched {
            let [done, _] = self.board.counts_of_goal(index);
            if let (by @ 1.., Some(at)) = (done.saturating_sub(core::mem::replace(told, done)), at)
            {
                self.events.emit(Event::Note(Note::Advanced { index, at, by }));
            }
        }
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    pub(super) fn award(&mut self, at: Pos) {
        let points = core::mem::take(&mut self.earned).saturating_mul(self.multiplier.into());
        self.board.score.add(points, Some(at), &mut self.events);
    }
}

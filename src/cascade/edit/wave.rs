//! One wave of a cascade: items leave, tiles clear, and the specials that were hit fire.

use super::signal::Happening;
use super::{Edit, Source, cost};
use crate::cascade::clears::{Clears, Named};
use crate::cascade::detect::Match;
use crate::cascade::tables::HitKind;
use crate::cascade::{Note, SpecialId, Tile};
use crate::event::{Cause, Event, Layer, Sink};
use crate::grid::{Colour, Pos};

/// A special that was hit, and waits to fire.
#[derive(Clone, Copy)]
pub(super) struct PendingSpecial {
    pub kind: SpecialId,
    pub at: Pos,
    pub colour: Option<Colour>,
    /// The colour that it clears.
    pub aim: Option<Colour>,
}

impl Edit<'_> {
    #[inline]
    pub(in crate::cascade) fn begin_wave(&mut self, number: u32) {
        self.forget_hits();
        self.count_pass(cost::WAVE);
        (self.multiplier, self.origin.wave) = (number, number);
        self.events.emit(Event::Step);
        self.events.emit(Event::Note(Note::Wave { number }));
    }

    /// Resolves all of a wave but its chain of specials.
    pub(in crate::cascade) fn open_wave(&mut self, clears: &Clears) {
        self.deliver_items();
        // A pair is used up together, so neither may fire alone in a match.
        let pair = clears.pair.and_then(|cells| self.take_pair(cells));
        for clear in &clears.list {
            match *clear {
                Named::Hit { at, aim } => self.hit_with_aim(at, aim),
                Named::Group { ref span, at } => self.clear_group(&clears.cells[span.clone()], at),
                Named::Colour { colour, at } => self.clear_colour(colour, at),
                Named::Boost { tool, at } => {
                    self.blueprint.code.0.inspect(|code| (code.boosters.apply)(self, tool, at));
                }
            }
        }
        for found in &clears.matcher.matches {
            self.clear_match(found, clears.matcher.cells_of(found));
        }
        if let Some(pair) = pair {
            self.fire_pair(pair);
        }
        self.wave.moved.clear();
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    pub(in crate::cascade) fn has_leaving_items(&self) -> bool {
        self.tally.items.left > 0
            && self.terrain().exits.iter().any(|&at| self.has_leaving_item(at))
    }

    pub(in crate::cascade) fn deliver_items(&mut self) {
        let exits = if self.tally.items.left > 0 { self.terrain().exits.len() } else { 0 };
        for index in 0..exits {
            let at = self.terrain().exits[index];
            if self.has_leaving_item(at) {
                self.board.put_tile(at, None);
                self.events.emit(Event::removed(Layer::TILE, at, Tile::Item, Cause::Collected));
                self.board.tally.items.cleared += 1;
                self.tell_advances(Some(at));
                if self.audience.hears_any {
                    self.begin_origin(Source::Rule, at);
                    self.signal(Happening::Delivered, at, Tile::Item, None);
                }
                self.earned += i64::from(self.rules().scoring.item);
                self.award(at);
            }
        }
    }

    /// Removes two specials without firing them one by one.
    fn take_pair(&mut self, cells: [Pos; 2]) -> Option<[PendingSpecial; 2]> {
        let is_ready = |at| matches!(self.movable(at), Ok(Tile::Special(..)));
        if cells[0] == cells[1] || !cells.into_iter().all(is_ready) {
            return None;
        }
        self.struck_from(Source::Player, cells[0], |edit| {
            cells.into_iter().for_each(|at| _ = edit.strike(at, HitKind::Blast));
        });
        let [other, moved] = [self.wave.pending.pop()?, self.wave.pending.pop()?];
        Some([moved, other])
    }

    fn hit_with_aim(&mut self, at: Pos, aim: Option<Colour>) {
        let earlier = self.wave.pending.len();
        self.struck_from(Source::Player, at, |edit| edit.strike(at, HitKind::Blast));
        self.wave.pending[earlier..].iter_mut().for_each(|it| it.aim = aim.or(it.aim));
    }

    /// Makes hits that no clear or special has caused, and awards their points.
    pub(super) fn struck_from<T>(
        &mut self,
        source: Source,
        at: Pos,
        hits: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.begin_origin(source, at);
        self.events.heading = Some(Note::Struck { at });
        let outcome = hits(self);
        self.events.heading = None;
        self.award(at);
        outcome
    }

    /// Whether a clear leaves the cell empty, so that a special can be made there.
    fn has_room(&self, at: Pos) -> bool {
        self.get(Layer::COVER, at).is_none() && !matches!(self.tile(at), Some(Tile::Blocker(..)))
    }

    #[inline]
    fn clear_match(&mut self, found: &Match, cells: &[Pos]) {
        // A swapped pair is gone already, but is only part of a match with two other tiles.
        let Some(colour) = cells.iter().find_map(|&at| self.colour(at)) else { return };
        let moved = self.wave.moved.iter().copied().filter(|at| cells.binary_search(at).is_ok());
        let mut places = moved.chain([found.centre]).chain(cells.iter().copied());
        let at = places.find(|&at| self.has_room(at)).unwrap_or(found.centre);
        let (shape, tiles) = (found.shape, cells.len() as u32);
        self.events.emit(Event::Note(Note::Matched { shape, colour, at, tiles }));
        self.clear_cells(cells, colour, at, self.tables.specials.made_by(found));
    }

    fn clear_group(&mut self, cells: &[Pos], wanted: Pos) {
        let Some(colour) = cells.iter().find_map(|&at| self.colour(at)) else {
            return cells.iter().for_each(|&at| self.hit_with_aim(at, None));
        };
        let mut places = cells.iter().filter(|&&at| at == wanted).chain(cells).copied();
        let at = places.find(|&at| self.has_room(at)).unwrap_or(cells[0]);
        self.events.emit(Event::Note(Note::Cleared { colour, at, tiles: cells.len() as u32 }));
        self.clear_cells(cells, colour, at, self.special_for(cells.len()));
    }

    #[inline]
    fn clear_cells(&mut self, cells: &[Pos], colour: Colour, at: Pos, makes: Option<SpecialId>) {
        let makes = makes.filter(|_| self.has_room(at));
        self.begin_clear(colour, at);
        if self.audience.hears_clears {
            self.wave.swept_cells.extend_from_slice(cells);
        }
        cells.iter().for_each(|&cell| self.clear(cell, colour));
        self.award(at);
        if let Some(kind) = makes.filter(|_| self.tile(at).is_none() && self.is_open(at)) {
            let tile = self.tables.specials.make(kind, colour);
            self.board.put_tile(at, Some(tile));
            if self.events.is_listening() {
                cells
                    .iter()
                    .for_each(|&from| self.events.emit(Event::Note(Note::Formed { from, to: at })));
            }
            self.events.emit(Event::Spawn { layer: Layer::TILE, tile, from: at, to: at });
            if self.audience.hears_any {
                self.signal(Happening::Made, at, tile, Some(colour));
            }
        }
    }

    #[inline]
    fn begin_clear(&mut self, colour: Colour, at: Pos) {
        self.begin_origin(Source::Clear(colour), at);
        if self.audience.hears_clears {
            self.signal(Happening::Clear, at, Tile::Plain(colour), Some(colour));
        }
    }

    fn clear_colour(&mut self, colour: Colour, at: Pos) {
        let is_left = |edit: &Self, at| edit.colour(at) == Some(colour) && edit.is_unhit(at);
        let tiles = self.cells().positions().filter(|&at| is_left(self, at)).count() as u32;
        self.events.emit(Event::Note(Note::Cleared { colour, at, tiles }));
        if tiles > 0 {
            self.begin_clear(colour, at);
        }
        for cell in self.cells().positions() {
            if is_left(self, cell) {
                self.wave.swept_cells.extend(self.audience.hears_clears.then_some(cell));
                self.clear(cell, colour);
            }
        }
        self.award(at);
    }

    fn fire_pair(&mut self, [moved, other]: [PendingSpecial; 2]) {
        let (table, specials) = (&self.tables.specials, [moved.kind, other.kind]);
        self.events.emit(Event::Step);
        self.events.emit(Event::Note(Note::Combined { specials, at: moved.at }));
        self.begin_origin(Source::Combo(specials), moved.at);
        [moved, other].into_iter().for_each(|special| self.signal_firing(special));
        let [giver, partner] = if other.aim.is_some() { [other, moved] } else { [moved, other] };
        let spreading = if table.stand_apart { partner } else { giver };
        let blasts = table.combined(specials).into_iter().flatten();
        self.fire(blasts, moved.at, giver.aim, Some(spreading.kind));
        self.award(moved.at);
    }

    #[inline]
    fn signal_firing(&mut self, PendingSpecial { kind, at, colour, aim }: PendingSpecial) {
        if self.audience.hears_any {
            self.signal(Happening::Fired, at, Tile::Special(kind, colour), aim);
        }
    }

    /// Fires the specials that wait, in the order of their hits, and says whether there were any.
    /// Those that they hit wait for the next call.
    #[inline]
    pub(in crate::cascade) fn fire_waiting(&mut self) -> bool {
        let waiting = self.wave.fired..self.wave.pending.len();
        if waiting.is_empty() {
            return false;
        }
        self.wave.fired = waiting.end;
        self.events.emit(Event::Step);
        let table = &self.tables.specials;
        for index in waiting {
            let special @ PendingSpecial { kind, at, aim, .. } = self.wave.pending[index];
            self.events.emit(Event::Note(Note::Fired { special: kind, at }));
            self.begin_origin(Source::Special(kind), at);
            self.signal_firing(special);
            self.fire(table.blasts(kind), at, aim, None);
            self.award(at);
        }
        true
    }
}

//! One wave of a cascade: matches, the specials that they set off, and the damage done.
//!
//! A cell is hit at most once in a wave. That is why each special fires once, and why one that a
//! match has just made outlives the blasts around it.

use alloc::vec::Vec;

use super::blast::Swept;
use super::{Arsenal, Board, Events, Tally};
use crate::event::{Cause, Event, Layer};
use crate::game::Score;
use crate::grid::{Colour, Direction, Pos};
use crate::match3::{Match, Note, Scoring, SpecialId, Tile};

/// What the player did to start the first wave.
#[derive(Clone, Copy)]
pub(in crate::match3) enum Opening {
    /// The tiles have changed places already.
    Swap {
        from: Pos,
        to: Pos,
    },
    Hammer(Pos),
}

/// A special that was hit, and waits to fire.
#[derive(Clone, Copy)]
pub(super) struct Fuse {
    pub kind: SpecialId,
    pub at: Pos,
    pub colour: Option<Colour>,
}

#[derive(Default)]
pub(in crate::match3) struct WaveScratch {
    is_hit: Vec<bool>,
    fuses: Vec<Fuse>,
    pub(super) swept: Swept,
}

impl WaveScratch {
    pub fn reset(&mut self, board: &Board) {
        self.is_hit.clear();
        self.is_hit.resize(board.tiles.len(), false);
        self.fuses.clear();
        self.fuses.reserve(board.tiles.len());
        self.swept.reset(&board.tiles);
    }
}

pub(in crate::match3) struct Wave<'a, S: ?Sized> {
    pub number: u32,
    pub scoring: Scoring,
    pub board: &'a mut Board,
    pub arsenal: &'a Arsenal,
    pub tally: &'a mut Tally,
    pub score: &'a mut Score,
    pub scratch: &'a mut WaveScratch,
    pub events: &'a mut S,
    /// Earned since points were last awarded, before the multiplier.
    pub earned: i64,
}

impl<S: Events + ?Sized> Wave<'_, S> {
    /// Resolves the opening, then the items on exits, the matches and the chain of specials.
    pub fn run<'m>(
        mut self,
        opening: Option<Opening>,
        matches: impl Iterator<Item = Match<'m>> + Clone,
    ) {
        self.scratch.reset(self.board);
        self.events.emit(Event::Step);
        self.events.emit(Event::Note(Note::Wave { number: self.number }));
        self.deliver_items();
        let swapped = match opening {
            Some(Opening::Swap { from, to }) => Some([to, from]),
            _ => None,
        };
        // A swapped pair is used up together, so neither may fire alone in a match.
        let pair = swapped.and_then(|cells| self.take_pair(cells));
        let target = swapped.filter(|_| pair.is_none()).and_then(|cells| self.aimed_special(cells));
        if let Some(Opening::Hammer(at)) = opening {
            self.hit(at, Cause::Hit);
            self.award(at);
        }
        if let Some((at, colour)) = target {
            self.hit(at, Cause::Hit);
            self.award(at);
            self.scratch.fuses.iter_mut().for_each(|fuse| fuse.colour = Some(colour));
        }
        for found in matches {
            self.resolve_match(&found, swapped);
        }
        if let Some(pair) = pair {
            self.fire_pair(pair);
        }
        self.fire_chain();
    }

    fn deliver_items(&mut self) {
        if self.tally.items_on_board == 0 {
            return;
        }
        for at in self.board.tiles.positions() {
            if self.board.has_leaving_item(at) {
                self.board.tiles[at] = None;
                self.events.emit(Event::Remove {
                    layer: Layer::TILE,
                    tile: Tile::Item,
                    at,
                    cause: Cause::Collected,
                });
                self.tally.items_on_board -= 1;
                self.tally.items_delivered += 1;
                self.earned += i64::from(self.scoring.item);
                self.award(at);
            }
        }
    }

    /// Removes two swapped specials, the moved one first, without lighting their own fuses.
    fn take_pair(&mut self, cells: [Pos; 2]) -> Option<[Fuse; 2]> {
        let [Some(Tile::Special(..)), Some(Tile::Special(..))] =
            cells.map(|at| self.board.tiles[at])
        else {
            return None;
        };
        cells.into_iter().for_each(|at| self.hit(at, Cause::Hit));
        self.award(cells[0]);
        let [other, moved] = [self.scratch.fuses.pop()?, self.scratch.fuses.pop()?];
        Some([moved, other])
    }

    /// A colourless special that was swapped with a plain tile, and that tile's colour.
    fn aimed_special(&self, [a, b]: [Pos; 2]) -> Option<(Pos, Colour)> {
        match (self.board.tiles[a]?, self.board.tiles[b]?) {
            (Tile::Special(_, None), Tile::Plain(colour)) => Some((a, colour)),
            (Tile::Plain(colour), Tile::Special(_, None)) => Some((b, colour)),
            _ => None,
        }
    }

    fn resolve_match(&mut self, found: &Match<'_>, swapped: Option<[Pos; 2]>) {
        let cells = found.positions();
        // A swapped pair is gone already, but is only part of a match with two other tiles.
        let Some(colour) = cells.iter().find_map(|&at| self.board.colour(at)) else { return };
        let moved = swapped.into_iter().flatten().filter(|at| cells.binary_search(at).is_ok());
        let mut places = moved.chain([found.centre()]).chain(cells.iter().copied());
        let place = places.find(|&at| self.board.ground[at].cover == 0);
        let at = place.unwrap_or(found.centre());
        self.events.emit(Event::Note(Note::Matched {
            shape: found.shape(),
            colour,
            at,
            tiles: cells.len() as u32,
        }));
        for &cell in cells {
            self.hit(cell, Cause::Matched);
            if self.tally.crates.is_left() {
                for beside in Direction::ALL.map(|way| cell + way) {
                    if let Some(Some(Tile::Crate(_))) = self.board.tiles.get(beside) {
                        self.hit(beside, Cause::Hit);
                    }
                }
            }
        }
        self.award(at);
        if let Some((at, kind)) = place.zip(self.arsenal.made_by(found)) {
            let tile = self.arsenal.make(kind, colour);
            self.board.tiles[at] = Some(tile);
            self.events.emit(Event::Spawn { layer: Layer::TILE, tile, from: at, to: at });
        }
    }

    fn fire_pair(&mut self, [moved, other]: [Fuse; 2]) {
        let (arsenal, specials) = (self.arsenal, [moved.kind, other.kind]);
        self.events.emit(Event::Step);
        self.events.emit(Event::Note(Note::Combined { specials, at: moved.at }));
        let giver = if other.colour.is_some() { other } else { moved };
        for blast in arsenal.combined(specials).into_iter().flatten() {
            self.blast(blast, moved.at, giver.colour, Some(giver.kind));
        }
        self.award(moved.at);
    }

    /// Fires specials in the order they were hit. Those hit by one generation are the next step.
    fn fire_chain(&mut self) {
        let (arsenal, mut next, mut generation_end) = (self.arsenal, 0, 0);
        while let Some(&Fuse { kind, at, colour }) = self.scratch.fuses.get(next) {
            if next == generation_end {
                generation_end = self.scratch.fuses.len();
                self.events.emit(Event::Step);
            }
            next += 1;
            self.events.emit(Event::Note(Note::Fired { special: kind, at }));
            for blast in arsenal.blasts(kind) {
                self.blast(blast, at, colour, None);
            }
            self.award(at);
        }
    }

    fn award(&mut self, at: Pos) {
        let points = core::mem::take(&mut self.earned).saturating_mul(self.number.into());
        self.score.add(points, Some(at), self.events);
    }

    /// Whether `at` is on the board, and has not been hit in this wave.
    #[inline]
    pub(super) fn is_unhit(&self, at: Pos) -> bool {
        self.board.tiles.index_of(at).is_some_and(|index| !self.scratch.is_hit[index])
    }

    /// Hits the cells of a row within `reach` of `middle`. The row may be off the board.
    pub(super) fn hit_span(&mut self, middle: Pos, reach: i32) {
        let last_column = self.board.tiles.width() as i32 - 1;
        let (left, right) = ((middle.x - reach).max(0), (middle.x + reach).min(last_column));
        let Some(start) = self.board.tiles.index_of(Pos::new(left, middle.y)) else { return };
        // On a board full of specials, nearly every span has been hit already.
        let flags = &self.scratch.is_hit[start..=start + (right - left) as usize];
        if !flags.iter().fold(true, |all, &is_hit| all & is_hit) {
            (left..=right).for_each(|x| self.hit(Pos::new(x, middle.y), Cause::Hit));
        }
    }

    /// A cover or a crate takes the whole hit. Otherwise it reaches the tile and the jelly.
    #[inline]
    pub(super) fn hit(&mut self, at: Pos, cause: Cause) {
        let Some(index) = self.board.tiles.index_of(at) else { return };
        if core::mem::replace(&mut self.scratch.is_hit[index], true) {
            return;
        }
        let ground = self.board.ground[at];
        if ground.cover > 0 {
            self.board.ground[at].cover = self.wear(Layer::COVER, at, Tile::Cover, ground.cover);
            self.tally.covers.taken += 1;
            return;
        }
        match self.board.tiles[at] {
            Some(Tile::Crate(points)) => {
                let left = self.wear(Layer::TILE, at, Tile::Crate, points);
                self.board.tiles[at] = (left > 0).then_some(Tile::Crate(left));
                self.tally.crates.taken += 1;
                return;
            }
            Some(tile @ (Tile::Plain(_) | Tile::Special(..))) => self.remove(at, tile, cause),
            _ => {}
        }
        if ground.jelly > 0 {
            self.board.ground[at].jelly = self.wear(Layer::UNDER, at, Tile::Jelly, ground.jelly);
            self.tally.jelly.taken += 1;
        }
    }

    #[inline]
    fn remove(&mut self, at: Pos, tile: Tile, cause: Cause) {
        self.board.tiles[at] = None;
        self.events.emit(Event::Remove { layer: Layer::TILE, tile, at, cause });
        self.earned += i64::from(self.scoring.tile);
        if let Some(colour) = tile.colour() {
            let count = &mut self.tally.collected[colour.index()];
            *count = count.saturating_add(1);
        }
        if let Tile::Special(kind, colour) = tile {
            self.scratch.fuses.push(Fuse { kind, at, colour });
        }
    }

    /// Takes one of an obstacle's hit points, and returns the rest.
    fn wear(&mut self, layer: Layer, at: Pos, obstacle: fn(u8) -> Tile, points: u8) -> u8 {
        self.events.emit(match points {
            1 => Event::Remove { layer, tile: obstacle(1), at, cause: Cause::Hit },
            _ => Event::Change { layer, at, old: obstacle(points), new: obstacle(points - 1) },
        });
        self.earned += i64::from(self.scoring.obstacle);
        points - 1
    }
}

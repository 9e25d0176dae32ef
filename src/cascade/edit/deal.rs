//! Finding a board with a move and without a ready clear.
//!
//! Dealing and shuffling both start from chance, and then repair the tiles that match, round by
//! round. That also finds the rare sound boards of two or three colours, which trying anew would not.

use alloc::vec::Vec;

use super::{Edit, cost};
use crate::cascade::board::planes::flag;
use crate::cascade::{Board, Note, Tile};
use crate::event::{Cause, Event, Layer, Sink};
use crate::grid::{Colour, Direction, Pos};

/// How many partners a matched tile is offered in each round of a shuffle.
const SWAP_OFFERS: usize = 8;

/// What a way to play and its mechanics ask of a board.
pub(in crate::cascade) trait Constraints {
    fn would_clear(&self, board: &Board, at: Pos, colour: Colour) -> bool;

    fn has_move(&self, board: &Board) -> bool;

    fn is_clearing(&self, board: &Board, at: Pos) -> bool {
        board.colour(at).is_some_and(|colour| self.would_clear(board, at, colour))
    }
}

#[derive(Default)]
pub(in crate::cascade) struct Dealer {
    /// The cells that may change, with the tiles that they had.
    free: Vec<(Pos, Tile)>,
    /// For each of them, the index of the one that its tile came from.
    origins: Vec<u32>,
}

type Start = fn(&mut Dealer, &mut Edit<'_>, &dyn Constraints);
type Repair = fn(&mut Dealer, &mut Edit<'_>, &dyn Constraints, usize);

impl Dealer {
    pub fn reserve(&mut self, cells: usize) {
        self.free.reserve(cells);
        self.origins.reserve(cells);
    }

    /// Frees those of `cells` that have a tile with a colour.
    fn pick(&mut self, board: &Board, cells: &mut dyn Iterator<Item = Pos>) {
        self.free.clear();
        for at in cells {
            if let Some(tile) = board.tile(at).filter(|tile| tile.colour().is_some()) {
                self.free.push((at, tile));
            }
        }
    }

    /// Colours the tiles at `cells`, and says whether it found a playable board.
    pub fn deal(
        &mut self,
        edit: &mut Edit<'_>,
        constraints: &dyn Constraints,
        cells: &[Pos],
    ) -> bool {
        self.pick(edit, &mut cells.iter().copied());
        self.colour_in(edit, constraints)
    }

    /// Replaces the loose tiles, and locked ones that match. If that fails, nothing has changed.
    pub fn redeal(&mut self, edit: &mut Edit<'_>, constraints: &dyn Constraints) -> bool {
        let is_replaced =
            |&at: &Pos| edit.has(at, flag::LOOSE) || constraints.is_clearing(edit, at);
        self.pick(edit, &mut edit.cells().positions().filter(is_replaced));
        if !self.colour_in(edit, constraints) {
            return false;
        }
        edit.events.emit(Event::Step);
        edit.events.emit(Event::Note(Note::Redealt));
        for &(at, old) in &self.free {
            edit.events.emit(Event::removed(Layer::TILE, at, old, Cause::Redealt));
            edit.events.emit(Event::spawned(Layer::TILE, at, at, edit.tile(at).unwrap_or(old)));
        }
        true
    }

    /// Rearranges the loose tiles that have a colour. If that fails, nothing has changed.
    pub fn shuffle(&mut self, edit: &mut Edit<'_>, constraints: &dyn Constraints) -> bool {
        self.pick(edit, &mut edit.cells().positions().filter(|&at| edit.has(at, flag::LOOSE)));
        self.origins.clear();
        self.origins.extend(0..self.free.len() as u32);
        if !self.search(edit, constraints, edit.rules().max_deals, Self::scatter, Self::swap_away) {
            return false;
        }
        edit.events.emit(Event::Step);
        edit.events.emit(Event::Note(Note::Reshuffled));
        let moves = self.free.iter().zip(&self.origins);
        let moves = moves.map(|(&(to, _), &origin)| (self.free[origin as usize].0, to));
        edit.events.emit_together(moves.filter(|(from, to)| from != to), &[]);
        true
    }

    fn colour_in(&mut self, edit: &mut Edit<'_>, constraints: &dyn Constraints) -> bool {
        // One colour leaves nothing to chance.
        let rounds = if edit.palette().len() == 1 { 1 } else { edit.rules().max_deals };
        self.search(edit, constraints, rounds, Self::recolour_all, Self::recolour)
    }

    fn search(
        &mut self,
        edit: &mut Edit<'_>,
        constraints: &dyn Constraints,
        rounds: u32,
        start: Start,
        repair: Repair,
    ) -> bool {
        start(self, edit, constraints);
        for _ in 0..edit.affordable(rounds) {
            if !edit.count_pass(cost::DEALING_ROUND) {
                break;
            }
            for index in 0..self.free.len() {
                if constraints.is_clearing(edit, self.free[index].0) {
                    repair(self, edit, constraints, index);
                }
            }
            if self.free.iter().all(|&(at, _)| !constraints.is_clearing(edit, at)) {
                if constraints.has_move(edit) {
                    return true;
                }
                start(self, edit, constraints);
            }
        }
        self.free.iter().for_each(|&(at, tile)| _ = edit.board.put_tile(at, Some(tile)));
        false
    }

    fn recolour_all(&mut self, edit: &mut Edit<'_>, constraints: &dyn Constraints) {
        self.free.iter().for_each(|&(at, _)| _ = edit.board.put_tile(at, None));
        (0..self.free.len()).for_each(|index| self.recolour(edit, constraints, index));
    }

    /// Gives a tile a colour that matches nothing or, if there is none, any.
    fn recolour(&mut self, edit: &mut Edit<'_>, constraints: &dyn Constraints, index: usize) {
        let ((at, tile), palette) = (self.free[index], edit.palette());
        if let Tile::Blocker(kind, _) = tile {
            if let Some(colour) = edit.blueprint.blockers[kind].data.colour {
                edit.board.put_tile(at, Some(tile.recoloured(colour)));
                return;
            }
        }
        // Only a neighbour's colour can match.
        let mut safe = palette;
        for colour in Direction::ALL.into_iter().filter_map(|way| edit.colour(at + way)) {
            if constraints.would_clear(edit, at, colour) {
                safe.remove(colour);
            }
        }
        let colour = edit.rng.colour(if safe.is_empty() { palette } else { safe });
        edit.board.put_tile(at, colour.map(|colour| tile.recoloured(colour)));
    }

    fn scatter(&mut self, edit: &mut Edit<'_>, _: &dyn Constraints) {
        edit.rng.shuffle(&mut self.origins);
        for (&(at, _), &origin) in self.free.iter().zip(&self.origins) {
            edit.board.put_tile(at, Some(self.free[origin as usize].1));
        }
    }

    /// Swaps a matched tile with another so that neither matches or, failing that, with any.
    fn swap_away(&mut self, edit: &mut Edit<'_>, constraints: &dyn Constraints, index: usize) {
        let at = self.free[index].0;
        for offer in 1..=SWAP_OFFERS {
            let partner = edit.rng.index(self.free.len());
            let other = self.free[partner].0;
            edit.board.swap_tiles(at, other);
            let is_sound =
                !constraints.is_clearing(edit, at) && !constraints.is_clearing(edit, other);
            if is_sound || offer == SWAP_OFFERS && edit.rng.below(4) == 0 {
                return self.origins.swap(index, partner);
            }
            edit.board.swap_tiles(at, other);
        }
    }
}

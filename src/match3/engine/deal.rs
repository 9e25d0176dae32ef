//! Finding a board with a move and without a match.
//!
//! Dealing and shuffling both start from chance, and then repair the tiles that match, round by
//! round. That also finds the rare sound boards of two or three colours, which trying anew would not.

use alloc::vec::Vec;

use super::{Board, Events};
use crate::event::{Cause, Event, Layer};
use crate::game::Rng;
use crate::grid::{Direction, Palette, Pos};
use crate::match3::{Note, Tile};

/// How many partners a matched tile is offered in each round of a shuffle.
const SWAP_OFFERS: usize = 8;

#[derive(Default)]
pub(in crate::match3) struct Dealer {
    /// The cells that may change, with the tiles that they had.
    free: Vec<(Pos, Tile)>,
    /// For each of them, the index of the one that its tile came from.
    origins: Vec<u32>,
}

impl Dealer {
    pub fn reserve(&mut self, cells: usize) {
        self.free.reserve(cells);
        self.origins.reserve(cells);
    }

    fn pick(&mut self, board: &Board, cells: impl Iterator<Item = Pos>) {
        self.free.clear();
        self.free.extend(
            cells
                .filter_map(|at| Some((at, board.tiles[at]?)))
                .filter(|(_, tile)| tile.colour().is_some()),
        );
    }

    /// Colours the tiles at `cells`, and says whether it found a playable board.
    pub fn deal(
        &mut self,
        board: &mut Board,
        cells: impl Iterator<Item = Pos>,
        palette: Palette,
        rounds: u32,
        rng: &mut Rng,
    ) -> bool {
        self.pick(board, cells);
        self.colour_in(board, palette, rounds, rng)
    }

    /// Replaces the loose tiles, and locked ones that match. If that fails, nothing has changed.
    pub fn redeal(
        &mut self,
        board: &mut Board,
        palette: Palette,
        rounds: u32,
        rng: &mut Rng,
        events: &mut (impl Events + ?Sized),
    ) -> bool {
        self.pick(
            board,
            board.tiles.positions().filter(|&at| board.loose(at).is_some() || board.is_matched(at)),
        );
        if !self.colour_in(board, palette, rounds, rng) {
            return false;
        }
        events.emit(Event::Step);
        events.emit(Event::Note(Note::Redealt));
        for &(at, old) in &self.free {
            events.emit(Event::Remove { layer: Layer::TILE, tile: old, at, cause: Cause::Redealt });
            events.emit(Event::Spawn {
                layer: Layer::TILE,
                tile: board.tiles[at].unwrap_or(old),
                from: at,
                to: at,
            });
        }
        true
    }

    /// Rearranges the loose tiles that have a colour. If that fails, nothing has changed.
    pub fn shuffle(
        &mut self,
        board: &mut Board,
        rounds: u32,
        rng: &mut Rng,
        events: &mut (impl Events + ?Sized),
    ) -> bool {
        self.pick(board, board.tiles.positions().filter(|&at| board.loose(at).is_some()));
        self.origins.clear();
        self.origins.extend(0..self.free.len() as u32);
        if !self.search(board, rounds, rng, Self::scatter, Self::swap_away) {
            return false;
        }
        events.emit(Event::Step);
        events.emit(Event::Note(Note::Reshuffled));
        for (&(to, _), &origin) in self.free.iter().zip(&self.origins) {
            let from = self.free[origin as usize].0;
            if from != to {
                events.emit(Event::Move { layer: Layer::TILE, from, to });
            }
        }
        true
    }

    fn colour_in(
        &mut self,
        board: &mut Board,
        palette: Palette,
        rounds: u32,
        rng: &mut Rng,
    ) -> bool {
        // One colour leaves nothing to chance.
        let rounds = if palette.len() == 1 { 1 } else { rounds };
        let start = |dealer: &mut Self, board: &mut Board, rng: &mut Rng| {
            dealer.free.iter().for_each(|&(at, _)| board.tiles[at] = None);
            (0..dealer.free.len()).for_each(|index| dealer.recolour(board, index, palette, rng));
        };
        self.search(board, rounds, rng, start, |dealer, board, index, rng| {
            dealer.recolour(board, index, palette, rng)
        })
    }

    fn search(
        &mut self,
        board: &mut Board,
        rounds: u32,
        rng: &mut Rng,
        start: impl Fn(&mut Self, &mut Board, &mut Rng),
        repair: impl Fn(&mut Self, &mut Board, usize, &mut Rng),
    ) -> bool {
        start(self, board, rng);
        for _ in 0..board.affordable(rounds) {
            for index in 0..self.free.len() {
                if board.is_matched(self.free[index].0) {
                    repair(self, board, index, rng);
                }
            }
            if self.free.iter().all(|&(at, _)| !board.is_matched(at)) {
                if board.has_swap() {
                    return true;
                }
                start(self, board, rng);
            }
        }
        self.free.iter().for_each(|&(at, tile)| board.tiles[at] = Some(tile));
        false
    }

    /// Gives a tile a colour that matches nothing or, if there is none, any.
    fn recolour(&self, board: &mut Board, index: usize, palette: Palette, rng: &mut Rng) {
        let (at, tile) = self.free[index];
        // Only a neighbour's colour can match.
        let mut safe = palette;
        for colour in Direction::ALL.into_iter().filter_map(|way| board.colour(at + way)) {
            if board.would_match(at, colour, None) {
                safe.remove(colour);
            }
        }
        let colour = rng.colour(if safe.is_empty() { palette } else { safe });
        board.tiles[at] = colour.map(|colour| tile.recoloured(colour));
    }

    fn scatter(&mut self, board: &mut Board, rng: &mut Rng) {
        rng.shuffle(&mut self.origins);
        for (&(at, _), &origin) in self.free.iter().zip(&self.origins) {
            board.tiles[at] = Some(self.free[origin as usize].1);
        }
    }

    /// Swaps a matched tile with another so that neither matches or, failing that, with any.
    fn swap_away(&mut self, board: &mut Board, index: usize, rng: &mut Rng) {
        let at = self.free[index].0;
        for offer in 1..=SWAP_OFFERS {
            let partner = rng.index(self.free.len());
            let other = self.free[partner].0;
            board.tiles.swap(at, other);
            let is_sound = !board.is_matched(at) && !board.is_matched(other);
            if is_sound || offer == SWAP_OFFERS && rng.below(4) == 0 {
                return self.origins.swap(index, partner);
            }
            board.tiles.swap(at, other);
        }
    }
}

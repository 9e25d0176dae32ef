//! What bots need.

use alloc::vec::Vec;

use super::SameGame;
use crate::game::{Attention, Game, Lookahead, evaluate_some};
use crate::grid::Pos;
use crate::rng::Rng;
use crate::tap::{commonest_colour, spare};

/// Playouts and shortlists spare the commonest colour, so that it gathers into one large group.
impl Lookahead for SameGame {
    fn redraw(&mut self, _: &mut Rng) {}

    fn horizon(&self) -> u32 {
        200
    }

    fn playout_move(&self, moves: &mut Vec<Pos>, rng: &mut Rng) -> Option<Pos> {
        self.list_sparing(moves);
        rng.choose(moves).copied()
    }

    fn shortlist(&self, attention: Attention, rng: &mut Rng) -> Vec<(Pos, i64)> {
        let mut moves = Vec::new();
        self.list_sparing(&mut moves);
        evaluate_some(self, moves, attention, rng)
    }
}

impl SameGame {
    fn list_sparing(&self, moves: &mut Vec<Pos>) {
        self.legal_moves(moves);
        let spared = commonest_colour(self.cells());
        spare(moves, |at| self.cells()[at] == spared);
    }
}

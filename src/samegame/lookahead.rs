//! What bots need.

use alloc::vec::Vec;

use super::SameGame;
use crate::game::{Game, Lookahead};
use crate::grid::Pos;
use crate::rng::Rng;
use crate::tap::{choose_sparing, commonest_colour};

/// Playouts spare the commonest colour, so that it gathers into one large group.
impl Lookahead for SameGame {
    fn redraw(&mut self, _: &mut Rng) {}

    fn horizon(&self) -> u32 {
        200
    }

    fn playout_move(&self, moves: &mut Vec<Pos>, rng: &mut Rng) -> Option<Pos> {
        self.legal_moves(moves);
        let spared = commonest_colour(self.cells());
        choose_sparing(moves, |at| self.cells()[at] == spared, rng)
    }
}

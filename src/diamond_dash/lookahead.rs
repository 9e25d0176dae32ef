//! What bots need.

use alloc::vec::Vec;

use super::{DiamondDash, Move};
use crate::game::{Attention, Game, Lookahead, Status, evaluate_some};
use crate::rng::Rng;
use crate::tap::{commonest_colour, spare};

/// Playouts and shortlists spare the commonest colour, so that it gathers into one large group.
impl Lookahead for DiamondDash {
    fn redraw(&mut self, rng: &mut Rng) {
        self.rng = Rng::new(rng.next_u64());
    }

    /// About the logarithm of the score, or one lucky playout of 2³⁰ would outweigh all others.
    fn evaluate(&self) -> i64 {
        let score = i128::from(self.score().max(1));
        let doublings = score.ilog2();
        let logarithm = (i128::from(doublings) << 32) + (score << 32 >> doublings);
        logarithm as i64 + (i64::from(self.status() == Status::Won) << 32)
    }

    fn horizon(&self) -> u32 {
        12
    }

    fn playout_move(&self, moves: &mut Vec<Move>, rng: &mut Rng) -> Option<Move> {
        self.list_sparing(moves);
        rng.choose(moves).copied()
    }

    fn shortlist(&self, attention: Attention, rng: &mut Rng) -> Vec<(Move, i64)> {
        let mut moves = Vec::new();
        self.list_sparing(&mut moves);
        evaluate_some(self, moves, attention, rng)
    }
}

impl DiamondDash {
    fn list_sparing(&self, moves: &mut Vec<Move>) {
        self.legal_moves(moves);
        let (commonest, limit) = (commonest_colour(self.cells()), self.rules().time_limit_ms);
        // The last tap is the time to cash in.
        let gap = self.rules().min_tap_gap_ms.max(1);
        let is_last = |ms| limit - ms < gap;
        let is_spared = |mv| matches!(mv, Move::Tap { at, ms } if (self.cells()[at] == commonest) != is_last(ms));
        spare(moves, is_spared);
    }
}

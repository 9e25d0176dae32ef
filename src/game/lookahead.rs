//! What a game tells bots.

use alloc::vec::Vec;

use super::{Game, Rng};

/// A game that [bots](crate::bot) can play. Only [`redraw`](Self::redraw) must be written.
///
/// None of this decides a score or a status, so all of it is free to improve between releases.
pub trait Lookahead: Game {
    /// Replaces whatever the player cannot see, such as the generator of future tiles, with draws
    /// from `rng`. Bots call it on a copy before they look ahead. A game that hides nothing does
    /// nothing here.
    fn redraw(&mut self, rng: &mut Rng);

    /// How good it is to have come this far. Greater is better; by default it is the score.
    fn evaluate(&self) -> i64 {
        self.score()
    }

    /// The most moves that a playout makes after the move that it tries; 100 by default.
    fn horizon(&self) -> u32 {
        100
    }

    /// A legal move for a playout, chosen quickly; by default any listed one. `moves` is scratch.
    fn playout_move(&self, moves: &mut Vec<Self::Move>, rng: &mut Rng) -> Option<Self::Move> {
        self.legal_moves(moves);
        rng.choose(moves).copied()
    }
}

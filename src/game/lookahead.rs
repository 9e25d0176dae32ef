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

    /// The move that a player would see as best, found quickly and from what is visible. By default
    /// it is the first with the best evaluation right after it, in one imagined future.
    fn hint(&self) -> Option<Self::Move> {
        let (mut moves, mut imagined) = (Vec::new(), self.clone());
        self.legal_moves(&mut moves);
        imagined.redraw(&mut Rng::new(0));
        moves.reverse();
        best_after_one(&imagined, moves)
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

/// The last of the moves with the best evaluation right after it.
pub(crate) fn best_after_one<G: Lookahead>(game: &G, moves: Vec<G::Move>) -> Option<G::Move> {
    let mut trial = game.clone();
    moves.into_iter().max_by_key(|&mv| {
        trial.clone_from(game);
        trial.play(mv, &mut ()).ok().map(|()| trial.evaluate())
    })
}

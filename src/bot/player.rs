//! The three kinds of bot.

use alloc::vec::Vec;

use super::Search;
use crate::game::{Lookahead, Rng};

/// A way to choose moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bot {
    /// Any listed move.
    Random,
    /// The move with the best [evaluation](Lookahead::evaluate) right after it, in one imagined
    /// future. Ties fall at random.
    Greedy,
    /// A Monte Carlo [`Search`] with this much work for each move.
    Search(u64),
}

impl Bot {
    /// A move for `game`, or `None` if it lists none.
    #[doc(alias = "hint")]
    pub fn choose<G: Lookahead>(self, game: &G, rng: &mut Rng) -> Option<G::Move> {
        let mut moves = Vec::new();
        match self {
            Self::Random => {
                game.legal_moves(&mut moves);
                rng.choose(&moves).copied()
            }
            Self::Greedy => {
                game.legal_moves(&mut moves);
                rng.shuffle(&mut moves);
                let mut imagined = game.clone();
                imagined.redraw(&mut Rng::new(rng.next_u64()));
                let mut trial = imagined.clone();
                moves.into_iter().max_by_key(|&mv| {
                    trial.clone_from(&imagined);
                    trial.play(mv, &mut ()).ok().map(|()| trial.evaluate())
                })
            }
            Self::Search(work) => {
                let mut search = Search::new(game, rng.next_u64());
                search.advance(work);
                search.best()
            }
        }
    }

    /// Plays until the game ends or `max_moves` are made, and returns the moves.
    pub fn play_out<G: Lookahead>(
        self,
        game: &mut G,
        rng: &mut Rng,
        max_moves: usize,
    ) -> Vec<G::Move> {
        let turn = || self.choose(game, rng).filter(|&mv| game.play(mv, &mut ()).is_ok());
        core::iter::from_fn(turn).take(max_moves).collect()
    }
}

//! The kinds of bot.

use alloc::vec::Vec;

use super::Search;
use crate::game::{Game, Lookahead, best_after_one};
use crate::rng::Rng;

/// A way to choose moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bot {
    /// Any listed move.
    Random,
    /// The move with the best [evaluation](Lookahead::evaluate) right after it, in one imagined
    /// future. Ties fall at random. On a large board it tries only a random sample of the moves: as
    /// many as take 2²² units of a [`Budget`](crate::game::Budget), which is 2²² / cells of them.
    Greedy,
    /// A Monte Carlo [`Search`] with this much work for each move.
    Search(u64),
    /// The game's own [hint](Lookahead::hint), and the first listed move when there is none.
    Hint,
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
                moves.reverse();
                best_after_one(&imagined, &moves)
            }
            Self::Hint => game.hint().or_else(|| {
                game.legal_moves(&mut moves);
                moves.first().copied()
            }),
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
        play_out(|game, rng| self.choose(game, rng), game, rng, max_moves)
    }
}

/// A move that the game refuses ends the play, as no move does.
pub(super) fn play_out<G: Game>(
    mut policy: impl FnMut(&G, &mut Rng) -> Option<G::Move>,
    game: &mut G,
    rng: &mut Rng,
    max_moves: usize,
) -> Vec<G::Move> {
    let turn = || {
        let mv = (!game.status().is_over()).then(|| policy(game, rng))??;
        game.play(mv, &mut ()).ok().map(|()| mv)
    };
    core::iter::from_fn(turn).take(max_moves).collect()
}

/// The draws of a bot that plays the game of this seed. With the seed itself, they would mirror the
/// game's hidden ones.
pub(crate) fn players_rng(seed: u64) -> Rng {
    Rng::new(Rng::new(!seed).next_u64())
}

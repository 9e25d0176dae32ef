//! Hints. Their searches get a slice of work each frame, so the picture never stalls.

use std::task::Poll;

use tilefall::Rng;
use tilefall::bot::{Bot, Search};
use tilefall::game::Lookahead;

/// Does one slice of a search. In the end it gives the moves to play, or none.
pub type Adviser<M> = Box<dyn FnMut() -> Poll<Vec<M>>>;

const SLICES: u32 = 12;

/// The bot for any game, with `work` moves of looking ahead a frame.
pub fn search<G: Lookahead + 'static>(game: &G, work: u64) -> Adviser<G::Move> {
    let (mut search, mut slices) = (Search::new(game, 0), 0);
    Box::new(move || {
        search.advance(work);
        slices += 1;
        match search.is_finished() || slices == SLICES {
            true => Poll::Ready(search.best().into_iter().collect()),
            false => Poll::Pending,
        }
    })
}

/// The best move for now. It suits a game whose playouts are too long for a short search.
pub fn greedy<G: Lookahead + 'static>(game: &G) -> Adviser<G::Move> {
    let best = Bot::Greedy.choose(game, &mut Rng::new(0));
    Box::new(move || Poll::Ready(best.into_iter().collect()))
}

pub enum Hint<M> {
    Unasked,
    Thinking(Adviser<M>),
    Plan(Vec<M>),
}

impl<M: Copy + PartialEq> Hint<M> {
    pub fn think(&mut self) {
        if let Self::Thinking(adviser) = self
            && let Poll::Ready(plan) = adviser()
        {
            *self = Self::Plan(plan);
        }
    }

    pub fn next_move(&self) -> Option<M> {
        if let Self::Plan(plan) = self { plan.first().copied() } else { None }
    }

    /// Keeps a plan for as long as the player follows it.
    pub fn follow(&mut self, played: M) {
        match self {
            Self::Plan(plan) if plan.len() > 1 && plan[0] == played => drop(plan.remove(0)),
            _ => *self = Self::Unasked,
        }
    }
}

//! How each skill chooses among the moves of a game's shortlist.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Bot;
use crate::game::{Attention, Lookahead};
use crate::rng::Rng;

/// The casual bot overlooks one move in so many.
const OVERSIGHT: u32 = 10;
/// For each round of the expert's race: how many moves are in it, and the futures that each is tried in.
const ROUNDS: [(usize, u32); 2] = [(4, 2), (2, 4)];

/// The first of equals.
fn best<M>(moves: impl IntoIterator<Item = (M, i64)>) -> Option<M> {
    moves.into_iter().min_by_key(|&(_, value)| Reverse(value)).map(|(mv, _)| mv)
}

/// A forced move draws no random number, so an offer of more moves does not change the play after it.
pub fn choose<G: Lookahead>(attention: Attention, game: &G, rng: &mut Rng) -> Option<G::Move> {
    let moves = game.shortlist(attention, rng);
    match attention {
        _ if moves.len() < 2 => best(moves),
        // Even a careless player does not forget a booster.
        Attention::Low => best(moves)
            .filter(|&mv| game.is_aside(mv) || rng.below(2) == 0)
            .or_else(|| Bot::Random.choose(game, rng)),
        Attention::Medium => {
            let noticed = moves.iter().copied().filter(|_| rng.below(OVERSIGHT) > 0);
            best(noticed).or_else(|| best(moves))
        }
        Attention::High => race(game, moves, rng),
    }
}

/// The moves race as in a [`Search`](super::Search), but only those that look best enter.
///
/// How a move looks counts as much as how it turns out. By the futures alone, a good move would seem
/// just as good if it were put off.
fn race<G: Lookahead>(game: &G, mut moves: Vec<(G::Move, i64)>, rng: &mut Rng) -> Option<G::Move> {
    moves.sort_by_key(|&(_, look)| Reverse(look));
    let mut rivals = Vec::from_iter(moves.into_iter().map(|(mv, look)| (mv, look, 0_i128)));
    for (most, futures) in ROUNDS {
        rivals.truncate(most);
        for _ in 0..futures {
            let future = Rng::new(rng.next_u64());
            for (mv, look, total) in &mut rivals {
                let outcome = game.foresee(*mv, &mut future.clone()).unwrap_or(i64::MIN);
                *total += i128::from(*look) + i128::from(outcome);
            }
        }
        rivals.sort_by_key(|&(.., total)| Reverse(total));
    }
    rivals.first().map(|&(mv, ..)| mv)
}

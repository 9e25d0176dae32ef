//! Monte Carlo search by sequential halving.
//!
//! Every move gets the same number of playouts, the worse half drops out, and the number doubles,
//! until one move is left. Then all come back for a longer race. The nth playout of every move
//! draws the same future, so that luck cancels out when two are compared.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use super::SlicedSearch;
use crate::game::{Lookahead, try_move};
use crate::rng::Rng;

/// The units of a [`Budget`](crate::game::Budget) in one of a search. A move takes at least one.
const UNIT: u64 = 256;

struct Candidate<M> {
    mv: M,
    playouts: u64,
    total: i128,
}

impl<M> Candidate<M> {
    /// In 256ths, since evaluations may be small numbers.
    fn mean(&self) -> Option<i128> {
        self.total.saturating_mul(256).checked_div(self.playouts.into())
    }
}

/// A Monte Carlo search for the next move, which can be advanced a slice at a time.
///
/// It always has a best move so far. How the work is sliced makes no difference to the result.
#[doc(alias("MonteCarlo", "hint"))]
pub struct Search<G: Lookahead> {
    root: G,
    seed: u64,
    /// Those still in the race come first.
    candidates: Vec<Candidate<G::Move>>,
    racing: usize,
    /// The playouts that each needs in this round, and in the first round of this race.
    quota: u64,
    first_quota: u64,
    /// The best move, and the playouts behind that verdict.
    best: Option<(G::Move, u64)>,
    early_lead: Option<i128>,
    /// The candidate whose playout is under way, and the moves that this may still make.
    current: usize,
    moves_left: Option<u32>,
    trial: G,
    rng: Rng,
    scratch: Vec<G::Move>,
    /// What the last move took beyond the work that was given. The next calls pay it first.
    debt: u64,
}

impl<G: Lookahead> Search<G> {
    /// Starts a search from `game`. The seed fixes the futures that it imagines.
    pub fn new(game: &G, seed: u64) -> Self {
        let (mut rng, mut moves) = (Rng::new(seed), Vec::new());
        game.legal_moves(&mut moves);
        rng.shuffle(&mut moves);
        Self {
            root: game.clone(),
            seed: rng.next_u64(),
            candidates: moves.iter().map(|&mv| Candidate { mv, playouts: 0, total: 0 }).collect(),
            racing: moves.len(),
            quota: 1,
            first_quota: 1,
            best: moves.first().map(|&mv| (mv, 0)),
            early_lead: None,
            current: 0,
            moves_left: None,
            trial: game.clone(),
            rng,
            scratch: moves,
            debt: 0,
        }
    }

    /// Does `work` more units of work, unless the search is finished.
    ///
    /// A unit is one move on a copy of the game. A move on a board of over 500 cells, or with a very
    /// long cascade, takes several: one for every 256 of a [`Budget`](crate::game::Budget).
    pub fn advance(&mut self, mut work: u64) {
        while work > self.debt && !self.is_finished() {
            work -= self.debt;
            self.debt = (self.step() / UNIT).max(1);
        }
        self.debt = self.debt.saturating_sub(work);
    }

    /// The best move so far, or `None` if the game lists none.
    pub fn best(&self) -> Option<G::Move> {
        self.best.map(|(mv, _)| mv)
    }

    /// Whether more work is of no use, because there is at most one move.
    pub fn is_finished(&self) -> bool {
        self.candidates.len() < 2
    }

    /// Returns its work, in the units of a budget.
    fn step(&mut self) -> u64 {
        let (mv, moves_left) = match self.moves_left {
            Some(left) => (self.trial.playout_move(&mut self.scratch, &mut self.rng), left - 1),
            None => {
                let candidate = &self.candidates[self.current];
                self.rng = Rng::new(self.seed.wrapping_add(candidate.playouts));
                self.trial.clone_from(&self.root);
                self.trial.redraw(&mut self.rng);
                (Some(candidate.mv), self.root.horizon())
            }
        };
        let (is_played, work) = mv.map_or((false, 0), |mv| try_move(&mut self.trial, mv));
        let goes_on = is_played && moves_left > 0 && !self.trial.status().is_over();
        self.moves_left = goes_on.then_some(moves_left);
        if !goes_on {
            self.count_playout();
        }
        work
    }

    fn count_playout(&mut self) {
        let candidate = &mut self.candidates[self.current];
        candidate.playouts += 1;
        candidate.total += i128::from(self.trial.evaluate());
        // Until the first round ends, the leader of those tried is all there is to go by.
        if self.quota == 1 && candidate.mean() > self.early_lead {
            (self.best, self.early_lead) = (Some((candidate.mv, 0)), candidate.mean());
        }
        while self.candidates[self.current].playouts >= self.quota {
            self.current += 1;
            if self.current == self.racing {
                self.end_round();
            }
        }
    }

    fn end_round(&mut self) {
        self.candidates[..self.racing].sort_by_key(|candidate| Reverse(candidate.mean()));
        if self.best.is_none_or(|(_, playouts)| playouts <= self.quota) {
            self.best = Some((self.candidates[0].mv, self.quota));
        }
        (self.racing, self.quota, self.current) = (self.racing.div_ceil(2), self.quota * 2, 0);
        if self.racing == 1 {
            self.first_quota *= 2;
            (self.racing, self.quota) = (self.candidates.len(), self.first_quota);
        }
    }
}

/// Its plan is one move.
impl<G: Lookahead> SlicedSearch<G> for Search<G> {
    fn advance(&mut self, work: u64) {
        self.advance(work);
    }

    fn is_finished(&self) -> bool {
        self.is_finished()
    }

    fn plan(&self) -> Vec<G::Move> {
        self.best().into_iter().collect()
    }
}

impl<G: Lookahead> fmt::Debug for Search<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("best", &self.best()).finish_non_exhaustive()
    }
}

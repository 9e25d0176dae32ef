//! Many beam searches on the packed board.
//!
//! One wide beam fills with near copies of one idea. So the solver runs
//! many narrow ones with varied evaluations: some from the start, and most from part of the way through
//! the best game of their round. New rounds keep it from polishing one poor idea for ever.

mod beam;
mod best;
mod evaluation;
mod layer;
mod losses;
mod network;
mod node;
mod patterns;

use alloc::vec::Vec;
use core::fmt;

use super::{Packed, SameGame};
use crate::bot::{Answer, SlicedSearch};
use crate::game::Status;
use crate::grid::Pos;
use crate::rng::Rng;
use crate::validation::RangeError;
use beam::Beam;
use best::Best;
use evaluation::Evaluation;
use losses::Losses;
use network::Weights;
use node::Node;

static WEIGHTS: &Weights = include_bytes!("weights.bin");

/// A beam's width, which grows slowly with the number of searches made.
const WIDTH: usize = 150;
const MAX_WIDTH: usize = 400;
/// The searches of a round. Two rounds start from nothing, and the third from the best game of all.
const ROUND: usize = 30;
/// The share of searches that start afresh, and the most of the round's best game that the others keep.
const FRESH_PERCENT: u32 = 20;
const MOST_KEPT_PERCENT: usize = 80;

/// What a [`Solver`] is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Aim {
    /// The greatest final score.
    Score,
    /// An empty board, or else the fewest tiles left.
    Clear,
}

/// Searches for a whole game, a slice at a time, and always has a best one so far.
///
/// One unit of work is one move tried. How the work is sliced makes no difference to the result.
/// It takes a few megabytes, which grow slowly over many minutes of work, to at most 150.
///
/// ```
/// use tilefall::samegame::{Aim, SameGame, Setup, Solver};
/// use tilefall::{Game, Status};
///
/// let mut game = SameGame::new(Setup::soluble(10, 10, 4).seed(7))?;
/// let mut solver = Solver::new(&game, Aim::Clear)?;
/// solver.advance(1_000_000);
/// for tap in solver.best() {
///     game.play(tap, &mut ())?;
/// }
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    start: Packed,
    best: Best,
    /// `None` between searches.
    beam: Option<Beam>,
    losses: Losses<'static>,
    searches: usize,
    rng: Rng,
    /// Work that was done ahead of being granted, since a position is dealt with whole.
    debt: u64,
    is_finished: bool,
}

impl Solver {
    /// Starts a search from `game` as it stands.
    ///
    /// # Errors
    /// If the game does not fit a [`Packed`] board. [`bot::Search`](crate::bot::Search) takes any.
    pub fn new(game: &SameGame, aim: Aim) -> Result<Self, RangeError> {
        let start = Packed::new(game)?;
        let (mut end, mut rng) = (start, Rng::new(0));
        let taps = core::iter::from_fn(|| end.play_random(&mut rng)).collect();
        let best = Best::new(aim, taps, end);
        let is_finished = best.taps.is_empty() || best.has_reached_aim();
        let losses = Losses::new(WEIGHTS);
        Ok(Self { start, best, beam: None, losses, searches: 0, rng, debt: 0, is_finished })
    }

    /// Tries about `work` more moves, unless the search is finished.
    pub fn advance(&mut self, work: u64) {
        while !self.is_finished && self.debt < work {
            let Some(beam) = &mut self.beam else {
                self.beam = Some(self.next_search());
                continue;
            };
            match beam.step(&mut self.best, &mut self.losses) {
                Some(moves) => self.debt += moves,
                None => {
                    self.is_finished = self.best.opening.is_empty() && beam.is_exhaustive();
                    self.beam = None;
                }
            }
            self.is_finished |= self.best.has_reached_aim();
        }
        self.debt = self.debt.saturating_sub(work);
    }

    fn next_search(&mut self) -> Beam {
        self.searches += 1;
        if self.searches % ROUND == 0 {
            self.best.start_round(self.searches / ROUND % 3 != 0);
        }
        let Best { aim, guide, opening, banked, .. } = &mut self.best;
        let is_fresh = self.rng.below(100) < FRESH_PERCENT;
        let kept = if is_fresh { 0 } else { self.rng.index(guide.len() * MOST_KEPT_PERCENT / 100) };
        let mut from = self.start;
        opening.clear();
        opening.extend(guide[..kept].iter().filter(|&&tap| from.play(tap).is_ok()));
        *banked = from.points;

        let mut start = Node::new(from.planes);
        start.spared = evaluation::draw_spared(&start, *aim, &mut self.rng);
        let evaluation = Evaluation::new(&start, from.scoring, *aim, &mut self.rng);
        // The first searches are narrow, so that a small budget gets finished ones.
        let width = self.searches.saturating_pow(2).min(WIDTH + self.searches / 8).min(MAX_WIDTH);
        Beam::new(start, from.scoring.group, evaluation, width)
    }

    /// The taps of the best game so far, up to its end.
    pub fn best(&self) -> Vec<Pos> {
        self.best.taps.clone()
    }

    /// The score that [`best`](Self::best) ends with.
    pub fn best_score(&self) -> i64 {
        self.best.end.score()
    }

    /// The status that [`best`](Self::best) ends with: won if it clears the board.
    pub fn best_status(&self) -> Status {
        self.best.end.status()
    }

    /// Whether no better game exists: the aim is reached, or every position has been seen.
    pub const fn is_finished(&self) -> bool {
        self.is_finished
    }
}

impl SlicedSearch<SameGame> for Solver {
    fn advance(&mut self, work: u64) {
        self.advance(work);
    }

    fn is_finished(&self) -> bool {
        self.is_finished()
    }

    fn plan(&self) -> Vec<Pos> {
        self.best()
    }

    fn answer(&self) -> Answer {
        match (self.best_status(), self.is_finished, self.best.aim) {
            (Status::Won, ..) => Answer::Solved,
            (_, false, _) => Answer::Searching,
            (_, true, Aim::Clear) => Answer::Unsolvable,
            // The game with the most points need not be one that clears the board.
            (_, true, _) => Answer::GaveUp,
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("aim", &self.best.aim)
            .field("score", &self.best_score())
            .finish_non_exhaustive()
    }
}

//! Many beam searches on the packed board.
//!
//! One wide beam fills with near copies of one idea, and often fails to clear. So the solver runs
//! many narrow ones with varied weights: some from the start, and most from part of the way through
//! the best game so far.

mod beam;
mod outlook;

use alloc::vec::Vec;
use core::fmt;

use super::packed::Planes;
use super::{PackError, Packed, SameGame};
use crate::game::{Rng, Status};
use crate::grid::Pos;
use beam::Beam;
use outlook::Outlook;

/// The first searches triple their width, so that a small budget gets a finished one.
const WARM_UPS: usize = 4;
/// The width of the searches after those, which then grows by two each time.
const WIDTH: usize = 200;
const MAX_WIDTH: usize = 5_000;
/// The share of searches that start afresh, and the most of the best game that the others keep.
const FRESH_PERCENT: u32 = 30;
const MOST_KEPT_PERCENT: usize = 70;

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
/// It takes a few megabytes, which grow slowly over hours of work, to at most 200.
///
/// ```
/// use tilefall::samegame::{Aim, SameGame, Setup, Solver};
/// use tilefall::{Game, Status};
///
/// let mut game = SameGame::new(Setup::soluble(10, 10, 4).seed(7))?;
/// let mut solver = Solver::new(&game, Aim::Clear)?;
/// solver.advance(1_000_000);
/// for &tap in solver.best() {
///     game.play(tap, &mut ())?;
/// }
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    start: Packed,
    aim: Aim,
    beam: Beam,
    /// The taps that lead to where the beam starts.
    opening: Vec<Pos>,
    searches: usize,
    rng: Rng,
    /// Work that was done ahead of being granted, since a position is expanded whole.
    debt: u64,
    best: Vec<Pos>,
    end: Packed,
    is_finished: bool,
}

impl Solver {
    /// Starts a search from `game` as it stands.
    ///
    /// # Errors
    /// If the game does not fit a [`Packed`] board. [`bot::Search`](crate::bot::Search) takes any.
    pub fn new(game: &SameGame, aim: Aim) -> Result<Self, PackError> {
        let start = Packed::new(game)?;
        let (mut end, mut rng) = (start, Rng::new(0));
        let best: Vec<Pos> = core::iter::from_fn(|| end.play_random(&mut rng)).collect();
        let is_finished = best.is_empty() || aim == Aim::Clear && end.status() == Status::Won;
        let beam = Beam::new(&start, Outlook::new(&start, aim, &mut rng), 1);
        Ok(Self {
            start,
            aim,
            beam,
            opening: Vec::new(),
            searches: 0,
            rng,
            debt: 0,
            best,
            end,
            is_finished,
        })
    }

    /// Tries about `work` more moves, unless the search is finished.
    pub fn advance(&mut self, work: u64) {
        while !self.is_finished && self.debt < work {
            match self.beam.expand_next() {
                Some(expansion) => {
                    self.debt += expansion.moves.max(1);
                    if let Some((end, trail)) = expansion.end {
                        self.offer(end, trail);
                    }
                }
                None if self.opening.is_empty() && self.beam.is_exhaustive() => {
                    self.is_finished = true
                }
                None => self.search_again(),
            }
        }
        self.debt = self.debt.saturating_sub(work);
    }

    fn search_again(&mut self) {
        self.searches += 1;
        let is_warming_up = self.searches <= WARM_UPS;
        let kept = if is_warming_up || self.rng.below(100) < FRESH_PERCENT {
            0
        } else {
            self.rng.index(self.best.len() * MOST_KEPT_PERCENT / 100)
        };
        self.opening.clear();
        let mut from = self.start;
        self.opening.extend(self.best[..kept].iter().filter(|&&tap| from.play(tap).is_ok()));
        let width = match is_warming_up {
            true => 3_usize.pow(self.searches as u32),
            false => (WIDTH + 2 * self.searches).min(MAX_WIDTH),
        };
        self.beam = Beam::new(&from, Outlook::new(&from, self.aim, &mut self.rng), width);
    }

    fn offer(&mut self, (planes, points): (Planes, i64), trail: u32) {
        let mut end = self.start;
        (end.planes, end.points) = (planes, points);
        let is_better = match self.aim {
            Aim::Score => end.score() > self.end.score(),
            Aim::Clear => end.tiles_left() < self.end.tiles_left(),
        };
        if is_better {
            self.best.clone_from(&self.opening);
            self.best.extend(self.beam.taps(trail).into_iter().map(|place| end.pos_of(place)));
            self.end = end;
            self.is_finished = self.aim == Aim::Clear && end.tiles_left() == 0;
        }
    }

    /// The taps of the best game so far, up to its end.
    pub fn best(&self) -> &[Pos] {
        &self.best
    }

    /// The board that [`best`](Self::best) ends on, with its score and status.
    pub const fn outcome(&self) -> &Packed {
        &self.end
    }

    /// Whether no better game exists: the aim is reached, or every position has been seen.
    pub const fn is_finished(&self) -> bool {
        self.is_finished
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("aim", &self.aim)
            .field("score", &self.end.score())
            .finish_non_exhaustive()
    }
}

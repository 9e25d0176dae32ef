//! Beam searches of growing width on the packed board.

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

/// The widest beam, which takes about 50 MB. Later searches vary their taste instead.
const MAX_WIDTH: usize = 6_561;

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
/// Memory grows with the work done, to about 50 MB.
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
    searches: u64,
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
        let beam = Beam::new(&start, Outlook::new(&start, aim, 0), 1);
        Ok(Self { start, aim, beam, searches: 0, debt: 0, best, end, is_finished })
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
                None if self.beam.is_exhaustive() => self.is_finished = true,
                None => {
                    self.searches += 1;
                    let width = self.beam.width();
                    let taste = if width == MAX_WIDTH { self.searches } else { 0 };
                    self.beam = Beam::new(
                        &self.start,
                        Outlook::new(&self.start, self.aim, taste),
                        MAX_WIDTH.min(3 * width),
                    );
                }
            }
        }
        self.debt = self.debt.saturating_sub(work);
    }

    fn offer(&mut self, (planes, points): (Planes, i64), trail: u32) {
        let mut end = self.start;
        (end.planes, end.points) = (planes, points);
        let is_better = match self.aim {
            Aim::Score => end.score() > self.end.score(),
            Aim::Clear => end.tiles_left() < self.end.tiles_left(),
        };
        if is_better {
            self.best = self.beam.taps(trail).into_iter().map(|place| end.pos_of(place)).collect();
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

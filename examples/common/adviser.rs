//! The library's searches behind one face, and how to run one against the clock.

use std::time::{Duration, Instant};

use tilefall::Game;
use tilefall::bot::Search;
use tilefall::game::Lookahead;

/// How long the work between two looks at the clock should take.
const SLICE: Duration = Duration::from_millis(1);

/// A search from one position, for a hint or for `--auto`.
pub trait Adviser<G: Game> {
    fn advance(&mut self, work: u64);

    /// Whether more work is of no use.
    fn is_finished(&self) -> bool;

    /// The best moves so far, or why there are none.
    fn advice(&self) -> Result<Vec<G::Move>, &'static str>;

    /// What is left of its advice in a later position, if the player has kept to it.
    fn rest(&self, _game: &G) -> Option<Vec<G::Move>> {
        None
    }
}

impl<G: Lookahead> Adviser<G> for Search<G> {
    fn advance(&mut self, work: u64) {
        Search::advance(self, work);
    }

    fn is_finished(&self) -> bool {
        Search::is_finished(self)
    }

    fn advice(&self) -> Result<Vec<G::Move>, &'static str> {
        self.best().map(|mv| vec![mv]).ok_or("There is no move")
    }
}

/// The game's own hint, which takes no search.
pub struct OwnHint<M>(pub Option<M>);

impl<G: Game> Adviser<G> for OwnHint<G::Move> {
    fn advance(&mut self, _: u64) {}

    fn is_finished(&self) -> bool {
        true
    }

    fn advice(&self) -> Result<Vec<G::Move>, &'static str> {
        self.0.map(|mv| vec![mv]).ok_or("There is no move")
    }
}

/// Searches for one slice, and then for as many more as should end before `deadline`.
pub fn think<G: Game>(adviser: &mut dyn Adviser<G>, deadline: Instant) {
    let (mut work, mut slowest) = (1, Duration::ZERO);
    while !adviser.is_finished() {
        let start = Instant::now();
        adviser.advance(work);
        let taken = start.elapsed();
        // Work grows at most twofold, and so does the pause when a solver enlarges its tables.
        slowest = slowest.max(taken);
        if Instant::now() + 2 * slowest >= deadline {
            break;
        }
        work = if taken < SLICE { work * 2 } else { work.div_ceil(2) };
    }
}

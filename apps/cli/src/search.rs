//! Running the library's searches against the clock.

use std::time::{Duration, Instant};

use tilefall::Game;
use tilefall::bot::{Answer, SlicedSearch};

/// How long the work between two looks at the clock should take.
const SLICE: Duration = Duration::from_millis(1);

/// Searches for one slice, and then for as many more as should end before `deadline`.
pub fn think<G: Game>(search: &mut dyn SlicedSearch<G>, deadline: Instant) {
    let (mut work, mut slowest) = (1, Duration::ZERO);
    while !search.is_finished() {
        let start = Instant::now();
        search.advance(work);
        let taken = start.elapsed();
        // Work grows at most twofold, and so does the pause when a solver enlarges its tables.
        slowest = slowest.max(taken);
        if Instant::now() + 2 * slowest >= deadline {
            break;
        }
        work = if taken < SLICE { work * 2 } else { work.div_ceil(2) };
    }
}

/// The best moves so far, or why there are none.
pub type Plan<G> = Result<Vec<<G as Game>::Move>, &'static str>;

pub fn plan<G: Game>(search: &dyn SlicedSearch<G>) -> Plan<G> {
    Some(search.plan()).filter(|moves| !moves.is_empty()).ok_or(match search.answer() {
        Answer::Unsolvable => "This position is unsolvable",
        Answer::Searching => "The solver gave up: it needs more time",
        _ => "The solver gave up: it is out of memory",
    })
}

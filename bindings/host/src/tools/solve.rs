//! Searching for the best moves.

use std::any::Any;

use tilefall::bot::{self, Search, SlicedSearch};
use tilefall::samegame::{self, SameGame};
use tilefall::sokoban::{self, Guide, Sokoban};

use super::{Job, Started};
use crate::data::{Aim, Answer, Plan};
use crate::games::Hosted;
use crate::{Error, Game, Result};

/// The work of one slice, in each search's own unit.
const SLICE: u64 = 200;

/// WebAssembly never gives memory back, and a phone has little.
const SOKOBAN_MEMORY: usize = 256 << 20;

struct Solving<G: Hosted>(Box<dyn SlicedSearch<G> + Send>);

/// Starts a search from a game as it stands. SameGame and sokoban have solvers, and in any other game
/// a Monte Carlo search looks for the next move. Many searches never finish: stop when time is up.
///
/// # Errors
/// If the aim is for another game.
pub fn solve(game: &Game, aim: Option<Aim>) -> Started<Plan> {
    game.search(aim)
}

pub(crate) fn search<G: Hosted>(game: &G, aim: Option<Aim>) -> Started<Plan> {
    let any: &dyn Any = game;
    match (any.downcast_ref::<SameGame>(), any.downcast_ref::<Sokoban>(), aim) {
        (Some(game), _, None | Some(Aim::Score | Aim::Clear)) => {
            let clears = aim == Some(Aim::Clear);
            let aim = if clears { samegame::Aim::Clear } else { samegame::Aim::Score };
            // The solver has a limit on the size of the board.
            samegame::Solver::new(game, aim).map_or_else(|_| job(Search::new(game, 0)), job)
        }
        (_, Some(game), None) => job(Guide::new(game).with_memory_limit(SOKOBAN_MEMORY)),
        (_, Some(game), Some(Aim::FewestPushes)) => {
            let solver = sokoban::Solver::new(game, sokoban::Aim::FewestPushes);
            job(FewestPushes(solver.with_memory_limit(SOKOBAN_MEMORY)))
        }
        (.., None) => job(Search::new(game, 0)),
        _ => Err(Error::argument(format!("that aim is not for {}", G::NAME))),
    }
}

fn job<G: Hosted>(search: impl SlicedSearch<G> + Send + 'static) -> Started<Plan> {
    Ok(Box::new(Solving(Box::new(search))))
}

struct FewestPushes(sokoban::Solver);

impl SlicedSearch<Sokoban> for FewestPushes {
    fn advance(&mut self, work: u64) {
        self.0.advance(work);
    }

    fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    fn plan(&self) -> Vec<tilefall::Direction> {
        self.0.best()
    }

    fn answer(&self) -> bot::Answer {
        self.0.answer()
    }
}

impl<G: Hosted> Job for Solving<G> {
    type Outcome = Plan;

    fn advance(&mut self) {
        self.0.advance(SLICE);
    }

    fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    /// A search cannot tell how long it will take.
    fn progress(&self) -> f64 {
        u8::from(self.is_finished()).into()
    }

    fn outcome(&self) -> Result<Plan> {
        let answer = match self.0.answer() {
            bot::Answer::Solved => Answer::Solved,
            bot::Answer::Unsolvable => Answer::Unsolvable,
            bot::Answer::Searching => Answer::Searching,
            _ => Answer::GaveUp,
        };
        Ok(Plan { moves: self.0.plan().iter().map(ToString::to_string).collect(), answer })
    }
}

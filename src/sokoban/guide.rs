//! Hints for a person: a short solution that holds however they walk between its pushes.

use alloc::vec::Vec;

use super::{Aim, Answer, Shortener, Sokoban, Solver};
use crate::bot::SlicedSearch;
use crate::game::Game;
use crate::grid::Direction;

/// The most work that goes into shortening a solution, which is about a quarter of a second.
const SHORTENING: u64 = 200_000;

/// Hints for a player. It runs the [`Solver`] and then, briefly, the [`Shortener`].
///
/// Its plan is empty until it has a solution. [`plan_from`](SlicedSearch::plan_from) gives the
/// rest of that for as long as the player makes the planned pushes, however they walk between them.
///
/// ```
/// use tilefall::bot::SlicedSearch;
/// use tilefall::sokoban::{Guide, Sokoban, parse_levels};
/// use tilefall::{Direction::*, Game};
///
/// let level = parse_levels("#######\n#@$  .#\n#     #\n#######")?.into_iter().next().ok_or("none")??;
/// let mut game = Sokoban::new(level.setup().clone())?;
/// let mut guide = Guide::new(&game);
/// guide.advance(10_000);
/// assert_eq!(guide.plan(), [Right; 3]);
///
/// game.play(Right, &mut ())?;
/// game.play(Down, &mut ())?;
/// assert_eq!(guide.plan_from(&game), Some(vec![Up, Right, Right]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[doc(alias = "hint")]
pub struct Guide {
    start: Sokoban,
    solver: Solver,
    /// It starts once there is a solution.
    shortener: Option<Shortener>,
    shortening_left: u64,
}

impl Guide {
    /// Starts a search from `game` as it stands.
    pub fn new(game: &Sokoban) -> Self {
        let solver = Solver::new(game, Aim::Any);
        Self { start: game.clone(), solver, shortener: None, shortening_left: SHORTENING }
    }

    /// Sets the [solver's memory limit](Solver::with_memory_limit).
    #[must_use]
    pub fn with_memory_limit(self, bytes: usize) -> Self {
        Self { solver: self.solver.with_memory_limit(bytes), ..self }
    }
}

impl SlicedSearch<Sokoban> for Guide {
    fn advance(&mut self, work: u64) {
        if let Some(shortener) = &mut self.shortener {
            let work = work.min(self.shortening_left);
            shortener.advance(work);
            self.shortening_left -= work;
        } else {
            self.solver.advance(work);
            if self.solver.answer() == Answer::Solved {
                self.shortener = Shortener::new(&self.start, &self.solver.best()).ok();
            }
        }
    }

    fn is_finished(&self) -> bool {
        let is_short = |it: &Shortener| it.is_finished() || self.shortening_left == 0;
        self.solver.is_finished() && self.shortener.as_ref().is_none_or(is_short)
    }

    fn plan(&self) -> Vec<Direction> {
        self.shortener.as_ref().map(Shortener::best).unwrap_or_default()
    }

    fn answer(&self) -> Answer {
        self.solver.answer()
    }

    fn plan_from(&self, game: &Sokoban) -> Option<Vec<Direction>> {
        let (steps, mut planned, mut rest) = (self.plan(), self.start.clone(), None);
        for (index, &step) in steps.iter().enumerate() {
            if planned.preview(step).ok()?.is_push() && have_same_boxes(&planned, game) {
                let walk = game.walk_path(planned.player()).ok();
                rest = walk.map(|walk| [&walk, &steps[index..]].concat()).or(rest);
            }
            planned.play(step, &mut ()).ok()?;
        }
        rest
    }
}

fn have_same_boxes(a: &Sokoban, b: &Sokoban) -> bool {
    a.cells().iter().zip(b.cells().iter()).all(|(a, b)| a.has_box() == b.has_box())
}

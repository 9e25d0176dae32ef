//! The solver as an adviser, whose plan holds however the player walks between its pushes.

use tilefall::event::Point;
use tilefall::sokoban::{Aim, Answer, Shortener, Sokoban, Solver};
use tilefall::{Direction, Game};

use crate::common::adviser::Adviser;
use crate::common::focus::{Focus, Mark};
use crate::common::look::GOLD;

/// The most work that goes into shortening a solution, which is about a quarter of a second.
const SHORTENING: u64 = 200_000;

pub struct Guide {
    start: Sokoban,
    solver: Solver,
    /// It starts once there is a solution.
    shortener: Option<Shortener>,
    shortening_left: u64,
}

impl Guide {
    pub fn new(game: &Sokoban) -> Self {
        let solver = Solver::new(game, Aim::Any);
        Self { start: game.clone(), solver, shortener: None, shortening_left: SHORTENING }
    }
}

impl Adviser<Sokoban> for Guide {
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

    fn advice(&self) -> Result<Vec<Direction>, &'static str> {
        match self.solver.answer() {
            Answer::Solved => Ok(self.shortener.as_ref().map(Shortener::best).unwrap_or_default()),
            Answer::Unsolvable => Err("This position is unsolvable"),
            Answer::Searching => Err("The solver gave up: it needs more time"),
            _ => Err("The solver gave up: it is out of memory"),
        }
    }

    fn rest(&self, game: &Sokoban) -> Option<Vec<Direction>> {
        let (steps, mut planned, mut rest) = (self.advice().ok()?, self.start.clone(), None);
        for (index, &step) in steps.iter().enumerate() {
            if is_push(&planned, step) && have_same_boxes(&planned, game) {
                let walk = game.walk_path(planned.player()).ok();
                rest = walk.map(|walk| [&walk, &steps[index..]].concat()).or(rest);
            }
            planned.play(step, &mut ()).ok()?;
        }
        rest
    }
}

pub fn is_push(game: &Sokoban, step: Direction) -> bool {
    game.cells().get(game.player() + step).is_some_and(|cell| cell.has_box())
}

fn have_same_boxes(a: &Sokoban, b: &Sokoban) -> bool {
    a.cells().iter().zip(b.cells().iter()).all(|(a, b)| a.has_box() == b.has_box())
}

/// Marks the walk to the first push of `steps`, its box, and where that goes.
pub fn next_push(game: &Sokoban, steps: &[Direction]) -> Focus {
    let mark = |at, symbol| Mark { at: Point::from(at).to_cells(), symbol, shade: GOLD };
    let (mut focus, mut at) = (Focus::default(), game.player());
    for &step in steps {
        at += step;
        if game.cells()[at].has_box() {
            let (arrow, way) = match step {
                Direction::Up => ('↑', "up"),
                Direction::Down => ('↓', "down"),
                Direction::Left => ('←', "left"),
                Direction::Right => ('→', "right"),
            };
            focus.marks.push(mark(at + step, arrow));
            return Focus { cells: vec![at], text: format!("push the lit box {way}"), ..focus };
        }
        focus.marks.push(mark(at, '•'));
    }
    focus
}

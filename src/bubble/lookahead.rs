//! What bots need.

use alloc::vec::Vec;

use super::{Angle, Bubble, Move, Setup};
use crate::bot::Tunable;
use crate::game::{Game, Lookahead, Status};
use crate::rng::Rng;

/// The random angles that a playout looks at for one shot. Listing all shots costs 30 times more.
const GLANCES: usize = 12;

/// What a move costs in the evaluation. It is what the shot bubble earns by popping, so that a
/// search puts off winning only for drops.
const MOVE_COST: i64 = 10;

/// What each bubble or cell of a goal is worth in the evaluation.
const GOAL_WORTH: i64 = 50;

/// The launcher's queue is in plain view, so only the colours that come after it are redrawn.
impl Lookahead for Bubble {
    fn redraw(&mut self, rng: &mut Rng) {
        self.rng = Rng::new(rng.next_u64());
    }

    fn evaluate(&self) -> i64 {
        let ending = match self.status() {
            Status::Playing => 0,
            Status::Won => 1_000,
            Status::Lost => -2_000,
        };
        // Points alone lead toward a clear field, but not toward other goals.
        let named = self.goals_left().take(self.rules.goals.len());
        let left: i64 = named.map(|(_, left)| i64::from(left)).sum();
        self.score().saturating_add(ending - GOAL_WORTH * left - MOVE_COST * i64::from(self.moves))
    }

    fn horizon(&self) -> u32 {
        40
    }

    /// Aims at bubbles of the loaded colour, and else high.
    fn playout_move(&self, _: &mut Vec<Move>, rng: &mut Rng) -> Option<Move> {
        let (cells, loaded) = (self.cells(), Some(self.queue()[0]));
        let around = self.field().neighbourhood();
        let glance = |_| {
            let angle = Angle::random(rng);
            let at = self.preview(angle).ok()?.landing();
            let alike =
                cells.neighbours(at, around).filter(|&other| cells[other] == loaded).count();
            Some(((alike, -at.y), angle))
        };
        (0..GLANCES)
            .filter_map(glance)
            .max_by_key(|&(appeal, _)| appeal)
            .map(|(_, angle)| Move::Shoot(angle))
    }
}

/// The limit is that on shots.
impl Tunable for Bubble {
    fn with_limit(setup: &Setup, seed: u64, limit: Option<u32>) -> Setup {
        let mut setup = setup.clone().seed(seed);
        setup.rules.shots = limit;
        setup
    }

    fn counts_as_move(mv: Move) -> bool {
        mv != Move::Swap
    }
}

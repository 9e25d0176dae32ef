//! What bots need.

use super::Sokoban;
use crate::game::{Game, Lookahead};
use crate::rng::Rng;

/// The general bots only stumble through the smallest levels: use the `Solver`.
impl Lookahead for Sokoban {
    fn redraw(&mut self, _: &mut Rng) {}

    fn evaluate(&self) -> i64 {
        self.score().saturating_sub(1_000 * self.boxes_off_goal() as i64)
    }
}

//! What bots need.

use super::{Goal, Match3, Tile};
use crate::game::{Game, Lookahead, Rng, Status};

/// What meeting a whole goal is worth, in points.
const GOAL: i64 = 1_000_000;

/// The evaluation counts the goals first, and the score only after them.
impl Lookahead for Match3 {
    fn redraw(&mut self, rng: &mut Rng) {
        self.rng = Rng::new(rng.next_u64());
    }

    fn evaluate(&self) -> i64 {
        let toward_goals = self.goals().map(|progress| {
            let under_way = match progress.goal {
                Goal::Items(_) if !progress.is_met() => self.items_under_way(),
                _ => 0,
            };
            let done = i128::from(progress.done) * i128::from(GOAL) + i128::from(under_way);
            done.checked_div(progress.needed.into()).map_or(GOAL, |share| share as i64)
        });
        let for_winning = match self.status() {
            Status::Won => GOAL / 2 + GOAL / 50 * i64::from(self.moves_left().unwrap_or(0)),
            _ => 0,
        };
        self.score().saturating_add(toward_goals.sum::<i64>() + for_winning)
    }

    /// Refills soon drown the effect of a move.
    fn horizon(&self) -> u32 {
        1
    }
}

impl Match3 {
    /// How far the items have fallen. One that has crossed the board counts as most of a delivery.
    fn items_under_way(&self) -> i64 {
        let (cells, [dx, dy]) = (self.cells(), self.board.pull.delta());
        let length = (if dx == 0 { cells.height() } else { cells.width() }) as i64;
        let items = cells.enumerate().filter(|&(_, &tile)| tile == Some(Tile::Item));
        let depths = items.map(|(at, _)| {
            i64::from(at.x * dx + at.y * dy) + if dx + dy < 0 { length - 1 } else { 0 }
        });
        depths.map(|depth| GOAL * depth / length).sum()
    }
}

//! What bots need.

use super::{Board, Goal, Input, Mechanic, Puzzle, Tile};
use crate::game::{Game, Lookahead, Rng, Status};

/// What meeting a whole goal is worth, in points.
const GOAL: i64 = 1_000_000;

/// The evaluation counts the goals first, and the score only after them.
impl<I: Input, M: Mechanic> Lookahead for Puzzle<I, M> {
    fn redraw(&mut self, rng: &mut Rng) {
        self.rng = Rng::new(rng.next_u64());
    }

    fn evaluate(&self) -> i64 {
        let board = &self.board;
        let for_ending = match self.status() {
            Status::Won => GOAL / 2 + GOAL / 50 * i64::from(self.moves_left().unwrap_or(0)),
            // To lose with moves to spare is worse than any progress is good.
            Status::Lost if self.moves_left() != Some(0) => -100 * GOAL,
            _ => 0,
        };
        let own = self.seams.mechanic.evaluate(board);
        self.score().saturating_add(board.toward_goals() + for_ending).saturating_add(own)
    }

    /// Refills soon drown the effect of a move.
    fn horizon(&self) -> u32 {
        1
    }
}

impl Board {
    fn toward_goals(&self) -> i64 {
        let shares = self.progress().map(|(goal, [done, needed])| {
            let under_way = match goal {
                Goal::Items(_) if done < needed => self.items_under_way(),
                _ => 0,
            };
            let done = i128::from(done) * i128::from(GOAL) + i128::from(under_way);
            done.checked_div(needed.into()).map_or(GOAL, |share| share as i64)
        });
        shares.sum()
    }

    /// How far the items have fallen. One that has crossed the board counts as most of a delivery.
    fn items_under_way(&self) -> i64 {
        let lanes = self.terrain().lanes;
        let items = self.cells().enumerate().filter(|&(_, &tile)| tile == Some(Tile::Item));
        items
            .map(|(at, _)| GOAL * i64::from(lanes.locate(at).depth) / i64::from(lanes.length()))
            .sum()
    }
}

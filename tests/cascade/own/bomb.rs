//! A bomb that loses the game when its count runs out.

use serde::{Deserialize, Serialize};
use tilefall::Status;
use tilefall::cascade::{Blocker, Board, Edit, Hit, Mechanic, Tile};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bomb;

pub fn blocker(count: u8) -> Blocker {
    Blocker::new("time bomb").symbol('!').coloured(true).falls(true).swaps(true).count(count)
}

impl Mechanic for Bomb {
    fn on_hit(&mut self, board: &mut Edit, hit: Hit) {
        if let Tile::Blocker(kind, state) = hit.tile {
            if hit.is_destroyed && board.blocker_id("time bomb") == Ok(kind) {
                _ = board.add_points(100 * i64::from(state.count), Some(hit.at));
            }
        }
    }

    fn after_move(&mut self, board: &mut Edit) {
        let Ok(kind) = board.blocker_id("time bomb") else { return };
        for (at, state) in Vec::from_iter(board.blockers("time bomb")) {
            _ = board.set(at, Tile::Blocker(kind, state.count(state.count.saturating_sub(1))));
        }
    }

    fn verdict(&self, board: &Board) -> Status {
        let has_gone_off = board.blockers("time bomb").any(|(_, state)| state.count == 0);
        if has_gone_off { Status::Lost } else { Status::Playing }
    }

    fn evaluate(&self, board: &Board) -> i64 {
        board.blockers("time bomb").map(|(_, state)| -500_000 / (1 + i64::from(state.count))).sum()
    }
}

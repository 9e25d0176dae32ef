//! A creature that walks a cell after each move. It turns where it cannot go on, and a hit stuns
//! it for a move.

use serde::{Deserialize, Serialize};
use tilefall::Direction;
use tilefall::cascade::{Blocker, Edit, Hit, Mechanic, Tile};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Creature {
    pub heading: Direction,
    pub is_stunned: bool,
}

pub fn blocker() -> Blocker {
    Blocker::new("creature").symbol('&').hit_points(0)
}

impl Mechanic for Creature {
    fn on_hit(&mut self, board: &mut Edit, hit: Hit) {
        self.is_stunned |= board.blockers("creature").any(|(at, _)| at == hit.at);
    }

    fn after_move(&mut self, board: &mut Edit) {
        let Some((at, _)) = board.blockers("creature").next() else { return };
        if std::mem::take(&mut self.is_stunned) {
            return;
        }
        for _ in Direction::ALL {
            if let Ok(Tile::Plain(_)) = board.movable(at + self.heading) {
                _ = board.swap(at, at + self.heading);
                return;
            }
            self.heading = self.heading.clockwise();
        }
    }
}

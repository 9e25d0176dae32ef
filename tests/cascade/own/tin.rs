//! A tin that paints a neighbour after each move.
//!
//! Pinned games and a stored record use it, so its rule and its fields must not change.

use serde::{Deserialize, Serialize};
use tilefall::cascade::{Blocker, Board, Edit, Mechanic, SetupError, Tile};
use tilefall::{Colour, Pos};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tin {
    pub paint: Colour,
}

pub fn blocker() -> Blocker {
    Blocker::new("tin").symbol('%').hit_by([])
}

impl Mechanic for Tin {
    fn start(&mut self, board: &Board) -> Result<(), SetupError> {
        board.blocker_id("tin").map(|_| ())
    }

    fn after_move(&mut self, board: &mut Edit) {
        let tins: Vec<Pos> = board.blockers("tin").map(|(at, _)| at).collect();
        for tin in tins {
            let is_unpainted =
                |&at: &Pos| matches!(board.tile(at), Some(Tile::Plain(own)) if own != self.paint);
            let around: Vec<Pos> = board.neighbours(tin).filter(is_unpainted).collect();
            if let Some(&at) = board.rng().choose(&around) {
                _ = board.set(at, Tile::Plain(self.paint));
                _ = board.note("splash", at);
                _ = board.add_progress("paint", 1);
            }
        }
    }
}

//! A game as a few bytes, for a binding whose garbage collector cannot free the game itself.

use serde::{Deserialize, Serialize};

use super::{Game, in_order};
use crate::{Engine, Result, wire};

#[derive(Serialize, Deserialize)]
struct Parked {
    save: String,
    /// Those of the tiles in order, if they have any.
    ids: Vec<u64>,
    next_id: u64,
}

impl Game {
    /// Its save and the ids of its tiles. Unlike a save, this is only for the same build.
    ///
    /// # Errors
    /// If the game is too large to save.
    pub fn park(&mut self) -> Result<Vec<u8>> {
        let pieces = if self.tracker.knows_ids() { self.pieces() } else { Vec::new() };
        let ids = pieces.iter().map(|it| it.tile.id).collect();
        Ok(wire::write(&Parked { save: self.save()?, ids, next_id: self.tracker.next_id }))
    }

    /// The game that was [parked](Self::park). It is not animated, and has other tile indices.
    ///
    /// # Errors
    /// If the bytes are damaged.
    pub fn unpark(engine: &Engine, bytes: &[u8]) -> Result<Self> {
        let Parked { save, ids, next_id } = wire::read(bytes)?;
        let mut game = engine.load(&save, true)?;
        game.tracker.next_id = next_id;
        if !ids.is_empty() {
            game.tracker.name(&in_order(&*game.rules, &mut game.tiles), &ids);
        }
        Ok(game)
    }
}

//! Starting boosters: specials that are put on a board after it has been dealt.

use alloc::vec::Vec;

use super::board::planes::flag;
use super::edit::Constraints;
use super::turn::Turn;
use super::{Input, Mechanic, SetupError, SpecialId, Tile};
use crate::grid::Pos;
use crate::rng::Rng;
use crate::validation::check_range;

impl<I: Input, M: Mechanic> Turn<'_, I, M> {
    /// Turns plain tiles into `kinds`. It has a generator of its own, so the game's draws stay the same.
    pub(super) fn place_starters(
        &mut self,
        kinds: &[SpecialId],
        seed: u64,
    ) -> Result<(), SetupError> {
        if kinds.is_empty() {
            return Ok(());
        }
        let edit = &mut self.edit;
        let is_free =
            |&at: &Pos| matches!(edit.tile(at), Some(Tile::Plain(_))) && edit.has(at, flag::LOOSE);
        let mut cells: Vec<Pos> = edit.cells().positions().filter(is_free).collect();
        Rng::new(Rng::new(seed).next_u64()).shuffle(&mut cells);
        let mut cells = cells.into_iter().take(kinds.len() + edit.affordable(1_000) as usize);
        let mut place = |kind| {
            cells.any(|at| {
                let special = edit.colour(at).map(|colour| edit.tables.specials.make(kind, colour));
                let plain = edit.board.put_tile(at, special);
                // A special without a colour may take the only move away.
                let keeps_a_move = edit.count_pass(1) && self.seams.has_move(edit);
                if !keeps_a_move {
                    edit.board.put_tile(at, plain);
                }
                keeps_a_move
            })
        };
        let placed = kinds.iter().take_while(|&&kind| place(kind)).count();
        Ok(check_range("starters that the board has room for", kinds.len(), 0..=placed as u64)?)
    }
}

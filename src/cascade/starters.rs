//! Starting boosters: specials that are put on a board after it has been dealt.

use alloc::vec::Vec;

use super::board::planes::flag;
use super::edit::Referee;
use super::{Board, SetupError, SpecialId, Tile, tables::Specials};
use crate::game::{Rng, check_range};
use crate::grid::Pos;

/// Turns plain tiles into `kinds`. It has a generator of its own, so the game's draws stay the same.
pub(super) fn place_starters(
    board: &mut Board,
    kinds: &[SpecialId],
    (specials, referee): (&Specials, &dyn Referee),
    seed: u64,
) -> Result<(), SetupError> {
    if kinds.is_empty() {
        return Ok(());
    }
    let is_free =
        |&at: &Pos| matches!(board.tile(at), Some(Tile::Plain(_))) && board.has(at, flag::LOOSE);
    let mut cells: Vec<Pos> = board.cells().positions().filter(is_free).collect();
    Rng::new(Rng::new(seed).next_u64()).shuffle(&mut cells);
    let mut cells = cells.into_iter().take(kinds.len() + board.affordable(1_000) as usize);
    let mut place = |kind| {
        cells.any(|at| {
            let special = board.colour(at).map(|colour| specials.make(kind, colour));
            let plain = board.put_tile(at, special);
            // A special without a colour may take the only move away.
            let keeps_a_move = referee.has_move(board);
            if !keeps_a_move {
                board.put_tile(at, plain);
            }
            keeps_a_move
        })
    };
    let placed = kinds.iter().take_while(|&&kind| place(kind)).count();
    Ok(check_range("starters that the board has room for", kinds.len(), 0..=placed as u64)?)
}

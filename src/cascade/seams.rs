//! A way to play and its mechanics, asked together which moves there are.

use alloc::vec::Vec;

use super::edit::Constraints;
use super::input::{Keep, Veto};
use super::mechanic::{Roster, is_none};
use super::{Board, Input, Mechanic, MoveError, Moves, Tile};
use crate::cloning::clone_by_field;
use crate::grid::{Colour, Pos};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Seams<I, M> {
    pub input: I,
    pub mechanic: Roster<M>,
}

clone_by_field!([I: Clone, M: Clone] Seams<I, M> { input, mechanic });

impl<I: Input, M: Mechanic> Seams<I, M> {
    pub fn allows(&self, board: &Board, cells: &[Pos]) -> bool {
        I::is_allowed(cells, |cells| self.mechanic.allows(board, cells))
    }

    /// Leaves the cells of the move in `cells`.
    #[inline]
    pub fn check(&self, board: &Board, mv: I::Move, cells: &mut Vec<Pos>) -> Result<(), MoveError> {
        cells.clear();
        self.input.check(board, mv, cells)?;
        self.allows(board, cells).then_some(()).ok_or(MoveError::Forbidden)
    }

    /// Like [`check`](Self::check), for a special that is fired by a tap.
    pub fn check_fire(
        &self,
        board: &Board,
        at: Pos,
        cells: &mut Vec<Pos>,
    ) -> Result<(), MoveError> {
        match board.cells().get(at).ok_or(MoveError::Outside { at })? {
            _ if !board.rules().tap_specials => return Err(MoveError::NoTapping),
            Some(Tile::Special(..)) => board.movable(at)?,
            _ => return Err(MoveError::NoSpecial { at }),
        };
        cells.clear();
        cells.push(at);
        self.allows(board, cells).then_some(()).ok_or(MoveError::Forbidden)
    }

    /// The specials that a tap may fire, in reading order.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn fireable(&self, board: &Board) -> impl Iterator<Item = Pos> {
        let specials = board.rules().tap_specials.then(|| board.specials()).into_iter().flatten();
        specials.filter(|&at| board.is_ready_special(at) && self.allows(board, &[at]))
    }

    /// What the mechanics add to an evaluation.
    #[inline]
    pub fn evaluate(&self, board: &Board) -> i64 {
        let dread = if board.blueprint.is_lively { board.dread() } else { 0 };
        self.mechanic.evaluate(board).saturating_sub(dread)
    }

    /// Adds each allowed move to `keep`, and says whether there are any.
    #[inline]
    pub fn list(&self, board: &Board, keep: Keep<'_, I::Move>) -> bool {
        let allows: Veto<'_> = &|cells| self.allows(board, cells);
        let mut moves = Moves { allows: (!is_none::<M>()).then_some(allows), keep, has_any: false };
        self.input.moves(board, &mut moves);
        moves.has_any
    }
}

impl<I: Input, M: Mechanic> Constraints for Seams<I, M> {
    fn would_clear(&self, board: &Board, at: Pos, colour: Colour) -> bool {
        self.input.would_clear(board, at, colour)
    }

    fn has_move(&self, board: &Board) -> bool {
        self.list(board, Keep::Nowhere) || self.fireable(board).next().is_some()
    }
}

//! A way to play and its mechanics, asked together which moves there are.

use alloc::vec::Vec;

use super::edit::Referee;
use super::input::Veto;
use super::mechanic::is_none;
use super::{Board, Input, Mechanic, MoveError, Moves};
use crate::cloning::clone_by_field;
use crate::grid::{Colour, Pos};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Seams<I, M> {
    pub input: I,
    pub mechanic: M,
}

clone_by_field!([I: Clone, M: Clone] Seams<I, M> { input, mechanic });

impl<I: Input, M: Mechanic> Seams<I, M> {
    pub fn allows(&self, board: &Board, cells: &[Pos]) -> bool {
        let shortest = if I::IS_STEPWISE { 1 } else { cells.len() };
        (shortest..=cells.len()).all(|len| self.mechanic.allows(board, &cells[..len]))
    }

    /// Leaves the cells of the move in `cells`.
    #[inline]
    pub fn check(&self, board: &Board, mv: I::Move, cells: &mut Vec<Pos>) -> Result<(), MoveError> {
        cells.clear();
        self.input.check(board, mv, cells)?;
        self.allows(board, cells).then_some(()).ok_or(MoveError::Forbidden)
    }

    /// Gives each allowed move to `keep`, and says whether there are any.
    #[inline]
    pub fn list(&self, board: &Board, keep: Option<&mut dyn FnMut(I::Move)>) -> bool {
        let allows: Veto<'_> = &|cells| self.allows(board, cells);
        let keep = keep.map(|keep| keep as &mut dyn FnMut(I::Move));
        let mut moves = Moves { allows: (!is_none::<M>()).then_some(allows), keep, has_any: false };
        self.input.moves(board, &mut moves);
        moves.has_any
    }
}

impl<I: Input, M: Mechanic> Referee for Seams<I, M> {
    fn would_clear(&self, board: &Board, at: Pos, colour: Colour) -> bool {
        self.input.would_clear(board, at, colour)
    }

    fn has_move(&self, board: &Board) -> bool {
        self.list(board, None)
    }
}

//! Playing by swapping neighbours.

use alloc::vec::Vec;

use super::Swap;
use crate::cascade::{Board, Clears, Edit, Input, MoveError, Moves, Tile};
use crate::grid::{Colour, Pos};

/// The way to play of match-3: swap two neighbours to line up three.
///
/// It lists each swap once, in reading order, and a pair of specials both ways round, since their
/// blast is centred where the moved one lands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SwapInput;

impl Input for SwapInput {
    const NAME: &'static str = "match3";

    type Move = Swap;

    fn moves(&self, board: &Board, out: &mut Moves<'_, Swap>) {
        let is_special = |at| matches!(board.tile(at), Some(Tile::Special(..)));
        board.for_each_swap(|from, to| {
            let mut offer = |from, to| out.offer(Swap { from, to }, &[from.min(to), from.max(to)]);
            offer(from, to) && (!(is_special(from) && is_special(to)) || offer(to, from))
        });
    }

    #[inline]
    fn find_clears(&mut self, board: &Board, clears: &mut Clears) {
        clears.matches(board);
    }

    fn would_clear(&self, board: &Board, at: Pos, colour: Colour) -> bool {
        board.would_match(at, colour)
    }

    fn may_have_moves(&self, board: &Board) -> bool {
        board.has_special_or_room_to_match()
    }

    /// The cells are in reading order, so that a mechanic treats a swap and its reverse alike.
    fn check(
        &self,
        board: &Board,
        Swap { from, to }: Swap,
        cells: &mut Vec<Pos>,
    ) -> Result<(), MoveError> {
        if let Some(at) = [from, to].into_iter().find(|&at| !board.cells().contains(at)) {
            return Err(MoveError::Outside { at });
        }
        if from.x.abs_diff(to.x) + from.y.abs_diff(to.y) != 1 {
            return Err(MoveError::NotNeighbours { from, to });
        }
        if board.is_walled(from, to) {
            return Err(MoveError::Walled { from, to });
        }
        board.movable(from)?;
        board.movable(to)?;
        cells.extend([from.min(to), from.max(to)]);
        board.is_worth_swapping(from, to).then_some(()).ok_or(MoveError::NoMatch { from, to })
    }

    fn play(
        &mut self,
        board: &mut Edit<'_>,
        Swap { from, to }: Swap,
        _: &[Pos],
        clears: &mut Clears,
    ) {
        _ = board.swap(from, to);
        match [to, from].map(|at| (board.tile(at), board.colour(at))) {
            [(Some(Tile::Special(..)), _), (Some(Tile::Special(..)), _)] => clears.pair(to, from),
            [(Some(Tile::Special(_, None)), _), (_, aim @ Some(_))] => clears.hit(to, aim),
            [(_, aim @ Some(_)), (Some(Tile::Special(_, None)), _)] => clears.hit(from, aim),
            _ => {}
        }
    }
}

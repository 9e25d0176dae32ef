//! Which cells make one blocker, for a kind whose cells join.

use alloc::vec::Vec;

use crate::cascade::Board;
use crate::cascade::tables::MAX_FOOTPRINT;
use crate::grid::Pos;

/// `first` and the cells that touch it through cells that belong, nearest first. It stops just
/// past the limit of a footprint.
pub(super) fn patch(board: &Board, first: Pos, belongs: &dyn Fn(Pos) -> bool) -> Vec<Pos> {
    let (mut cells, mut head) = (alloc::vec![first], 0);
    while head < cells.len() && cells.len() <= MAX_FOOTPRINT {
        for next in board.neighbours(cells[head]).filter(|&next| belongs(next)) {
            if !cells.contains(&next) {
                cells.push(next);
            }
        }
        head += 1;
    }
    cells
}

/// Orders a patch from the first of its ends in reading order, if it has an end.
pub(super) fn line_up(board: &Board, cells: &mut Vec<Pos>) {
    let belongs = |at| cells.contains(&at);
    let is_end = |&&at: &&Pos| board.neighbours(at).filter(|&next| belongs(next)).count() == 1;
    if let Some(&head) = cells.iter().filter(is_end).min() {
        *cells = patch(board, head, &belongs);
    }
}

/// Splits a list before each cell or, if they join, before each that touches none since the last split.
pub(super) fn runs(mut cells: &[Pos], is_joined: bool) -> impl Iterator<Item = &[Pos]> {
    core::iter::from_fn(move || {
        let joins = |&next: &usize| {
            is_joined && cells[..next].iter().any(|at| at.direction_to(cells[next]).is_some())
        };
        let further = (1..cells.len().min(MAX_FOOTPRINT + 1)).take_while(joins).count();
        let run;
        (run, cells) = cells.split_at_checked(1 + further)?;
        Some(run)
    })
}

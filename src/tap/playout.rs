//! How bots pick taps in a playout: they spare the commonest colour, so that it forms large groups.

use alloc::vec::Vec;

use super::{Cells, count_colours};
use crate::grid::Colour;

pub(crate) fn commonest_colour(cells: &Cells) -> Option<Colour> {
    let counts = count_colours(cells);
    (0..Colour::COUNT).max_by_key(|&index| counts[usize::from(index)]).and_then(Colour::new)
}

/// Drops the moves that are spared, unless all are.
pub(crate) fn spare<M: Copy>(moves: &mut Vec<M>, is_spared: impl Fn(M) -> bool) {
    if !moves.iter().all(|&mv| is_spared(mv)) {
        moves.retain(|&mv| !is_spared(mv));
    }
}

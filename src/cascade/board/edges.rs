//! The walls between cells, as the steps that they bar.

use alloc::vec::Vec;

use super::planes::{Planes, flagged, word};
use crate::cascade::Edge;
use crate::grid::Pos;

/// The steps to a cell's neighbours: those along edges first, and then the diagonal ones.
pub(crate) const STEPS: [[i32; 2]; 8] =
    [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/// The bit for one of the [`STEPS`], or 0 for any other offset.
#[inline(always)]
pub(crate) const fn step_bit(step: [i32; 2]) -> u8 {
    let mut way = 0;
    while way < STEPS.len() {
        if STEPS[way][0] == step[0] && STEPS[way][1] == step[1] {
            return 1 << way;
        }
        way += 1;
    }
    0
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Edges {
    pub(in crate::cascade) list: Vec<Edge>,
    /// At each index of the board's planes, the [`step_bit`]s that are barred. Empty without walls.
    barred: Vec<u8>,
}

impl Edges {
    /// Each wall must be between two neighbours on the board.
    pub(in crate::cascade) fn new(list: &[Edge], width: usize, height: usize) -> Self {
        if list.is_empty() {
            return Self::default();
        }
        let planes = Planes::new(width, height);
        let mut barred = alloc::vec![0; planes.len()];
        let ends = || list.iter().flat_map(|&Edge { between: [a, b] }| [(a, b), (b, a)]);
        for (from, to) in ends() {
            barred[planes.index(from)] |= step_bit([to.x - from.x, to.y - from.y]);
        }
        // A diagonal step is open if one of the two ways round its corner is.
        let diagonals = ends().flat_map(|(at, _)| STEPS[4..].iter().map(move |&step| (at, step)));
        for (at, [dx, dy]) in diagonals {
            let is_barred = |at: Pos, step| barred[planes.index(at)] & step_bit(step) != 0;
            let is_way_barred = |first: [i32; 2], second| {
                is_barred(at, first) || is_barred(at.offset(first[0], first[1]), second)
            };
            if is_way_barred([dx, 0], [0, dy]) && is_way_barred([0, dy], [dx, 0]) {
                barred[planes.index(at)] |= step_bit([dx, dy]);
                barred[planes.index(at.offset(dx, dy))] |= step_bit([-dx, -dy]);
            }
        }
        Self { list: list.to_vec(), barred }
    }

    /// The [`step_bit`]s that are barred from this index of the board's planes.
    #[inline(always)]
    pub fn barred(&self, index: usize) -> u8 {
        self.barred.get(index).copied().unwrap_or(0)
    }

    /// From which of the eight cells from `index` on this step is barred.
    #[inline(always)]
    pub fn barred_word(&self, index: usize, step: [i32; 2]) -> u64 {
        flagged(word(&self.barred, index), step_bit(step))
    }
}

//! The walls between cells, as the steps that they bar.

use alloc::vec::Vec;

use super::planes::{Planes, flagged, word};
use crate::cascade::Edge;
use crate::grid::Pos;

/// The steps to a cell's neighbours: those along edges first, and then the diagonal ones.
pub(crate) const STEPS: [[i32; 2]; 8] =
    [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/// The bit for one of the [`STEPS`], or 0 for any other offset.
#[cfg_attr(not(target_os = "none"), inline(always))]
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
    /// A rope is in it as a wall, since its hit points are the board's.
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
        for &Edge { between: [a, b], .. } in list {
            barred[planes.index(a)] |= step_bit([b.x - a.x, b.y - a.y]);
            barred[planes.index(b)] |= step_bit([a.x - b.x, a.y - b.y]);
        }
        // A diagonal step is open if one of the two ways round its corner is.
        for &at in list.iter().flat_map(|edge| &edge.between) {
            for &[dx, dy] in &STEPS[4..] {
                let here = planes.index(at);
                let is_barred = |first, second| {
                    barred[here] & step_bit(first) != 0
                        || barred[planes.step(here, first)] & step_bit(second) != 0
                };
                if is_barred([dx, 0], [0, dy]) && is_barred([0, dy], [dx, 0]) {
                    barred[here] |= step_bit([dx, dy]);
                    barred[planes.step(here, [dx, dy])] |= step_bit([-dx, -dy]);
                }
            }
        }
        Self {
            list: list.iter().map(|it| Edge::new(it.between[0], it.between[1])).collect(),
            barred,
        }
    }

    /// Whether the step from a cell of the board to one of the eight around it is barred.
    pub fn bars(&self, planes: &Planes, from: Pos, to: Pos) -> bool {
        self.barred(planes.index(from)) & step_bit([to.x - from.x, to.y - from.y]) != 0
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

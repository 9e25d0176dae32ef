//! Taps on a group that is still drawn whole, but that the last tap's fall has parted.
//!
//! ```text
//! as drawn    as landed
//!  R R R        . . .
//!  . . .        R R .
//!  Y G .        Y G R
//! ```

use alloc::vec::Vec;

use crate::cloning::clone_by_field;
use crate::grid::{Neighbourhood, Pos};
use crate::region::{FindGroups, GroupFinder};
use crate::tap::Cells;

/// The board after the last tap, before anything fell.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Grace {
    unfallen: Cells,
    /// The first stamp that is too late.
    end_ms: u64,
}

clone_by_field!(Grace { unfallen, end_ms });

impl Grace {
    /// One that is over, with room for a board like this.
    pub fn new(cells: &Cells) -> Self {
        Self { unfallen: cells.clone(), end_ms: 0 }
    }

    pub fn begin(&mut self, unfallen: &Cells, end_ms: u64) {
        self.unfallen.clone_from(unfallen);
        self.end_ms = end_ms;
    }

    pub const fn end(&mut self) {
        self.end_ms = 0;
    }

    /// For the tile that has landed at `at`: where each tile of the group that it had before the
    /// fall has landed, in reading order. A new tile had none, and after the grace none counts.
    pub fn group(&self, at: Pos, ms: u32, finder: &mut GroupFinder) -> Vec<Pos> {
        let origin = self.falls(at.x).find(|&(_, to)| to == at && u64::from(ms) < self.end_ms);
        let Some((from, _)) = origin else { return Vec::new() };
        let group = finder.group(&self.unfallen, from, Neighbourhood::Four);
        let falls = (0..self.unfallen.width() as i32).flat_map(|x| self.falls(x));
        let mut cells =
            Vec::from_iter(falls.filter(|&(from, _)| group.contains(from)).map(|(_, to)| to));
        tiny_sort::unstable::sort(&mut cells);
        cells
    }

    /// Where each tile of a column was, and where it has landed.
    fn falls(&self, x: i32) -> impl Iterator<Item = (Pos, Pos)> {
        let upwards = (0..self.unfallen.height() as i32).rev().map(move |y| Pos::new(x, y));
        upwards.clone().filter(|&at| matches!(self.unfallen.get(at), Some(Some(_)))).zip(upwards)
    }
}

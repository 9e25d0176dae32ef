//! The rows of a tall level that are still above the field.

use alloc::vec::Vec;

use super::Field;
use super::counts::Counts;
use crate::cloning::clone_by_field;
use crate::grid::{Colour, Pos};

/// The first `rows` rows of `cells` are hidden, and the last of them is the next to come down. Those
/// that have come down stay in `cells`, so that every copy of a game has room for an undo.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct HiddenRows {
    cells: Vec<Option<Colour>>,
    rows: usize,
    counts: Counts,
}

clone_by_field!(HiddenRows { cells, rows, counts });

impl HiddenRows {
    /// Takes all but the lowest `visible` rows in use off the top of a new field.
    pub fn take_from(field: &mut Field, visible: usize) -> Self {
        let rows = field.used().len().saturating_sub(visible);
        if rows == 0 {
            return Self::default();
        }
        let cells = field.cells().as_slice()[..rows * field.cells().width()].to_vec();
        field.keep_rows(rows as i32..field.used().end);
        Self { counts: Counts::of(&cells), cells, rows }
    }

    pub const fn rows(&self) -> usize {
        self.rows
    }

    pub const fn counts(&self) -> &Counts {
        &self.counts
    }

    /// Fills the top `rows` of the field, which must be empty, with the next that are hidden.
    pub fn reveal(&mut self, rows: usize, field: &mut Field) {
        let width = field.cells().width();
        self.rows -= rows;
        for (index, &cell) in self.cells[self.rows * width..][..rows * width].iter().enumerate() {
            if let Some(colour) = cell {
                field.put(Pos::new((index % width) as i32, (index / width) as i32), colour);
                self.counts.remove(colour);
            }
        }
    }
}

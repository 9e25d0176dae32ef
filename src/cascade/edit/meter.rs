//! Counting the work of a move or a deal, so that it can stop when a budget runs out.

use crate::game::{Budget, WorkError};

/// The meter counts in steps, of which this many make a unit of a [`Budget`]. A step is a look at one
/// cell, and the weights of all else were set by timing.
const STEPS_A_UNIT: u64 = 32;

/// The steps that each kind of work takes.
pub(in crate::cascade) mod cost {
    /// For each cell of the board.
    pub const WAVE: usize = 2;
    pub const SETTLING_ROUND: usize = 1;
    pub const DEALING_ROUND: usize = 16;
    pub const MECHANIC: usize = 1;
    /// For each time that it happens.
    pub const TILE_MOVED: usize = 8;
    pub const BLAST: usize = 64;
    pub const EDIT: usize = 8;
    pub const SEARCH_FOR_ROOM: usize = 64;
}

#[derive(Clone, Copy)]
pub(in crate::cascade) struct Meter {
    steps: u64,
    limit: u64,
}

impl Meter {
    pub const UNLIMITED: Self = Self { steps: 0, limit: u64::MAX };

    pub fn within(budget: &Budget) -> Self {
        Self { steps: 0, limit: budget.left().saturating_mul(STEPS_A_UNIT) }
    }

    #[inline]
    pub fn add(&mut self, steps: usize) {
        self.steps += steps as u64;
    }

    /// Once this holds, no further wave or round begins, and the game is of no further use.
    #[inline]
    pub fn is_exhausted(&self) -> bool {
        self.steps > self.limit
    }

    pub fn charge<E>(self, budget: &mut Budget) -> Result<(), WorkError<E>> {
        budget.spend(self.steps.div_ceil(STEPS_A_UNIT))
    }
}

//! How fast the moves of a timed game may come.
//!
//! Each move takes `MOVE_MS` of a hand's time, and the hand may fall [`BURST`] moves behind. So ten
//! fingers may land at once, and so may the moves that a slow frame held back, but no more than one
//! move in `MOVE_MS` goes on for long.

const BURST: u64 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rate<const MOVE_MS: u64> {
    /// When the hand would have caught up.
    busy_until_ms: u64,
}

impl<const MOVE_MS: u64> Rate<MOVE_MS> {
    /// Counts a move, and gives the first stamp that the next may have.
    pub fn count_move(&mut self, ms: u32) -> u64 {
        self.busy_until_ms = self.busy_until_ms.max(ms.into()) + MOVE_MS;
        self.earliest_ms()
    }

    pub const fn earliest_ms(&self) -> u64 {
        self.busy_until_ms.saturating_sub((BURST - 1) * MOVE_MS)
    }
}

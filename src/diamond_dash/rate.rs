//! How fast taps may come.
//!
//! Each tap takes [`TAP_MS`] of a hand's time, and the hand may fall [`BURST`] taps behind. So ten
//! fingers may land at once, and so may the taps that a slow frame held back, but no more than 40
//! taps a second go on for long.

const TAP_MS: u64 = 25;
const BURST: u64 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rate {
    /// When the hand would have caught up.
    busy_until_ms: u64,
}

impl Rate {
    /// Counts a tap, and gives the first stamp that the next may have.
    pub fn count_tap(&mut self, ms: u32) -> u64 {
        self.busy_until_ms = self.busy_until_ms.max(ms.into()) + TAP_MS;
        self.busy_until_ms.saturating_sub((BURST - 1) * TAP_MS)
    }
}

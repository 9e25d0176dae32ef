//! A timeline's own time, which runs faster while moves wait.

use alloc::collections::VecDeque;
use core::time::Duration;

/// All times count from when the timeline last started from rest.
#[derive(Clone, Debug, Default)]
pub(super) struct Clock {
    pub now: Duration,
    /// When the last move was given.
    pub origin: Duration,
    /// When the last step ends. Tiles may still bounce or drop away after it.
    pub settled: Duration,
    /// When everything ends.
    pub end: Duration,
    /// When each move starts that has not yet.
    waiting: VecDeque<Duration>,
    /// When each of the latest moves that touch a tile settles.
    settlings: VecDeque<Duration>,
}

impl Clock {
    /// Makes room for one more move, and returns when it starts.
    pub fn add_move(&mut self) -> Duration {
        self.origin = self.now;
        self.waiting.extend((self.settled > self.now).then_some(self.settled));
        self.settled.max(self.now)
    }

    /// Sets when the last step of the move that was added last ends.
    pub fn settle_at(&mut self, time: Duration, touches_tile: bool) {
        self.settled = time;
        self.settlings.retain(|&earlier| earlier > self.now);
        self.settlings.extend(touches_tile.then_some(time));
    }

    /// The moves that touch a tile, and have not settled.
    pub fn moves_unshown(&self) -> usize {
        self.settlings.iter().filter(|&&time| time > self.now).count()
    }

    pub fn moves_waiting(&self) -> usize {
        self.waiting.len()
    }

    /// Each move that waits adds `hurry` to the speed.
    pub fn advance(&mut self, mut elapsed: Duration, hurry: u8) {
        while let Some(&next) = self.waiting.front() {
            let speed = 1 + u32::from(hurry) * self.waiting.len() as u32;
            let Some(left) = elapsed.checked_sub(next.saturating_sub(self.now) / speed) else {
                self.now += elapsed * speed;
                return;
            };
            (self.now, elapsed) = (next, left);
            self.waiting.pop_front();
        }
        self.now = self.now.saturating_add(elapsed).min(self.end);
    }

    /// At the moment of its start nothing has begun, unless that is also the end.
    pub fn has_begun(&self, start: Duration, time: Duration) -> bool {
        start < time || time >= self.end
    }
}

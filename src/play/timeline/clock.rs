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
    /// For each of the latest moves that touch a tile: when its falls end, and when it settles.
    shows: VecDeque<[Duration; 2]>,
}

impl Clock {
    /// Makes room for one more move, and returns when it starts.
    pub fn add_move(&mut self) -> Duration {
        self.origin = self.now;
        self.waiting.extend((self.settled > self.now).then_some(self.settled));
        self.settled.max(self.now)
    }

    /// Notes that the move which was added last touches a tile, and when its falls end.
    pub fn add_show(&mut self, landed: Duration) {
        self.shows.retain(|&[_, settled]| settled > self.now);
        self.shows.push_back([landed, self.settled]);
    }

    /// For each move that touches a tile and has not settled: whether its falls are over.
    pub fn unshown(&self) -> impl Iterator<Item = bool> {
        let unsettled = self.shows.iter().filter(|&&[_, settled]| settled > self.now);
        unsettled.map(|&[landed, _]| landed <= self.now)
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

//! The library's timeline, run by the wall clock.

use std::time::{Duration, Instant};

use tilefall::event::{Event, Scene};
use tilefall::play::{Pacing, Timeline};

/// A long walk or cascade speeds up, so as to take no longer than this.
const LONGEST_TURN: Duration = Duration::from_secs(3);

/// Plays the events of one turn on the board as it was before them.
#[derive(Debug)]
pub struct Animation<T, N> {
    pub timeline: Timeline<T, N>,
    last_frame: Instant,
}

impl<T: Clone + PartialEq, N: Clone> Animation<T, N> {
    pub fn new(
        before: Scene<T>,
        events: &[Event<T, N>],
        pacing: Pacing,
        now: Instant,
    ) -> Option<Self> {
        let mut timeline = Timeline::new(before).with_pacing(pacing);
        timeline.start(events).ok()?;
        Some(Self { timeline, last_frame: now })
    }

    /// Catches up with `now`, and returns the events that have come due.
    pub fn advance(&mut self, now: Instant) -> &[Event<T, N>] {
        let elapsed = now.saturating_duration_since(std::mem::replace(&mut self.last_frame, now));
        let speed = self.timeline.duration().div_duration_f64(LONGEST_TURN).max(1.0);
        self.timeline.advance(elapsed.mul_f64(speed))
    }
}

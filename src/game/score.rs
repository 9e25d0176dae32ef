//! A score that reports its changes.

use crate::event::{Event, Sink};
use crate::grid::Pos;

/// Saturates, and always equals its start plus the points that it emitted, summed with saturation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Score(i64);

impl Score {
    #[inline]
    pub fn get(self) -> i64 {
        self.0
    }

    #[inline]
    pub fn add<T, N>(
        &mut self,
        points: i64,
        at: Option<Pos>,
        events: &mut (impl Sink<Event<T, N>> + ?Sized),
    ) {
        if points != 0 {
            self.0 = self.0.saturating_add(points);
            events.emit(Event::Points { points, at });
        }
    }
}

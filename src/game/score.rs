//! A score that reports its changes.

use crate::event::{Event, Sink};
use crate::grid::Pos;

/// A score that saturates, and reports each change as [`Event::Points`], as the
/// [laws](super::laws) ask. The default is 0.
///
/// ```
/// use tilefall::Event;
/// use tilefall::game::Score;
///
/// let (mut score, mut events) = (Score::new(i64::MAX - 1), Vec::<Event<char>>::new());
/// score.add(10, None, &mut events);
/// assert_eq!((score.get(), events.len()), (i64::MAX, 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i64);

impl Score {
    /// A score that starts at `points`.
    #[inline]
    pub const fn new(points: i64) -> Self {
        Self(points)
    }

    /// The points so far.
    #[inline]
    pub const fn get(self) -> i64 {
        self.0
    }

    /// Adds `points`, which the cell `at` earned. Adding 0 emits nothing.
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

//! Falls and slides in lanes that are not straight.

use core::ops::Range;

use super::Role;
use super::gaps::Gaps;
use super::lanes::{LONG, LanePos};
use super::slope::{Descent, Settled, Slope};
use crate::event::{Event, Sink};

/// A slope whose lanes walls and portals have cut and joined.
pub(crate) trait Winding: Slope {
    /// The number of lanes, and the most cells in one.
    fn extent(&self) -> (usize, i32);

    /// The depths of a lane's cells.
    fn span(&self, lane: i32) -> Range<i32>;

    /// The next cell of a sweep from downstream where a tile might move. `visited` counts the cells
    /// so far.
    fn next_in_sweep(&self, visited: &mut usize) -> Option<LanePos>;

    fn empty_cells(&self) -> impl Iterator<Item = LanePos>;
}

/// Like [`settle`](super::settle). All straight falls come first, since they seldom leave a gap to
/// slide into.
pub(crate) fn settle_winding<T, N>(
    slope: &mut impl Winding,
    slides: bool,
    events: &mut (impl Sink<Event<T, N>> + ?Sized),
) -> Settled {
    let (lanes, longest) = slope.extent();
    let gaps = (longest > LONG).then(|| Gaps::new(lanes));
    let mut descent = Descent { slope, slides: false, gaps };
    let mut settled = Settled::default();
    loop {
        descent.slides = false;
        settled.moves +=
            (0..lanes as i32).map(|lane| descent.close_up(lane, events)).sum::<usize>();
        descent.slides = true;
        let has_starved_cell = slides && descent.slope.empty_cells().any(|at| !descent.is_fed(at));
        let slid = if has_starved_cell { descent.sweep(events) } else { 0 };
        settled.moves += slid;
        settled.sweeps += 1 + usize::from(has_starved_cell);
        if slid == 0 {
            return settled;
        }
    }
}

impl<S: Winding> Descent<'_, S> {
    /// Lets the tiles of one lane fall straight, and says how many did.
    #[inline]
    fn close_up<T, N>(
        &mut self,
        lane: i32,
        events: &mut (impl Sink<Event<T, N>> + ?Sized),
    ) -> usize {
        let mut moves = 0;
        let mut cells = self.slope.span(lane).rev().map(|depth| LanePos { lane, depth });
        while let Some(mut landing) = cells.find(|&at| self.slope.role(at) == Role::Empty) {
            for start in cells.by_ref() {
                match self.slope.role(start) {
                    Role::Loose => self.travel(start, landing, events),
                    Role::Fixed => break,
                    Role::Empty | Role::Hole => continue,
                }
                moves += 1;
                // The search ends at `start` at the latest, which has just become empty.
                while self.slope.role(landing) != Role::Empty {
                    landing.depth -= 1;
                }
            }
        }
        moves
    }

    /// Lets each tile slide and fall as far as it can, in a new step. Says how many moved.
    fn sweep<T, N>(&mut self, events: &mut (impl Sink<Event<T, N>> + ?Sized)) -> usize {
        let (mut visited, mut moves) = (0, 0);
        while let Some(start) = self.slope.next_in_sweep(&mut visited) {
            let Some(end) = self.destination(start) else { continue };
            if moves == 0 {
                events.emit(Event::Step);
            }
            self.travel(start, end, events);
            moves += 1;
        }
        moves
    }
}

//! Where a tile falls and slides. This is the one definition, for any kind of board.

use core::ops::Range;

use super::Role;
use super::gaps::{Gap, Gaps};
use super::lanes::{BAND, LONG, LanePos, Lanes};
use crate::event::{Event, Layer, Sink};
use crate::grid::Pos;

/// A board as falling tiles see it.
pub(crate) trait Slope {
    fn lanes(&self) -> Lanes;

    #[inline]
    fn pos(&self, at: LanePos) -> Pos {
        self.lanes().pos(at.lane, at.depth)
    }

    /// Tells of each portal and corner that a fall between two cells passes.
    #[inline]
    fn tell_way<T, N>(&self, _: [LanePos; 2], _: &mut (impl Sink<Event<T, N>> + ?Sized)) {}

    /// Just outside the board everything is fixed.
    fn role(&self, at: LanePos) -> Role;

    fn is_source(&self, at: LanePos) -> bool;

    /// Moves a loose tile into an empty cell.
    fn carry(&mut self, from: LanePos, to: LanePos);

    /// The first cell from `from` on, at that depth and before the lane `end`, where a tile might
    /// move. It lets a board skip cells that it knows to be at rest.
    #[inline]
    fn next_unsettled(&self, from: LanePos, end: i32) -> Option<LanePos> {
        (from.lane < end).then_some(from)
    }

    /// Where a tile could slide from `from` if there were room, the preferred cell first. Nothing
    /// slides into or out of a hole.
    #[inline]
    fn slides_from(&self, from: LanePos) -> impl DoubleEndedIterator<Item = LanePos> {
        from.diagonals()
            .into_iter()
            .filter(move |&to| self.role(to) != Role::Hole && self.role(from) != Role::Hole)
    }
}

/// What it took to bring a board to rest.
#[derive(Clone, Copy, Default)]
pub(crate) struct Settled {
    pub moves: usize,
    pub sweeps: usize,
}

/// Lets tiles fall, and slide if `slides`, until none can.
#[inline]
pub(crate) fn settle<T, N>(
    slope: &mut impl Slope,
    slides: bool,
    events: &mut (impl Sink<Event<T, N>> + ?Sized),
) -> Settled {
    let lanes = slope.lanes().all();
    Descent::new(slope, slides).settle(lanes, events)
}

/// Lets tiles fall straight, and tells of them in the order of [`gravity`](super::gravity).
pub(crate) fn settle_by_lane<T, N>(
    slope: &mut impl Slope,
    events: &mut (impl Sink<Event<T, N>> + ?Sized),
) -> Settled {
    let (lanes, mut moves) = (slope.lanes(), 0);
    let (band, mut descent) = (if lanes.are_tall() { BAND } else { 1 }, Descent::new(slope, false));
    for first in lanes.all().step_by(band) {
        moves += descent.settle(first..lanes.all().end.min(first + band as i32), events).moves;
    }
    Settled { moves, sweeps: 1 }
}

pub(super) struct Descent<'a, S> {
    pub slope: &'a mut S,
    pub slides: bool,
    /// Short lanes are quicker to walk than to remember.
    pub gaps: Option<Gaps>,
}

impl<'a, S: Slope> Descent<'a, S> {
    #[inline]
    pub fn new(slope: &'a mut S, slides: bool) -> Self {
        let lanes = slope.lanes();
        Self { slope, slides, gaps: (lanes.length() > LONG).then(|| Gaps::new(lanes.all().len())) }
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    fn settle<T, N>(
        &mut self,
        lanes: Range<i32>,
        events: &mut (impl Sink<Event<T, N>> + ?Sized),
    ) -> Settled {
        self.settle_by(lanes, |descent, start, _| descent.destination(start), events)
    }

    /// `destination` is also told the number of the sweep.
    #[inline(always)]
    pub fn settle_by<T, N>(
        &mut self,
        lanes: Range<i32>,
        mut destination: impl FnMut(&Self, LanePos, usize) -> Option<LanePos>,
        events: &mut (impl Sink<Event<T, N>> + ?Sized),
    ) -> Settled {
        let (mut moves, mut sweeps) = (0, 0);
        loop {
            sweeps += 1;
            let before = moves;
            // Downstream first, so that a tile which has moved is not met again in the same sweep.
            for depth in (0..self.slope.lanes().length() - 1).rev() {
                let mut next = LanePos { lane: lanes.start, depth };
                while let Some(start) = self.slope.next_unsettled(next, lanes.end) {
                    next.lane = start.lane + 1;
                    let Some(end) = destination(self, start, sweeps) else { continue };
                    if moves == before && before > 0 {
                        events.emit(Event::Step);
                    }
                    self.travel(start, end, events);
                    moves += 1;
                    // A role that calls the vacated cell loose would keep this going for ever.
                    if self.slope.role(start) == Role::Loose {
                        return Settled { moves, sweeps };
                    }
                }
            }
            // Straight falls never make way for a tile that has been passed.
            if moves == before || !self.slides {
                return Settled { moves, sweeps };
            }
        }
    }

    /// Where a loose tile at `start` comes to rest, if it moves at all.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn destination(&self, start: LanePos) -> Option<LanePos> {
        match self.slope.role(start) {
            Role::Loose if self.slides => self.path(start).last().map(|(end, _)| end),
            Role::Loose => self.fall(start),
            _ => None,
        }
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn travel<T, N>(
        &mut self,
        start: LanePos,
        end: LanePos,
        events: &mut (impl Sink<Event<T, N>> + ?Sized),
    ) {
        if events.is_listening() {
            self.tell_path(start, end, events);
        }
        self.slope.carry(start, end);
        if let Some(gaps) = &mut self.gaps {
            gaps.land(end.lane, end.depth);
        }
    }

    fn tell_path<T, N>(
        &self,
        start: LanePos,
        end: LanePos,
        events: &mut (impl Sink<Event<T, N>> + ?Sized),
    ) {
        let pos = |at| self.slope.pos(at);
        events.emit(Event::Move { layer: Layer::TILE, from: pos(start), to: pos(end) });
        let (mut here, mut heading) = (start, None);
        for (next, is_slide) in self.path(start) {
            let (from, to) = (pos(here), pos(next));
            let slant = is_slide.then_some([to.x - from.x, to.y - from.y]);
            if heading.replace(slant).is_some_and(|heading| heading != slant) {
                events.emit(Event::Waypoint(from.into()));
            }
            if !is_slide {
                self.slope.tell_way([here, next], events);
            }
            here = next;
        }
    }

    /// The end of each fall and slide of a tile that leaves `start`, and whether it is a slide.
    #[inline]
    fn path(&self, start: LanePos) -> impl Iterator<Item = (LanePos, bool)> {
        core::iter::successors(self.step(start), |&(at, _)| self.step(at))
    }

    /// The end of the next fall or slide from `at`, and whether it is a slide.
    #[inline]
    pub fn step(&self, at: LanePos) -> Option<(LanePos, bool)> {
        match self.fall(at) {
            Some(end) => Some((end, false)),
            None => Some((self.slide(at)?, true)),
        }
    }

    #[inline]
    fn is_clear(&self, at: LanePos) -> bool {
        matches!(self.slope.role(at), Role::Empty | Role::Hole)
    }

    /// The gap around the clear cell `at`.
    fn gap(&self, gaps: &Gaps, at: LanePos) -> Gap {
        let is_clear = |depth| self.is_clear(LanePos { depth, ..at });
        let is_source = |depth| self.slope.is_source(LanePos { depth, ..at });
        gaps.around(at.lane, at.depth, is_clear, is_source)
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn fall(&self, from: LanePos) -> Option<LanePos> {
        let mut next = from.below();
        let mut landing = None;
        loop {
            match self.slope.role(next) {
                Role::Empty => landing = Some(next),
                Role::Hole => {}
                Role::Loose | Role::Fixed => return landing,
            }
            if let Some(gaps) = self.gaps.as_ref().filter(|gaps| gaps.is_quicker(from, next)) {
                let end = self.gap(gaps, next).end;
                let mut cells = (from.depth + 1..end).rev().map(|depth| LanePos { depth, ..from });
                return cells.find(|&at| self.slope.role(at) == Role::Empty);
            }
            next = next.below();
        }
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    fn slide(&self, from: LanePos) -> Option<LanePos> {
        let is_open = |&to: &LanePos| self.slope.role(to) == Role::Empty && !self.is_fed(to);
        self.slides.then(|| self.slope.slides_from(from).find(is_open))?
    }

    /// Whether a tile, old or new, can reach the empty cell `at` by falling straight.
    pub fn is_fed(&self, at: LanePos) -> bool {
        for depth in (0..=at.depth).rev() {
            let upstream = LanePos { depth, ..at };
            match self.slope.role(upstream) {
                Role::Fixed => return false,
                Role::Loose => return true,
                Role::Empty | Role::Hole if self.slope.is_source(upstream) => return true,
                Role::Empty | Role::Hole => {}
            }
            if let Some(gaps) = self.gaps.as_ref().filter(|gaps| gaps.is_quicker(at, upstream)) {
                let gap = self.gap(gaps, at);
                let lid = LanePos { depth: gap.start - 1, ..at };
                return gap.first_source <= at.depth || self.slope.role(lid) == Role::Loose;
            }
        }
        false
    }
}

//! The lanes that tiles fall along, once walls have cut them, portals have joined them and gravity
//! has bent them.
//!
//! All lanes are laid end to end in one list, with a stop outside the board between them. A cell's
//! depth is its place in that list, so the cell below is always the next, even through a portal:
//!
//! ```text
//! a c     With a portal from b to c and a wall between c and d,
//! b d     the list is  . a b c . d .
//! ```

use alloc::vec::Vec;

use super::Terrain;
use super::planes::Planes;
use crate::cascade::{Portal, SetupError};
use crate::event::{Event, Point, Sink};
use crate::grid::{Direction, Grid, Pos};
use crate::pass::{LanePos, Lanes};

/// The most cells that portals and bends may join into one lane. It bounds the fall of one tile.
pub(super) const MAX_LANE: i32 = 2_048;

pub(super) const OUTSIDE: Pos = Pos::new(-1, -1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slide {
    Barred,
    Open,
    /// A portal could bring the tile back, and a lone tile would then go round for ever. So it may
    /// only be taken from straight below a spawner, where no tile has arrived by a slide.
    Circular,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stop {
    pub at: Pos,
    /// Its index in the board's planes.
    pub index: u32,
    /// The depth of the stop that its tile falls to. That is the next, unless its lane merges here.
    pub next: i32,
    pub pull: Direction,
    /// Whether that stop is reached through a portal.
    pub is_portal: bool,
    /// To the lane on either side.
    pub slides: [Slide; 2],
}

impl Stop {
    /// The two cells that its tile might slide to, the preferred one first.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn diagonals(&self) -> [Pos; 2] {
        let side = if self.pull.is_vertical() { Direction::Right } else { Direction::Down };
        [self.at + self.pull - side, self.at + self.pull + side]
    }
}

/// A cell in a sweep, with the indices in the board's planes of it, the next in its lane, and the
/// two that its tile might slide to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Visit {
    pub at: LanePos,
    pub indices: [u32; 4],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Routes {
    pub(super) stops: Vec<Stop>,
    places: Grid<LanePos>,
    /// The depth of each lane's first cell, and what that of a further lane would be.
    starts: Vec<i32>,
    /// Downstream first, so that no tile is in the way of one that falls later in a sweep.
    pub(super) order: Vec<Visit>,
    /// Where lanes merge, the depths of all cells in the order in which their tiles fall.
    pub(super) precedence: Vec<i32>,
    longest: i32,
}

impl Routes {
    /// Those of a board with one gravity. No two portals may share a `from` or a `to`.
    #[inline(never)]
    pub(in crate::cascade) fn straight(terrain: &Terrain) -> Result<Self, SetupError> {
        let Terrain { ref ground, pull, ref edges, .. } = *terrain;
        let (portals, planes) =
            (&terrain.site.portals, Planes::new(ground.width(), ground.height()));
        let is_open = |from, to| ground.contains(to) && !edges.bars(&planes, from, to);
        let mut next = ground.map(|_| None);
        ground.positions().for_each(|at| next[at] = is_open(at, at + pull).then(|| at + pull));
        for portal in portals.iter().filter(|portal| ground.contains(portal.to - pull)) {
            next[portal.to - pull] = None;
        }
        portals.iter().for_each(|portal| next[portal.from] = Some(portal.to));

        let mut routes = Self::laid_out(terrain, &next, &planes);
        for portal in portals {
            let misplaced = |why| SetupError::Misplaced { field: "portals", at: portal.from, why };
            let entry = routes.places[portal.from];
            if entry.lane < 0 {
                return Err(misplaced("is in a loop: what falls out of it comes back to it"));
            } else if routes.span(entry.lane).len() > MAX_LANE as usize {
                return Err(misplaced("is in a chain of portals that joins over 2,048 cells"));
            }
            routes.stops[entry.depth as usize].is_portal = true;
        }
        portals.iter().for_each(|portal| routes.mark_circular_slides(portal));
        routes.order = routes.sweep_order(terrain.lanes, &planes);
        Ok(routes)
    }

    /// Follows each lane from its first cell. The cells of a loop are left in lane -1.
    #[inline(never)]
    pub(super) fn laid_out(terrain: &Terrain, next: &Grid<Option<Pos>>, planes: &Planes) -> Self {
        let (ground, straight) = (&terrain.ground, terrain.lanes);
        let mut is_first = next.map(|_| true);
        next.iter().flatten().for_each(|&at| is_first[at] = false);
        let is_floor = |at| ground.get(at).is_some_and(|it| !it.is_hole);
        let stop = |at, depth: usize| {
            let (index, pull) = (planes.index(at) as u32, terrain.pull_at(at));
            let (next, slides) = (depth as i32 + 1, [Slide::Barred; 2]);
            let mut stop = Stop { at, index, next, pull, is_portal: false, slides };
            for (to, slide) in stop.diagonals().into_iter().zip(&mut stop.slides) {
                let is_open = is_floor(at) && is_floor(to) && !terrain.edges.bars(planes, at, to);
                if is_open && terrain.pull_at(to) == pull {
                    *slide = Slide::Open;
                }
            }
            stop
        };
        let (mut stops, mut starts) = (alloc::vec![stop(OUTSIDE, 0)], alloc::vec![1]);
        let mut places = next.map(|_| LanePos { lane: -1, depth: 0 });
        let length = straight.length();
        let cells =
            (0..next.len() as i32).map(|index| straight.pos(index / length, index % length));
        for (lane, first) in (0..).zip(cells.filter(|&at| is_first[at])) {
            for at in core::iter::successors(Some(first), |&at| next[at]) {
                places[at] = LanePos { lane, depth: stops.len() as i32 };
                stops.push(stop(at, stops.len()));
            }
            stops.push(stops[0]);
            starts.push(stops.len() as i32);
        }
        let longest = starts.windows(2).map(|pair| pair[1] - pair[0] - 1).max().unwrap_or(0);
        Self { stops, places, starts, order: Vec::new(), precedence: Vec::new(), longest }
    }

    /// Marks the slides that lead straight to `portal` from a cell that its tiles can reach.
    fn mark_circular_slides(&mut self, portal: &Portal) {
        let entry = self.places[portal.from];
        let mut first = entry.depth;
        while first > self.span(entry.lane).start && !self.stop(first - 1).is_portal {
            first -= 1;
        }
        let (mut is_reached, mut open) = (self.places.map(|_| false), alloc::vec![portal.to]);
        while let Some(at) = open.pop() {
            if core::mem::replace(&mut is_reached[at], true) {
                continue;
            }
            open.extend(self.onward(at, true).into_iter().flatten());
            let leads_in = |to| {
                self.places.get(to).is_some_and(|to| (first..=entry.depth).contains(&to.depth))
            };
            let stop = &mut self.stops[self.places[at].depth as usize];
            for (leads_in, slide) in
                stop.diagonals().map(leads_in).into_iter().zip(&mut stop.slides)
            {
                if leads_in && *slide == Slide::Open {
                    *slide = Slide::Circular;
                }
            }
        }
    }

    /// The cells with the fewest portals ahead come first, and among them those downstream.
    fn sweep_order(&self, straight: Lanes, planes: &Planes) -> Vec<Visit> {
        let (mut keyed, mut portals_ahead) = (Vec::with_capacity(self.places.len()), 0_u8);
        for stop in self.stops.iter().rev() {
            if stop.at == OUTSIDE {
                portals_ahead = 0;
                continue;
            }
            portals_ahead += u8::from(stop.is_portal);
            let LanePos { lane, depth } = straight.locate(stop.at);
            keyed.push((portals_ahead, -depth, lane));
        }
        tiny_sort::unstable::sort(&mut keyed);
        keyed.iter().map(|&(_, up, lane)| self.visit(straight.pos(lane, -up), planes)).collect()
    }

    pub(super) fn visit(&self, at: Pos, planes: &Planes) -> Visit {
        let at = self.places[at];
        let (own, next) = (self.stop(at.depth), self.stop(at.depth + 1));
        let [left, right] = own.diagonals().map(|to| planes.index(to) as u32);
        Visit { at, indices: [own.index, next.index, left, right] }
    }

    #[inline(always)]
    pub(super) fn stop(&self, depth: i32) -> &Stop {
        &self.stops[depth as usize]
    }

    /// The depths of a lane's cells.
    #[inline]
    pub(super) fn span(&self, lane: i32) -> core::ops::Range<i32> {
        self.starts[lane as usize]..self.starts[lane as usize + 1] - 1
    }

    #[inline]
    pub(super) fn locate(&self, at: Pos) -> LanePos {
        self.places[at]
    }

    /// The number of lanes, and the most cells in one.
    pub(super) fn extent(&self) -> (usize, i32) {
        (self.starts.len() - 1, self.longest)
    }

    /// The slides from a cell that are not barred, the preferred one first.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub(super) fn slides(
        &self,
        depth: i32,
    ) -> impl DoubleEndedIterator<Item = (Pos, Slide)> + use<> {
        let stop = self.stop(depth);
        let sides = stop.diagonals().into_iter().zip(stop.slides);
        sides.filter(|&(_, slide)| slide != Slide::Barred)
    }

    /// Where a tile at `at` could go next if there were room.
    pub(super) fn onward(&self, at: Pos, may_slide: bool) -> [Option<Pos>; 3] {
        let depth = self.places[at].depth;
        let below = Some(self.stop(self.stop(depth).next).at).filter(|&below| below != OUTSIDE);
        let mut slides = self.slides(depth).map(|(to, _)| to).filter(|_| may_slide);
        [below, slides.next(), slides.next()]
    }

    /// The cell before `at` in its lane, and the one that its tile falls to.
    pub(super) fn above_and_below(&self, at: Pos) -> [Pos; 2] {
        let depth = self.places[at].depth;
        [self.stop(depth - 1).at, self.stop(self.stop(depth).next).at]
    }

    /// Whether a tile at `at` falls into the cell that is next to it.
    pub(super) fn falls_straight(&self, at: Pos) -> bool {
        let depth = self.places[at].depth;
        !self.stop(depth).is_portal && self.stop(depth + 1).at != OUTSIDE
    }

    /// Tells of each portal and corner that a tile passes as it falls from one depth to another.
    pub(in crate::cascade) fn tell_way<T, N>(
        &self,
        [mut depth, end]: [i32; 2],
        events: &mut (impl Sink<Event<T, N>> + ?Sized),
    ) {
        while depth != end {
            let here = self.stop(depth);
            let next = self.stop(here.next);
            depth = here.next;
            if here.is_portal {
                let from = Point::on_border(here.at, here.pull);
                events.emit(Event::Portal {
                    from,
                    to: Point::on_border(next.at, next.pull.opposite()),
                });
            } else if next.pull != here.pull && depth != end {
                events.emit(Event::Waypoint(next.at.into()));
            }
        }
    }
}

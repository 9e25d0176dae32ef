//! The lanes that tiles fall along, once walls have cut them and portals have joined them.
//!
//! All lanes are laid end to end in one list, with a stop outside the board between them. A cell's
//! depth is its place in that list, so the cell below is always the next, even through a portal:
//!
//! ```text
//! a c     With a portal from b to c and a wall between c and d,
//! b d     the list is  . a b c . d .
//! ```

use alloc::vec::Vec;

use super::Ground;
use super::edges::{Edges, step_bit};
use super::planes::Planes;
use crate::cascade::{Portal, SetupError};
use crate::event::Point;
use crate::grid::{Direction, Grid, Pos};
use crate::pass::{LanePos, Lanes};

/// The most cells that portals may join into one lane. It bounds the fall of one tile.
const MAX_LANE: i32 = 2_048;

const OUTSIDE: Pos = Pos::new(-1, -1);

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
    pub is_source: bool,
    /// Whether the next stop is reached through a portal.
    is_portal: bool,
    /// To the lane on either side.
    slides: [Slide; 2],
}

/// A cell in a sweep, with the indices in the board's planes of it and the next in its lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Visit {
    pub at: LanePos,
    pub indices: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Routes {
    straight: Lanes,
    pull: Direction,
    pub(super) stops: Vec<Stop>,
    places: Grid<LanePos>,
    /// The depth of each lane's first cell, and what that of a further lane would be.
    starts: Vec<i32>,
    /// The cells with the fewest portals ahead come first, and among them those downstream. So no
    /// tile is in the way of one that falls later in a sweep.
    pub(super) order: Vec<Visit>,
    longest: i32,
}

impl Routes {
    /// No two portals may share a `from` or a `to`.
    #[inline(never)]
    pub(super) fn new(
        ground: &Grid<Ground>,
        pull: Direction,
        edges: &Edges,
        portals: &[Portal],
    ) -> Result<Self, SetupError> {
        let (straight, planes) =
            (Lanes::new(ground, pull), Planes::new(ground.width(), ground.height()));
        let is_open = |from: Pos, to: Pos| {
            let step = step_bit([to.x - from.x, to.y - from.y]);
            ground.contains(to) && edges.barred(planes.index(from)) & step == 0
        };
        let mut next = ground.map(|_| None);
        ground.positions().for_each(|at| next[at] = is_open(at, at + pull).then(|| at + pull));
        for portal in portals.iter().filter(|portal| ground.contains(portal.to - pull)) {
            next[portal.to - pull] = None;
        }
        portals.iter().for_each(|portal| next[portal.from] = Some(portal.to));

        let mut routes = Self::laid_out(straight, pull, &next, &planes);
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
        for stop in routes.stops.iter_mut().filter(|stop| stop.at != OUTSIDE) {
            let from = stop.at;
            let can_slide = |to| is_open(from, to) && !ground[from].is_hole && !ground[to].is_hole;
            let slide = |to| if can_slide(to) { Slide::Open } else { Slide::Barred };
            stop.slides = diagonals(straight, from).map(slide);
            stop.is_source = ground[from].spawner.is_some();
        }
        portals.iter().for_each(|portal| routes.mark_circular_slides(portal));
        routes.order = routes.sweep_order();
        Ok(routes)
    }

    /// Follows each lane from its first cell. The cells of a loop are left in lane -1.
    #[inline(never)]
    fn laid_out(
        straight: Lanes,
        pull: Direction,
        next: &Grid<Option<Pos>>,
        planes: &Planes,
    ) -> Self {
        let mut is_first = next.map(|_| true);
        next.iter().flatten().for_each(|&at| is_first[at] = false);
        let stop = |at| Stop {
            at,
            index: planes.index(at) as u32,
            is_source: false,
            is_portal: false,
            slides: [Slide::Barred; 2],
        };
        let (mut stops, mut starts) = (alloc::vec![stop(OUTSIDE)], alloc::vec![1]);
        let mut places = next.map(|_| LanePos { lane: -1, depth: 0 });
        let length = straight.length();
        let cells =
            (0..next.len() as i32).map(|index| straight.pos(index / length, index % length));
        for (lane, first) in (0..).zip(cells.filter(|&at| is_first[at])) {
            for at in core::iter::successors(Some(first), |&at| next[at]) {
                places[at] = LanePos { lane, depth: stops.len() as i32 };
                stops.push(stop(at));
            }
            stops.push(stop(OUTSIDE));
            starts.push(stops.len() as i32);
        }
        let longest = starts.windows(2).map(|pair| pair[1] - pair[0] - 1).max().unwrap_or(0);
        Self { straight, pull, stops, places, starts, order: Vec::new(), longest }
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
            let sides = diagonals(self.straight, at).map(leads_in);
            let slides = &mut self.stops[self.places[at].depth as usize].slides;
            for (slide, leads_in) in slides.iter_mut().zip(sides) {
                if leads_in && *slide == Slide::Open {
                    *slide = Slide::Circular;
                }
            }
        }
    }

    fn sweep_order(&self) -> Vec<Visit> {
        let (mut keyed, mut portals_ahead) = (Vec::with_capacity(self.places.len()), 0_u8);
        for stop in self.stops.iter().rev() {
            if stop.at == OUTSIDE {
                portals_ahead = 0;
                continue;
            }
            portals_ahead += u8::from(stop.is_portal);
            let LanePos { lane, depth } = self.straight.locate(stop.at);
            keyed.push((portals_ahead, -depth, lane));
        }
        tiny_sort::unstable::sort(&mut keyed);
        let places = keyed.iter().map(|&(_, up, lane)| self.places[self.straight.pos(lane, -up)]);
        let indices = |at: LanePos| [at, at.below()].map(|at| self.stop(at.depth).index);
        places.map(|at| Visit { at, indices: indices(at) }).collect()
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
        let sides = diagonals(self.straight, stop.at).into_iter().zip(stop.slides);
        sides.filter(|&(_, slide)| slide != Slide::Barred)
    }

    /// Where a tile at `at` could go next if there were room.
    pub(super) fn onward(&self, at: Pos, may_slide: bool) -> [Option<Pos>; 3] {
        let depth = self.places[at].depth;
        let below = Some(self.stop(depth + 1).at).filter(|&below| below != OUTSIDE);
        let mut slides = self.slides(depth).map(|(to, _)| to).filter(|_| may_slide);
        [below, slides.next(), slides.next()]
    }

    /// The cell so many places further down the lane of `at`, where `by` is 1 or -1.
    pub(super) fn along(&self, at: Pos, by: i32) -> Pos {
        self.stop(self.places[at].depth + by).at
    }

    /// Whether a tile at `at` falls into the cell that is next to it.
    pub(super) fn falls_straight(&self, at: Pos) -> bool {
        let depth = self.places[at].depth;
        !self.stop(depth).is_portal && self.stop(depth + 1).at != OUTSIDE
    }

    /// The two ends of each portal between two cells of a lane.
    pub(super) fn portals(&self, from: LanePos, to: LanePos) -> impl Iterator<Item = [Point; 2]> {
        let pairs = self.stops[from.depth as usize..=to.depth as usize].windows(2);
        pairs.filter(|pair| pair[0].is_portal).map(|pair| {
            [
                Point::on_border(pair[0].at, self.pull),
                Point::on_border(pair[1].at, self.pull.opposite()),
            ]
        })
    }
}

/// The two cells that a tile at `at` might slide to, the preferred one first.
#[cfg_attr(not(target_os = "none"), inline)]
fn diagonals(lanes: Lanes, at: Pos) -> [Pos; 2] {
    lanes.locate(at).diagonals().map(|to| lanes.pos(to.lane, to.depth))
}

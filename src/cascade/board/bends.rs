//! Laying the lanes of a board whose cells differ in their gravity.
//!
//! Each cell leads to at most one other, so without loops the cells form trees. Where branches
//! meet, the one that comes straight on keeps the lane, and the others are side lanes that end there:
//!
//! ```text
//! v v     a b     One lane is  a c d.
//! > >     c d     The other is  b,  which merges into it at d.
//! ```

use alloc::vec::Vec;

use super::planes::Planes;
use super::routes::{MAX_LANE, OUTSIDE, Routes, Slide, Visit};
use super::{Inlet, Terrain};
use crate::cascade::SetupError;
use crate::cascade::on_demand::OnDemand;
use crate::grid::{Direction, Grid, Pos};
use crate::pass::Lanes;

/// For each cell, the one that its tile falls to.
type Links = Grid<Option<Pos>>;

/// How many cells a tile has ahead of it, and at how many of them it comes in from a side lane.
type Distance = (i32, i32);

impl Terrain {
    /// Gives a bare terrain the gravity of each cell. Holes and walls take that of most cells.
    pub fn set_pulls(&mut self, mut pulls: Grid<Direction>) {
        let commonest = self.even_out(&mut pulls).unwrap_or(self.pull);
        (self.pull, self.pulls) = (commonest, pulls);
        self.lanes = Lanes::new(&self.ground, commonest);
    }

    /// Writes the gravity of each cell in the one way that a terrain keeps it, and gives the commonest.
    pub fn even_out(&self, pulls: &mut Grid<Direction>) -> Option<Direction> {
        let mut counts = [0_usize; 4];
        for (&pull, ground) in pulls.iter().zip(&self.ground) {
            counts[pull as usize] += usize::from(ground.is_open());
        }
        // Of equals it takes the last.
        let ways = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];
        let ways = ways.into_iter().filter(|&way| counts[way as usize] > 0);
        let commonest = ways.clone().max_by_key(|&way| counts[way as usize]);
        match commonest.filter(|_| ways.count() > 1) {
            Some(way) => {
                let closed = pulls.iter_mut().zip(&self.ground).filter(|it| !it.1.is_open());
                closed.for_each(|(pull, _)| *pull = way);
            }
            None => *pulls = Grid::default(),
        }
        commonest
    }

    /// Lays lanes of any shape. One that circles or is too long is cut, and the error says where.
    pub fn lay_bent(&mut self) -> Result<(), SetupError> {
        let planes = Planes::new(self.ground.width(), self.ground.height());
        let mut links = self.links(&planes);
        let circle = self.cut_circles(&mut links);
        let mut main = self.main_lanes(&links);
        let (distances, too_long) = measure(&mut links, &mut main);

        let (mut routes, mut inflows) = (Routes::laid_out(self, &main, &planes), Vec::new());
        for (from, to) in links.enumerate().filter_map(|(from, &to)| Some((from, to?))) {
            let [depth, next] = [from, to].map(|at| routes.locate(at).depth);
            routes.stops[depth as usize].next = next;
            inflows.extend(main[from].is_none().then_some([to, from]));
        }
        for portal in self.site.portals.iter().filter(|it| links[it.from].is_some()) {
            let depth = routes.locate(portal.from).depth;
            routes.stops[depth as usize].is_portal = true;
        }
        tiny_sort::unstable::sort(&mut inflows);
        routes.order = routes.order_and_bar_slides(&inflows, &planes);
        if !inflows.is_empty() {
            let mut cells = Vec::from_iter(links.positions().filter(|&at| links[at].is_some()));
            tiny_sort::unstable::sort_by_key(&mut cells, |&at| (distances[at], at));
            routes.precedence = cells.iter().map(|&at| routes.locate(at).depth).collect();
            self.code = OnDemand::linked();
        }
        self.mark_ends(&links, &routes);
        self.routes = Some(routes);
        self.finish(&inflows);

        let misplaced = |at, why| Err(SetupError::Misplaced { field: "gravity", at, why });
        match (circle, too_long) {
            (Some(at), _) => misplaced(at, "is in a loop: what falls out of it comes back to it"),
            (_, Some(at)) => misplaced(at, "is in a lane of over 2,048 cells"),
            _ => Ok(()),
        }
    }

    /// The cells from `at` on in one direction, without it and without holes.
    fn floors(&self, at: Pos, way: Direction) -> impl Iterator<Item = Pos> {
        let line = core::iter::successors(Some(at + way), move |&at| Some(at + way));
        line.take_while(|&at| self.ground.contains(at)).filter(|&at| !self.ground[at].is_hole)
    }

    /// A hole is in no lane, so a tile that passes it keeps its direction, and two lanes may cross there.
    fn links(&self, planes: &Planes) -> Links {
        let (ground, mut links) = (&self.ground, self.ground.map(|_| None));
        let mut is_portal_end = ground.map(|_| false);
        self.site.portals.iter().for_each(|portal| is_portal_end[portal.to] = true);
        for from in ground.positions().filter(|&at| !ground[at].is_hole) {
            let pull = self.pull_at(from);
            links[from] = self.floors(from, pull).next().filter(|&to| {
                let mut passed = core::iter::successors(Some(from), |&at| Some(at + pull))
                    .take_while(|&at| at != to);
                // A wall has no gravity of its own, so no lane bends or merges at one.
                let may_turn = ground[from].is_open() && ground[to].is_open();
                let beyond = self.pull_at(to);
                (beyond == pull || may_turn && beyond != pull.opposite())
                    && !is_portal_end[to]
                    && !passed.any(|at| self.edges.bars(planes, at, at + pull))
            });
        }
        self.site.portals.iter().for_each(|portal| links[portal.from] = Some(portal.to));
        links
    }

    /// Opens each circle before a wall in it, or else before its first cell in reading order. Gives
    /// that cell for one without a wall.
    fn cut_circles(&self, links: &mut Links) -> Option<Pos> {
        let (mut reached_from, mut found) = (links.map(|_| OUTSIDE), None);
        for start in links.positions() {
            let mut here = Some(start);
            while let Some(at) = here.filter(|&at| reached_from[at] == OUTSIDE) {
                (reached_from[at], here) = (start, links[at]);
            }
            let Some(entry) = here.filter(|&at| reached_from[at] == start) else { continue };
            let circle =
                core::iter::successors(Some(entry), |&at| links[at].filter(|&to| to != entry));
            let steps = circle.filter_map(|from| Some((from, links[from]?)));
            if let Some((from, to)) = steps.min_by_key(|&(_, to)| (!self.ground[to].is_wall, to)) {
                links[from] = None;
                found = found.or(Some(to).filter(|&at| !self.ground[at].is_wall));
            }
        }
        found
    }

    /// The links but those of side lanes. Where none comes straight on, the main lane is the first
    /// in reading order.
    fn main_lanes(&self, links: &Links) -> Links {
        let mut feeders = links.map(|_| None);
        for (from, to) in links.enumerate().filter_map(|(from, &to)| Some((from, to?))) {
            if feeders[to].is_none() || self.pull_at(from) == self.pull_at(to) {
                feeders[to] = Some(from);
            }
        }
        let mut main = links.map(|_| None);
        feeders.enumerate().for_each(|(to, from)| from.iter().for_each(|&at| main[at] = Some(to)));
        main
    }

    /// Marks the default spawners and exits, and lists the inlets. As on a straight board, a lane
    /// that a wall only interrupts has neither at that wall.
    fn mark_ends(&mut self, links: &Links, routes: &Routes) {
        let mut is_fed = links.map(|_| false);
        links.iter().flatten().for_each(|&at| is_fed[at] = true);
        for at in links.positions() {
            let (ground, pull) = (self.ground[at], self.pull_at(at));
            if !ground.is_open() {
                continue;
            }
            let behind = self.floors(at, pull.opposite()).next();
            let is_first = !is_fed[at]
                && behind.is_none_or(|it| self.ground[it].is_open() && self.pull_at(it) != pull);
            let ahead = self.floors(at, pull).find(|&it| self.ground[it].is_open());
            let is_last = links[at].is_none_or(|to| self.ground[to].is_wall)
                && ahead.is_none_or(|it| self.pull_at(it) != pull);
            let spawner = ground.spawner.or(self.site.default_spawner.filter(|_| is_first));
            self.ground[at].spawner = spawner;
            self.ground[at].is_exit |= is_last && self.site.has_default_exits;
            let (at, is_outermost) = (routes.locate(at), behind.is_none());
            self.inlets.extend(spawner.map(|spawner| Inlet { at, spawner, is_outermost }));
        }
    }
}

/// The distance of each cell, and the first at which a lane had to be cut for its length.
fn measure(links: &mut Links, main: &mut Links) -> (Grid<Option<Distance>>, Option<Pos>) {
    let (mut distances, mut way, mut cut) = (links.map(|_| None), Vec::new(), None);
    for start in links.positions() {
        let onward = core::iter::successors(Some(start), |&at| links[at]);
        way.extend(onward.take_while(|&at| distances[at].is_none()));
        while let Some(at) = way.pop() {
            distances[at] = Some(match links[at].and_then(|to| distances[to]) {
                Some((cells, _)) if cells + 1 == MAX_LANE => {
                    (links[at], main[at], cut) = (None, None, cut.or(Some(at)));
                    (0, 0)
                }
                Some((cells, merges)) => (cells + 1, merges + i32::from(main[at].is_none())),
                None => (0, 0),
            });
        }
    }
    (distances, cut)
}

impl Routes {
    /// Orders the cells so that each comes after all that its tile can fall or slide to. Where slides
    /// could take a tile round in a circle there is no such order, so some of them are barred.
    fn order_and_bar_slides(&mut self, inflows: &[[Pos; 2]], planes: &Planes) -> Vec<Visit> {
        let mut is_done = alloc::vec![false; planes.len()];
        // The cells from which a tile falls to one that is done, and those of them to look at again.
        let cells = self.stops.iter().filter(|stop| stop.at != OUTSIDE);
        let ends = cells.filter(|stop| self.stop(stop.next).at == OUTSIDE).map(|stop| stop.at);
        let (mut open, mut waiting, mut order) = (Vec::from_iter(ends), Vec::new(), Vec::new());
        let mut is_waiting = is_done.clone();
        while let Some((at, must_go)) =
            open.pop().map(|at| (at, false)).or_else(|| Some((waiting.pop()?, true)))
        {
            let (depth, index) = (self.locate(at).depth, planes.index(at));
            let is_later = |to| !is_done[planes.index(to)];
            if is_done[index] {
                continue;
            } else if !must_go && self.slides(depth).any(|(to, _)| is_later(to)) {
                waiting.extend((!core::mem::replace(&mut is_waiting[index], true)).then_some(at));
                continue;
            }
            let stop = &mut self.stops[depth as usize];
            let sides = stop.diagonals().into_iter().zip(&mut stop.slides);
            sides.filter(|it| is_later(it.0)).for_each(|(_, slide)| *slide = Slide::Barred);
            let sliders = stop.diagonals().map(|to| to - stop.pull - stop.pull);
            is_done[index] = true;
            order.push(self.visit(at, planes));

            open.extend(sliders.into_iter().filter(|&from| is_waiting[planes.index(from)]));
            open.extend(Some(self.stop(depth - 1).at).filter(|&from| from != OUTSIDE));
            open.extend(side_lanes(inflows, at));
        }
        order
    }
}

/// The last cell of each side lane that merges at `at`.
pub(super) fn side_lanes(inflows: &[[Pos; 2]], at: Pos) -> impl Iterator<Item = Pos> {
    let later = &inflows[inflows.partition_point(|it| it[0] < at)..];
    later.iter().take_while(move |it| it[0] == at).map(|it| it[1])
}

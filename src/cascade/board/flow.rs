//! The board as falling tiles see it.

use alloc::vec::Vec;

use super::Board;
use super::detours::Detours;
use super::planes::{Planes, TOPS, flag, flagged, role};
use crate::event::{Event, Sink};
use crate::grid::{Direction, Grid, Pos};
use crate::pass::{self, LanePos, Lanes, Role, Settled, Slope};

/// Turns a lane and a depth into an index without a branch on the direction of gravity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Strides {
    first: usize,
    lane: isize,
    depth: isize,
}

impl Strides {
    /// Those of a board's planes, and of its tiles.
    pub fn of(lanes: Lanes, planes: &Planes, width: usize) -> [Self; 2] {
        let in_tiles = |at: Pos| at.y as isize * width as isize + at.x as isize;
        [Self::new(lanes, |at| planes.index(at) as isize), Self::new(lanes, in_tiles)]
    }

    /// `index` must be linear.
    fn new(lanes: Lanes, index: impl Fn(Pos) -> isize) -> Self {
        let [first, beside, below] = [(0, 0), (1, 0), (0, 1)].map(|(a, b)| index(lanes.pos(a, b)));
        Self { first: first as usize, lane: beside - first, depth: below - first }
    }

    #[inline(always)]
    fn index(self, at: LanePos) -> usize {
        self.first
            .wrapping_add_signed(at.lane as isize * self.lane + at.depth as isize * self.depth)
    }
}

impl Slope for Board {
    #[inline]
    fn lanes(&self) -> Lanes {
        self.terrain().lanes
    }

    #[inline(always)]
    fn role(&self, at: LanePos) -> Role {
        role(self.planes.flags[self.plane_strides.index(at)])
    }

    #[inline]
    fn is_source(&self, at: LanePos) -> bool {
        self.terrain().ground.as_slice()[self.tile_strides.index(at)].spawner.is_some()
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn carry(&mut self, from: LanePos, to: LanePos) {
        let [start, end] = [from, to].map(|at| self.tile_strides.index(at));
        let tiles = self.tiles.as_mut_slice();
        tiles[end] = tiles[start].take();
        let [start, end] = [from, to].map(|at| self.plane_strides.index(at));
        self.planes.carry(start, end, self.flags_under);
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn next_unsettled(&self, mut at: LanePos, end: i32) -> Option<LanePos> {
        // Only where the lanes are columns are their cells side by side in a word.
        while at.lane < end && self.plane_strides.lane == 1 {
            let (here, below) =
                (self.plane_strides.index(at), self.plane_strides.index(at.below()));
            let flags = |index| self.planes.flag_word(index);
            let straight = flags(below);
            let mut room = flagged(straight, flag::EMPTY) | flagged(straight, flag::HOLE);
            if self.may_slide() {
                room |= flagged(flags(below - 1) | flags(below + 1), flag::EMPTY);
            }
            match flagged(flags(here), flag::LOOSE) & room & TOPS {
                0 => at.lane += 8,
                movers => {
                    at.lane += movers.trailing_zeros() as i32 / 8;
                    break;
                }
            }
        }
        (at.lane < end).then_some(at)
    }
}

impl Board {
    /// Whether some cell may be out of reach of a straight fall, so that tiles slide into it.
    #[inline]
    fn may_slide(&self) -> bool {
        let terrain = self.terrain();
        terrain.site.slides && (self.fixed_cells > 0 || !terrain.is_fed_straight)
    }

    /// Lets the tiles fall and, if `slides` and the level allow, slide.
    #[inline]
    pub(in crate::cascade) fn fall<T, N>(
        &mut self,
        slides: bool,
        events: &mut impl Sink<Event<T, N>>,
    ) -> Settled {
        let (terrain, stays) = (&*self.terrain, self.flags_under);
        if let Some(routes) = &terrain.routes {
            let (tiles, planes) = (&mut self.tiles, &mut self.planes);
            let (straight, ground) = (terrain.lanes, &terrain.ground);
            let slope = &mut Detours { straight, routes, tiles, planes, ground, stays };
            return pass::settle_winding(slope, slides && terrain.site.slides, events);
        }
        if events.is_listening() && !terrain.site.slides {
            return pass::settle_by_lane(self, events);
        }
        pass::settle(self, slides && self.may_slide(), events)
    }

    /// The role of a place in the lanes, as the inlets count them.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(in crate::cascade) fn role_in_lane(&self, at: LanePos) -> Role {
        match &self.terrain().routes {
            Some(routes) => role(self.planes.flags[routes.stop(at.depth).index as usize]),
            None => self.role(at),
        }
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    pub(in crate::cascade) fn role_at(&self, at: Pos) -> Role {
        role(self.planes.flags[self.planes.index(at)])
    }

    pub(in crate::cascade) fn has_gap(&self) -> bool {
        self.planes.words().any(|index| flagged(self.planes.flag_word(index), flag::EMPTY) != 0)
    }

    /// Each cell that has a spawner, in reading order.
    pub(in crate::cascade) fn spawners(&self) -> impl Iterator<Item = (Pos, u8)> {
        self.terrain().ground.enumerate().filter_map(|(at, ground)| Some((at, ground.spawner?)))
    }

    /// Where a tile at `at` could go next if there were room, which may be just outside the board.
    pub(in crate::cascade) fn onward(&self, at: Pos) -> impl Iterator<Item = Pos> + use<> {
        let (terrain, from) = (self.terrain(), self.lanes().locate(at));
        if let Some(routes) = &terrain.routes {
            return routes.onward(at, terrain.site.slides).into_iter().flatten();
        }
        let mut slides =
            self.slides_from(from).filter(|_| terrain.site.slides).map(|to| self.pos(to));
        let mut onward = [Some(at + terrain.pull), slides.next(), slides.next()];
        // Seeds depend on this order, which is clockwise from the pull.
        if matches!(terrain.pull, Direction::Up | Direction::Right) {
            onward.swap(1, 2);
        }
        onward.into_iter().flatten()
    }

    /// The cells where a new tile could stop, if it may only travel through those that `admit` it.
    pub(in crate::cascade) fn reach(&self, admits: impl Fn(Pos) -> bool) -> Grid<bool> {
        let mut passed = self.tiles.map(|_| false);
        let mut open: Vec<Pos> = self.spawners().map(|(at, _)| at).collect();
        while let Some(at) = open.pop() {
            if passed.get(at) == Some(&false) && admits(at) {
                passed[at] = true;
                open.extend(self.onward(at));
            }
        }
        let ground = &self.terrain().ground;
        passed.iter_mut().zip(ground).for_each(|(passed, ground)| *passed &= !ground.is_hole);
        passed
    }
}

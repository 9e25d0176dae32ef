//! A board with walls between cells, portals or gravity by cell, as falling tiles see it.

use super::Ground;
use super::planes::{Planes, flag, role};
use super::routes::{Routes, Slide};
use crate::cascade::Tile;
use crate::event::{Event, Sink};
use crate::grid::{Grid, Pos};
use crate::pass::{LanePos, Lanes, Role, Slope, Winding};

pub(super) struct Detours<'a> {
    pub straight: Lanes,
    pub routes: &'a Routes,
    pub tiles: &'a mut Grid<Option<Tile>>,
    pub planes: &'a mut Planes,
    pub ground: &'a Grid<Ground>,
    /// The flags that a cell keeps when its tile leaves.
    pub stays: u8,
}

impl Detours<'_> {
    /// Whether the stretch of lane that holds `at` begins with a spawner, so that nothing slides
    /// into it.
    fn is_below_source(&self, at: LanePos) -> bool {
        let upstream = (0..=at.depth).rev().map(|depth| LanePos { depth, ..at });
        let stretch = upstream.take_while(|&at| self.role(at) != Role::Fixed);
        stretch
            .filter(|&at| self.role(at) != Role::Hole)
            .last()
            .is_some_and(|at| self.is_source(at))
    }
}

impl Slope for Detours<'_> {
    fn lanes(&self) -> Lanes {
        self.straight
    }

    #[inline(always)]
    fn pos(&self, at: LanePos) -> Pos {
        self.routes.stop(at.depth).at
    }

    fn tell_way<T, N>(
        &self,
        [from, to]: [LanePos; 2],
        events: &mut (impl Sink<Event<T, N>> + ?Sized),
    ) {
        self.routes.tell_way([from.depth, to.depth], events);
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn role(&self, at: LanePos) -> Role {
        role(self.planes.flags[self.routes.stop(at.depth).index as usize])
    }

    #[inline]
    fn is_source(&self, at: LanePos) -> bool {
        self.ground.get(self.pos(at)).is_some_and(|ground| ground.spawner.is_some())
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn carry(&mut self, from: LanePos, to: LanePos) {
        let (from, to) = (self.routes.stop(from.depth), self.routes.stop(to.depth));
        self.tiles[to.at] = self.tiles[from.at].take();
        self.planes.carry(from.index as usize, to.index as usize, self.stays);
    }

    #[inline]
    fn slides_from(&self, from: LanePos) -> impl DoubleEndedIterator<Item = LanePos> {
        self.routes.slides(from.depth).filter_map(move |(to, slide)| {
            let is_empty = role(self.planes.flags[self.planes.index(to)]) == Role::Empty;
            let is_open = is_empty && (slide == Slide::Open || self.is_below_source(from));
            is_open.then(|| self.routes.locate(to))
        })
    }
}

impl Winding for Detours<'_> {
    fn extent(&self) -> (usize, i32) {
        self.routes.extent()
    }

    #[inline]
    fn span(&self, lane: i32) -> core::ops::Range<i32> {
        self.routes.span(lane)
    }

    #[inline(always)]
    fn next_in_sweep(&self, visited: &mut usize) -> Option<LanePos> {
        let flags = self.planes.flags.as_slice();
        let found = self.routes.order[*visited..].iter().position(|visit| {
            let [own, next, left, right] = visit.indices.map(|index| flags[index as usize]);
            let room = next & (flag::EMPTY | flag::HOLE) | (left | right) & flag::EMPTY;
            (room != 0) & (own & flag::LOOSE != 0)
        })?;
        *visited += found + 1;
        Some(self.routes.order[*visited - 1].at)
    }

    fn empty_cells(&self) -> impl Iterator<Item = LanePos> {
        self.planes.cells_with(flag::EMPTY).map(|at| self.routes.locate(at))
    }
}

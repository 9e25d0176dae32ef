//! A board with walls between cells or with portals, as falling tiles see it.

use super::planes::{Planes, role};
use super::routes::{Routes, Slide};
use crate::cascade::Tile;
use crate::event::Point;
use crate::grid::{Grid, Pos};
use crate::pass::{LanePos, Lanes, Role, Slope};

pub(super) struct Detours<'a> {
    pub straight: Lanes,
    pub routes: &'a Routes,
    pub tiles: &'a mut Grid<Option<Tile>>,
    pub planes: &'a mut Planes,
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

    fn portals(&self, from: LanePos, to: LanePos) -> impl Iterator<Item = [Point; 2]> {
        self.routes.portals(from, to)
    }

    #[inline(always)]
    fn role(&self, at: LanePos) -> Role {
        role(self.planes.flags[self.planes.index(self.pos(at))])
    }

    #[inline]
    fn is_source(&self, at: LanePos) -> bool {
        self.routes.stop(at.depth).is_source
    }

    #[inline]
    fn carry(&mut self, from: LanePos, to: LanePos) {
        let [from, to] = [from, to].map(|at| self.pos(at));
        self.tiles.swap(from, to);
        self.planes.carry(self.planes.index(from), self.planes.index(to), self.stays);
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

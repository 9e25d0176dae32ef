//! The shape of a board, and the lanes that its gravity and its walls make of it.
//!
//! Copies of a game share it. A move that turns gravity or snaps a rope puts another in its place.

use alloc::vec::Vec;

use super::edges::Edges;
use super::routes::Routes;
use super::way_out::WayOut;
use crate::cascade::level::FixtureLink;
use crate::cascade::on_demand::OnDemand;
use crate::cascade::{Portal, SetupError};
use crate::grid::{Direction, Grid, Pos};
use crate::pass::{LanePos, Lanes};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ground {
    pub is_hole: bool,
    /// As the level draws it.
    pub is_wall: bool,
    pub is_exit: bool,
    pub is_belt: bool,
    pub spawner: Option<u8>,
}

impl Ground {
    #[inline]
    pub const fn is_open(self) -> bool {
        !(self.is_hole || self.is_wall)
    }
}

/// A cell where new tiles come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Inlet {
    /// Its place on the routes, if the board has them.
    pub at: LanePos,
    pub spawner: u8,
    /// Whether only holes lie between it and the edge, so that tiles fall in from outside.
    pub is_outermost: bool,
}

/// What a level says of its terrain that no move changes, apart from the cells themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Site {
    pub slides: bool,
    /// The spawner that takes the first cell of each lane, and lists no cells of its own.
    pub default_spawner: Option<u8>,
    /// Whether the last cell of each lane is an exit, and no other.
    pub has_default_exits: bool,
    pub portals: Vec<Portal>,
    /// Every cell of each conveyor, and the cell that its last tile goes to.
    pub conveyors: Vec<Vec<Pos>>,
    pub outlets: Vec<Pos>,
    /// If the level has edges, portals or conveyors.
    pub(in crate::cascade) fixture: Option<FixtureLink>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Terrain {
    pub site: Site,
    pub ground: Grid<Ground>,
    /// The gravity of most cells.
    pub pull: Direction,
    /// That of each cell. It has no cells where all agree.
    pub pulls: Grid<Direction>,
    pub edges: Edges,
    pub lanes: Lanes,
    /// Lane by lane, and from upstream in each. That is the order in which they draw.
    pub inlets: Vec<Inlet>,
    /// In reading order.
    pub exits: Vec<Pos>,
    /// Whether every lane is fed from its very top.
    pub is_fed_straight: bool,
    /// The lanes of a board with walls between cells, with portals, or with gravity by cell.
    pub routes: Option<Routes>,
    /// It is linked where lanes merge, since it takes further code to fall along those.
    pub(in crate::cascade) code: OnDemand,
    pub way_out: WayOut,
}

impl Terrain {
    /// One whose lanes have yet to be laid. `ground` has no default spawners or exits.
    pub fn bare(site: Site, ground: Grid<Ground>, pull: Direction, edges: Edges) -> Self {
        Self {
            site,
            lanes: Lanes::new(&ground, pull),
            ground,
            pull,
            pulls: Grid::default(),
            edges,
            inlets: Vec::new(),
            exits: Vec::new(),
            is_fed_straight: false,
            routes: None,
            code: OnDemand::UNLINKED,
            way_out: WayOut::default(),
        }
    }

    /// Lays the lanes of a board with one gravity. After an error it is still bare.
    #[inline(never)]
    pub fn lay_straight(&mut self) -> Result<(), SetupError> {
        let has_routes = !(self.edges.list.is_empty() && self.site.portals.is_empty());
        if let Some(FixtureLink(code)) = self.site.fixture.filter(|_| has_routes) {
            self.routes = Some((code.route)(self)?);
        }
        let (site, ground, lanes) = (&self.site, &mut self.ground, self.lanes);
        for lane in lanes.all() {
            let mut cells = (0..lanes.length()).map(|depth| lanes.pos(lane, depth));
            let last = cells.clone().rfind(|&at| ground[at].is_open());
            if let Some(at) = last.filter(|&at| site.portals.iter().all(|it| it.from != at)) {
                ground[at].is_exit |= site.has_default_exits;
            }
            let first = cells.find(|&at| !ground[at].is_hole);
            if let Some(at) = first.filter(|&at| site.portals.iter().all(|it| it.to != at)) {
                ground[at].spawner = ground[at].spawner.or(site.default_spawner);
            }
            let (routes, mut is_outermost) = (self.routes.as_ref(), true);
            for depth in 0..lanes.length() {
                let pos = lanes.pos(lane, depth);
                let at = routes.map_or(LanePos { lane, depth }, |it| it.locate(pos));
                let spawner = ground[pos].spawner;
                self.inlets.extend(spawner.map(|spawner| Inlet { at, spawner, is_outermost }));
                is_outermost &=
                    ground[pos].is_hole && routes.is_none_or(|it| it.falls_straight(pos));
            }
        }
        self.is_fed_straight = lanes.all().all(|lane| ground[lanes.pos(lane, 0)].spawner.is_some());
        self.finish(&[]);
        Ok(())
    }

    /// `inflows` are the cells where lanes merge, each with the last of a side lane, in order.
    pub(super) fn finish(&mut self, inflows: &[[Pos; 2]]) {
        tiny_sort::unstable::sort_by_key(&mut self.inlets, |inlet| inlet.at);
        self.exits = self.ground.positions().filter(|&at| self.ground[at].is_exit).collect();
        self.way_out = WayOut::new(self, inflows);
    }

    /// Whether its cells differ in their gravity.
    #[inline]
    pub fn is_bent(&self) -> bool {
        !self.pulls.is_empty()
    }

    /// Whether some cell has two lanes that lead into it.
    #[inline]
    pub const fn has_merges(&self) -> bool {
        self.code.0.is_some()
    }

    #[inline]
    pub fn pull_at(&self, at: Pos) -> Direction {
        self.pulls.get(at).copied().unwrap_or(self.pull)
    }

    /// The cell at a place in the lanes, as the inlets count them.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn pos(&self, at: LanePos) -> Pos {
        match &self.routes {
            Some(routes) => routes.stop(at.depth).at,
            None => self.lanes.pos(at.lane, at.depth),
        }
    }

    /// The cell before `at` in its lane, and the one that its tile falls to. Either may be through
    /// a portal. Where lanes merge, the first is that of the main one.
    pub fn above_and_below(&self, at: Pos) -> [Option<Pos>; 2] {
        let [above, below] = match &self.routes {
            Some(routes) => routes.above_and_below(at),
            None => [at - self.pull, at + self.pull],
        };
        let on_board = |cell| self.ground.contains(cell).then_some(cell);
        [on_board(above), on_board(below)]
    }

    /// The cell whose tile rests on that in `at`. It may be outside the board.
    #[inline]
    pub fn on_top_of(&self, at: Pos) -> Pos {
        match &self.routes {
            Some(routes) if self.is_bent() => routes.above_and_below(at)[0],
            _ => at - self.pull,
        }
    }

    /// For each cell of a conveyor, the one that it gets its tile from.
    pub fn before_on_belt(&self) -> Grid<Option<Pos>> {
        let mut before = self.ground.map(|_| None);
        for (belt, outlet) in self.site.conveyors.iter().zip(&self.site.outlets) {
            let onward = belt.iter().skip(1).chain([outlet]);
            belt.iter().zip(onward).for_each(|(&from, &to)| before[to] = Some(from));
        }
        before
    }

    /// Whether no wall or portal keeps a tile at `at` from the next cell down.
    pub fn falls_straight(&self, at: Pos) -> bool {
        self.routes.as_ref().is_none_or(|routes| routes.falls_straight(at))
    }
}

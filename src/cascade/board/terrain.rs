//! The shape of a board, which no move changes.

use alloc::vec::Vec;

use super::edges::Edges;
use super::routes::Routes;
use super::way_out::WayOut;
use crate::cascade::{Level, Portal, SetupError};
use crate::event::Point;
use crate::grid::{Direction, Grid, Pos};
use crate::pass::{LanePos, Lanes};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ground {
    pub is_hole: bool,
    pub is_exit: bool,
    pub is_belt: bool,
    pub spawner: Option<u8>,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Terrain {
    pub ground: Grid<Ground>,
    pub pull: Direction,
    pub slides: bool,
    pub lanes: Lanes,
    /// Lane by lane, and from upstream in each. That is the order in which they draw.
    pub inlets: Vec<Inlet>,
    /// In reading order.
    pub exits: Vec<Pos>,
    /// Whether every lane is fed from its very top.
    pub is_fed_straight: bool,
    pub edges: Edges,
    pub portals: Vec<Portal>,
    /// The lanes of a board with walls between cells or with portals.
    pub routes: Option<Routes>,
    /// Every cell of each conveyor.
    pub conveyors: Vec<Vec<Pos>>,
    pub way_out: WayOut,
}

impl Terrain {
    /// The level's walls and portals must be on the board.
    #[inline(never)]
    pub fn new(ground: Grid<Ground>, level: &Level) -> Result<Self, SetupError> {
        let (pull, lanes) = (level.gravity, Lanes::new(&ground, level.gravity));
        let edges = Edges::new(&level.edges, ground.width(), ground.height());
        let has_routes = !(level.edges.is_empty() && level.portals.is_empty());
        let routes = if has_routes {
            Some(Routes::new(&ground, pull, &edges, &level.portals)?)
        } else {
            None
        };
        let mut inlets = Vec::new();
        for lane in lanes.all() {
            let mut is_outermost = true;
            for depth in 0..lanes.length() {
                let pos = lanes.pos(lane, depth);
                let at = routes.as_ref().map_or(LanePos { lane, depth }, |it| it.locate(pos));
                let spawner = ground[pos].spawner;
                inlets.extend(spawner.map(|spawner| Inlet { at, spawner, is_outermost }));
                is_outermost &=
                    ground[pos].is_hole && routes.as_ref().is_none_or(|it| it.falls_straight(pos));
            }
        }
        tiny_sort::unstable::sort_by_key(&mut inlets, |inlet| inlet.at);
        Ok(Self {
            exits: ground.positions().filter(|&at| ground[at].is_exit).collect(),
            is_fed_straight: lanes.all().all(|lane| ground[lanes.pos(lane, 0)].spawner.is_some()),
            ground,
            pull,
            slides: level.slides,
            lanes,
            inlets,
            edges,
            portals: level.portals.clone(),
            routes,
            conveyors: Vec::new(),
            way_out: WayOut::default(),
        })
    }

    /// The cell at a place in the lanes, as the inlets count them.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn pos(&self, at: LanePos) -> Pos {
        match &self.routes {
            Some(routes) => routes.stop(at.depth).at,
            None => self.lanes.pos(at.lane, at.depth),
        }
    }

    /// The cells before and after `at` in its lane, which may be through a portal.
    pub fn above_and_below(&self, at: Pos) -> [Option<Pos>; 2] {
        let [above, below] = match &self.routes {
            Some(routes) => [routes.along(at, -1), routes.along(at, 1)],
            None => [at - self.pull, at + self.pull],
        };
        let on_board = |cell| self.ground.contains(cell).then_some(cell);
        [on_board(above), on_board(below)]
    }

    /// For each cell of a conveyor, the one that it gets its tile from.
    pub fn before_on_belt(&self) -> Grid<Option<Pos>> {
        let mut before = self.ground.map(|_| None);
        for belt in &self.conveyors {
            let onward = belt.iter().cycle().skip(1);
            belt.iter().zip(onward).for_each(|(&from, &to)| before[to] = Some(from));
        }
        before
    }

    /// The two ends of each portal between two cells of a lane.
    pub fn portals_between(&self, from: LanePos, to: LanePos) -> impl Iterator<Item = [Point; 2]> {
        self.routes.iter().flat_map(move |routes| routes.portals(from, to))
    }

    /// Whether no wall or portal keeps a tile at `at` from the next cell down.
    pub fn falls_straight(&self, at: Pos) -> bool {
        self.routes.as_ref().is_none_or(|routes| routes.falls_straight(at))
    }
}

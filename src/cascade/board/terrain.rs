//! The shape of a board, which no move changes.

use alloc::vec::Vec;

use crate::grid::{Direction, Grid, Pos};
use crate::pass::{LanePos, Lanes};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ground {
    pub is_hole: bool,
    pub is_exit: bool,
    pub spawner: Option<u8>,
}

/// A cell where new tiles come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Inlet {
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
}

impl Terrain {
    pub fn new(ground: Grid<Ground>, pull: Direction, slides: bool) -> Self {
        let (lanes, mut inlets) = (Lanes::new(&ground, pull), Vec::new());
        for lane in lanes.all() {
            let mut is_outermost = true;
            for depth in 0..lanes.length() {
                let (at, cell) = (LanePos { lane, depth }, ground[lanes.pos(lane, depth)]);
                inlets.extend(cell.spawner.map(|spawner| Inlet { at, spawner, is_outermost }));
                is_outermost &= cell.is_hole;
            }
        }
        let exits = ground.positions().filter(|&at| ground[at].is_exit).collect();
        let is_fed_straight = lanes.all().all(|lane| ground[lanes.pos(lane, 0)].spawner.is_some());
        Self { ground, pull, slides, lanes, inlets, exits, is_fed_straight }
    }
}

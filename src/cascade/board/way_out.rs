//! How far each cell is from an exit, for hints and bots to steer items by.

use alloc::collections::VecDeque;

use super::Terrain;
use super::bends::side_lanes;
use super::planes::Planes;
use crate::grid::{Direction, Grid, Pos};

/// A step to the side takes a well-placed swap or a slide, so it counts as this many falls.
const SIDESTEP: u32 = 3;

const NO_WAY: u32 = u32::MAX;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct WayOut {
    /// It has no cells on a board without exits.
    steps: Grid<u32>,
    longest: u32,
}

impl WayOut {
    /// A breadth-first search backward from the exits: up the lanes and through their portals,
    /// against the conveyors, and to the sides. A long step waits its turns in the queue.
    pub fn new(terrain: &Terrain, inflows: &[[Pos; 2]]) -> Self {
        if terrain.exits.is_empty() {
            return Self::default();
        }
        let ground = &terrain.ground;
        let (planes, before_on_belt) =
            (Planes::new(ground.width(), ground.height()), terrain.before_on_belt());
        let is_floor = |at| ground.get(at).is_some_and(|ground| !ground.is_hole);
        let (mut steps, mut longest) = (ground.map(|_| NO_WAY), 0);
        let mut open = VecDeque::new();
        terrain.exits.iter().for_each(|&at| open.push_back((at, 0, 0)));
        while let Some((at, far, wait)) = open.pop_front() {
            if steps[at] != NO_WAY || ground[at].is_wall {
                continue;
            } else if wait > 0 {
                open.push_back((at, far + 1, wait - 1));
                continue;
            }
            (steps[at], longest) = (far, far);
            let [above, _] = terrain.above_and_below(at);
            for from in [above, before_on_belt[at]].into_iter().flatten() {
                open.push_back((from, far + 1, 0));
            }
            side_lanes(inflows, at).for_each(|from| open.push_back((from, far + 1, 0)));
            for way in Direction::ALL {
                let is_across = way.is_vertical() != terrain.pull_at(at + way).is_vertical();
                if is_across
                    && is_floor(at)
                    && is_floor(at + way)
                    && !terrain.edges.bars(&planes, at, at + way)
                {
                    open.push_back((at + way, far + 1, SIDESTEP - 1));
                }
            }
        }
        Self { steps, longest }
    }

    /// How much of the longest way an item at `at` has behind it, and a number that is one more than
    /// that way.
    pub fn covered(&self, at: Pos) -> [u32; 2] {
        [
            self.steps.get(at).map_or(0, |&steps| self.longest.saturating_sub(steps)),
            self.longest + 1,
        ]
    }
}

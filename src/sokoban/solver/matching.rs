//! A lower bound on the pushes or pulls that are left: the cheapest way to give each box a target
//! of its own, if no other box were in its way.
//!
//! That is the assignment problem, and the Hungarian method solves it. Each box and each target has
//! a price (a potential). The slack of a pair is its distance less the two prices. No slack is below
//! 0, and that of each assigned pair is 0, which proves that the assignment is the cheapest. When one
//! box moves, the other pairs keep that property, so only that box is assigned again.

use alloc::borrow::ToOwned;
use alloc::vec::Vec;

use crate::cloning::clone_by_field;
use crate::sokoban::search::{Maze, NEVER, Square, Way};

/// The cost of a target that cannot be reached, which is more than any sum of real distances.
const IMPOSSIBLE: i64 = 1 << 40;
/// Past these sizes each box simply takes its nearest target.
const MAX_BOXES: usize = 48;
const MAX_DISTANCES: usize = 1 << 21;
const NOBODY: usize = usize::MAX;

#[derive(Clone, Copy)]
struct Path {
    slack: i64,
    /// The target before the last.
    via: usize,
    is_final: bool,
}

/// The state of the Hungarian method.
#[derive(Default)]
struct Assignment {
    /// For each target, the index of its box.
    owners: Vec<usize>,
    box_prices: Vec<i64>,
    target_prices: Vec<i64>,
}

clone_by_field!(Assignment { owners, box_prices, target_prices });

#[derive(Default)]
pub(super) struct Matching {
    /// For each square, its distance to each target, or to the nearest one.
    distances: Vec<u16>,
    columns: usize,
    is_exact: bool,
    boxes: Vec<Square>,
    total: i64,
    settled: Assignment,
    trial: Assignment,
    /// For each target, the cheapest alternating path to it so far.
    paths: Vec<Path>,
}

impl Matching {
    pub fn new(maze: &Maze, way: Way, targets: &[Square]) -> Self {
        let is_exact = targets.len() <= MAX_BOXES && targets.len() * maze.len() <= MAX_DISTANCES;
        let groups = targets.chunks(if is_exact { 1 } else { targets.len() });
        let tables: Vec<_> = groups.map(|group| maze.distances(way, group)).collect();
        let row = |square: usize| tables.iter().map(move |table| table[square]);
        let distances = (0..maze.len()).flat_map(row).collect();
        Self { distances, columns: tables.len(), is_exact, ..Self::default() }
    }

    #[inline]
    fn cost(&self, square: Square, target: usize) -> i64 {
        match self.distances[square as usize * self.columns + target] {
            NEVER => IMPOSSIBLE,
            distance => distance.into(),
        }
    }

    /// The bound for `boxes`, or `None` if they cannot all be placed.
    pub fn settle(&mut self, boxes: &[Square]) -> Option<u32> {
        boxes.clone_into(&mut self.boxes);
        if self.is_exact {
            let Assignment { owners, box_prices, target_prices } = &mut self.trial;
            owners.clear();
            owners.resize(boxes.len(), NOBODY);
            for prices in [box_prices, target_prices] {
                prices.clear();
                prices.resize(boxes.len(), 0);
            }
            (0..boxes.len()).for_each(|index| self.assign(index));
            self.total = self.trial_total();
            core::mem::swap(&mut self.settled, &mut self.trial);
        } else {
            self.total = boxes.iter().map(|&square| self.cost(square, 0)).sum();
        }
        bound(self.total)
    }

    /// The bound if the settled box with this index stood on `to`.
    pub fn after(&mut self, index: usize, to: Square) -> Option<u32> {
        let from = core::mem::replace(&mut self.boxes[index], to);
        let total = if self.is_exact {
            self.trial.clone_from(&self.settled);
            self.trial.owners.iter_mut().filter(|it| **it == index).for_each(|it| *it = NOBODY);
            self.assign(index);
            self.trial_total()
        } else {
            self.total - self.cost(from, 0) + self.cost(to, 0)
        };
        self.boxes[index] = from;
        bound(total)
    }

    fn trial_total(&self) -> i64 {
        let pairs = self.trial.owners.iter().enumerate();
        pairs.map(|(target, &owner)| self.cost(self.boxes[owner], target)).sum()
    }

    /// Finds a target for one box along the cheapest augmenting path: a chain of boxes that give way.
    fn assign(&mut self, new: usize) {
        self.paths.clear();
        self.paths.resize(self.columns, Path { slack: i64::MAX, via: NOBODY, is_final: false });
        self.trial.box_prices[new] = 0;
        let (mut index, mut via, mut reach) = (new, NOBODY, 0);
        // Dijkstra's algorithm over the slacks, until it comes to a target without a box.
        while index != NOBODY {
            let (square, base) = (self.boxes[index], reach - self.trial.box_prices[index]);
            let (mut least_slack, mut nearest) = (i64::MAX, NOBODY);
            for target in 0..self.columns {
                let slack = base + self.cost(square, target) - self.trial.target_prices[target];
                let path = &mut self.paths[target];
                if !path.is_final {
                    if slack < path.slack {
                        (path.slack, path.via) = (slack, via);
                    }
                    if path.slack < least_slack {
                        (least_slack, nearest) = (path.slack, target);
                    }
                }
            }
            (reach, via) = (least_slack, nearest);
            self.paths[via].is_final = true;
            index = self.trial.owners[via];
        }
        let Assignment { owners, box_prices, target_prices } = &mut self.trial;
        // The new prices keep every slack at 0 or more, and those along the path at 0.
        box_prices[new] = reach;
        for (target, &Path { slack, is_final, .. }) in self.paths.iter().enumerate() {
            if is_final && owners[target] != NOBODY {
                target_prices[target] -= reach - slack;
                box_prices[owners[target]] += reach - slack;
            }
        }
        // Each box on the path moves on to the next target.
        while via != NOBODY {
            let before = self.paths[via].via;
            owners[via] = owners.get(before).copied().unwrap_or(new);
            via = before;
        }
    }
}

fn bound(total: i64) -> Option<u32> {
    (total < IMPOSSIBLE).then(|| u32::try_from(total).unwrap_or(u32::MAX))
}

//! A lower bound on the shoves that are left: the cheapest way to give each box a target of its
//! own, if no other box were in its way.

use alloc::borrow::ToOwned;
use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::maze::{Maze, Square, WALL};
use super::side::Way;
use crate::grid::Direction;

/// The distance of a square from which a target cannot be reached.
const NEVER: u16 = u16::MAX;
/// Its cost, which is more than any sum of real distances.
const IMPOSSIBLE: i64 = 1 << 40;
/// Past these sizes each box simply takes its nearest target.
const MAX_BOXES: usize = 48;
const MAX_DISTANCES: usize = 1 << 21;
const NOBODY: usize = usize::MAX;

/// The shoves from each square to the nearest of `targets`.
fn distances(maze: &Maze, way: Way, targets: &[Square]) -> Vec<u16> {
    let mut distances = alloc::vec![NEVER; maze.len()];
    targets.iter().for_each(|&target| distances[target as usize] = 0);
    let mut open: VecDeque<Square> = targets.iter().copied().collect();
    while let Some(to) = open.pop_front() {
        for back in Direction::ALL {
            let from = maze.next(to, back);
            let player = match way {
                Way::Push => maze.next(from, back),
                Way::Pull => maze.next(to, back.opposite()),
            };
            if from != WALL && player != WALL && distances[from as usize] == NEVER {
                distances[from as usize] = (distances[to as usize] + 1).min(NEVER - 1);
                open.push_back(from);
            }
        }
    }
    distances
}

/// The state of the Hungarian method.
#[derive(Clone, Default)]
struct Assignment {
    /// For each target, the index of its box.
    owners: Vec<usize>,
    box_prices: Vec<i64>,
    target_prices: Vec<i64>,
}

pub(super) struct Matching {
    /// For each square, its distance to each target, or to the nearest one.
    distances: Vec<u16>,
    columns: usize,
    is_exact: bool,
    boxes: Vec<Square>,
    total: i64,
    settled: Assignment,
    trial: Assignment,
    /// For each target: the least slack, the target before it on that path, and whether it is done.
    paths: Vec<(i64, usize, bool)>,
}

impl Matching {
    pub fn new(maze: &Maze, way: Way, targets: &[Square]) -> Self {
        let is_exact = targets.len() <= MAX_BOXES && targets.len() * maze.len() <= MAX_DISTANCES;
        let groups = targets.chunks(if is_exact { 1 } else { targets.len() });
        let tables: Vec<_> = groups.map(|group| distances(maze, way, group)).collect();
        Self {
            distances: (0..maze.len())
                .flat_map(|square| tables.iter().map(move |table| table[square]))
                .collect(),
            columns: tables.len(),
            is_exact,
            boxes: Vec::new(),
            total: 0,
            settled: Assignment::default(),
            trial: Assignment::default(),
            paths: Vec::new(),
        }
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
            self.trial.owners.clear();
            self.trial.owners.extend(
                self.settled
                    .owners
                    .iter()
                    .map(|&owner| if owner == index { NOBODY } else { owner }),
            );
            self.trial.box_prices.clone_from(&self.settled.box_prices);
            self.trial.target_prices.clone_from(&self.settled.target_prices);
            self.assign(index);
            self.trial_total()
        } else {
            self.total - self.cost(from, 0) + self.cost(to, 0)
        };
        self.boxes[index] = from;
        bound(total)
    }

    fn trial_total(&self) -> i64 {
        self.trial
            .owners
            .iter()
            .enumerate()
            .map(|(target, &owner)| self.cost(self.boxes[owner], target))
            .sum()
    }

    /// Finds a target for one box along the cheapest chain of boxes that give way.
    fn assign(&mut self, new: usize) {
        self.paths.clear();
        self.paths.resize(self.columns, (i64::MAX, NOBODY, false));
        self.trial.box_prices[new] = 0;
        let (mut index, mut via, mut reach) = (new, NOBODY, 0);
        while index != NOBODY {
            let (square, base) = (self.boxes[index], reach - self.trial.box_prices[index]);
            let mut nearest = (i64::MAX, NOBODY);
            for target in 0..self.columns {
                let slack = base + self.cost(square, target) - self.trial.target_prices[target];
                let path = &mut self.paths[target];
                if !path.2 {
                    if slack < path.0 {
                        (path.0, path.1) = (slack, via);
                    }
                    if path.0 < nearest.0 {
                        nearest = (path.0, target);
                    }
                }
            }
            (reach, via) = nearest;
            self.paths[via].2 = true;
            index = self.trial.owners[via];
        }
        let Assignment { owners, box_prices, target_prices } = &mut self.trial;
        box_prices[new] = reach;
        for (target, &(slack, _, is_done)) in self.paths.iter().enumerate() {
            if is_done && owners[target] != NOBODY {
                target_prices[target] -= reach - slack;
                box_prices[owners[target]] += reach - slack;
            }
        }
        while via != NOBODY {
            let before = self.paths[via].1;
            owners[via] = owners.get(before).copied().unwrap_or(new);
            via = before;
        }
    }
}

fn bound(total: i64) -> Option<u32> {
    (total < IMPOSSIBLE).then(|| u32::try_from(total).unwrap_or(u32::MAX))
}

//! Best-first search over single pushes or single pulls: weighted A*.
//!
//! It leaves out no position that could matter, so when it runs dry the level has no solution.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::corral::Corrals;
use super::matching::Matching;
use super::{Aim, Outcome, Shared};
use crate::sokoban::search::{
    BoxMove, MacroMove, Maze, Meeting, NodeId, Origin, Position, Square, Visit, Way,
    areas_when_solved,
};

/// Its bit among the visitors of a node.
pub(super) const VISITOR: u8 = 1;

/// A push or pull that is made only when it leaves the open list, which saves most of the walks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct OpenEntry {
    priority: u32,
    lower_bound: u32,
    /// The newest first, which follows one line of play through a plateau.
    parent: Reverse<NodeId>,
    box_move: BoxMove,
    depth: u32,
}

pub(super) struct BestFirst {
    way: Way,
    /// How much the bound counts against the moves made. At 1 the first solution is the shortest.
    weight: u32,
    /// The squares where the player may start, one for each area.
    starts: Vec<Square>,
    open_list: BinaryHeap<Reverse<OpenEntry>>,
    nearest: Option<(u32, NodeId)>,
    matching: Matching,
    corrals: Corrals,
    box_moves: Vec<BoxMove>,
}

impl BestFirst {
    pub fn new(maze: &Maze, way: Way, aim: Aim) -> Self {
        let (targets, starts) = match way {
            Way::Push => (&maze.goals, alloc::vec![maze.player]),
            Way::Pull => (&maze.boxes, areas_when_solved(maze)),
        };
        Self {
            way,
            weight: if aim == Aim::FewestPushes { 1 } else { 3 },
            starts,
            open_list: BinaryHeap::new(),
            nearest: None,
            matching: Matching::new(maze, way, targets),
            corrals: Corrals::default(),
            box_moves: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.open_list.capacity() * size_of::<OpenEntry>()
    }

    /// The node with the least bound, other than the start.
    pub fn nearest(&self) -> Option<NodeId> {
        self.nearest.map(|(_, id)| id)
    }

    /// Looks at one position.
    pub fn step(&mut self, shared: &mut Shared) -> Outcome {
        let Some((origin, depth)) = self.take(shared) else { return Outcome::Exhausted };
        let Shared { maze, table, position } = shared;
        if self.way == Way::Push && depth > 0 && position.boxes == maze.goals {
            let pushed = table.add(position, self.way, origin);
            return Outcome::Solved(Meeting { pushed, pulled: None });
        }
        match table.visit(position, self.way, origin, VISITOR) {
            Visit::First(id) => self.expand(maze, position, id, depth),
            Visit::Again => {}
            Visit::Met(meeting) => return Outcome::Solved(meeting),
        }
        Outcome::Searching
    }

    /// Sets `position` to the next one to look at, and gives its origin and depth.
    fn take(&mut self, Shared { maze, table, position }: &mut Shared) -> Option<(Origin, u32)> {
        if let Some(player) = self.starts.pop() {
            let boxes = if self.way == Way::Push { &maze.boxes } else { &maze.goals };
            position.set(maze, boxes.iter().copied(), player);
            return Some((None, 0));
        }
        let OpenEntry { parent: Reverse(parent), box_move, depth, .. } = self.open_list.pop()?.0;
        let mv = MacroMove::single(maze, self.way, box_move);
        position.set_after(maze, table.boxes(parent), mv);
        Some((Some((parent, mv)), depth))
    }

    fn expand(&mut self, maze: &Maze, position: &Position, id: NodeId, depth: u32) {
        match self.way {
            Way::Push => self.corrals.useful_pushes(maze, position, &mut self.box_moves),
            Way::Pull => position.box_moves(maze, Way::Pull, &mut self.box_moves),
        }
        if self.box_moves.is_empty() {
            return;
        }
        let Some(bound) = self.matching.settle(&position.boxes) else { return };
        if depth > 0 && self.nearest.is_none_or(|(least, _)| bound < least) {
            self.nearest = Some((bound, id));
        }
        for &box_move in &self.box_moves {
            let index = position.boxes.partition_point(|&square| square < box_move.from);
            if let Some(lower_bound) = self.matching.after(index, box_move.to(maze)) {
                let (depth, parent) = (depth + 1, Reverse(id));
                let priority = lower_bound.saturating_mul(self.weight).saturating_add(depth);
                let entry = OpenEntry { priority, lower_bound, parent, box_move, depth };
                self.open_list.push(Reverse(entry));
            }
        }
    }
}

//! One direction of the search.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Aim;
use super::corral::Corrals;
use super::freeze::freezes;
use super::matching::Matching;
use super::maze::{Maze, Shove, Square};
use super::position::{Position, Spot};
use super::table::{Node, NodeId, Table};
use crate::grid::Direction;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    /// From the start toward the goals.
    Push,
    /// From the goals back toward the start.
    Pull,
}

pub(super) enum Progress {
    Searching,
    Exhausted,
    /// The pushing side's node, and the pulling side's unless the first is solved itself.
    Met(NodeId, Option<NodeId>),
}

/// A shove that has not been made yet. Making it only when it is taken saves most of the walks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    priority: u32,
    bound: u32,
    /// The newest first, which follows one line of play through a plateau.
    before: Reverse<NodeId>,
    shove: Shove,
}

pub(super) struct Side {
    way: Way,
    /// How much the bound counts against the shoves made. At 1 the first solution is the shortest.
    weight: u32,
    /// The squares where the player may start, one for each area.
    starts: Vec<Square>,
    leads: BinaryHeap<Reverse<Lead>>,
    nearest: Option<(u32, NodeId)>,
    matching: Matching,
    corrals: Corrals,
    shoves: Vec<Shove>,
}

impl Side {
    pub fn new(maze: &Maze, way: Way, aim: Aim) -> Self {
        let (targets, starts) = match way {
            Way::Push => (&maze.goals, alloc::vec![maze.player]),
            Way::Pull => (&maze.boxes, areas_when_solved(maze)),
        };
        Self {
            way,
            weight: if aim == Aim::FewestPushes { 1 } else { 3 },
            starts,
            leads: BinaryHeap::new(),
            nearest: None,
            matching: Matching::new(maze, way, targets),
            corrals: Corrals::default(),
            shoves: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.leads.capacity() * size_of::<Lead>()
    }

    /// The node with the least bound, other than the start.
    pub fn nearest(&self) -> Option<NodeId> {
        self.nearest.map(|(_, id)| id)
    }

    /// Looks at one position.
    pub fn step(&mut self, maze: &Maze, table: &mut Table, position: &mut Position) -> Progress {
        let Some(node) = self.take(maze, table, position) else {
            return Progress::Exhausted;
        };
        let is_solved = node.depth > 0 && position.boxes == maze.goals;
        if self.way == Way::Push && is_solved {
            return Progress::Met(table.insert(position, node), None);
        }
        match table.find(position) {
            None => {
                let id = table.insert(position, node);
                self.expand(maze, position, id, node.depth);
                Progress::Searching
            }
            Some(known) if table.node(known).way == self.way => Progress::Searching,
            Some(known) if self.way == Way::Push => {
                Progress::Met(table.insert(position, node), Some(known))
            }
            Some(known) => Progress::Met(known, Some(table.insert(position, node))),
        }
    }

    /// Sets `position` to the next one to look at.
    fn take(&mut self, maze: &Maze, table: &Table, position: &mut Position) -> Option<Node> {
        let way = self.way;
        let (node, player) = if let Some(player) = self.starts.pop() {
            position.boxes.clone_from(if way == Way::Push { &maze.boxes } else { &maze.goals });
            (Node { way, depth: 0, origin: None }, player)
        } else {
            let Reverse(Lead { before: Reverse(before), shove, .. }) = self.leads.pop()?;
            let to = maze.next(shove.from, shove.direction);
            position.boxes.clear();
            position.boxes.extend(
                table
                    .boxes(before)
                    .iter()
                    .map(|&square| if square == shove.from { to } else { square }),
            );
            let player = if way == Way::Push { shove.from } else { maze.next(to, shove.direction) };
            (
                Node { way, depth: table.node(before).depth + 1, origin: Some((before, shove)) },
                player,
            )
        };
        position.lay_out();
        position.walk_from(maze, player);
        Some(node)
    }

    fn expand(&mut self, maze: &Maze, position: &Position, id: NodeId, depth: u32) {
        self.list_shoves(maze, position);
        if self.shoves.is_empty() {
            return;
        }
        let Some(bound) = self.matching.settle(&position.boxes) else { return };
        if depth > 0 && self.nearest.is_none_or(|(least, _)| bound < least) {
            self.nearest = Some((bound, id));
        }
        for &shove in &self.shoves {
            let index = position.boxes.partition_point(|&square| square < shove.from);
            if let Some(bound) = self.matching.after(index, maze.next(shove.from, shove.direction))
            {
                let priority = bound.saturating_mul(self.weight).saturating_add(depth + 1);
                self.leads.push(Reverse(Lead { priority, bound, before: Reverse(id), shove }));
            }
        }
    }

    fn list_shoves(&mut self, maze: &Maze, position: &Position) {
        let is_reached = |square| position.spot(square) == Spot::Reached;
        self.shoves.clear();
        for &from in &position.boxes {
            for direction in Direction::ALL {
                let to = maze.next(from, direction);
                let is_possible = match self.way {
                    Way::Push => {
                        is_reached(maze.next(from, direction.opposite()))
                            && position.is_floor(to)
                            && maze.is_live(to)
                    }
                    Way::Pull => is_reached(to) && is_reached(maze.next(to, direction)),
                };
                if is_possible {
                    self.shoves.push(Shove { from, direction });
                }
            }
        }
        if self.way == Way::Push {
            if position.has_closed_floor() {
                self.corrals.narrow(maze, position, &mut self.shoves);
            }
            self.shoves.retain(|&push| !freezes(maze, position, push));
        }
    }
}

/// One square of each area that the player could be in once every box is on a goal.
fn areas_when_solved(maze: &Maze) -> Vec<Square> {
    let (mut position, mut areas) = (Position::new(maze), Vec::new());
    position.boxes.clone_from(&maze.goals);
    position.lay_out();
    for square in 1..maze.len() as Square {
        if position.spot(square) == Spot::Closed {
            position.walk_from(maze, square);
            areas.push(square);
        }
    }
    areas
}

//! Every position seen, and how it was reached.

use alloc::vec::Vec;

use super::maze::{Maze, Shove, Square};
use super::position::Position;
use super::side::Way;

pub(super) type NodeId = u32;
const VACANT: NodeId = NodeId::MAX;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub way: Way,
    /// The shoves since its side's start.
    pub depth: u32,
    /// The node before, and the shove made there.
    pub origin: Option<(NodeId, Shove)>,
}

pub(super) struct Table {
    nodes: Vec<Node>,
    /// For each node, the player and then the boxes.
    squares: Vec<Square>,
    stride: usize,
    /// Open addressing, at most half full.
    slots: Vec<NodeId>,
}

fn digest(player: Square, boxes: &[Square]) -> usize {
    let mix = |sum: u64, &square: &Square| {
        (sum ^ u64::from(square)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
    };
    boxes.iter().fold(mix(0, &player), mix) as usize
}

impl Table {
    pub fn new(maze: &Maze) -> Self {
        Self {
            nodes: Vec::new(),
            squares: Vec::new(),
            stride: maze.boxes.len() + 1,
            slots: alloc::vec![VACANT; 16],
        }
    }

    pub fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node>()
            + (self.squares.capacity() + self.slots.len()) * size_of::<u32>()
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() >= VACANT as usize - 1
    }

    pub fn node(&self, id: NodeId) -> Node {
        self.nodes[id as usize]
    }

    pub fn boxes(&self, id: NodeId) -> &[Square] {
        &self.squares[id as usize * self.stride..][1..self.stride]
    }

    fn player(&self, id: NodeId) -> Square {
        self.squares[id as usize * self.stride]
    }

    /// The slot that holds this position, or the vacant one where it belongs.
    fn slot(&self, player: Square, boxes: &[Square]) -> usize {
        let (mask, mut slot) = (self.slots.len() - 1, digest(player, boxes));
        loop {
            slot &= mask;
            let id = self.slots[slot];
            if id == VACANT || self.player(id) == player && self.boxes(id) == boxes {
                return slot;
            }
            slot += 1;
        }
    }

    pub fn find(&self, position: &Position) -> Option<NodeId> {
        Some(self.slots[self.slot(position.player, &position.boxes)]).filter(|&id| id != VACANT)
    }

    /// Stores a node. From then on it is the one that is found for its position.
    pub fn insert(&mut self, position: &Position, node: Node) -> NodeId {
        let id = self.nodes.len() as NodeId;
        self.nodes.push(node);
        self.squares.push(position.player);
        self.squares.extend(&position.boxes);
        let mut unplaced = id;
        if 2 * self.nodes.len() > self.slots.len() {
            (self.slots, unplaced) = (alloc::vec![VACANT; 2 * self.slots.len()], 0);
        }
        for other in unplaced..=id {
            let slot = self.slot(self.player(other), self.boxes(other));
            self.slots[slot] = other;
        }
        id
    }

    /// The shoves that led to a node, the last first.
    pub fn shoves_back_from(&self, id: NodeId) -> impl Iterator<Item = Shove> {
        let origins =
            core::iter::successors(self.node(id).origin, |&(before, _)| self.node(before).origin);
        origins.map(|(_, shove)| shove)
    }
}

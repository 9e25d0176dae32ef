//! The transposition table: every position seen, and how it was first reached.

use alloc::vec::Vec;

use hashbrown::HashTable;

use super::{MacroMove, Maze, Position, Square, Way, hash_of};

pub(crate) type NodeId = u32;

/// The node before, and the move made there.
pub(crate) type Origin = Option<(NodeId, MacroMove)>;

struct Node {
    origin: Origin,
    /// Where its squares end in the table's list.
    end: usize,
    way: Way,
    /// A bit for each search that has expanded it.
    visitors: u8,
}

/// What a search finds when it comes to a position.
pub(crate) enum Visit {
    /// The search has not been here before.
    First(NodeId),
    Again,
    /// A search of the other way has been here.
    Met(Meeting),
}

/// The end of a line of pushes, and of a line of pulls unless the first solves the level itself.
#[derive(Clone, Copy)]
pub(crate) struct Meeting {
    pub pushed: NodeId,
    pub pulled: Option<NodeId>,
}

#[derive(Default)]
pub(crate) struct Table {
    nodes: Vec<Node>,
    /// For each node, the player and then the boxes.
    squares: Vec<Square>,
    /// Each node with its hash, so that growing reads no position.
    index: HashTable<(u32, NodeId)>,
}

/// hashbrown reads both ends of a hash.
fn widen(hash: u32) -> u64 {
    u64::from(hash) * 0x1_0000_0001
}

impl Table {
    pub fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node>()
            + self.squares.capacity() * size_of::<Square>()
            + self.index.allocation_size()
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() >= NodeId::MAX as usize - 1
    }

    /// Sets `position` to that of a node.
    pub fn load(&self, maze: &Maze, id: NodeId, position: &mut Position) {
        position.set(maze, self.boxes(id).iter().copied(), self.squares_of(id)[0]);
    }

    pub fn boxes(&self, id: NodeId) -> &[Square] {
        &self.squares_of(id)[1..]
    }

    fn squares_of(&self, id: NodeId) -> &[Square] {
        let start = id.checked_sub(1).map_or(0, |before| self.nodes[before as usize].end);
        &self.squares[start..self.nodes[id as usize].end]
    }

    fn find(&self, position: &Position, hash: u32) -> Option<NodeId> {
        let is_it = |&(other, id): &(u32, NodeId)| {
            other == hash
                && self.squares_of(id).split_first() == Some((&position.player, &position.boxes))
        };
        self.index.find(widen(hash), is_it).map(|&(_, id)| id)
    }

    /// Whether the search with this bit has expanded `position`.
    pub fn was_visited(&self, position: &Position, visitor: u8) -> bool {
        let known = self.find(position, hash_of(position.player, &position.boxes) as u32);
        known.is_some_and(|id| self.nodes[id as usize].visitors & visitor != 0)
    }

    /// Notes that the search with the bit `visitor` has come to `position`.
    pub fn visit(&mut self, position: &Position, way: Way, origin: Origin, visitor: u8) -> Visit {
        let hash = hash_of(position.player, &position.boxes) as u32;
        let id = self.find(position, hash).unwrap_or_else(|| {
            let id = self.add(position, way, origin);
            self.index.insert_unique(widen(hash), (hash, id), |&(hash, _)| widen(hash));
            id
        });
        let node = &mut self.nodes[id as usize];
        if node.way != way {
            let new = self.add(position, way, origin);
            let (pushed, pulled) = if way == Way::Push { (new, id) } else { (id, new) };
            return Visit::Met(Meeting { pushed, pulled: Some(pulled) });
        }
        let is_first = node.visitors & visitor == 0;
        node.visitors |= visitor;
        if is_first { Visit::First(id) } else { Visit::Again }
    }

    /// Lets the search with this bit start again.
    pub fn forget(&mut self, visitor: u8) {
        self.nodes.iter_mut().for_each(|node| node.visitors &= !visitor);
    }

    /// Stores the end of a line, which no search will look up.
    pub fn add(&mut self, position: &Position, way: Way, origin: Origin) -> NodeId {
        self.squares.push(position.player);
        self.squares.extend(&position.boxes);
        self.nodes.push(Node { origin, end: self.squares.len(), way, visitors: 0 });
        (self.nodes.len() - 1) as NodeId
    }

    /// The moves that led to a node, the last first, each with the node at which it was made.
    pub fn line_back_from(&self, id: NodeId) -> impl Iterator<Item = (NodeId, MacroMove)> {
        let origin = |id: NodeId| self.nodes[id as usize].origin;
        core::iter::successors(origin(id), move |&(before, _)| origin(before))
    }
}

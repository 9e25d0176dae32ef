//! Union-find. A node stands for a run of cells, or for several that are known to be connected.

use crate::region::bits::WORD;

/// Nodes are numbered from 1 in reading order, and 0 stands for the background.
///
/// A parent never has a higher number than its child, so each root holds its region's first cell.
pub(super) struct Forest<'a> {
    parents: &'a mut [u32],
    last_node: u32,
}

impl<'a> Forest<'a> {
    /// The memory needed for a grid, in which every cell may be a run.
    #[inline]
    pub const fn room_for(cells: usize) -> usize {
        1 + cells + WORD
    }

    #[inline]
    pub fn new(parents: &'a mut [u32]) -> Self {
        parents[0] = 0;
        Self { parents, last_node: 0 }
    }

    #[inline]
    pub fn last_node(&self) -> u32 {
        self.last_node
    }

    /// Adds up to 64 nodes, each a root. Preparing all 64 is quicker than a loop of varying length.
    #[inline]
    pub fn add_nodes(&mut self, count: u32) {
        let first = self.last_node + 1;
        let fresh = &mut self.parents[first as usize..][..WORD];
        for (place, parent) in fresh.iter_mut().enumerate() {
            *parent = first + place as u32;
        }
        self.last_node += count;
    }

    /// Adds roots up to the number `last`.
    #[inline]
    pub fn grow_to(&mut self, last: u32) {
        while self.last_node < last {
            self.add_nodes((last - self.last_node).min(WORD as u32));
        }
    }

    /// Joins a node that is still a root to an earlier one, which needs no search.
    #[inline]
    pub fn attach(&mut self, root: u32, earlier: u32) {
        self.parents[root as usize] = self.parents[earlier as usize];
    }

    #[inline]
    pub fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b) as usize] = a.min(b);
    }

    /// Shortens the path as it climbs.
    #[inline]
    fn root(&mut self, mut node: u32) -> u32 {
        loop {
            let parent = self.parents[node as usize];
            let grandparent = self.parents[parent as usize];
            if parent == grandparent {
                return parent;
            }
            self.parents[node as usize] = grandparent;
            node = grandparent;
        }
    }

    /// Numbers the roots in order. Gives the label of each node, and the number of regions.
    #[inline]
    pub fn into_labels(self) -> (&'a [u32], usize) {
        let table = &mut self.parents[..=self.last_node as usize];
        // Up to the first node that has a parent, each node's number is its label already.
        let are_roots = |(first, nodes): &(u32, &[u32])| {
            (*first..).zip(*nodes).fold(0, |unlike, (node, parent)| unlike | node ^ parent) == 0
        };
        let chunks = (0..).step_by(WORD).zip(table.chunks_exact(WORD));
        let first = (WORD * chunks.take_while(are_roots).count()).max(1);
        let mut regions = first as u32 - 1;
        for node in first..table.len() {
            let parent = table[node] as usize;
            regions += u32::from(parent == node);
            // An earlier entry already holds its label, and a root reads back the one written here.
            // That saves a branch which would be a coin toss.
            table[node] = regions;
            table[node] = table[parent];
        }
        (table, regions as usize)
    }
}

//! One beam search. Positions compete only with those that have as many tiles left.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::outlook::{Counts, Outlook};
use crate::game::GroupScore;
use crate::samegame::Packed;
use crate::samegame::packed::{Place, Planes};

const START: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Node {
    planes: Planes,
    points: i64,
    counts: Counts,
    /// The trail of the position before, and the tap that was made there.
    step: (u32, Place),
}

/// The most promising positions with one number of tiles.
#[derive(Default)]
struct Layer {
    nodes: Vec<Node>,
    /// Each node's promise and index, the least promising on top.
    ranks: BinaryHeap<Reverse<(i64, u32)>>,
}

pub(super) struct Expansion {
    pub moves: u64,
    /// The board, points and trail of a position without a move.
    pub end: Option<((Planes, i64), u32)>,
}

pub(super) struct Beam {
    outlook: Outlook,
    scoring: GroupScore,
    width: usize,
    /// By the number of tiles. The last is being expanded.
    layers: Vec<Layer>,
    trails: Vec<(u32, Place)>,
    /// A board's hash and the most points that it was reached with. A clash forgets the older one.
    seen: Vec<(u64, i64)>,
    is_exhaustive: bool,
}

impl Beam {
    pub fn new(start: &Packed, outlook: Outlook, width: usize) -> Self {
        let mut layers: Vec<_> = (0..=start.tiles_left()).map(|_| Layer::default()).collect();
        let root = Node {
            planes: start.planes,
            points: start.points,
            counts: Counts::of(&start.planes),
            step: (START, 0),
        };
        layers[start.tiles_left()].nodes.push(root);
        let seen = alloc::vec![(0, i64::MIN); (32 * width).next_power_of_two()];
        Self {
            outlook,
            scoring: start.scoring.group,
            width,
            layers,
            trails: Vec::new(),
            seen,
            is_exhaustive: true,
        }
    }

    /// Whether no position has been left out for lack of room.
    pub fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }

    /// Tries every move of one position, or gives `None` at the end of the search.
    pub fn expand_next(&mut self) -> Option<Expansion> {
        let node = loop {
            match self.layers.last_mut()?.nodes.pop() {
                Some(node) if self.is_outdone(&node) => {}
                Some(node) => break node,
                None => drop(self.layers.pop()),
            }
        };
        let (tiles, trail) = (self.layers.len() - 1, self.trails.len() as u32);
        self.trails.push(node.step);
        let (links, mut moves) = (node.planes.links(), 0);
        for (group, cells) in links.groups() {
            let mut child = Node { step: (trail, group.first), ..node };
            let size = if group.is_wide {
                child.planes.remove_cells(cells)
            } else {
                child.planes.remove(group, &links)
            };
            child.points = child.points.saturating_add(self.scoring.points(size as usize));
            child.counts.take(node.planes.code_at(group.first), size);
            self.offer(&child, tiles - size as usize);
            moves += 1;
        }
        Some(Expansion { moves, end: (moves == 0).then_some(((node.planes, node.points), trail)) })
    }

    fn is_outdone(&self, node: &Node) -> bool {
        let hash = node.planes.digest();
        let (seen, points) = self.seen[hash as usize & (self.seen.len() - 1)];
        seen == hash && points > node.points
    }

    #[inline(always)]
    fn offer(&mut self, node: &Node, tiles: usize) {
        let (layer, promise) = (
            &mut self.layers[tiles],
            self.outlook.promise(&node.planes, node.counts, node.points, tiles),
        );
        let is_full = layer.nodes.len() == self.width;
        self.is_exhaustive &= !is_full;
        if is_full && layer.ranks.peek().is_some_and(|&Reverse((least, _))| promise <= least) {
            return;
        }
        let (hash, mask) = (node.planes.digest(), self.seen.len() - 1);
        let seen = &mut self.seen[hash as usize & mask];
        if seen.0 == hash && seen.1 >= node.points {
            return;
        }
        *seen = (hash, node.points);
        if !is_full {
            layer.ranks.push(Reverse((promise, layer.nodes.len() as u32)));
            layer.nodes.push(*node);
        } else if let Some(mut least) = layer.ranks.peek_mut() {
            layer.nodes[least.0.1 as usize] = *node;
            least.0.0 = promise;
        }
    }

    /// The taps that lead to the position with this trail.
    pub fn taps(&self, trail: u32) -> Vec<Place> {
        let steps = core::iter::successors(self.trails.get(trail as usize), |(before, _)| {
            self.trails.get(*before as usize)
        });
        let mut taps: Vec<Place> =
            steps.filter(|(before, _)| *before != START).map(|&(_, tap)| tap).collect();
        taps.reverse();
        taps
    }
}

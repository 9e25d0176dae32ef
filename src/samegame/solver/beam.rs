//! One beam search. Positions compete only with those that have as many tiles left.
//!
//! The [`Outlook`] picks a layer's candidates, at little cost for each. Playouts then judge those,
//! and only the best of them are expanded.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::best::Best;
use super::node::Node;
use super::outlook::Outlook;
use crate::game::{GroupScore, Rng};
use crate::samegame::Packed;
use crate::samegame::packed::Place;

/// The trail of the position before, and the tap that was made there. The start has none.
type Origin = Option<(u32, Place)>;

/// How a search spends its work.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// The positions of a layer that are judged, and how many of them are expanded.
    pub candidates: usize,
    pub width: usize,
    /// For each candidate.
    pub playouts: u32,
}

/// The most promising positions with one number of tiles.
#[derive(Default)]
struct Layer {
    nodes: Vec<(Node, Origin)>,
    /// Each node's promise and index, the least promising on top.
    ranks: BinaryHeap<Reverse<(i64, u32)>>,
}

pub(super) struct Beam {
    outlook: Outlook,
    scoring: GroupScore,
    effort: Effort,
    /// Two for each number of tiles, since a position that has taken its large group looks worse
    /// than one that is still saving it, and is not. The last is being judged or expanded.
    layers: Vec<Layer>,
    /// The verdicts on the last layer's nodes, with their indices.
    judged: Vec<(i64, u32)>,
    trails: Vec<Origin>,
    /// A board's hash and the most points that it was reached with. A clash forgets the older one.
    seen: Vec<(u64, i64)>,
    playout: Vec<Place>,
    is_exhaustive: bool,
}

impl Beam {
    pub fn new(start: &Packed, outlook: Outlook, effort: Effort) -> Self {
        let mut beam = Self {
            outlook,
            scoring: start.scoring.group,
            effort,
            layers: (0..2 * (start.tiles_left() + 1)).map(|_| Layer::default()).collect(),
            judged: Vec::new(),
            trails: Vec::new(),
            seen: alloc::vec![(0, i64::MIN); (32 * effort.candidates).next_power_of_two()],
            playout: Vec::new(),
            is_exhaustive: true,
        };
        beam.offer(&Node::new(start), None, start.tiles_left());
        beam
    }

    /// Whether no position has been left out for lack of room.
    pub fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }

    /// Judges or expands one position, and returns the moves that took; `None` at the end.
    pub fn step(&mut self, best: &mut Best, rng: &mut Rng) -> Option<u64> {
        let layer = self.layers.last_mut()?;
        if let Some(Reverse((promise, index))) = layer.ranks.pop() {
            let (is_last, (node, origin)) = (layer.ranks.is_empty(), layer.nodes[index as usize]);
            let moves = if self.is_outdone(&node) {
                0
            } else {
                self.judge(&node, origin, (promise, index), best, rng)
            };
            if is_last {
                self.is_exhaustive &= self.judged.len() <= self.effort.width;
                self.judged.sort_unstable_by(|a, b| b.cmp(a));
                self.judged.truncate(self.effort.width);
                self.judged.reverse();
            }
            return Some(moves);
        }
        let Some((_, index)) = self.judged.pop() else {
            self.layers.pop();
            return Some(0);
        };
        let (node, origin) = layer.nodes[index as usize];
        Some(self.expand(&node, origin, best))
    }

    fn judge(
        &mut self,
        node: &Node,
        origin: Origin,
        (promise, index): (i64, u32),
        best: &mut Best,
        rng: &mut Rng,
    ) -> u64 {
        let (mut moves, mut top) = (0, None);
        for _ in 0..self.effort.playouts {
            let mut end = *node;
            end.play_out(self.outlook.commonest(), self.scoring, rng, &mut self.playout);
            moves += self.playout.len() as u64;
            top = top
                .max(Some(best.offer(&end, || [self.taps(origin), self.playout.clone()].concat())));
        }
        let verdict =
            top.map_or(promise, |merit| self.outlook.verdict(promise, merit, self.effort.playouts));
        self.judged.push((verdict, index));
        moves
    }

    fn expand(&mut self, node: &Node, origin: Origin, best: &mut Best) -> u64 {
        let (tiles, trail) = ((self.layers.len() - 1) / 2, self.trails.len() as u32);
        self.trails.push(origin);
        let (links, mut moves) = (node.planes.links(), 0);
        for group in links.groups() {
            let mut child = *node;
            let size = child.remove(group, &links, self.scoring);
            self.offer(&child, Some((trail, group.first)), tiles - size);
            moves += 1;
        }
        if moves == 0 {
            best.offer(node, || self.taps(origin));
        }
        moves
    }

    fn is_outdone(&self, node: &Node) -> bool {
        let hash = node.planes.digest();
        let (seen, points) = self.seen[hash as usize & (self.seen.len() - 1)];
        seen == hash && points > node.points
    }

    #[inline(always)]
    fn offer(&mut self, node: &Node, origin: Origin, tiles: usize) {
        let (layer, promise) = (
            &mut self.layers[2 * tiles + usize::from(self.outlook.is_saving(node))],
            self.outlook.promise(node, tiles),
        );
        let is_full = layer.nodes.len() == self.effort.candidates;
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
            layer.nodes.push((*node, origin));
        } else if let Some(mut least) = layer.ranks.peek_mut() {
            layer.nodes[least.0.1 as usize] = (*node, origin);
            least.0.0 = promise;
        }
    }

    /// The taps that lead to the position with this origin.
    fn taps(&self, origin: Origin) -> Vec<Place> {
        let origins = core::iter::successors(origin, |&(before, _)| self.trails[before as usize]);
        let mut taps: Vec<Place> = origins.map(|(_, tap)| tap).collect();
        taps.reverse();
        taps
    }
}

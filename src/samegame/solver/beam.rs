//! One beam search. Positions compete only with those that have as many tiles left.

use alloc::vec::Vec;

use super::best::Best;
use super::evaluation::Evaluation;
use super::layer::{Candidate, Layer, Origin};
use super::losses::Losses;
use super::node::Node;
use super::patterns::NO_CODE;
use crate::samegame::packed::Place;
use crate::tap::GroupScore;

/// A board's hash, and the most points that it was reached with.
#[derive(Clone, Copy)]
struct Transposition {
    hash: u64,
    points: i64,
}

pub(super) struct Beam {
    evaluation: Evaluation,
    scoring: GroupScore,
    /// The positions of a layer that are expanded.
    width: usize,
    /// Two for each number of tiles, since the value of a position that has taken its large
    /// group does not compare with that of one that is still saving it.
    layers: Vec<Layer>,
    /// What is left to expand of the layer that was last taken off.
    chosen: Vec<Candidate>,
    trails: Vec<Origin>,
    /// Indexed by the low bits of the hash. A collision replaces the older entry.
    transpositions: Vec<Transposition>,
    is_exhaustive: bool,
}

impl Beam {
    pub fn new(start: Node, scoring: GroupScore, evaluation: Evaluation, width: usize) -> Self {
        let unused = Transposition { hash: 0, points: i64::MIN };
        Self {
            evaluation,
            scoring,
            width,
            layers: (0..2 * start.tiles()).map(|_| Layer::default()).collect(),
            chosen: alloc::vec![Candidate { node: start, points: 0, origin: None }],
            trails: Vec::new(),
            transpositions: alloc::vec![unused; (32 * width).next_power_of_two()],
            is_exhaustive: true,
        }
    }

    /// Whether no position has been left out for lack of room.
    pub fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }

    /// Expands one position or opens one layer, and returns the moves tried; `None` at the end.
    pub fn step(&mut self, best: &mut Best, losses: &mut Losses<'_>) -> Option<u64> {
        if let Some(candidate) = self.chosen.pop() {
            return Some(self.expand(&candidate, best, losses));
        }
        let layer = self.layers.pop()?;
        // The end of a game is the easy part, and needs less of the work.
        let has_large_group_left = self.layers.len() % 2 == 1;
        let width = if has_large_group_left { self.width } else { self.width.div_ceil(3) };
        self.is_exhaustive &= layer.len() <= width;
        let is_outdone = |candidate: &Candidate| {
            let hash = candidate.node.planes.digest();
            let entry = self.transpositions[hash as usize & (self.transpositions.len() - 1)];
            entry.hash == hash && entry.points > candidate.points
        };
        let ranked = layer.ranked(self.evaluation.per_rival);
        self.chosen.extend(ranked.filter(|candidate| !is_outdone(candidate)).take(width));
        self.chosen.reverse();
        Some(0)
    }

    fn expand(&mut self, parent: &Candidate, best: &mut Best, losses: &mut Losses<'_>) -> u64 {
        let (tiles, trail) = (parent.node.tiles(), self.trails.len() as u32);
        self.trails.push(parent.origin);
        let (links, sums) = (parent.node.planes.links(), losses.strip_sums(&parent.node));
        let mut moves = 0;
        for group in links.groups() {
            moves += 1;
            let mut child = Candidate { origin: Some((trail, group.first)), ..*parent };
            let size = usize::from(child.node.remove(group, &links));
            child.points = child.points.saturating_add(self.scoring.points(size));
            if self.is_new_or_better(&child) {
                let expected = losses.expected(&child.node, &sums);
                let value = self.evaluation.value(&child.node, child.points, expected);
                let layer = 2 * (tiles - size) + usize::from(child.node.spared != NO_CODE);
                self.layers[layer].offer(&child, value, self.width);
            }
        }
        if moves == 0 {
            best.offer(&parent.node, parent.points, || self.taps(parent.origin));
        }
        moves
    }

    /// Notes a position, and says whether it is new, or has more points than before.
    #[inline(always)]
    fn is_new_or_better(&mut self, candidate: &Candidate) -> bool {
        let (hash, mask) = (candidate.node.planes.digest(), self.transpositions.len() - 1);
        let entry = &mut self.transpositions[hash as usize & mask];
        let is_new_or_better = entry.hash != hash || entry.points < candidate.points;
        if is_new_or_better {
            *entry = Transposition { hash, points: candidate.points };
        }
        is_new_or_better
    }

    /// The taps that lead to the position with this origin.
    fn taps(&self, origin: Origin) -> Vec<Place> {
        let origins = core::iter::successors(origin, |&(before, _)| self.trails[before as usize]);
        let mut taps: Vec<Place> = origins.map(|(_, tap)| tap).collect();
        taps.reverse();
        taps
    }
}

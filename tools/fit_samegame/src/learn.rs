//! Temporal-difference learning: play the move that is expected to lose the fewest tiles, and then
//! draw each position's estimate toward what came of it.
//!
//! It uses only the four operations and the square root, in a fixed order. So it makes the same
//! weights on every machine, with any number of cores.

use rayon::prelude::*;

use super::losses::Losses;
use super::network::{self, TILE, UNITS, Weights};
use super::node::Node;
use super::patterns::{self, Column, NO_CODE, PATTERNS, Strip};
use crate::rng::Rng;
use crate::samegame::packed::{LANE, MAX_WIDTH, Planes};

/// Each step plays so many games in each of so many shards, which run side by side.
const SHARDS: usize = 2;
const GAMES_A_SHARD: u32 = 4;
const GAMES_A_STEP: u32 = SHARDS as u32 * GAMES_A_SHARD;
const STEPS_A_REPORT: u32 = 2_500;

const FIRST_RATE: f32 = 0.002;
/// The rectified units start at random, within this of 0.
const FIRST_SPREAD: f32 = 0.02;
/// How much a position's target rests on the end of its game, and not on the next estimate.
const TRACE: f32 = 0.75;
/// A search avoids bad luck, so turning out worse than expected counts for less than better.
const WEIGHT_OF_BAD_NEWS: f32 = 0.4;

/// A number for each unit of each pattern.
type Table = Vec<[f32; UNITS]>;

#[derive(Clone, Copy)]
struct Step {
    node: Node,
    /// By the move that led to it.
    lost: u8,
}

struct Shard {
    rng: Rng,
    gradients: Table,
    lost: usize,
}

pub fn fit(games: u32) -> Box<Weights> {
    let (mut rng, zeros) = (Rng::new(1), vec![[0.0; UNITS]; PATTERNS]);
    let (mut weights, mut means, mut squares) = (zeros.clone(), zeros.clone(), zeros.clone());
    for weight in weights.iter_mut().flat_map(|units| &mut units[1..]) {
        *weight = FIRST_SPREAD * (rng.below(2_001) as f32 / 1_000.0 - 1.0);
    }
    let mut shards: [_; SHARDS] = std::array::from_fn(|_| Shard {
        rng: Rng::new(rng.next_u64()),
        gradients: zeros.clone(),
        lost: 0,
    });
    let (steps, mut rounded) = (games / GAMES_A_STEP, Box::new([0; size_of::<Weights>()]));
    for step in 1..=steps {
        round(&weights, &mut rounded);
        shards.par_iter_mut().for_each(|shard| {
            let mut losses = Losses::new(&rounded);
            shard.gradients.fill([0.0; UNITS]);
            for _ in 0..GAMES_A_SHARD {
                let game = play(deal(&mut shard.rng), &mut losses);
                shard.lost += learn(&game, &weights, &mut shard.gradients);
            }
        });
        // Adam, with running means of each weight's gradient and of its square.
        let done = step as f32 / steps as f32;
        let rate = FIRST_RATE * (1.0 - done) * (50.0 * done).min(1.0);
        for pattern in 0..PATTERNS {
            let gradients = shards.each_ref().map(|shard| &shard.gradients[pattern]);
            let (weights, means, squares) =
                (&mut weights[pattern], &mut means[pattern], &mut squares[pattern]);
            for unit in 0..UNITS {
                // The tiny term keeps an idle mean from turning subnormal, which is slow.
                let gradient = gradients.iter().fold(1e-12, |sum, shard| sum + shard[unit]);
                means[unit] = 0.8 * means[unit] + 0.2 * gradient;
                squares[unit] = 0.999 * squares[unit] + 0.001 * gradient * gradient;
                weights[unit] += rate * means[unit] / (squares[unit].sqrt() + 0.001);
            }
        }
        if step % STEPS_A_REPORT == 0 {
            let lost: usize = shards.iter_mut().map(|shard| std::mem::take(&mut shard.lost)).sum();
            let mean = lost as f32 / (STEPS_A_REPORT * GAMES_A_STEP) as f32;
            println!("{} games: {mean:.1} tiles lost a game", step * GAMES_A_STEP);
        }
    }
    round(&weights, &mut rounded);
    rounded
}

fn round(weights: &Table, rounded: &mut Weights) {
    // Adding this leaves a float's nearest whole number in its lowest bits.
    const SHIFT: f32 = 12_582_912.0;
    for (weight, bytes) in weights.as_flattened().iter().zip(rounded.chunks_exact_mut(2)) {
        bytes.copy_from_slice(&((weight * TILE as f32 + SHIFT).to_bits() as u16).to_le_bytes());
    }
}

/// A 15 by 15 board, mostly in five colours, and mostly with the commonest to be spared.
fn deal(rng: &mut Rng) -> Node {
    let (mut planes, colours) =
        (Planes::default(), [4, 5, 5, 5, 5, 5, 5, 6][rng.below(8) as usize]);
    for cell in 0..15 * 15 {
        planes.put((cell / 15 * LANE + cell % 15) as u8, 1 + rng.below(colours) as u8);
    }
    let node = Node::new(planes);
    let commonest = (1..=colours as u8).max_by_key(|&code| node.counts[usize::from(code)]);
    Node { spared: commonest.filter(|_| rng.below(8) > 0).unwrap_or(NO_CODE), ..node }
}

fn play(start: Node, losses: &mut Losses<'_>) -> Vec<Step> {
    let next = |&Step { node, .. }: &Step| {
        let (links, sums) = (node.planes.links(), losses.strip_sums(&node));
        let steps = links.groups().map(|group| {
            let mut child = node;
            let size = child.remove(group, &links);
            let left = child.counts[usize::from(node.spared)];
            let is_spared = node.planes.code_at(group.first) == node.spared;
            Step { node: child, lost: if is_spared { size.min(left) } else { 0 } }
        });
        steps.min_by_key(|step| i32::from(step.lost) * TILE + losses.expected(&step.node, &sums))
    };
    std::iter::successors(Some(Step { node: start, lost: 0 }), next).collect()
}

/// What a strip adds to the estimate, for as long as it stays the same.
#[derive(Default)]
struct Term {
    input: Option<([u64; 3], u8)>,
    value: f32,
    /// For each tile, where its patterns end in the list, and the slope of each unit.
    tiles: Vec<(usize, [f32; UNITS])>,
    patterns: Vec<usize>,
    /// The errors of the positions that have had it.
    error: f32,
}

impl Term {
    fn set(&mut self, strip: Strip, spared: u8, weights: &Table) {
        (self.input, self.value) = (Some((strip.0, spared)), 0.0);
        let column = Column::new(strip, spared);
        let shared = column.patterns();
        column.for_each_tile(|patterns| {
            let mut sums = [0.0; UNITS];
            for &pattern in shared.iter().chain(patterns) {
                self.patterns.push(pattern);
                (0..UNITS).for_each(|unit| sums[unit] += weights[pattern][unit]);
            }
            let slopes: [f32; UNITS] = std::array::from_fn(|unit| {
                if unit == 0 || sums[unit] > 0.0 { network::sign(unit).into() } else { 0.0 }
            });
            self.value += (0..UNITS).map(|unit| slopes[unit] * sums[unit]).sum::<f32>();
            self.tiles.push((self.patterns.len(), slopes));
        });
    }

    /// Passes its error back to the weights, and empties it.
    fn flush(&mut self, gradients: &mut Table) {
        let (mut start, error) = (0, std::mem::take(&mut self.error));
        for (end, slopes) in self.tiles.drain(..) {
            for &pattern in &self.patterns[std::mem::replace(&mut start, end)..end] {
                (0..UNITS).for_each(|unit| gradients[pattern][unit] += error * slopes[unit]);
            }
        }
        self.patterns.clear();
    }
}

/// Adds a game's errors to `gradients`, and returns the tiles that it lost.
fn learn(game: &[Step], weights: &Table, gradients: &mut Table) -> usize {
    // A spared tile that is left has missed its group too.
    let left = |end: &Node| end.tiles() + usize::from(end.counts[usize::from(end.spared)]);
    let left = game.last().map_or(0, |end| left(&end.node));
    let (mut target, mut terms) = (left as f32, <[Term; MAX_WIDTH]>::default());
    for &Step { node, lost } in game.iter().rev() {
        let mut estimate = 0.0;
        patterns::of_census(node.counts, node.spared, |pattern| estimate += weights[pattern][0]);
        for (column, term) in terms.iter_mut().enumerate() {
            let strip = Strip::new(&node.planes, column);
            if term.input != Some((strip.0, node.spared)) {
                term.flush(gradients);
                term.set(strip, node.spared, weights);
            }
            estimate += term.value;
        }
        let error = (target - estimate) / (6.0 * node.tiles() as f32 + 30.0).sqrt();
        let error = if error > 0.0 { error * WEIGHT_OF_BAD_NEWS } else { error };
        patterns::of_census(node.counts, node.spared, |pattern| gradients[pattern][0] += error);
        terms.iter_mut().for_each(|term| term.error += error);
        target = f32::from(lost) + TRACE * target + (1.0 - TRACE) * estimate;
    }
    terms.iter_mut().for_each(|term| term.flush(gradients));
    left + game.iter().map(|step| usize::from(step.lost)).sum::<usize>()
}

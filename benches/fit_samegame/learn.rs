//! Temporal-difference learning: play the move that is expected to lose the fewest tiles, and then
//! draw each position's estimate toward what came of it.

use super::losses::{Losses, Weights};
use super::node::Node;
use super::patterns::{self, NO_CODE, PATTERNS, Strip, TILE};
use crate::game::Rng;
use crate::samegame::packed::{LANE, MAX_WIDTH, Planes};

const GAMES_A_STEP: u32 = 4;
const FIRST_RATE: f32 = 0.002;
/// How much a position's target rests on the end of its game, and not on the next estimate.
const TRACE: f32 = 0.75;
/// A search avoids bad luck, so turning out worse than expected counts for less than better.
const WEIGHT_OF_BAD_NEWS: f32 = 0.5;

/// A position, and the tiles that were lost by the move to it.
type Step = (Node, u8);

pub fn fit(games: u32) -> Weights {
    let (mut rng, mut weights) = (Rng::new(1), vec![0.0_f32; PATTERNS]);
    // Adam's running means of each weight's gradient, and of its square.
    let mut moments = vec![(0.0_f32, 0.0_f32); PATTERNS];
    let (steps, mut lost) = (games / GAMES_A_STEP, 0);
    for step in 1..=steps {
        let (rounded, mut gradients) = (round(&weights), vec![0.0; PATTERNS]);
        let mut losses = Losses::new(&rounded);
        for _ in 0..GAMES_A_STEP {
            let game = play(deal(&mut rng), &mut losses);
            lost += learn(&game, &weights, &mut gradients);
        }
        let done = step as f32 / steps as f32;
        let rate = FIRST_RATE * (1.0 - done) * (50.0 * done).min(1.0);
        for ((weight, (mean, square)), gradient) in
            weights.iter_mut().zip(&mut moments).zip(gradients)
        {
            *mean = 0.8 * *mean + 0.2 * gradient;
            *square = 0.999 * *square + 0.001 * gradient * gradient;
            *weight += rate * *mean / (square.sqrt() + 0.001);
        }
        if step % 2_500 == 0 {
            let mean = std::mem::take(&mut lost) / (2_500 * GAMES_A_STEP as usize / 10);
            println!(
                "{} games: {}.{} tiles lost a game",
                step * GAMES_A_STEP,
                mean / 10,
                mean % 10
            );
        }
    }
    round(&weights)
}

fn round(weights: &[f32]) -> Weights {
    std::array::from_fn(|pattern| (weights[pattern] * TILE as f32).round() as i16)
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
    let next = |&(node, _): &Step| {
        let (links, survey) = (node.planes.links(), losses.survey(&node));
        let steps = links.groups().map(|group| {
            let mut child = node;
            let size = child.remove(group, &links);
            let left = child.counts[usize::from(node.spared)];
            let is_spared = node.planes.code_at(group.first) == node.spared;
            (child, if is_spared { size.min(left) } else { 0 })
        });
        steps.min_by_key(|(child, lost)| i32::from(*lost) * TILE + losses.expected(child, &survey))
    };
    std::iter::successors(Some((start, 0)), next).collect()
}

/// Adds a game's errors to `gradients`, and returns the tiles that it lost.
fn learn(game: &[Step], weights: &[f32], gradients: &mut [f32]) -> usize {
    // A spared tile that is left has missed its group too.
    let left = |end: &Node| end.tiles() + usize::from(end.counts[usize::from(end.spared)]);
    let left = game.last().map_or(0, |(end, _)| left(end));
    let (mut target, mut found) = (left as f32, Vec::new());
    for (node, lost) in game.iter().rev() {
        found.clear();
        patterns::of_census(node.counts, node.spared, |pattern| found.push(pattern));
        for strip in (0..MAX_WIDTH).map(|column| Strip::new(&node.planes, column)) {
            patterns::of_strip(strip, node.spared, |pattern| found.push(pattern));
        }
        let estimate: f32 = found.iter().map(|&pattern| weights[pattern]).sum();
        let error = (target - estimate) / (found.len() as f32 + 30.0).sqrt();
        let error = if error > 0.0 { error * WEIGHT_OF_BAD_NEWS } else { error };
        found.iter().for_each(|&pattern| gradients[pattern] += error);
        target = f32::from(*lost) + TRACE * target + (1.0 - TRACE) * estimate;
    }
    left + game.iter().map(|&(_, lost)| usize::from(lost)).sum::<usize>()
}

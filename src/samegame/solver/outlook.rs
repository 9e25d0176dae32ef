//! How promising a position is.
//!
//! A good game clears the other colours and then takes the commonest as one group. So a position
//! is credited with what its colours would score if they were gathered, the commonest most, and is
//! judged by how well its tiles hang together. The weights were fitted on generated boards.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Aim;
use super::node::Node;
use crate::game::Rng;
use crate::samegame::Packed;
use crate::samegame::packed::{Bits, MAX_COLOURS, Planes};

/// Promise is counted in hundredths of a point.
const POINT: i64 = 100;
/// The share of its score as one group that each colour is credited with, the commonest first.
const SHARES: [i64; MAX_COLOURS] = [85, 11, 2, 2, 2, 2, 2];
/// The charge for a colour with one tile left, which rules out clearing the board.
const LAST_TILE: i64 = -700 * POINT;
/// Keeps the sums of promise far from overflow under any scoring.
const MOST_POINTS: i64 = 1 << 48;

const TRAITS: usize = 7;

/// What each of [`Outlook::traits`] is worth: at all times, and on top of that near the end.
///
/// Some boards yield to clearing the other colours first, and some to joining the commonest early,
/// so each search draws how much it cares for either.
fn draw_weights(rng: &mut Rng) -> [[i64; 2]; TRAITS] {
    let (joining, clearing) = (i64::from(rng.below(100)), 25 + i64::from(rng.below(100)));
    [
        [-14 * clearing, -75 * clearing],
        [-17 * clearing, -35 * clearing],
        [-15 * joining, -400 - 26 * joining],
        [200, 4_200],
        [-200, 800],
        [400, -1_500],
        [350, 1_200],
    ]
}

pub(super) struct Outlook {
    per_point: i64,
    /// The points of the start, which all positions share.
    banked: i64,
    /// For each code and each number of its tiles.
    credits: Vec<[i64; 256]>,
    /// For each number of tiles on the board.
    weights: Vec<[i64; TRAITS]>,
    /// The codes of the two commonest colours.
    spared: [u8; 2],
    half_of_commonest: u8,
}

impl Outlook {
    /// `rng` varies the weights, and the order of colours that are about as common, so that each
    /// search finds other games.
    pub fn new(start: &Packed, aim: Aim, rng: &mut Rng) -> Self {
        let counts = Node::new(start).counts;
        let standing = counts.map(|count| u32::from(count) * (100 + rng.below(10)));
        let mut codes: Vec<u8> = (1..=MAX_COLOURS as u8).collect();
        codes.sort_by_key(|&code| Reverse(standing[usize::from(code)]));
        let weights = draw_weights(rng);
        let mut vary = |weight: i64| weight * i64::from(60 + rng.below(81)) / 100;

        let mut credits = alloc::vec![[0; 256]; MAX_COLOURS + 1];
        for (&code, share) in codes.iter().zip(SHARES) {
            let share = if aim == Aim::Score { vary(share) } else { 0 };
            credits[usize::from(code)] = core::array::from_fn(|tiles| match tiles {
                1 => LAST_TILE,
                _ => start.scoring.group.points(tiles).min(MOST_POINTS) * share,
            });
        }
        let (weights, commonest) =
            (weights.map(|pair| pair.map(&mut vary)), i64::from(counts[usize::from(codes[0])]));
        let at = |tiles: i64| {
            weights.map(|[always, late]| always + late * 20 / (20 + (tiles - commonest).max(0)))
        };
        Self {
            per_point: if aim == Aim::Score { POINT } else { 0 },
            banked: start.points,
            credits,
            weights: (0..256).map(at).collect(),
            spared: [codes[0], codes[1]],
            half_of_commonest: counts[usize::from(codes[0])] / 2,
        }
    }

    /// Lone tiles of the other colours and of the second; pieces of the commonest; sideways links
    /// of the commonest, the second and the others; and all upward links.
    #[inline(always)]
    fn traits(&self, planes: &Planes) -> [u32; TRAITS] {
        let (links, occupied) = (planes.links(), planes.occupied());
        let [first, second] = [planes.of_code(self.spared[0]), planes.of_code(self.spared[1])];
        let (grouped, others) =
            (links.grouped(), Bits::from_fn(|word| !(first.0[word] | second.0[word])));
        let lone = Bits::from_fn(|word| occupied.0[word] & !grouped.0[word]);
        let both = |a: &Bits, b: &Bits| Bits::from_fn(|word| a.0[word] & b.0[word]).count();
        [
            both(&lone, &others),
            both(&lone, &second),
            both(&links.starts(), &first),
            both(&links.right, &first),
            both(&links.right, &second),
            both(&links.right, &others),
            links.up.count(),
        ]
    }

    #[inline(always)]
    pub fn promise(&self, &Node { ref planes, points, counts }: &Node, tiles: usize) -> i64 {
        let credits =
            self.credits.iter().zip(counts).map(|(credit, count)| credit[usize::from(count)]);
        let traits = self
            .traits(planes)
            .into_iter()
            .zip(self.weights[tiles])
            .map(|(count, weight)| i64::from(count) * weight);
        (points - self.banked).min(MOST_POINTS) * self.per_point
            + credits.sum::<i64>()
            + traits.sum::<i64>()
    }

    /// Adds the merit of the best playout to a promise. The best of many counts for more.
    pub fn verdict(&self, promise: i64, merit: i64, playouts: u32) -> i64 {
        let gain = if self.per_point == 0 { merit } else { merit.saturating_sub(self.banked) };
        promise + gain.clamp(-MOST_POINTS, MOST_POINTS) * (10 + 4 * i64::from(playouts))
    }

    /// Whether most of the commonest colour is still on the board.
    #[inline]
    pub fn is_saving(&self, node: &Node) -> bool {
        node.counts[usize::from(self.commonest())] > self.half_of_commonest
    }

    pub fn commonest(&self) -> u8 {
        self.spared[0]
    }
}

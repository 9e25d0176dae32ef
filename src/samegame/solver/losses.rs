//! The [`network`]'s estimate for each position of a search.
//!
//! A move changes few columns, and the positions of a search share most of theirs, so about one
//! strip in thirty is worked out. The rest come from the position before, or from a cache.

use alloc::vec::Vec;

use super::network::{self, Weights};
use super::node::Node;
use super::patterns::Strip;
use crate::samegame::packed::MAX_WIDTH;

const CACHED_STRIPS: usize = 1 << 17;

/// A position with the sum of each of its strips, for its children to start from.
pub(super) struct StripSums {
    node: Node,
    sums: [i32; MAX_WIDTH],
    total: i32,
}

pub(super) struct Losses<'a> {
    weights: &'a Weights,
    /// A rare clash only misjudges a position.
    cache: Vec<Cached>,
}

#[derive(Clone, Copy, Default)]
struct Cached {
    /// Part of the strip's hash.
    tag: u32,
    sum: i32,
}

impl<'a> Losses<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        Self { weights, cache: alloc::vec![Cached::default(); CACHED_STRIPS] }
    }

    #[inline]
    pub fn strip_sums(&mut self, &node: &Node) -> StripSums {
        let sums = core::array::from_fn(|column| self.of_column(&node, column));
        StripSums { node, sums, total: sums.iter().sum() }
    }

    /// The tiles that `child` is expected to lose from here on, in [`network::TILE`]s.
    #[inline(always)]
    pub fn expected(&mut self, child: &Node, parent: &StripSums) -> i32 {
        let mut sum = parent.total + network::of_census(self.weights, child.counts, child.spared);
        let changed = if child.spared == parent.node.spared {
            child.planes.columns_unlike(&parent.node.planes)
        } else {
            0..MAX_WIDTH
        };
        for column in changed.start.saturating_sub(1)..(changed.end + 1).min(MAX_WIDTH) {
            sum += self.of_column(child, column) - parent.sums[column];
        }
        sum
    }

    #[inline(always)]
    fn of_column(&mut self, &Node { ref planes, spared, .. }: &Node, column: usize) -> i32 {
        let strip = Strip::new(planes, column);
        let mix = |a: u64, b: u64| {
            let product =
                u128::from(a ^ 0x9e37_79b9_7f4a_7c15) * u128::from(b ^ 0xbf58_476d_1ce4_e5b9);
            product as u64 ^ (product >> 64) as u64
        };
        let [a, b, c] = strip.0;
        let hash = mix(mix(a, b), c | u64::from(spared) << 48);
        let (entry, tag) = (&mut self.cache[hash as usize % CACHED_STRIPS], (hash >> 32) as u32);
        if entry.tag != tag {
            *entry = Cached { tag, sum: network::of_strip(self.weights, strip, spared) };
        }
        entry.sum
    }
}

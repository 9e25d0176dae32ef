//! A small neural network that estimates the tiles that a position will still lose: spared ones that
//! miss the large group, and any that are left at the end.
//!
//! Each [pattern](super::patterns) has a weight for each unit. For one tile, the weights of its patterns
//! and of its column's are added up. The first unit counts as it is. The others are rectified (ReLU),
//! and then added or taken away. That lets a tile be doomed by several things together, none of which
//! would matter alone. The estimate is the sum over the tiles, so it splits into a term for each strip.

use super::patterns::{self, Column, PATTERNS, Strip};
use crate::samegame::packed::MAX_COLOURS;

pub(super) const UNITS: usize = 16;

/// Weights and estimates count in this many parts to a tile.
pub(super) const TILE: i32 = 512;

/// Each pattern's weights, as little-endian `i16`.
pub(super) type Weights = [u8; PATTERNS * UNITS * 2];

pub(super) const fn sign(unit: usize) -> i16 {
    if unit < UNITS / 2 { 1 } else { -1 }
}

#[inline(always)]
fn add(weights: &Weights, mut sums: [i16; UNITS], patterns: &[usize]) -> [i16; UNITS] {
    for &pattern in patterns {
        let row = &weights[pattern * UNITS * 2..][..UNITS * 2];
        for unit in 0..UNITS {
            sums[unit] =
                sums[unit].wrapping_add(i16::from_le_bytes([row[2 * unit], row[2 * unit + 1]]));
        }
    }
    sums
}

/// The term for how many tiles each code has. It uses only the first unit.
#[inline(always)]
pub(super) fn of_census(weights: &Weights, counts: [u8; MAX_COLOURS + 1], spared: u8) -> i32 {
    let mut sum = 0;
    patterns::of_census(counts, spared, |pattern| {
        sum += i32::from(add(weights, [0; UNITS], &[pattern])[0])
    });
    sum
}

#[inline(never)]
pub(super) fn of_strip(weights: &Weights, strip: Strip, spared: u8) -> i32 {
    let floors: [i16; UNITS] = core::array::from_fn(|unit| if unit == 0 { i16::MIN } else { 0 });
    let column = Column::new(strip, spared);
    let (shared, mut outputs) = (add(weights, [0; UNITS], &column.patterns()), [0_i16; UNITS]);
    column.for_each_tile(
        #[inline(always)]
        |patterns| {
            let sums = add(weights, shared, patterns);
            for unit in 0..UNITS {
                outputs[unit] = outputs[unit].saturating_add(sums[unit].max(floors[unit]));
            }
        },
    );
    (0..UNITS).map(|unit| i32::from(sign(unit)) * i32::from(outputs[unit])).sum()
}

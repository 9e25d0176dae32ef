//! Writing the labels of a grid of two values, given the label of each run.
//!
//! A loop over each run's cells would end at a place that the processor cannot guess. So a run's
//! label is written to a fixed number of cells from its start, whatever its length, and the next
//! run overwrites the excess. The background is then cleared by masks, four cells at a time.
//!
//! ```text
//! cells    .##..###.#..
//! spread   .11112222333
//! masked   .11..222.3..
//! ```
//!
//! Both rows of a pair share the spread, and a word that meets only one run needs none.

use super::rows::{Band, BitRows, Shifter};
use crate::region::bits::{WORD, first_bits, ones};
use crate::region::lattice::Lattice;

/// How many cells get a label in one write, among few runs and among many.
const LONG_WRITE: usize = 16;
const SHORT_WRITE: usize = 4;
const MANY_RUNS: usize = 12;

type Spread = [u32; WORD + LONG_WRITE];

/// For each four bits, masks that keep the cells whose bit is set.
pub(super) static KEEP_SET: [[u32; 4]; 16] = {
    let mut table = [[0; 4]; 16];
    let mut entry = 0;
    while entry < 16 * 4 {
        let (bits, place) = (entry / 4, entry % 4);
        table[bits][place] = if bits >> place & 1 == 1 { u32::MAX } else { 0 };
        entry += 1;
    }
    table
};

/// `labels` has the label of each run, from entry 1 on.
pub(super) fn write_labels(rows: BitRows<'_>, lattice: Lattice, labels: &[u32], out: &mut [u32]) {
    let (width, mut last_run, mut above) = (lattice.width, 0, None);
    let mut spread: Spread = [0; WORD + LONG_WRITE];
    for band in rows.bands(lattice.has_all_diagonals()) {
        let start = band.y * width;
        if above.replace(band).is_some_and(|above| band.repeats(&above)) {
            for row in 0..band.rows {
                out.copy_within(start - width..start, start + row * width);
            }
        } else {
            let (top, bottom) = out[start..][..band.rows * width].split_at_mut(width);
            last_run += write_band(band, &labels[last_run..], &mut spread, top, bottom);
        }
    }
}

/// Counts the band's runs, whose labels start at entry 1. `bottom` is empty for a band of one row.
#[inline]
fn write_band(
    band: Band<'_>,
    labels: &[u32],
    spread: &mut Spread,
    top: &mut [u32],
    bottom: &mut [u32],
) -> usize {
    let (mut shifter, mut run) = (Shifter::default(), 0);
    let mut bottoms = bottom.chunks_mut(WORD);
    for ((top, &top_bits), &bottom_bits) in top.chunks_mut(WORD).zip(band.top).zip(band.bottom) {
        let cells = top_bits | bottom_bits;
        let starts = cells & !shifter.shift(cells);
        let bottom = bottoms.next();
        if starts & cells.wrapping_sub(1) == 0 {
            // No run starts after the word's first cell.
            run += usize::from(starts != 0);
            write_one_label(top, top_bits, labels[run]);
            if let Some(bottom) = bottom {
                write_one_label(bottom, bottom_bits, labels[run]);
            }
            continue;
        }
        let count = starts.count_ones() as usize;
        if count < MANY_RUNS {
            spread_labels::<LONG_WRITE>(starts, &labels[run..], spread);
        } else {
            spread_labels::<SHORT_WRITE>(starts, &labels[run..], spread);
        }
        run += count;
        write_masked(top, top_bits, |cell| spread[cell]);
        if let Some(bottom) = bottom {
            write_masked(bottom, bottom_bits, |cell| spread[cell]);
        }
    }
    run
}

/// Writes at every start, and at every `N`th cell so that a long run has no gap.
#[inline(always)]
fn spread_labels<const N: usize>(starts: u64, labels: &[u32], spread: &mut Spread) {
    let every_nth = u64::MAX / first_bits(N);
    let mut run = 0;
    for cell in ones(starts | every_nth) {
        run += (starts >> cell & 1) as usize;
        spread[cell..][..N].fill(labels[run]);
    }
}

#[inline(always)]
fn write_one_label(out: &mut [u32], bits: u64, label: u32) {
    match (out.first_chunk_mut(), bits) {
        (Some(out), 0 | u64::MAX) => *out = [label & bits as u32; WORD],
        _ => write_masked(out, bits, |_| label),
    }
}

/// Writes `label` of each cell whose bit is set, and 0 to the others.
#[inline(always)]
fn write_masked(out: &mut [u32], bits: u64, label: impl Fn(usize) -> u32) {
    let four = |first: usize| -> [u32; 4] {
        let keep = &KEEP_SET[(bits >> first) as usize % 16];
        core::array::from_fn(|place| label(first + place) & keep[place])
    };
    if let Some(out) = out.first_chunk_mut::<WORD>() {
        for first in (0..WORD).step_by(4) {
            out[first..][..4].copy_from_slice(&four(first));
        }
        return;
    }
    let whole = out.len() / 4 * 4;
    for first in (0..whole).step_by(4) {
        out[first..][..4].copy_from_slice(&four(first));
    }
    for (cell, label) in out[whole..].iter_mut().zip(four(whole)) {
        *cell = label;
    }
}

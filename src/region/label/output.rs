//! Writing the labels of a grid of two values, given the label of each run.
//!
//! A loop over each run's cells would end at a place that the processor cannot guess. So a run's
//! label is written to a fixed number of cells from its start, whatever its length, and the next
//! run overwrites the excess. The background is then cleared by masks, several cells at a time.
//!
//! ```text
//! cells    .##..###.#..
//! spread   .11112222333
//! masked   .11..222.3..
//! ```
//!
//! Both rows of a pair share the spread, and a word that meets only one region needs none.

use super::rows::{BitRows, Shifter};
use super::width::Width;
use crate::region::bits::{WORD, first_bits, ones};
use crate::region::lattice::Lattice;

/// How many cells get a label in one write, among few runs and among many.
const LONG_WRITE: usize = 16;
const SHORT_WRITE: usize = 4;
const MANY_RUNS: usize = 12;

/// `labels` has the label of each run, from entry 1 on.
pub(super) fn write_labels<L: Width>(
    rows: BitRows<'_>,
    lattice: Lattice,
    labels: &[u32],
    out: &mut [L],
) {
    let (width, mut above) = (lattice.width, None);
    let mut spread = [L::default(); WORD + LONG_WRITE];
    let mut writer = Writer { labels, spread: &mut spread, shifter: Shifter::default() };
    for band in rows.bands(lattice.has_all_diagonals()) {
        let start = band.y * width;
        if above.replace(band).is_some_and(|above| band.repeats(&above)) {
            for row in 0..band.rows {
                out.copy_within(start - width..start, start + row * width);
            }
        } else {
            match out[start..][..band.rows * width].split_at_mut(width) {
                (top, []) => writer.write_band([band.top], [top]),
                (top, bottom) => writer.write_band([band.top, band.bottom], [top, bottom]),
            }
        }
    }
}

struct Writer<'a, L> {
    /// From the label of the last run so far.
    labels: &'a [u32],
    spread: &'a mut [L; WORD + LONG_WRITE],
    shifter: Shifter,
}

impl<L: Width> Writer<'_, L> {
    #[inline(always)]
    fn write_band<const ROWS: usize>(&mut self, bits: [&[u64]; ROWS], mut out: [&mut [L]; ROWS]) {
        self.shifter = Shifter::default();
        let (whole, rest) = (out[0].len() / WORD, out[0].len() % WORD);
        for word in 0..whole {
            let cells = out.each_mut().map(|row| &mut row[word * WORD..][..WORD]);
            self.write_word(bits.map(|row| row[word]), cells);
        }
        if rest > 0 {
            let mut last = [[L::default(); WORD]; ROWS];
            self.write_word(bits.map(|row| row[whole]), last.each_mut().map(|row| &mut row[..]));
            for (row, last) in out.iter_mut().zip(&last) {
                row[whole * WORD..].copy_from_slice(&last[..rest]);
            }
        }
    }

    #[inline(always)]
    fn write_word<const ROWS: usize>(&mut self, bits: [u64; ROWS], out: [&mut [L]; ROWS]) {
        let cells = bits[0] | bits[ROWS - 1];
        let starts = cells & !self.shifter.shift(cells);
        let (labels, mut label) = (self.labels, self.labels[0]);
        if starts != 0 {
            let count = starts.count_ones() as usize;
            self.labels = &labels[count..];
            label = labels[count];
            let goes_on = (cells & !starts & 1) as usize;
            if labels[1 - goes_on..count].iter().any(|&other| other != label) {
                if count < MANY_RUNS {
                    self.spread_labels::<LONG_WRITE>(starts, labels);
                } else {
                    self.spread_labels::<SHORT_WRITE>(starts, labels);
                }
                for (out, bits) in out.into_iter().zip(bits) {
                    write_masked(out, bits, |cell| self.spread[cell]);
                }
                return;
            }
        }
        for (out, bits) in out.into_iter().zip(bits) {
            match bits {
                0 | u64::MAX => out.copy_from_slice(&[L::narrow(label & bits as u32); WORD]),
                _ => write_masked(out, bits, |_| L::narrow(label)),
            }
        }
    }

    /// Writes at every start, and at every `N`th cell so that a long run has no gap.
    #[inline(always)]
    fn spread_labels<const N: usize>(&mut self, starts: u64, labels: &[u32]) {
        let every_nth = u64::MAX / first_bits(N);
        let mut run = 0;
        for cell in ones(starts | every_nth) {
            run += (starts >> cell & 1) as usize;
            self.spread[cell..][..N].fill(L::narrow(labels[run]));
        }
    }
}

/// Writes `label` of each cell of a word whose bit is set, and 0 to the others.
#[inline(always)]
fn write_masked<L: Width>(out: &mut [L], bits: u64, label: impl Fn(usize) -> L) {
    for group in 0..WORD / L::LANES {
        let first = group * L::LANES;
        L::write_masked(&mut out[first..], bits >> first, |place| label(first + place));
    }
}

//! A grid of two values, packed into a bit for each cell.

use core::cell::OnceCell;

use crate::grid::GridRef;
use crate::region::bits::{WORD, passing_bits};

/// Narrower rows would leave most of each word empty.
const MIN_WIDTH: usize = WORD / 2;

/// Each row starts a word, and the bits past its end are clear.
#[derive(Clone, Copy)]
pub(super) struct BitRows<'a> {
    words: &'a [u64],
    words_per_row: usize,
}

impl<'a> BitRows<'a> {
    /// The words needed for any grid of so many cells that is at least [`MIN_WIDTH`] wide.
    pub const fn room_for(cells: usize) -> usize {
        cells / MIN_WIDTH
    }

    /// Sets a bit for each cell that `belongs`. It gives up if the grid is too narrow, or at the first
    /// row that fails `check`.
    #[inline]
    pub fn pack<'g, T>(
        grid: GridRef<'g, T>,
        words: &'a mut [u64],
        belongs: impl Fn(&T) -> bool,
        check: impl Fn(&'g [T]) -> bool,
    ) -> Option<Self> {
        if grid.width() < MIN_WIDTH {
            return None;
        }
        let words_per_row = grid.width().div_ceil(WORD);
        let words = &mut words[..words_per_row * grid.height()];
        for (row, words) in grid.rows().zip(words.chunks_exact_mut(words_per_row)) {
            if !check(row) {
                return None;
            }
            for (cells, word) in row.chunks(WORD).zip(words) {
                *word = passing_bits::<T, WORD>(cells, &belongs);
            }
        }
        Some(Self { words, words_per_row })
    }

    /// Packs the foreground, if all its cells are equal. With more values, the first row mostly
    /// shows that already.
    #[inline]
    pub fn of_one_value<'g, T: PartialEq>(
        grid: GridRef<'g, T>,
        words: &'a mut [u64],
        is_background: impl Fn(&T) -> bool,
    ) -> Option<Self> {
        let first_in_foreground = OnceCell::new();
        // These have no early exit, so that they vectorise.
        let check = |row: &'g [T]| {
            if first_in_foreground.get().is_none()
                && row.iter().fold(true, |all, cell| all & is_background(cell))
            {
                return true;
            }
            let value = first_in_foreground.get_or_init(|| row.iter().find(|c| !is_background(c)));
            value.is_some_and(|value| {
                let is_other = |cell: &T| u8::from((cell != value) & !is_background(cell));
                row.iter().fold(0, |others, cell| others | is_other(cell)) == 0
            })
        };
        Self::pack(grid, words, |cell| !is_background(cell), check)
    }

    /// The rows from the top, in bands of one or two.
    #[inline]
    pub fn bands(self, in_pairs: bool) -> impl Iterator<Item = Band<'a>> {
        let (words, rows) = (self.words_per_row, 1 + usize::from(in_pairs));
        self.words.chunks(rows * words).enumerate().map(move |(number, band)| Band {
            y: number * rows,
            rows: 1 + usize::from(band.len() > words),
            top: &band[..words],
            bottom: &band[band.len() - words..],
        })
    }
}

/// One row, which is then both top and bottom, or two.
#[derive(Clone, Copy)]
pub(super) struct Band<'a> {
    pub y: usize,
    pub rows: usize,
    pub top: &'a [u64],
    pub bottom: &'a [u64],
}

impl Band<'_> {
    /// Whether all the rows of both bands are alike, so that they can share their runs.
    #[inline]
    pub fn repeats(&self, above: &Self) -> bool {
        // Most rows differ, and calling `memcmp` to learn that costs more than a short row.
        let same = |a: &[u64], b: &[u64]| a.iter().zip(b).all(|(a, b)| a == b);
        same(self.top, above.bottom)
            && (above.rows == 1 || same(above.top, above.bottom) && same(self.top, self.bottom))
    }
}

/// Reads a row of bits word by word, and gives each word moved one cell to the right.
#[derive(Default)]
pub(super) struct Shifter {
    carry: u64,
}

impl Shifter {
    #[inline(always)]
    pub fn shift(&mut self, word: u64) -> u64 {
        word << 1 | core::mem::replace(&mut self.carry, word >> (WORD - 1))
    }
}

/// How many of `bits` are at or before the lowest set bit of `cursor`.
#[inline(always)]
pub(super) fn count_up_to(cursor: u64, bits: u64) -> usize {
    (bits & (cursor ^ (cursor - 1))).count_ones() as usize
}

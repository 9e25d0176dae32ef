//! A square of 8×8 cells as the bits of a word.
//!
//! Each byte is a column, so the cell at `x`, `y` is bit `8 * x + y`. That is the cheap way round:
//! testing a row of cells gives eight bytes that are 0 or 1, and shifting those by `y` puts every
//! answer in its place at once.

use super::bits::{blend, is_cheap_to_blend, ones};

/// The cells along a tile's side.
pub(super) const SIDE: usize = 8;

pub(super) const TOP_ROW: u64 = 0x0101_0101_0101_0101;
pub(super) const BOTTOM_ROW: u64 = TOP_ROW << (SIDE - 1);
pub(super) const LEFT_COLUMN: u64 = 0xff;
pub(super) const RIGHT_COLUMN: u64 = LEFT_COLUMN << (SIDE * (SIDE - 1));

/// The bit of the cell at `x`, `y` within a tile.
#[inline(always)]
pub(super) const fn cell(x: usize, y: usize) -> u64 {
    1 << (SIDE * x + y)
}

/// A bit for each cell that passes, in the tile at the front of `cells`.
#[inline(always)]
pub(super) fn read<T>(cells: &[T], stride: usize, test: impl Fn(&T) -> bool) -> u64 {
    let mut flags = [[0; SIDE]; SIDE];
    for (y, flags) in flags.iter_mut().enumerate() {
        let row = &cells[y * stride..][..SIDE];
        for x in 0..SIDE {
            flags[x] = u8::from(test(&row[x]));
        }
    }
    // Left to itself, the optimiser merges the two loops and then vectorises neither.
    core::hint::black_box(&mut flags);
    (0..SIDE).fold(0, |tile, y| tile | u64::from_le_bytes(flags[y]) << y)
}

/// Writes `value` to the cell of each set bit, in the tile at the front of `cells`.
#[inline(always)]
pub(super) fn paint<T: Clone>(cells: &mut [T], stride: usize, tile: u64, value: &T) {
    if tile == u64::MAX {
        (0..SIDE).for_each(|y| cells[y * stride..][..SIDE].fill(value.clone()));
    } else if is_cheap_to_blend::<T>() {
        let mut flags: [_; SIDE] = core::array::from_fn(|y| (tile >> y & TOP_ROW).to_le_bytes());
        core::hint::black_box(&mut flags);
        for (y, flags) in flags.iter().enumerate() {
            blend(&mut cells[y * stride..][..SIDE], flags, value);
        }
    } else {
        for bit in ones(tile) {
            cells[bit % SIDE * stride + bit / SIDE] = value.clone();
        }
    }
}

/// Swaps rows and columns, so that each byte is a row. It swaps the corners of every square of 2,
/// then of 4, then of 8.
#[inline]
pub(super) fn transpose(mut tile: u64) -> u64 {
    let corners = [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)];
    for (distance, corner) in corners {
        let differing = (tile ^ tile >> distance) & corner;
        tile ^= differing | differing << distance;
    }
    tile
}

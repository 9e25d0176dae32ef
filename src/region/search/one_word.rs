//! A whole board in one word: the region grows by a step in every direction at once.
//!
//! Bit `i` stands for cell `i`. Shifting the word by 1 moves every cell sideways, and shifting it by
//! the stride moves every cell up or down. So one step is a few shifts, masked by the open cells,
//! and the search repeats it until nothing changes. It keeps no list, and has one branch to guess.

use super::{Canvas, Coord, Lattice};
use crate::region::bits::{WORD, first_bits, grow};

/// Entry `n` has every `n`th bit set: the first column of a board `n` wide.
static EVERY_NTH: [u64; WORD + 1] = {
    let mut table = [0; WORD + 1];
    let mut n = 1;
    while n <= WORD {
        let mut bit = 0;
        while bit < WORD {
            table[n] |= 1 << bit;
            bit += n;
        }
        n += 1;
    }
    table
};

/// A single row of 64 is left out, since a word cannot be shifted by that width.
#[inline(always)]
pub(super) fn fits(stride: usize, height: usize) -> bool {
    stride * height <= WORD && stride < WORD
}

#[inline]
pub(super) fn search(canvas: &mut impl Canvas, lattice: Lattice, seed: Coord) {
    let stride = lattice.stride;
    let inside = EVERY_NTH[stride].wrapping_mul(first_bits(lattice.width));
    let open = canvas.open_bits::<WORD>(0) & inside;
    let seed = open & 1 << lattice.index(seed);
    let past_first_column = !EVERY_NTH[stride];
    let left = |cells: u64| (cells & past_first_column) >> 1;
    let right = |cells: u64| cells << 1 & past_first_column;
    let up_and_down = |cells: u64| cells >> stride | cells << stride;

    let region = if lattice.has_diagonals() {
        let even_rows = EVERY_NTH[WORD.min(2 * stride)].wrapping_mul(first_bits(stride));
        let rows =
            |even: bool, odd: bool| (u64::from(even) * even_rows) | (u64::from(odd) * !even_rows);
        let (even, odd) = (lattice.reach(0), lattice.reach(1));
        let (reach_left, reach_right) = (rows(even.left, odd.left), rows(even.right, odd.right));
        grow(seed, open, |cells| {
            let shadow = cells | left(cells & reach_left) | right(cells & reach_right);
            left(cells) | right(cells) | up_and_down(shadow)
        })
    } else {
        grow(seed, open, |cells| left(cells) | right(cells) | up_and_down(cells))
    };
    canvas.take_bits(0, region);
}

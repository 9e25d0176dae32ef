//! The default: a strategy for each size of region.
//!
//! A board that fits one word is flooded as one. Elsewhere the search starts cell by cell, which
//! has nothing to set up and finishes most groups of tiles. A region that outgrows that is handed
//! to the scanline search.

use alloc::collections::TryReserveError;

use super::{Canvas, Shape, Spot, Work, one_word, scanline};

/// How many cells are taken one by one.
const SMALL: usize = 16;

/// The cell that passes the limit may bring eight neighbours.
const ROOM: usize = SMALL + 8;

pub(super) fn reserve(work: &mut Work, cells: usize) -> Result<(), TryReserveError> {
    work.spans.try_reserve_exact(cells)
}

#[inline]
pub(super) fn search(canvas: &mut impl Canvas, shape: Shape, seed: Spot, work: &mut Work) {
    if one_word::fits(shape) {
        return one_word::search(canvas, shape, seed);
    }
    if !canvas.try_take(shape.index(seed)) {
        return;
    }
    let mut queue = [Spot::new(0, 0); ROOM];
    let (mut spot, mut done, mut len) = (seed, 0, 0);
    loop {
        shape.for_each_neighbour(
            spot,
            #[inline(always)]
            |next, index| {
                if canvas.try_take(index) {
                    queue[len] = next;
                    len += 1;
                }
            },
        );
        if done == len {
            return;
        }
        if len > SMALL {
            return scanline::resume(canvas, shape, &queue[done..len], &mut work.spans);
        }
        spot = queue[done];
        done += 1;
    }
}

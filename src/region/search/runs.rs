//! Where a run of open or of closed cells ends.
//!
//! Most runs are short and a few are very long, so the look widens: one cell, then a glance's worth
//! as bits, then strides of cells that only need to be all alike.

use super::Canvas;
use crate::region::bits::{WORD, first_bits};

const GLANCE: usize = 16;
const STRIDE: usize = 32;

/// The first index from `start` on whose cell is not as `OPEN` says, or else `limit`.
#[inline(always)]
pub(super) fn run_end<const OPEN: bool>(canvas: &impl Canvas, start: usize, limit: usize) -> usize {
    if start == limit || canvas.is_open(start) != OPEN {
        start
    } else if start + 1 == limit {
        limit
    } else {
        long_run_end::<OPEN>(canvas, start + 1, limit)
    }
}

#[inline]
fn long_run_end<const OPEN: bool>(canvas: &impl Canvas, mut at: usize, limit: usize) -> usize {
    while at < limit {
        let open = canvas.open_bits::<GLANCE>(at);
        let stops = if OPEN { open ^ first_bits(GLANCE) } else { open };
        if stops != 0 {
            return limit.min(at + stops.trailing_zeros() as usize);
        }
        at += GLANCE;
        while at + STRIDE <= limit && canvas.is_uniform::<STRIDE>(at, OPEN) {
            at += STRIDE;
        }
    }
    limit
}

/// The start of the open cells just before `end`, going no further back than `limit`.
#[inline(always)]
pub(super) fn open_run_start(canvas: &impl Canvas, end: usize, limit: usize) -> usize {
    if end == limit || !canvas.is_open(end - 1) {
        end
    } else {
        long_run_start(canvas, end - 1, limit)
    }
}

#[inline]
fn long_run_start(canvas: &impl Canvas, mut at: usize, limit: usize) -> usize {
    while at > limit {
        let step = GLANCE.min(at);
        let open = canvas.open_bits::<GLANCE>(at - step);
        let run = (open << (WORD - step)).leading_ones() as usize;
        at -= run;
        if run < step {
            break;
        }
        while at >= limit + STRIDE && canvas.is_uniform::<STRIDE>(at - STRIDE, true) {
            at -= STRIDE;
        }
    }
    at.max(limit)
}

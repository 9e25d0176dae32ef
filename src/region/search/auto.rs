//! The default: a strategy for each kind of region.
//!
//! A board that fits one word is flooded as one. Elsewhere the search starts cell by cell, which
//! has nothing to set up and is the quickest way through small and ragged regions. Now and then it
//! looks along the row, and on open ground it hands over: to the bitwise search if a row fits one
//! word, and else to the scanline search.

use alloc::collections::TryReserveError;

use super::{Canvas, Shape, Spot, Work, bitwise, one_word, scanline};
use crate::region::bits::WORD;

/// How many cells are visited between looks along the row.
const LOOK_EVERY: usize = 8;

/// So many open cells in a row count as open ground.
const LONG_RUN: usize = 16;

/// With this many cells waiting, the region is no thin shaft, which words are slow at.
const BROAD_FRONT: usize = 6;

/// A region of this many cells is handed over whatever it looks like.
const LARGE: usize = 256;

pub(super) fn reserve(work: &mut Work, width: usize, height: usize) -> Result<(), TryReserveError> {
    if one_word::fits(width, height) {
        return Ok(());
    }
    let cells = width * height;
    // A cell has at most eight neighbours.
    work.stack.try_reserve_exact(cells.min(8 * LARGE))?;
    work.strips.try_reserve_exact(width.min(WORD) * height)?;
    work.spans.try_reserve_exact(cells)
}

#[inline]
pub(super) fn search(canvas: &mut impl Canvas, shape: Shape, seed: Spot, work: &mut Work) {
    if one_word::fits(shape.width, shape.height) {
        return one_word::search(canvas, shape, seed);
    }
    let Work { stack, spans, strips, .. } = work;
    stack.clear();
    let mut current = canvas.try_take(shape.index(seed)).then_some(seed);
    let mut visited = 0;
    while let Some(spot) = current {
        visited += 1;
        if visited % LOOK_EVERY == 0 {
            let is_open_ground = is_by_long_run(canvas, shape.index(spot));
            if shape.width <= WORD && (is_open_ground || stack.len() >= BROAD_FRONT) {
                stack.push(spot);
                return bitwise::resume(canvas, shape, stack, strips);
            }
            if is_open_ground || visited == LARGE {
                stack.push(spot);
                return scanline::resume(canvas, shape, stack, spans);
            }
        }
        super::stack::push_neighbours(canvas, shape, spot, stack);
        current = stack.pop();
    }
}

/// Only a hint, so it may look across the end of a row.
#[inline]
fn is_by_long_run(canvas: &impl Canvas, index: usize) -> bool {
    let is_long_run = |start| canvas.is_uniform::<LONG_RUN>(start, true);
    is_long_run(index + 1) || index.checked_sub(LONG_RUN).is_some_and(is_long_run)
}

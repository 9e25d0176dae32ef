//! The default: a strategy for each kind of region.
//!
//! A board that fits one word is flooded as one. Elsewhere the search starts cell by cell, which
//! has nothing to set up and is the quickest way through the small groups of a game. Now and then it
//! looks at what it has found, and may hand over the cells that are waiting:
//!
//! ```text
//! by a long run, in a narrow grid   →  bitwise
//! by a long run, in a wide grid     →  scanline, and then tiles if the runs turn short
//! many cells, and no long run       →  tiles
//! ```

use alloc::collections::TryReserveError;

use super::{Canvas, Shape, Spot, Work, bitwise, one_word, scanline, tiles};
use crate::region::bits::WORD;

/// How many cells are visited between looks along the row.
const LOOK_EVERY: usize = 8;

/// So many open cells in a row count as open ground.
const LONG_RUN: usize = 16;

/// A region of this many cells is worth the setting up of tiles.
const WORTH_TILES: usize = 16;

/// A region of this many cells is handed over, even where tiles cannot have it.
const LARGE: usize = 256;

/// How many spans the scanline search takes between looks at their length.
const SPANS_PER_LOOK: usize = 16;

/// Tiles take as long for so many cells as the scanline search takes for a span.
const CELLS_PER_SPAN: usize = 64;

/// Long spans excuse later short ones, up to this many cells' worth.
const MOST_CREDIT: usize = 8192;

pub(super) fn reserve(work: &mut Work, width: usize, height: usize) -> Result<(), TryReserveError> {
    if one_word::fits(width, height) {
        return Ok(());
    }
    let cells = width * height;
    work.tiles.reserve(width, height);
    // A cell has at most eight neighbours.
    work.stack.try_reserve_exact(cells.min(8 * LARGE))?;
    work.strips.try_reserve_exact(width.min(WORD) * height)?;
    work.spans.try_reserve_exact(cells)
}

#[inline]
pub(super) fn search(canvas: &mut impl Canvas, shape: Shape, seed: Spot, work: &mut Work) {
    if one_word::fits(shape.stride, shape.height) {
        return one_word::search(canvas, shape, seed);
    }
    work.stack.clear();
    let mut current = canvas.try_take(shape.index(seed)).then_some(seed);
    let mut visited = 0;
    while let Some(spot) = current {
        visited += 1;
        if visited % LOOK_EVERY == 0 && hand_over(canvas, &shape, spot, visited, work) {
            return;
        }
        super::stack::push_neighbours(canvas, shape, spot, &mut work.stack);
        current = work.stack.pop();
    }
}

/// Lets another strategy finish the search, if one would be quicker, and says whether it did.
#[inline(never)]
fn hand_over(
    canvas: &mut impl Canvas,
    &shape: &Shape,
    spot: Spot,
    visited: usize,
    work: &mut Work,
) -> bool {
    let is_open_ground = is_by_long_run(canvas, shape.index(spot));
    let suits_tiles = visited >= WORTH_TILES && work.may_use_tiles(shape, visited);
    if !(is_open_ground || suits_tiles || visited >= LARGE) {
        return false;
    }
    work.stack.push(spot);
    if suits_tiles && !is_open_ground {
        let runs = work.stack.iter().map(|spot| (spot.y(), spot.x()..spot.x() + 1));
        tiles::resume(canvas, shape, runs, &mut work.tiles);
    } else if is_open_ground && shape.width <= WORD {
        bitwise::resume(canvas, shape, &work.stack, &mut work.strips);
    } else {
        scan_while_runs_are_long(canvas, shape, visited, work);
    }
    true
}

fn scan_while_runs_are_long(
    canvas: &mut impl Canvas,
    shape: Shape,
    mut taken: usize,
    work: &mut Work,
) {
    scanline::start(canvas, shape, &work.stack, &mut work.spans);
    let mut credit = SPANS_PER_LOOK * CELLS_PER_SPAN;
    while !work.spans.is_empty() {
        if credit == 0 && work.may_use_tiles(shape, taken) {
            let runs = work.spans.iter().map(scanline::Span::run);
            return tiles::resume(canvas, shape, runs, &mut work.tiles);
        }
        let cells = scanline::advance(canvas, shape, &mut work.spans, SPANS_PER_LOOK);
        credit = (credit + cells).saturating_sub(SPANS_PER_LOOK * CELLS_PER_SPAN).min(MOST_CREDIT);
        taken += cells;
    }
}

impl Work {
    fn may_use_tiles(&self, shape: Shape, taken: usize) -> bool {
        tiles::fit(shape.width, shape.height) && taken >= self.cells_before_tiles
    }
}

/// Only a hint, so it may look across the end of a row.
#[inline]
fn is_by_long_run(canvas: &impl Canvas, index: usize) -> bool {
    let is_long_run = |start| canvas.is_uniform::<LONG_RUN>(start, true);
    is_long_run(index + 1) || index.checked_sub(LONG_RUN).is_some_and(is_long_run)
}

//! The default: a strategy for each kind of region.
//!
//! A board that fits one word is flooded as one. Elsewhere the search starts cell by cell, which
//! has nothing to set up and is the quickest way through the small groups of a game. Each time that
//! the region has doubled, it looks at what it has found, and may hand over the cells that are waiting:
//!
//! ```text
//! by a long run, in a narrow grid  →  bitwise
//! by a long run, in a wide grid    →  scanline, and then bitwise if the runs turn short
//! in a long corridor               →  the same, since scanline follows corridors quickly
//! ragged                           →  tiles, and then bitwise if the region proves large
//! ```

use alloc::collections::TryReserveError;

use super::{Canvas, Coord, Lattice, Work, bitwise, cells, one_word, scanline, tiles};
use crate::region::bits::WORD;

/// How many cells are visited before the first look.
const FIRST_LOOK: usize = 6;

/// So many open cells in a row count as open ground.
const LONG_RUN: usize = 16;

/// With no more than so many cells waiting, the search is in a corridor.
const CORRIDOR: usize = 1;

/// Tiles are quickest on a region of a few hundred cells, which takes about so many turns.
const TILE_TURNS: usize = 16;

/// A region of this many cells is always handed over.
const LARGE: usize = 16 * FIRST_LOOK;

/// How many spans the scanline search takes between looks at their length.
const SPANS_PER_LOOK: usize = 8;

/// The bitwise search takes as long for so many cells as the scanline search takes for a span.
const CELLS_PER_SPAN: usize = 96;

/// Long spans excuse later short ones, up to this many cells' worth.
const MOST_CREDIT: usize = 4096;

pub(super) fn reserve(work: &mut Work, width: usize, height: usize) -> Result<(), TryReserveError> {
    if one_word::fits(width, height) {
        return Ok(());
    }
    let cells = width * height;
    work.tiles.reserve(width, height);
    // A cell has at most eight neighbours.
    work.stack.try_reserve_exact(cells.min(8 * LARGE))?;
    work.seeds.try_reserve_exact(bitwise::room_for(cells))?;
    work.spans.try_reserve_exact(cells)
}

#[inline]
pub(super) fn search(canvas: &mut impl Canvas, lattice: Lattice, seed: Coord, work: &mut Work) {
    if one_word::fits(lattice.stride, lattice.height) {
        return one_word::search(canvas, lattice, seed);
    }
    work.stack.clear();
    let mut current = canvas.try_take(lattice.index(seed)).then_some(seed);
    let (mut visited, mut next_look) = (0, FIRST_LOOK);
    while let Some(coord) = current {
        visited += 1;
        if visited == next_look {
            if hand_over(canvas, &lattice, coord, visited, work) {
                return;
            }
            next_look *= 2;
        }
        cells::take_neighbours(canvas, lattice, coord, |next| work.stack.push(next));
        current = work.stack.pop();
    }
}

/// Lets another strategy finish the search, if one would be quicker, and says whether it did.
#[inline(never)]
fn hand_over(
    canvas: &mut impl Canvas,
    &lattice: &Lattice,
    coord: Coord,
    visited: usize,
    work: &mut Work,
) -> bool {
    let is_open_ground = is_by_long_run(canvas, lattice.index(coord));
    let is_corridor = work.stack.len() <= CORRIDOR;
    let suits_tiles = !is_open_ground
        && !is_corridor
        && !work.is_for_one_search
        && tiles::fit(lattice.width, lattice.height);
    if !(is_open_ground || suits_tiles || visited >= LARGE) {
        return false;
    }
    let suits_scanline = if is_open_ground { lattice.width > WORD } else { is_corridor };
    work.stack.push(coord);
    if suits_tiles {
        let Work { stack, tiles, seeds, .. } = work;
        seeds.clear();
        let list = |first, cells: u8| seeds.push(bitwise::Seeds::in_row(first, cells.into()));
        tiles::resume(canvas, lattice, stack, tiles, TILE_TURNS, list);
        if !seeds.is_empty() {
            bitwise::finish(canvas, lattice, seeds);
        }
    } else if suits_scanline {
        scan_while_runs_are_long(canvas, lattice, work);
    } else {
        let runs = work.stack.iter().map(|coord| (coord.y(), coord.x()..coord.x() + 1));
        bitwise::resume(canvas, lattice, runs, &mut work.seeds);
    }
    true
}

fn scan_while_runs_are_long(canvas: &mut impl Canvas, lattice: Lattice, work: &mut Work) {
    scanline::start(canvas, lattice, &work.stack, &mut work.spans);
    let mut credit = SPANS_PER_LOOK * CELLS_PER_SPAN;
    while credit > 0 && !work.spans.is_empty() {
        let taken = scanline::advance(canvas, lattice, &mut work.spans, SPANS_PER_LOOK);
        // A cell of a shaft would cost the bitwise search a whole word.
        let cells = taken.in_runs + WORD * taken.in_shafts;
        credit = (credit + cells).saturating_sub(SPANS_PER_LOOK * CELLS_PER_SPAN).min(MOST_CREDIT);
    }
    if !work.spans.is_empty() {
        let runs = work.spans.iter().map(scanline::Span::run);
        bitwise::resume(canvas, lattice, runs, &mut work.seeds);
    }
}

/// Only a hint, so it may look across the end of a row.
#[inline]
fn is_by_long_run(canvas: &impl Canvas, index: usize) -> bool {
    let is_long_run = |start| canvas.is_uniform::<LONG_RUN>(start, true);
    is_long_run(index + 1) || index.checked_sub(LONG_RUN).is_some_and(is_long_run)
}

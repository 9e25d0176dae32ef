//! Up to 64 cells of a row at a time, as the bits of a word.
//!
//! Rows are cut into strips of 64 columns. A strip is read only when the region reaches it, and
//! all the runs reached in it are then taken in one step: see [`runs_through`]. The cells just taken,
//! widened by a bit if diagonals count, are the seeds of the strips above and below.

use alloc::vec::Vec;

use super::{Canvas, Shape, Spot, one_word};
use crate::region::bits::{WORD, first_bits, runs_through};

const FIRST: u64 = 1;
const LAST: u64 = 1 << (WORD - 1);

/// Cells just taken in one strip.
pub(super) struct Strip {
    /// The strip's first cell.
    origin: Spot,
    taken: u64,
    /// Cells known to be closed in the strips above and below, which may save reading them.
    closed: [u64; 2],
}

#[inline(never)]
pub(super) fn search(canvas: &mut impl Canvas, shape: Shape, seed: Spot, strips: &mut Vec<Strip>) {
    if one_word::fits(shape.stride, shape.height) {
        return one_word::search(canvas, shape, seed);
    }
    if canvas.try_take(shape.index(seed)) {
        resume(canvas, shape, &[seed], strips);
    }
}

/// Goes on from cells that are already taken.
#[inline(never)]
pub(super) fn resume(
    canvas: &mut impl Canvas,
    shape: Shape,
    taken: &[Spot],
    strips: &mut Vec<Strip>,
) {
    strips.clear();
    for spot in taken {
        let (origin, cell) =
            (Spot::new(spot.x() - spot.x() % WORD, spot.y()), 1 << (spot.x() % WORD));
        let taken = runs_through(cell, cell | open_cells(canvas, shape, origin));
        canvas.take_bits(shape.index(origin), taken & !cell);
        strips.push(Strip { origin, taken, closed: [0; 2] });
    }
    while let Some(strip) = strips.pop() {
        spread_vertically(canvas, shape, &strip, strips);
        spread_sideways(canvas, shape, &strip, strips);
    }
}

#[inline(always)]
fn open_cells(canvas: &impl Canvas, shape: Shape, origin: Spot) -> u64 {
    let in_row = first_bits(WORD.min(shape.width - origin.x()));
    canvas.open_bits::<WORD>(shape.index(origin)) & in_row
}

/// Takes and lists the runs of a strip that hold one of `seeds`.
#[inline]
fn enter(
    canvas: &mut impl Canvas,
    shape: Shape,
    origin: Spot,
    seeds: u64,
    closed: [u64; 2],
    strips: &mut Vec<Strip>,
) {
    let open = open_cells(canvas, shape, origin);
    if open & seeds != 0 {
        let taken = runs_through(open & seeds, open);
        canvas.take_bits(shape.index(origin), taken);
        strips.push(Strip { origin, taken, closed });
    }
}

#[inline(always)]
fn spread_vertically(
    canvas: &mut impl Canvas,
    shape: Shape,
    strip: &Strip,
    strips: &mut Vec<Strip>,
) {
    let &Strip { origin, taken, closed: [closed_above, closed_below] } = strip;
    let (x, y) = (origin.x(), origin.y());
    let reach = shape.reach(y);
    let shadow = taken | taken >> u8::from(reach.left) | taken << u8::from(reach.right);
    if y > 0 && shadow & !closed_above != 0 {
        enter(canvas, shape, Spot::new(x, y - 1), shadow, [0, taken], strips);
    }
    if y + 1 < shape.height && shadow & !closed_below != 0 {
        enter(canvas, shape, Spot::new(x, y + 1), shadow, [taken, 0], strips);
    }
}

/// Crosses to the strips on either side. Only their nearest cell matters, so that is tested first.
#[inline(always)]
fn spread_sideways(canvas: &mut impl Canvas, shape: Shape, strip: &Strip, strips: &mut Vec<Strip>) {
    let (x, y) = (strip.origin.x(), strip.origin.y());
    let mut cross = |column: usize, diagonally: bool| {
        let rows = usize::from(diagonally);
        for y in y.saturating_sub(rows)..shape.height.min(y + rows + 1) {
            if canvas.is_open(shape.index(Spot::new(column, y))) {
                let origin = Spot::new(column - column % WORD, y);
                enter(canvas, shape, origin, 1 << (column % WORD), [0; 2], strips);
            }
        }
    };
    if strip.taken & FIRST != 0 && x > 0 {
        cross(x - 1, shape.reach(y).left);
    }
    if strip.taken & LAST != 0 && x + WORD < shape.width {
        cross(x + WORD, shape.reach(y).right);
    }
}

//! Depth first, on the call stack.

use alloc::vec::Vec;

use super::{Canvas, Shape, Spot};

/// Shallow enough for a microcontroller's stack, and deep enough for most groups of tiles.
const MAX_DEPTH: u32 = 32;

#[inline(never)]
pub(super) fn search(canvas: &mut impl Canvas, shape: Shape, seed: Spot, parked: &mut Vec<Spot>) {
    parked.clear();
    if canvas.try_take(shape.index(seed)) {
        visit(canvas, &shape, seed, 0, parked);
    }
    while let Some(spot) = parked.pop() {
        visit(canvas, &shape, spot, 0, parked);
    }
}

fn visit(canvas: &mut impl Canvas, shape: &Shape, spot: Spot, depth: u32, parked: &mut Vec<Spot>) {
    if depth == MAX_DEPTH {
        parked.push(spot);
        return;
    }
    shape.for_each_neighbour(spot, |next, index| {
        if canvas.try_take(index) {
            visit(canvas, shape, next, depth + 1, parked);
        }
    });
}

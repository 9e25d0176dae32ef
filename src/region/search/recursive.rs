//! Depth first, on the call stack.

use alloc::vec::Vec;

use super::{Canvas, Coord, Lattice};

/// Shallow enough for a microcontroller's stack, and deep enough for most groups of tiles.
const MAX_DEPTH: u32 = 32;

#[inline(never)]
pub(super) fn search(
    canvas: &mut impl Canvas,
    lattice: Lattice,
    seed: Coord,
    parked: &mut Vec<Coord>,
) {
    parked.clear();
    if canvas.try_take(lattice.index(seed)) {
        visit(canvas, &lattice, seed, 0, parked);
    }
    while let Some(coord) = parked.pop() {
        visit(canvas, &lattice, coord, 0, parked);
    }
}

fn visit(
    canvas: &mut impl Canvas,
    lattice: &Lattice,
    coord: Coord,
    depth: u32,
    parked: &mut Vec<Coord>,
) {
    if depth == MAX_DEPTH {
        parked.push(coord);
        return;
    }
    lattice.for_each_neighbour(coord, |next, index| {
        if canvas.try_take(index) {
            visit(canvas, lattice, next, depth + 1, parked);
        }
    });
}

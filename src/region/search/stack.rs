//! Depth first, with a stack on the heap.

use alloc::vec::Vec;

use super::{Canvas, Coord, Lattice};

#[inline(never)]
pub(super) fn search(
    canvas: &mut impl Canvas,
    lattice: Lattice,
    seed: Coord,
    stack: &mut Vec<Coord>,
) {
    stack.clear();
    let mut current = canvas.try_take(lattice.index(seed)).then_some(seed);
    while let Some(coord) = current {
        push_neighbours(canvas, lattice, coord, stack);
        current = stack.pop();
    }
}

/// Takes and lists the open neighbours of `coord`.
#[inline(always)]
pub(super) fn push_neighbours(
    canvas: &mut impl Canvas,
    lattice: Lattice,
    coord: Coord,
    stack: &mut Vec<Coord>,
) {
    lattice.for_each_neighbour(
        coord,
        #[inline(always)]
        |next, index| {
            if canvas.try_take(index) {
                stack.push(next);
            }
        },
    );
}

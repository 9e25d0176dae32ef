//! One cell at a time: depth first on the heap or on the call stack, or breadth first.

use alloc::collections::VecDeque;

use super::{Canvas, Coord, Lattice, Stack};

/// Shallow enough for a microcontroller's stack, and deep enough for most groups of tiles.
const MAX_DEPTH: u32 = 32;

/// Takes the open neighbours of `coord`, and gives each to `list`.
#[inline(always)]
pub(super) fn take_neighbours(
    canvas: &mut impl Canvas,
    lattice: Lattice,
    coord: Coord,
    mut list: impl FnMut(Coord),
) {
    lattice.for_each_neighbour(
        coord,
        #[inline(always)]
        |next, index| {
            if canvas.try_take(index) {
                list(next);
            }
        },
    );
}

#[inline(never)]
pub(super) fn by_stack(canvas: &mut impl Canvas, lattice: Lattice, seed: Coord, stack: &mut Stack) {
    stack.clear();
    let mut current = canvas.try_take(lattice.index(seed)).then_some(seed);
    while let Some(coord) = current {
        take_neighbours(canvas, lattice, coord, |next| stack.push(next));
        current = stack.pop();
    }
}

#[inline(never)]
pub(super) fn by_queue(
    canvas: &mut impl Canvas,
    lattice: Lattice,
    seed: Coord,
    queue: &mut VecDeque<Coord>,
) {
    queue.clear();
    let mut current = canvas.try_take(lattice.index(seed)).then_some(seed);
    while let Some(coord) = current {
        take_neighbours(canvas, lattice, coord, |next| queue.push_back(next));
        current = queue.pop_front();
    }
}

#[inline(never)]
pub(super) fn by_calls(canvas: &mut impl Canvas, lattice: Lattice, seed: Coord, deep: &mut Stack) {
    deep.clear();
    let mut current = canvas.try_take(lattice.index(seed)).then_some(seed);
    while let Some(coord) = current {
        visit(canvas, &lattice, coord, 0, deep);
        current = deep.pop();
    }
}

/// Cells that lie too deep wait in a list.
fn visit(canvas: &mut impl Canvas, lattice: &Lattice, coord: Coord, depth: u32, deep: &mut Stack) {
    if depth == MAX_DEPTH {
        return deep.push(coord);
    }
    lattice.for_each_neighbour(coord, |next, index| {
        if canvas.try_take(index) {
            visit(canvas, lattice, next, depth + 1, deep);
        }
    });
}

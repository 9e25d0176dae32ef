//! Breadth first, with a queue.

use alloc::collections::VecDeque;

use super::{Canvas, Coord, Lattice};

#[inline(never)]
pub(super) fn search(
    canvas: &mut impl Canvas,
    lattice: Lattice,
    seed: Coord,
    queue: &mut VecDeque<Coord>,
) {
    queue.clear();
    let mut current = canvas.try_take(lattice.index(seed)).then_some(seed);
    while let Some(coord) = current {
        lattice.for_each_neighbour(
            coord,
            #[inline(always)]
            |next, index| {
                if canvas.try_take(index) {
                    queue.push_back(next);
                }
            },
        );
        current = queue.pop_front();
    }
}

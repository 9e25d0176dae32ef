//! Depth first, with a stack on the heap.

use alloc::vec::Vec;

use super::{Canvas, Shape, Spot};

#[inline(never)]
pub(super) fn search(canvas: &mut impl Canvas, shape: Shape, seed: Spot, stack: &mut Vec<Spot>) {
    stack.clear();
    let mut current = canvas.try_take(shape.index(seed)).then_some(seed);
    while let Some(spot) = current {
        push_neighbours(canvas, shape, spot, stack);
        current = stack.pop();
    }
}

/// Takes and lists the open neighbours of `spot`.
#[inline(always)]
pub(super) fn push_neighbours(
    canvas: &mut impl Canvas,
    shape: Shape,
    spot: Spot,
    stack: &mut Vec<Spot>,
) {
    shape.for_each_neighbour(
        spot,
        #[inline(always)]
        |next, index| {
            if canvas.try_take(index) {
                stack.push(next);
            }
        },
    );
}

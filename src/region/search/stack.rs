//! Depth first, with a stack on the heap.

use alloc::vec::Vec;

use super::{Canvas, Shape, Spot};

#[inline(never)]
pub(super) fn search(canvas: &mut impl Canvas, shape: Shape, seed: Spot, stack: &mut Vec<Spot>) {
    stack.clear();
    let mut current = canvas.try_take(shape.index(seed)).then_some(seed);
    while let Some(spot) = current {
        shape.for_each_neighbour(
            spot,
            #[inline(always)]
            |next, index| {
                if canvas.try_take(index) {
                    stack.push(next);
                }
            },
        );
        current = stack.pop();
    }
}

//! Breadth first, with a queue.

use alloc::collections::VecDeque;

use super::{Canvas, Shape, Spot};

#[inline(never)]
pub(super) fn search(
    canvas: &mut impl Canvas,
    shape: Shape,
    seed: Spot,
    queue: &mut VecDeque<Spot>,
) {
    queue.clear();
    let mut current = canvas.try_take(shape.index(seed)).then_some(seed);
    while let Some(spot) = current {
        shape.for_each_neighbour(
            spot,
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

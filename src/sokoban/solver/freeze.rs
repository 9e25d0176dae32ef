//! Whether a push locks boxes in. This is the test of `Deadlocks`, on the boxes near the push alone.

use smallvec::SmallVec;

use crate::sokoban::deadlock;
use crate::sokoban::search::{Maze, Position, Square, WALL};

/// Boxes past this many count as free to move, which can only miss a deadlock.
const CLUSTER: usize = 16;

/// Whether moving a box between these squares freezes a box off the goals.
pub(super) fn freezes(maze: &Maze, position: &Position, from: Square, to: Square) -> bool {
    let has_box = |square| square == to || square != from && position.has_box(square);
    if can_move(maze, to, has_box) {
        return false;
    }
    let mut frozen: SmallVec<[Square; CLUSTER]> = smallvec::smallvec![to];
    let mut head = 0;
    while let Some(&square) = frozen.get(head) {
        head += 1;
        for next in maze.around(square) {
            if has_box(next) && frozen.len() < CLUSTER && !frozen.contains(&next) {
                frozen.push(next);
            }
        }
    }
    while let Some(index) =
        frozen.iter().position(|&square| can_move(maze, square, |other| frozen.contains(&other)))
    {
        frozen.swap_remove(index);
    }
    frozen.iter().any(|&square| !maze.is_goal(square))
}

#[inline]
pub(super) fn can_move(maze: &Maze, square: Square, is_blocked: impl Fn(Square) -> bool) -> bool {
    let is_free = |end| end != WALL && !is_blocked(end);
    deadlock::can_move(|way| maze.next(square, way), is_free, |end| maze.is_live(end))
}

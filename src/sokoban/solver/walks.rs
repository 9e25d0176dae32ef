//! The player's walks between the pushes of a solution.

use alloc::vec::Vec;

use super::maze::{Maze, Square, WALL};
use crate::grid::Direction;
use crate::sokoban::Sokoban;

/// A breadth-first search that clears only the squares that it reached. A walk then costs in
/// proportion to the floor near it, and not to the board.
pub(super) struct Walks {
    /// For each square that was reached, the step that entered it.
    entered: Vec<Option<Direction>>,
    queue: Vec<Square>,
}

impl Walks {
    pub fn new(maze: &Maze) -> Self {
        Self { entered: alloc::vec![None; maze.len()], queue: Vec::new() }
    }

    /// The fewest steps between two squares, round the boxes of `game`.
    pub fn find(
        &mut self,
        maze: &Maze,
        game: &Sokoban,
        from: Square,
        to: Square,
    ) -> Option<Vec<Direction>> {
        self.queue.drain(..).for_each(|square| self.entered[square as usize] = None);
        self.queue.push(from);
        let mut head = 0;
        while from != to && self.entered[to as usize].is_none() {
            let square = *self.queue.get(head)?;
            head += 1;
            for direction in Direction::ALL {
                let next = maze.next(square, direction);
                let is_new = next != WALL && next != from && self.entered[next as usize].is_none();
                if is_new && game.is_open(maze.pos(next)) {
                    self.entered[next as usize] = Some(direction);
                    self.queue.push(next);
                }
            }
        }
        let (mut walk, mut square) = (Vec::new(), to);
        while let Some(step) = self.entered[square as usize] {
            walk.push(step);
            square = maze.next(square, step.opposite());
        }
        walk.reverse();
        Some(walk)
    }
}

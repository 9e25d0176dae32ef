//! The player's walks between the pushes of a solution.

use alloc::vec::Vec;

use super::maze::{BoxMove, Maze, Square, WALL};
use crate::game::Game;
use crate::grid::Direction;
use crate::sokoban::Sokoban;

/// The steps that make these pushes from `start`, with the shortest walks between them.
pub(in crate::sokoban) fn steps_of(
    maze: &Maze,
    start: &Sokoban,
    pushes: impl IntoIterator<Item = BoxMove>,
) -> Vec<Direction> {
    let (mut game, mut steps) = (start.clone(), Vec::new());
    let (mut walks, mut player) = (Walks::new(maze), maze.player);
    for push in pushes {
        // Any detour after the level is won is cut off.
        if game.status().is_over() {
            break;
        }
        let behind = maze.next(push.from, push.direction.opposite());
        let Some(walk) = walks.find(maze, &game, player, behind) else { break };
        player = push.from;
        let walk_and_push = walk.into_iter().chain([push.direction]);
        steps.extend(walk_and_push.filter(|&step| game.play(step, &mut ()).is_ok()));
    }
    steps
}

/// A breadth-first search that clears only the squares that it reached. A walk then costs in
/// proportion to the floor near it, and not to the board.
struct Walks {
    /// For each square that was reached, the step that entered it.
    entered: Vec<Option<Direction>>,
    queue: Vec<Square>,
}

impl Walks {
    fn new(maze: &Maze) -> Self {
        Self { entered: alloc::vec![None; maze.len()], queue: Vec::new() }
    }

    /// The fewest steps between two squares, round the boxes of `game`.
    fn find(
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

//! Pruning by corrals: areas that boxes shut off from the player.
//!
//! If a corral still needs work, its fence can only be pushed inward, and the player can make each
//! such push now, then one of them has to be made some time, and making it first costs nothing.
//! So no other push need be tried. If there is none, the position is dead.

use alloc::vec::Vec;

use crate::grid::Direction;
use crate::sokoban::search::maze::{BoxMove, Maze, Square, WALL};
use crate::sokoban::search::position::{Position, SquareState};

#[derive(Default)]
pub(super) struct Corrals {
    /// For each square, the first square of the last corral that it was found in.
    owners: Vec<Square>,
    members: Vec<Square>,
    pushes: Vec<BoxMove>,
}

impl Corrals {
    /// Replaces `pushes` with those of the corral that has the fewest, if any corral forces some.
    pub fn narrow(&mut self, maze: &Maze, position: &Position, pushes: &mut Vec<BoxMove>) {
        if !position.has_closed_floor() {
            return;
        }
        self.owners.clear();
        self.owners.resize(maze.len(), WALL);
        for first in maze.squares() {
            if position.state(first) == SquareState::Closed && self.owners[first as usize] == WALL {
                self.gather(maze, position, first);
                if self.is_forcing(maze, position, first) && self.pushes.len() < pushes.len() {
                    pushes.clone_from(&self.pushes);
                }
            }
        }
    }

    /// Collects the closed floor around `first`, the boxes in it, and the fence.
    fn gather(&mut self, maze: &Maze, position: &Position, first: Square) {
        self.members.clear();
        self.members.push(first);
        self.owners[first as usize] = first;
        let mut head = 0;
        while let Some(&square) = self.members.get(head) {
            head += 1;
            let around = maze.around(square);
            if around.iter().any(|&next| position.state(next) == SquareState::Reached) {
                continue;
            }
            for next in around {
                if next != WALL
                    && core::mem::replace(&mut self.owners[next as usize], first) != first
                {
                    self.members.push(next);
                }
            }
        }
    }

    fn is_forcing(&mut self, maze: &Maze, position: &Position, first: Square) -> bool {
        let is_box = |square| position.state(square) == SquareState::Box;
        let is_member = |square: Square| self.owners[square as usize] == first;
        self.pushes.clear();
        for &from in self.members.iter().filter(|&&square| is_box(square)) {
            for direction in Direction::ALL {
                let (stand, to) =
                    (maze.next(from, direction.opposite()), maze.next(from, direction));
                let cannot_come_first = stand == WALL
                    || is_member(stand)
                    || !maze.is_live(to)
                    || is_member(to) && is_box(to);
                if cannot_come_first {
                    continue;
                }
                if !is_member(to) || position.state(stand) != SquareState::Reached {
                    return false;
                }
                self.pushes.push(BoxMove { from, direction });
            }
        }
        self.members.iter().any(|&square| is_box(square) != maze.is_goal(square))
    }
}

//! Pruning by corrals: areas that boxes shut off from the player.
//!
//! If a corral still needs work, its fence can only be pushed inward, and the player can make each
//! such push now, then one of them has to be made some time, and making it first costs nothing.
//! So no other push need be tried. If there is none, the position is dead.

use alloc::vec::Vec;

use super::freeze::freezes;
use crate::grid::Direction;
use crate::sokoban::search::{Areas, BoxMove, Maze, Position, Square, WALL, Way};

#[derive(Default)]
pub(super) struct Corrals {
    areas: Areas,
    pushes: Vec<BoxMove>,
}

impl Corrals {
    /// Lists the pushes that are worth trying: those that no corral rules out and that freeze no box.
    pub fn useful_pushes(&mut self, maze: &Maze, position: &Position, pushes: &mut Vec<BoxMove>) {
        position.box_moves(maze, Way::Push, pushes);
        if position.has_closed_floor() {
            self.narrow(maze, position, pushes);
        }
        pushes.retain(|push| !freezes(maze, position, push.from, push.to(maze)));
    }

    /// Replaces `pushes` with those of the corral that has the fewest, if any corral forces some.
    fn narrow(&mut self, maze: &Maze, position: &Position, pushes: &mut Vec<BoxMove>) {
        self.areas.clear(maze);
        // A corral is closed floor, the boxes in it, and the fence, whose boxes the player can touch.
        let is_fence = |square| maze.around(square).iter().any(|&next| position.is_reached(next));
        for first in maze.squares() {
            if position.is_closed(first) && self.areas.of(first) == WALL {
                self.areas.gather(maze, first, |from, next| next != WALL && !is_fence(from));
                if self.is_forcing(maze, position, first) && self.pushes.len() < pushes.len() {
                    pushes.clone_from(&self.pushes);
                }
            }
        }
    }

    fn is_forcing(&mut self, maze: &Maze, position: &Position, first: Square) -> bool {
        let is_box = |square| position.has_box(square);
        let is_member = |square| self.areas.of(square) == first;
        self.pushes.clear();
        for &from in self.areas.members.iter().filter(|&&square| is_box(square)) {
            for direction in Direction::ALL {
                let push = BoxMove { from, direction };
                let (stand, to) = (push.stand(maze), push.to(maze));
                let cannot_come_first = stand == WALL
                    || is_member(stand)
                    || !maze.is_live(to)
                    || is_member(to) && is_box(to);
                if cannot_come_first {
                    continue;
                }
                if !is_member(to) || !position.is_reached(stand) {
                    return false;
                }
                self.pushes.push(push);
            }
        }
        self.areas.members.iter().any(|&square| is_box(square) != maze.is_goal(square))
    }
}

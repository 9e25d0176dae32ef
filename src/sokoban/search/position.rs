//! The position that is being looked at.

use alloc::vec::Vec;

use super::maze::{BoxMove, MacroMove, Maze, Square, WALL, Way};
use crate::grid::Direction;

/// The same on every machine, so that every machine finds the same solution.
pub(in crate::sokoban) fn hash_of(player: Square, boxes: &[Square]) -> u64 {
    let mix = |sum: u64, &square: &Square| {
        (sum ^ u64::from(square)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
    };
    boxes.iter().fold(mix(0, &player), mix)
}

/// What a square is in the position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sokoban) enum SquareState {
    Wall,
    Box,
    /// Floor that the player can walk to.
    Reached,
    /// Floor that boxes shut off.
    Closed,
}

pub(in crate::sokoban) struct Position {
    pub states: Vec<SquareState>,
    /// In rising order, so that equal positions have equal lists.
    pub boxes: Vec<Square>,
    /// The least square that the player can walk to, which stands for them all.
    pub player: Square,
    walked: Vec<Square>,
}

impl Position {
    pub fn new(maze: &Maze) -> Self {
        Self {
            states: alloc::vec![SquareState::Wall; maze.len()],
            boxes: Vec::new(),
            player: WALL,
            walked: Vec::new(),
        }
    }

    #[inline]
    pub fn state(&self, square: Square) -> SquareState {
        self.states[square as usize]
    }

    #[inline]
    pub fn is_floor(&self, square: Square) -> bool {
        matches!(self.state(square), SquareState::Reached | SquareState::Closed)
    }

    /// Whether any floor is shut off from the player.
    pub fn has_closed_floor(&self) -> bool {
        self.walked.len() + self.boxes.len() + 1 < self.states.len()
    }

    pub fn set(&mut self, maze: &Maze, boxes: impl IntoIterator<Item = Square>, player: Square) {
        self.lay_out(boxes);
        self.walk_from(maze, player);
    }

    /// Becomes the position that `mv` makes of `boxes`.
    pub fn set_after(&mut self, maze: &Maze, boxes: &[Square], mv: MacroMove) {
        let moved = boxes.iter().map(|&square| if square == mv.from { mv.to } else { square });
        self.set(maze, moved, maze.next(mv.to, mv.side));
    }

    /// Puts boxes on an empty floor, without a player.
    pub fn lay_out(&mut self, boxes: impl IntoIterator<Item = Square>) {
        self.boxes.clear();
        self.boxes.extend(boxes);
        self.boxes.sort_unstable();
        self.states[1..].fill(SquareState::Closed);
        self.boxes.iter().for_each(|&square| self.states[square as usize] = SquareState::Box);
    }

    /// The pushes or pulls that the player can make now. No push goes to a dead square.
    pub fn box_moves(&self, maze: &Maze, way: Way, box_moves: &mut Vec<BoxMove>) {
        let is_reached = |square| self.state(square) == SquareState::Reached;
        box_moves.clear();
        for &from in &self.boxes {
            for direction in Direction::ALL {
                let to = maze.next(from, direction);
                let is_possible = match way {
                    Way::Push => {
                        is_reached(maze.next(from, direction.opposite()))
                            && self.is_floor(to)
                            && maze.is_live(to)
                    }
                    Way::Pull => is_reached(to) && is_reached(maze.next(to, direction)),
                };
                if is_possible {
                    box_moves.push(BoxMove { from, direction });
                }
            }
        }
    }

    /// Marks where the player can walk from `start`.
    pub fn walk_from(&mut self, maze: &Maze, start: Square) {
        self.walked.clear();
        self.walked.push(start);
        (self.states[start as usize], self.player) = (SquareState::Reached, start);
        let mut head = 0;
        while let Some(&square) = self.walked.get(head) {
            head += 1;
            self.player = self.player.min(square);
            for next in maze.around(square) {
                if self.state(next) == SquareState::Closed {
                    self.states[next as usize] = SquareState::Reached;
                    self.walked.push(next);
                }
            }
        }
    }
}

/// One square of each area that the player could be in once every box is on a goal.
pub(in crate::sokoban) fn areas_when_solved(maze: &Maze) -> Vec<Square> {
    let (mut position, mut areas) = (Position::new(maze), Vec::new());
    position.lay_out(maze.goals.iter().copied());
    for square in maze.squares() {
        if position.state(square) == SquareState::Closed {
            position.walk_from(maze, square);
            areas.push(square);
        }
    }
    areas
}

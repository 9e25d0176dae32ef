//! The position that is being looked at.

use alloc::vec::Vec;

use super::maze::{Maze, Square, WALL};

/// What a square is in the position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spot {
    Wall,
    Box,
    /// Floor that the player can walk to.
    Reached,
    /// Floor that boxes shut off.
    Closed,
}

pub(super) struct Position {
    pub spots: Vec<Spot>,
    /// In rising order, so that equal positions have equal lists.
    pub boxes: Vec<Square>,
    /// The least square that the player can walk to, which stands for them all.
    pub player: Square,
    walked: Vec<Square>,
}

impl Position {
    pub fn new(maze: &Maze) -> Self {
        Self {
            spots: alloc::vec![Spot::Wall; maze.len()],
            boxes: Vec::new(),
            player: WALL,
            walked: Vec::new(),
        }
    }

    #[inline]
    pub fn spot(&self, square: Square) -> Spot {
        self.spots[square as usize]
    }

    #[inline]
    pub fn is_floor(&self, square: Square) -> bool {
        matches!(self.spot(square), Spot::Reached | Spot::Closed)
    }

    /// Whether any floor is shut off from the player.
    pub fn has_closed_floor(&self) -> bool {
        self.walked.len() + self.boxes.len() + 1 < self.spots.len()
    }

    /// Sorts `boxes` and puts them on an empty floor, without a player.
    pub fn lay_out(&mut self) {
        self.boxes.sort_unstable();
        self.spots[1..].fill(Spot::Closed);
        self.boxes.iter().for_each(|&square| self.spots[square as usize] = Spot::Box);
    }

    /// Marks where the player can walk from `start`.
    pub fn walk_from(&mut self, maze: &Maze, start: Square) {
        self.walked.clear();
        self.walked.push(start);
        (self.spots[start as usize], self.player) = (Spot::Reached, start);
        let mut head = 0;
        while let Some(&square) = self.walked.get(head) {
            head += 1;
            self.player = self.player.min(square);
            for next in maze.around(square) {
                if self.spot(next) == Spot::Closed {
                    self.spots[next as usize] = Spot::Reached;
                    self.walked.push(next);
                }
            }
        }
    }
}

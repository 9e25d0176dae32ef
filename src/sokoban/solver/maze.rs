//! The floor that the player could ever reach, as numbered squares.

use alloc::vec::Vec;

use crate::grid::{Direction, Neighbourhood, Pos};
use crate::region::Finder;
use crate::sokoban::{Cell, Deadlocks, Sokoban};

/// A square's number. [`WALL`] stands for every cell that is none.
pub(super) type Square = u32;
pub(super) const WALL: Square = 0;

/// A box goes from a square to the next one, by a push or a pull.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shove {
    pub from: Square,
    pub direction: Direction,
}

impl Shove {
    pub fn reversed(self, maze: &Maze) -> Self {
        Self { from: maze.next(self.from, self.direction), direction: self.direction.opposite() }
    }
}

pub(super) struct Maze {
    positions: Vec<Pos>,
    neighbours: Vec<[Square; 4]>,
    is_goal: Vec<bool>,
    /// Neither a wall nor a dead square.
    is_live: Vec<bool>,
    pub boxes: Vec<Square>,
    pub goals: Vec<Square>,
    pub player: Square,
    boxes_off_goal: usize,
}

impl Maze {
    pub fn new(game: &Sokoban, deadlocks: &Deadlocks) -> Self {
        let (cells, mut finder) = (game.cells(), Finder::new());
        let floor =
            finder.find_by(cells, [game.player()], Neighbourhood::Four, |&cell| cell != Cell::Wall);
        let mut positions = alloc::vec![Pos::new(-2, -2)];
        positions.extend(cells.positions().filter(|&at| floor.contains(at)));
        let mut squares = cells.map(|_| WALL);
        (1..).zip(&positions[1..]).for_each(|(square, &at)| squares[at] = square);
        let square_at = |at| squares.get(at).copied().unwrap_or(WALL);
        let those = |has: fn(Cell) -> bool| {
            positions[1..].iter().filter(|&&at| has(cells[at])).map(|&at| squares[at]).collect()
        };
        Self {
            neighbours: positions
                .iter()
                .map(|&at| Direction::ALL.map(|way| square_at(at + way)))
                .collect(),
            is_goal: positions
                .iter()
                .map(|&at| cells.get(at).is_some_and(|cell| cell.is_goal()))
                .collect(),
            is_live: positions
                .iter()
                .map(|&at| cells.contains(at) && !deadlocks.is_dead_square(at))
                .collect(),
            boxes: those(Cell::has_box),
            goals: those(Cell::is_goal),
            player: square_at(game.player()),
            boxes_off_goal: game.boxes_off_goal(),
            positions,
        }
    }

    /// Whether a box or a goal that needs attention is walled off.
    pub fn strands_a_box(&self) -> bool {
        let within_reach = self.boxes.iter().filter(|&&square| !self.is_goal(square)).count();
        self.boxes.len() != self.goals.len() || within_reach != self.boxes_off_goal
    }

    /// The number of squares, [`WALL`] included.
    pub fn len(&self) -> usize {
        self.positions.len()
    }

    pub fn pos(&self, square: Square) -> Pos {
        self.positions[square as usize]
    }

    #[inline]
    pub fn around(&self, square: Square) -> [Square; 4] {
        self.neighbours[square as usize]
    }

    #[inline]
    pub fn next(&self, square: Square, direction: Direction) -> Square {
        self.around(square)[direction as usize]
    }

    #[inline]
    pub fn is_goal(&self, square: Square) -> bool {
        self.is_goal[square as usize]
    }

    #[inline]
    pub fn is_live(&self, square: Square) -> bool {
        self.is_live[square as usize]
    }
}

//! How freely the player can move: the regions of the floor, and the passages that boxes close.

use alloc::vec::Vec;

use crate::grid::{Bounds, Direction, Grid, Neighbourhood, Pos};
use crate::region::Labels;
use crate::sokoban::search::{Areas, MacroMove, Maze, Position, Square, WALL};
use crate::sokoban::solver::sides::{Sides, count_distinct};

/// The connected regions of a position's floor.
#[derive(Default)]
pub(super) struct Regions {
    areas: Areas,
    pub count: u16,
}

impl Regions {
    pub fn label(&mut self, maze: &Maze, position: &Position) {
        self.areas.clear(maze);
        self.count = 0;
        for first in maze.squares() {
            if position.is_floor(first) && self.areas.of(first) == WALL {
                self.count += 1;
                self.areas.gather(maze, first, |_, next| position.is_floor(next));
            }
        }
    }

    /// How many regions there are once the box on `square` is lifted off.
    #[inline]
    pub fn count_without(&self, maze: &Maze, square: Square) -> u16 {
        self.count + 1 - count_distinct(maze.around(square).map(|next| self.areas.of(next)))
    }

    /// How many regions there are after `mv`, given the `sides` of the search that found it.
    #[inline]
    pub fn count_after(&self, maze: &Maze, sides: &Sides, mv: MacroMove) -> u16 {
        self.count_without(maze, mv.from) + count_distinct(sides.pieces(maze, mv.to)) - 1
    }
}

/// Counts the passages that boxes close.
///
/// The player can walk round each island of walls. A chain of boxes that touches two islands, even
/// by corners, closes the passage between them. So islands and boxes are joined in a union-find, and
/// each join of two sets with walls in them is a closed passage.
pub(super) struct Passages {
    /// For each square, the eight cells around it. A wall has the number of its island, counted on
    /// from the last square.
    rings: Vec<[u32; 8]>,
    /// An island is the root of any set that holds one. Empty floor has 0.
    parents: Vec<u32>,
    closed: u16,
}

impl Passages {
    pub fn new(maze: &Maze) -> Self {
        let positions = || maze.squares().map(|square| maze.pos(square));
        let start = maze.pos(maze.player);
        let bounds = positions().fold(Bounds::new(start, start), Bounds::including);
        let framed = |at: Pos| at.offset(1 - bounds.min().x, 1 - bounds.min().y);
        let size = framed(bounds.max());
        let mut cells =
            Grid::filled(size.x as usize + 2, size.y as usize + 2, WALL).unwrap_or_default();
        maze.squares().for_each(|square| cells[framed(maze.pos(square))] = square);
        let mut islands = Labels::new();
        islands.label_by(&cells, Neighbourhood::Eight, |&cell| cell == WALL);
        let name = |at| islands.get(at).map_or(cells[at], |island| maze.len() as u32 + island - 1);
        let ring = |at: Pos| {
            core::array::from_fn(|place| {
                let side = Direction::ALL[place / 2];
                name(if place % 2 == 0 { at + side } else { at + side + side.clockwise() })
            })
        };
        Self {
            rings: [[0; 8]].into_iter().chain(positions().map(framed).map(ring)).collect(),
            parents: alloc::vec![0; maze.len() + islands.count()],
            closed: 0,
        }
    }

    /// Places these boxes alone, and counts the passages that they close.
    pub fn place(&mut self, boxes: impl Iterator<Item = Square>) -> u16 {
        let first_island = self.rings.len() as u32;
        for (name, parent) in (0..).zip(&mut self.parents) {
            *parent = if name < first_island { 0 } else { name };
        }
        self.closed = 0;
        for square in boxes {
            self.parents[square as usize] = square;
            let mut own = square;
            for neighbour in self.rings[square as usize] {
                let other = self.root(neighbour);
                if other != 0 && other != own {
                    self.closed += u16::from(own.min(other) >= first_island);
                    self.parents[own.min(other) as usize] = own.max(other);
                    own = own.max(other);
                }
            }
            self.parents[square as usize] = own;
        }
        self.closed
    }

    /// How many passages one more box would leave closed.
    #[inline]
    pub fn closed_with(&self, square: Square) -> u16 {
        let island = |name| Some(self.root(name)).filter(|&root| root >= self.rings.len() as u32);
        let islands = self.rings[square as usize].map(|name| island(name).unwrap_or(0));
        self.closed + count_distinct(islands).saturating_sub(1)
    }

    #[inline]
    fn root(&self, mut name: u32) -> u32 {
        while self.parents[name as usize] != name {
            name = self.parents[name as usize];
        }
        name
    }
}

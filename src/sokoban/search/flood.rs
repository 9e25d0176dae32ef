//! Breadth-first searches over a maze, which keep their memory.

use alloc::vec::Vec;

use super::{Maze, Square, WALL};

/// Lists `start` and the squares that it leads to, the nearest first. `enter(from, next)` says
/// whether to take a step, and must refuse a square that it has entered before.
#[inline(always)]
pub(super) fn flood(
    maze: &Maze,
    start: Square,
    found: &mut Vec<Square>,
    mut enter: impl FnMut(Square, Square) -> bool,
) {
    found.clear();
    found.push(start);
    let mut head = 0;
    while let Some(&from) = found.get(head) {
        head += 1;
        for next in maze.around(from) {
            if enter(from, next) {
                found.push(next);
            }
        }
    }
}

/// Sets of connected squares, each named by the square that it was gathered from. They may overlap.
#[derive(Default)]
pub(crate) struct Areas {
    /// For each square, the last area that it was found in, or [`WALL`].
    names: Vec<Square>,
    /// Those of the last area.
    pub members: Vec<Square>,
}

impl Areas {
    pub fn clear(&mut self, maze: &Maze) {
        self.names.clear();
        self.names.resize(maze.len(), WALL);
    }

    /// Adds the area that `first` reaches by steps for which `joins(from, next)` holds.
    #[inline]
    pub fn gather(&mut self, maze: &Maze, first: Square, joins: impl Fn(Square, Square) -> bool) {
        let names = &mut self.names[..];
        names[first as usize] = first;
        flood(maze, first, &mut self.members, |from, next| {
            let is_new = names[next as usize] != first && joins(from, next);
            is_new.then(|| names[next as usize] = first).is_some()
        });
    }

    #[inline]
    pub fn of(&self, square: Square) -> Square {
        self.names[square as usize]
    }
}

/// The squares within a few steps of one. It costs in proportion to those, and not to the maze.
pub(crate) struct Walk {
    /// For each square, the steps to it, or `u8::MAX` if it was not reached.
    pub steps: Vec<u8>,
    /// The start comes first.
    pub reached: Vec<Square>,
}

impl Walk {
    pub fn new(maze: &Maze) -> Self {
        Self { steps: alloc::vec![u8::MAX; maze.len()], reached: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.reached.drain(..).for_each(|square| self.steps[square as usize] = u8::MAX);
    }

    /// Walks from `start` over open squares, for at most `most` steps.
    pub fn spread(
        &mut self,
        maze: &Maze,
        start: Square,
        most: u8,
        is_open: impl Fn(Square) -> bool,
    ) {
        self.clear();
        self.steps[start as usize] = 0;
        flood(maze, start, &mut self.reached, |from, next| {
            let steps = self.steps[from as usize] + 1;
            let is_new = steps <= most && self.steps[next as usize] == u8::MAX && is_open(next);
            is_new.then(|| self.steps[next as usize] = steps).is_some()
        });
    }
}

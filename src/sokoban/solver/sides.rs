//! Between which sides of a box the player can walk, for every square at once.
//!
//! A box on an articulation point of the floor cuts the floor in pieces, and a box anywhere else
//! can be walked round. One depth-first search (Hopcroft and Tarjan's) sorts the floor's edges into
//! biconnected components. Two sides of a square are connected round it just when the edges to them
//! are in the same component.

use alloc::vec::Vec;

use crate::sokoban::search::{Maze, Square, WALL};

/// Names a piece of floor next to a square. It is [`WALL`] for a side that is blocked.
pub(super) type Piece = Square;

#[derive(Clone, Copy, Default)]
struct Vertex {
    /// Its number in the order of the search, from 1, or 0 if the search has not reached it.
    number: u32,
    /// The highest number among its descendants.
    last_descendant: u32,
    /// The least number that it or a descendant has an edge to.
    low: u32,
    parent: Square,
    /// The biconnected component of the edge to its parent.
    component: Piece,
}

pub(super) struct Sides {
    vertices: Vec<Vertex>,
    order: Vec<Square>,
    /// The path from the root, and how many neighbours of each square have been tried.
    stack: Vec<(Square, usize)>,
}

impl Sides {
    pub fn new(maze: &Maze) -> Self {
        let vertices = alloc::vec![Vertex::default(); maze.len()];
        Self { vertices, order: Vec::new(), stack: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.order.drain(..).for_each(|square| self.vertices[square as usize].number = 0);
    }

    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.vertices[square as usize].number != 0
    }

    /// Adds the floor that is connected to `root`.
    pub fn explore(&mut self, maze: &Maze, root: Square, is_floor: impl Fn(Square) -> bool) {
        let first = self.order.len();
        self.enter(root, WALL);
        let (mut square, mut tried) = (root, 0);
        loop {
            if let Some(&next) = maze.around(square).get(tried) {
                tried += 1;
                let number = self.vertices[next as usize].number;
                if number != 0 {
                    let low = &mut self.vertices[square as usize].low;
                    *low = number.min(*low);
                } else if is_floor(next) {
                    self.stack.push((square, tried));
                    self.enter(next, square);
                    (square, tried) = (next, 0);
                }
                continue;
            }
            let finished = &mut self.vertices[square as usize];
            finished.last_descendant = self.order.len() as u32;
            let low = finished.low;
            let Some(parent) = self.stack.pop() else { break };
            (square, tried) = parent;
            let parents_low = &mut self.vertices[square as usize].low;
            *parents_low = low.min(*parents_low);
        }
        for &square in &self.order[first + 1..] {
            let Vertex { low, parent, .. } = self.vertices[square as usize];
            let parent = self.vertices[parent as usize];
            self.vertices[square as usize].component =
                if low >= parent.number { square } else { parent.component };
        }
    }

    fn enter(&mut self, square: Square, parent: Square) {
        self.order.push(square);
        let number = self.order.len() as u32;
        self.vertices[square as usize] =
            Vertex { number, last_descendant: number, low: number, parent, component: square };
    }

    /// The piece on each side of a box on `square`.
    #[inline]
    pub fn pieces(&self, maze: &Maze, square: Square) -> [Piece; 4] {
        let here = &self.vertices[square as usize];
        maze.around(square).map(|next| match &self.vertices[next as usize] {
            Vertex { number: 0, .. } => WALL,
            there if there.number > here.number => there.component,
            _ => here.component,
        })
    }

    /// The piece that holds `other` while a box is on `square`. Both must have been explored together.
    pub fn piece_of(&self, maze: &Maze, square: Square, other: Square) -> Piece {
        let number = self.vertices[other as usize].number;
        let mut around = maze.around(square).into_iter().map(|next| &self.vertices[next as usize]);
        let ancestor = around.find(|child| {
            child.number != 0
                && child.parent == square
                && (child.number..=child.last_descendant).contains(&number)
        });
        ancestor.unwrap_or(&self.vertices[square as usize]).component
    }
}

/// How many different values other than 0 there are.
#[inline]
pub(super) fn count_distinct<const N: usize>(values: [u32; N]) -> u16 {
    (0..N).map(|at| u16::from(values[at] != 0 && !values[..at].contains(&values[at]))).sum()
}

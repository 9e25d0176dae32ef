//! Macro moves: everywhere that one box can be taken while the others stand still.
//!
//! The search is breadth first over the box's square and the player's side of it.

use alloc::vec::Vec;

use super::sides::Sides;
use crate::grid::Direction;
use crate::sokoban::search::{BoxMove, MacroMove, Maze, Position, Square, WALL, Way};

pub(super) struct Macros {
    /// The floor around the box of the last search, with that box lifted off.
    pub sides: Sides,
    /// For each square, a bit for each side from which the player has held the box there.
    held: Vec<u8>,
    /// Each move found, and the index of the one that it extends.
    found: Vec<(MacroMove, Option<u32>)>,
}

impl Macros {
    pub fn new(maze: &Maze) -> Self {
        Self { sides: Sides::new(maze), held: alloc::vec![0; maze.len()], found: Vec::new() }
    }

    /// Finds the moves that begin with one of `first`, which are legal pushes or pulls of one box.
    pub fn search(&mut self, maze: &Maze, position: &Position, way: Way, first: &[BoxMove]) {
        self.found.drain(..).for_each(|(mv, _)| self.held[mv.to as usize] = 0);
        let Some(&BoxMove { from, .. }) = first.first() else { return };
        self.sides.clear();
        self.sides.explore(maze, from, |square| position.is_floor(square));
        self.held[from as usize] =
            side_bits(maze.around(from).map(|next| position.is_reached(next)));
        for &box_move in first {
            self.arrive(maze, MacroMove::single(maze, way, box_move), None);
        }
        let mut head = 0;
        while let Some(&(mv, _)) = self.found.get(head) {
            let pieces = self.sides.pieces(maze, mv.to);
            for side in Direction::ALL {
                if pieces[side as usize] == pieces[mv.side as usize] {
                    let is_floor = |square| self.sides.contains(square);
                    let to = box_destination(maze, way, mv.to, side, is_floor);
                    if maze.is_live(to) {
                        let next = MacroMove { length: mv.length + 1, from, to, side };
                        self.arrive(maze, next, Some(head as u32));
                    }
                }
            }
            head += 1;
        }
        self.held[from as usize] = 0;
    }

    #[inline]
    fn arrive(&mut self, maze: &Maze, mv: MacroMove, before: Option<u32>) {
        if self.held[mv.to as usize] >> mv.side as u8 & 1 == 0 {
            let pieces = self.sides.pieces(maze, mv.to);
            let players = pieces[mv.side as usize];
            self.held[mv.to as usize] |= side_bits(pieces.map(|piece| piece == players));
            self.found.push((mv, before));
        }
    }

    /// The moves of the last search, the shortest first. No two lead to the same position.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = MacroMove> {
        self.found.iter().map(|&(mv, _)| mv)
    }

    /// The fewest single pushes that do what `mv` does in `position`.
    pub fn pushes_of(&mut self, maze: &Maze, position: &Position, mv: MacroMove) -> Vec<BoxMove> {
        let mut pushes = Vec::new();
        position.box_moves(maze, Way::Push, &mut pushes);
        pushes.retain(|push| push.from == mv.from);
        self.search(maze, position, Way::Push, &pushes);
        let pieces = self.sides.pieces(maze, mv.to);
        let end = self.found.iter().find(|(found, _)| {
            found.to == mv.to && pieces[found.side as usize] == pieces[mv.side as usize]
        });
        let line =
            core::iter::successors(end, |(_, before)| Some(&self.found[(*before)? as usize]));
        pushes.clear();
        pushes.extend(line.map(|(mv, _)| mv.last_push(maze)));
        pushes.reverse();
        pushes
    }
}

#[inline]
fn side_bits(sides: [bool; 4]) -> u8 {
    (0..4).map(|side| u8::from(sides[side]) << side).sum()
}

/// Where the player, standing on one `side` of the box on `square`, can move it, or [`WALL`].
#[inline]
pub(super) fn box_destination(
    maze: &Maze,
    way: Way,
    square: Square,
    side: Direction,
    is_floor: impl Fn(Square) -> bool,
) -> Square {
    let to = maze.next(square, if way == Way::Push { side.opposite() } else { side });
    let entered = if way == Way::Push { to } else { maze.next(to, side) };
    if is_floor(entered) { to } else { WALL }
}

//! Hotspots: a box is a blocker if, were it a wall, it would cut another box off from some goal.

use alloc::vec::Vec;

use super::routes::{Routes, Targets};
use crate::sokoban::search::{Maze, Square, Way};

pub(super) struct Hotspots {
    /// For each square, the goals that a lone box there can reach.
    goals: Vec<Targets>,
    /// For each square that has been examined, a row with a bit for each square that it blocks.
    blocked: Vec<u64>,
    words_per_row: usize,
}

impl Hotspots {
    pub fn new(maze: &Maze, routes: &mut Routes) -> Self {
        let words_per_row = maze.len().div_ceil(64);
        let goals = routes.find(maze, Way::Push, &maze.goals, |_| false);
        Self { goals, blocked: alloc::vec![0; words_per_row], words_per_row }
    }

    /// Examines one more square, or says that none is left.
    pub fn examine_next(&mut self, maze: &Maze, routes: &mut Routes) -> bool {
        let row = self.blocked.len();
        let blocker = (row / self.words_per_row) as Square;
        if !maze.squares().contains(&blocker) {
            return false;
        }
        self.blocked.resize(row + self.words_per_row, 0);
        if maze.is_live(blocker) {
            let left = routes.find(maze, Way::Push, &maze.goals, |square| square == blocker);
            let own = maze.goals.binary_search(&blocker).map_or(0, |place| 1 << place);
            for square in (1..maze.len()).filter(|&square| square != blocker as usize) {
                let is_cut_off = self.goals[square] & !left[square] & !own != 0;
                self.blocked[row + square / 64] |= u64::from(is_cut_off) << (square % 64);
            }
        }
        true
    }

    /// A bit for each square that a box on `blocker` cuts off from some goal.
    #[inline]
    fn blocked_by(&self, blocker: Square) -> &[u64] {
        &self.blocked[blocker as usize * self.words_per_row..][..self.words_per_row]
    }
}

/// Counts the blockers among some boxes and one more.
#[derive(Default)]
pub(super) struct Blockers {
    /// A bit for the square of each box.
    boxes: Vec<u64>,
    /// The boxes that block no other.
    harmless: Vec<Square>,
    count: u8,
}

impl Blockers {
    pub fn place(&mut self, hotspots: &Hotspots, boxes: impl Iterator<Item = Square> + Clone) {
        self.boxes.clear();
        self.boxes.resize(hotspots.words_per_row, 0);
        boxes.clone().for_each(|square| self.boxes[square as usize / 64] |= 1 << (square % 64));
        self.harmless.clear();
        self.count = 0;
        for square in boxes {
            match self.blocks_a_box(hotspots, square) {
                true => self.count += 1,
                false => self.harmless.push(square),
            }
        }
    }

    pub fn count(&self) -> u8 {
        self.count
    }

    #[inline]
    pub fn count_with(&self, hotspots: &Hotspots, square: Square) -> u8 {
        let blocks_it =
            |&other| (hotspots.blocked_by(other)[square as usize / 64] >> (square % 64) & 1) as u8;
        let newly_blocking: u8 = self.harmless.iter().map(blocks_it).sum();
        self.count + newly_blocking + u8::from(self.blocks_a_box(hotspots, square))
    }

    #[inline]
    fn blocks_a_box(&self, hotspots: &Hotspots, square: Square) -> bool {
        hotspots.blocked_by(square).iter().zip(&self.boxes).any(|(row, boxes)| row & boxes != 0)
    }
}

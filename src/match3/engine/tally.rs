//! The counts that goals are judged by.

use super::Board;
use crate::grid::Colour;
use crate::match3::{Goal, Progress, Tile};

/// The hit points of one kind of obstacle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::match3) struct Wear {
    pub taken: u64,
    total: u64,
}

impl Wear {
    pub fn is_left(self) -> bool {
        self.taken < self.total
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::match3) struct Tally {
    pub collected: [u32; Colour::COUNT as usize],
    pub jelly: Wear,
    pub covers: Wear,
    pub crates: Wear,
    pub items_delivered: u64,
    pub items_on_board: u64,
}

impl Tally {
    pub fn new(board: &Board) -> Self {
        let mut tally = Self {
            collected: [0; Colour::COUNT as usize],
            jelly: Wear::default(),
            covers: Wear::default(),
            crates: Wear::default(),
            items_delivered: 0,
            items_on_board: 0,
        };
        for placed in board.placed() {
            match placed.tile {
                Tile::Jelly(points) => tally.jelly.total += u64::from(points),
                Tile::Cover(points) => tally.covers.total += u64::from(points),
                Tile::Crate(points) => tally.crates.total += u64::from(points),
                Tile::Item => tally.items_on_board += 1,
                _ => {}
            }
        }
        tally
    }

    /// The hit points that the level started with.
    pub fn obstacles(&self) -> u64 {
        self.jelly.total + self.covers.total + self.crates.total
    }

    pub fn progress(&self, goal: &Goal, score: i64) -> Progress {
        let (done, needed) = match *goal {
            Goal::Score(target) => (score.max(0) as u64, target.max(0) as u64),
            Goal::Collect { colour, count } => {
                (self.collected[colour.index()].into(), count.into())
            }
            Goal::Jelly => (self.jelly.taken, self.jelly.total),
            Goal::Covers => (self.covers.taken, self.covers.total),
            Goal::Crates => (self.crates.taken, self.crates.total),
            Goal::Items(count) => (self.items_delivered, count.into()),
        };
        Progress { goal: goal.clone(), done: done.min(needed), needed }
    }
}

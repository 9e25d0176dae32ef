//! The counts that goals are judged by.

use alloc::vec::Vec;

use crate::cascade::{Goal, Tile};
use crate::cloning::clone_by_field;
use crate::grid::Colour;

/// How much of one kind of thing has been cleared, and how much is on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stock {
    pub cleared: u64,
    pub left: u64,
}

impl Stock {
    fn progress(self) -> [u64; 2] {
        [self.cleared, self.cleared + self.left]
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub collected: [u32; Colour::COUNT as usize],
    /// These three count hit points.
    pub jelly: Stock,
    pub covers: Stock,
    pub crates: Stock,
    pub items: Stock,
    /// What has been counted toward each goal by name, in the order of the goals.
    pub named: Vec<u64>,
}

clone_by_field!(Tally { collected, jelly, covers, crates, items, named });

impl Tally {
    pub fn new(goals: usize) -> Self {
        Self {
            collected: [0; Colour::COUNT as usize],
            jelly: Stock::default(),
            covers: Stock::default(),
            crates: Stock::default(),
            items: Stock::default(),
            named: alloc::vec![0; goals],
        }
    }

    /// The stock that `tile` belongs to, and its share in it.
    #[inline]
    pub fn stock_of(&mut self, tile: Tile) -> Option<(&mut Stock, u64)> {
        match tile {
            Tile::Jelly(points) => Some((&mut self.jelly, points.into())),
            Tile::Cover(points) => Some((&mut self.covers, points.into())),
            Tile::Crate(points) => Some((&mut self.crates, points.into())),
            Tile::Item => Some((&mut self.items, 1)),
            _ => None,
        }
    }

    /// The hit points of the jelly, covers and crates on the board.
    pub fn obstacles(&self) -> u64 {
        self.jelly.left + self.covers.left + self.crates.left
    }

    /// How much of the goal at `index` is done, and how much there is to do in all.
    #[inline]
    pub fn progress(&self, index: usize, goal: &Goal, score: i64) -> [u64; 2] {
        let [done, needed] = match *goal {
            Goal::Score(target) => [score, target].map(|points| points.max(0) as u64),
            Goal::Collect { colour, count } => {
                [self.collected[colour.index()], count].map(u64::from)
            }
            Goal::Jelly => self.jelly.progress(),
            Goal::Covers => self.covers.progress(),
            Goal::Crates => self.crates.progress(),
            Goal::Items(count) => [self.items.cleared, count.into()],
            Goal::Own { count, .. } => [self.named[index], count.into()],
        };
        [done.min(needed), needed]
    }
}

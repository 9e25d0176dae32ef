//! What happened on each board of a level: to its goals, and in its cells.

use alloc::string::String;
use alloc::vec::Vec;

use super::Testable;
use crate::bot::Spread;
use crate::game::Progress;
use crate::grid::Grid;

/// What happened on one board of a level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ScreenReport {
    /// How many games came to it.
    pub games: u64,
    /// How many ended on it, and were not won.
    pub losses: u64,
    /// Its goals, in their order.
    pub goals: Vec<GoalReport>,
    /// Its cells.
    pub cells: Grid<CellReport>,
}

/// How one goal stood in the games that were not won.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct GoalReport {
    /// The goal in words.
    pub name: String,
    /// The games that it held back: no other goal lacked a greater share.
    pub held_back: u64,
    /// What it still took, in each game that did not meet it.
    pub shortfalls: Spread,
}

/// What happened in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct CellReport {
    /// How often it was hit, in all games together.
    pub hits: u64,
    /// The games that were lost while a goal still needed something here.
    pub left: u64,
    /// Whether play ought to reach it.
    pub is_open: bool,
}

impl ScreenReport {
    /// Counts a game that has just come to this board.
    pub(super) fn enter(&mut self, game: &impl Testable) {
        if self.games == 0 {
            let layout = game.layout();
            self.cells = Grid::filled(layout.width(), layout.height(), CellReport::default())
                .unwrap_or_default();
            let goal = |it: Progress<String>| GoalReport { name: it.goal, ..GoalReport::default() };
            self.goals = game.named_goals().into_iter().map(goal).collect();
        }
        self.games += 1;
        for at in game.open_cells() {
            self.cells.get_mut(at).into_iter().for_each(|cell| cell.is_open = true);
        }
    }

    /// Counts a game that has ended here, and is not won.
    pub(super) fn lose(&mut self, game: &impl Testable) {
        self.losses += 1;
        let goals = game.named_goals();
        let lacking = |goal: &Progress<String>| {
            (u128::from(goal.left()) << 32) / u128::from(goal.needed.max(1))
        };
        let most = goals.iter().map(lacking).max();
        for (report, goal) in self.goals.iter_mut().zip(&goals).filter(|(_, it)| !it.is_met()) {
            report.held_back += u64::from(Some(lacking(goal)) == most);
            report.shortfalls.insert(goal.left().try_into().unwrap_or(i64::MAX), 1);
        }
        for at in game.wanted_cells() {
            self.cells.get_mut(at).into_iter().for_each(|cell| cell.left += 1);
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        let add = |sum: &mut u64, more| *sum = sum.saturating_add(more);
        add(&mut self.games, other.games);
        add(&mut self.losses, other.losses);
        for (goal, other) in self.goals.iter_mut().zip(&other.goals) {
            add(&mut goal.held_back, other.held_back);
            goal.shortfalls += &other.shortfalls;
        }
        for (cell, other) in self.cells.iter_mut().zip(other.cells.iter()) {
            add(&mut cell.hits, other.hits);
            add(&mut cell.left, other.left);
            cell.is_open |= other.is_open;
        }
    }
}

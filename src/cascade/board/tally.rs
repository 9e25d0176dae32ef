//! The counts that goals and spawners go by.

use alloc::vec::Vec;

use super::Blueprint;
use crate::cascade::{BlockerId, Goal, Tile};
use crate::cloning::clone_by_field;
use crate::grid::Colour;

/// How much of one kind of thing has been cleared, and how much is on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stock {
    pub cleared: u64,
    pub left: u64,
    /// For blockers, the hits that they have taken, and the hit points that are left.
    pub hits: u64,
    pub hit_points: u64,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub collected: [u32; Colour::COUNT as usize],
    pub items: Stock,
    /// Each kind is at its slot.
    pub blockers: Vec<Stock>,
    /// What has been counted toward each goal by name, in the order of the goals.
    pub named: Vec<u64>,
    /// How much of its script each spawner has given. Empty if none has one.
    pub scripted: Vec<u32>,
    /// A bit for each goal that stays met.
    pub met: u64,
}

clone_by_field!(Tally { collected, items, blockers, named, scripted, met });

impl Tally {
    pub(super) fn new(blueprint: &Blueprint) -> Self {
        Self {
            collected: [0; Colour::COUNT as usize],
            items: Stock::default(),
            blockers: alloc::vec![Stock::default(); blueprint.blockers.ids().len()],
            named: alloc::vec![0; blueprint.goals.len()],
            scripted: Vec::new(),
            met: 0,
        }
    }

    /// Adds a tile to what is on the board, or takes it away, as `change` does.
    #[inline]
    pub fn count(&mut self, tile: Option<Tile>, change: impl Fn(u64, u64) -> u64) {
        match tile {
            Some(Tile::Item) => self.items.left = change(self.items.left, 1),
            Some(Tile::Blocker(kind, state)) if state.is_first_part() => {
                let stock = &mut self.blockers[kind.slot()];
                stock.left = change(stock.left, 1);
                stock.hit_points = change(stock.hit_points, state.hit_points.into());
            }
            _ => {}
        }
    }

    /// Counts a hit on a blocker that had `hit_points`. On one that never breaks, each counts.
    pub fn count_hit(&mut self, kind: BlockerId, hit_points: u8) {
        let stock = &mut self.blockers[kind.slot()];
        stock.cleared += u64::from(hit_points <= 1);
        stock.hits += 1;
    }

    pub fn blocker(&self, kind: BlockerId) -> Stock {
        self.blockers[kind.slot()]
    }

    /// The tiles that have been cleared, and the hits on blockers. Those on the level's own count
    /// twice, since it has put them in the way or hidden something in them.
    pub fn hits(&self) -> u64 {
        let tiles: u64 = self.collected.iter().map(|&count| u64::from(count)).sum();
        let own = &self.blockers[BlockerId::BUILT_IN.len()..];
        tiles + self.blockers.iter().chain(own).map(|stock| stock.hits).sum::<u64>()
    }

    /// How much of the goal at `index` is done, and how much there is to do in all.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub(super) fn progress(&self, blueprint: &Blueprint, index: usize, score: i64) -> [u64; 2] {
        let blocker = || self.blocker(BlockerId(blueprint.subjects[index]));
        let [done, needed] = match blueprint.goals[index] {
            Goal::Score(target) => [score, target].map(|points| points.max(0) as u64),
            Goal::Collect { colour, count } => {
                [self.collected[colour.index()], count].map(u64::from)
            }
            Goal::Jelly | Goal::Covers | Goal::Crates => {
                [blocker().hits, blocker().hits + blocker().hit_points]
            }
            Goal::Items(count) => [self.items.cleared, count.into()],
            Goal::Blocker { count: None, .. } => {
                [blocker().cleared, blocker().cleared + blocker().left]
            }
            Goal::Blocker { count: Some(count), .. } => [blocker().cleared, count.into()],
            Goal::Own { count, .. } | Goal::Special { count, .. } => {
                [self.named[index], count.into()]
            }
        };
        match (self.met >> index & 1 == 1, &blueprint.goals[index]) {
            (false, _) => [done.min(needed), needed],
            // A mechanic may take points away. All other counts only rise.
            (true, Goal::Score(_)) => [needed; 2],
            (true, _) => [done.min(needed); 2],
        }
    }
}

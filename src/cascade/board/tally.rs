//! The counts that goals and spawners go by.

use alloc::vec::Vec;

use super::Blueprint;
use crate::cascade::{BlockerId, Corner, Goal, Tile};
use crate::cloning::clone_by_field;
use crate::grid::Colour;

/// How much of one kind of thing has been cleared, and how much is on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stock {
    pub cleared: u64,
    pub left: u64,
    /// The hits taken. For blockers the other two counts are in pieces, and so differ from this.
    pub hits: u64,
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
    /// By kind.
    pub blockers: Vec<Stock>,
    /// What has been counted toward each goal by name, in the order of the goals.
    pub named: Vec<u64>,
    /// How much of its script each spawner has given. Empty if none has one.
    pub scripted: Vec<u32>,
    /// A bit for each goal that stays met.
    pub met: u64,
}

clone_by_field!(Tally { collected, jelly, covers, crates, items, blockers, named, scripted, met });

impl Tally {
    pub(super) fn new(blueprint: &Blueprint) -> Self {
        Self {
            collected: [0; Colour::COUNT as usize],
            jelly: Stock::default(),
            covers: Stock::default(),
            crates: Stock::default(),
            items: Stock::default(),
            blockers: alloc::vec![Stock::default(); blueprint.blockers.len()],
            named: alloc::vec![0; blueprint.goals.len()],
            scripted: Vec::new(),
            met: 0,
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
            Tile::Blocker(kind, state) => {
                let is_first_part = matches!(state.corner, None | Some(Corner::TopLeft));
                Some((&mut self.blockers[kind.index()], is_first_part.into()))
            }
            _ => None,
        }
    }

    /// Counts a hit on an obstacle as it was before. On a blocker that never breaks, each counts.
    pub fn count_hit(&mut self, obstacle: Tile) {
        let is_only_worn = matches!(obstacle, Tile::Blocker(_, state) if state.hit_points > 1);
        if let Some((stock, _)) = self.stock_of(obstacle) {
            stock.cleared += u64::from(!is_only_worn);
            stock.hits += 1;
        }
    }

    pub fn blocker(&self, kind: BlockerId) -> Stock {
        self.blockers[kind.index()]
    }

    /// The tiles that have been cleared, and the hits on obstacles. Those on blockers count twice,
    /// since the level has put them in the way or hidden something in them.
    pub fn hits(&self) -> u64 {
        let tiles: u64 = self.collected.iter().map(|&count| u64::from(count)).sum();
        let on_blockers: u64 = self.blockers.iter().map(|stock| stock.hits).sum();
        tiles + self.jelly.hits + self.covers.hits + self.crates.hits + 2 * on_blockers
    }

    /// The hit points of the jelly, covers and crates on the board.
    pub fn obstacles(&self) -> u64 {
        self.jelly.left + self.covers.left + self.crates.left
    }

    /// How much of the goal at `index` is done, and how much there is to do in all.
    #[inline]
    pub(super) fn progress(&self, blueprint: &Blueprint, index: usize, score: i64) -> [u64; 2] {
        let blocker = || self.blocker(BlockerId(blueprint.subjects[index]));
        let [done, needed] = match blueprint.goals[index] {
            Goal::Score(target) => [score, target].map(|points| points.max(0) as u64),
            Goal::Collect { colour, count } => {
                [self.collected[colour.index()], count].map(u64::from)
            }
            Goal::Jelly => self.jelly.progress(),
            Goal::Covers => self.covers.progress(),
            Goal::Crates => self.crates.progress(),
            Goal::Items(count) => [self.items.cleared, count.into()],
            Goal::Blocker { count: None, .. } => blocker().progress(),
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

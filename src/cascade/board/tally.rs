//! The counts that goals and spawners go by.

use alloc::vec::Vec;

use super::Blueprint;
use crate::cascade::edit::Release;
use crate::cascade::tables::Barrel;
use crate::cascade::{BlockerId, Goal, Phase, Tile};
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
    /// The state of each spawner's cannon. Empty if none has one.
    pub cannons: Vec<Barrel>,
    /// A bit for each goal that stays met.
    pub met: u64,
    /// The counts of the reactions that are no blocker's.
    pub counts: Vec<u8>,
    /// The tiles that have been released, and wait for room. Equal ones are counted, so a walled-in
    /// blocker that never breaks takes no more memory.
    pub waiting: Vec<(Release, u32)>,
    /// How a reaction has ended the game.
    pub outcome: Option<Phase>,
}

clone_by_field!(Tally {
    collected,
    items,
    blockers,
    named,
    scripted,
    cannons,
    met,
    counts,
    waiting,
    outcome
});

impl Tally {
    pub(super) fn new(blueprint: &Blueprint) -> Self {
        Self {
            collected: [0; Colour::COUNT as usize],
            items: Stock::default(),
            blockers: alloc::vec![Stock::default(); blueprint.blockers.ids().len()],
            named: alloc::vec![0; blueprint.goals.len()],
            scripted: Vec::new(),
            cannons: Vec::new(),
            met: 0,
            counts: blueprint.script.counts.clone(),
            waiting: Vec::new(),
            outcome: None,
        }
    }

    /// Adds a tile to what is on the board, or takes it away, as `change` does. `has_parts` says
    /// whether each cell of a kind has hit points of its own.
    #[inline]
    pub fn count(
        &mut self,
        tile: Option<Tile>,
        has_parts: impl Fn(BlockerId) -> bool,
        change: impl Fn(u64, u64) -> u64,
    ) {
        match tile {
            Some(Tile::Item) => self.items.left = change(self.items.left, 1),
            Some(Tile::Blocker(kind, state)) if state.is_first_part() || has_parts(kind) => {
                let stock = &mut self.blockers[kind.slot()];
                stock.left = change(stock.left, state.is_first_part().into());
                stock.hit_points = change(stock.hit_points, state.hit_points.into());
            }
            _ => {}
        }
    }

    pub fn count_hit(&mut self, kind: BlockerId, counts_as_broken: bool) {
        let stock = &mut self.blockers[kind.slot()];
        stock.cleared += u64::from(counts_as_broken);
        stock.hits += 1;
    }

    /// How many blockers are on the board, of the kinds that have a bit.
    pub fn left_of(&self, mut kinds: u128) -> u64 {
        let mut left = 0;
        while kinds != 0 {
            left += self.blockers[kinds.trailing_zeros() as usize].left;
            kinds &= kinds - 1;
        }
        left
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
                let to_come =
                    blueprint.script.forerunners.get(index).map_or(0, |&it| self.left_of(it));
                [blocker().cleared, blocker().cleared + blocker().left + to_come]
            }
            Goal::Blocker { count: Some(count), .. }
                if blueprint.script.counted_goals >> index & 1 == 1 =>
            {
                [self.named[index], count.into()]
            }
            Goal::Fill(_) => [blocker().left, blueprint.open_cells as u64],
            Goal::Blocker { count: Some(count), .. } => [blocker().cleared, count.into()],
            Goal::Own { count, .. } | Goal::Special { count, .. } => {
                [self.named[index], count.into()]
            }
        };
        match (self.met >> index & 1 == 1, &blueprint.goals[index]) {
            (false, _) => [done.min(needed), needed],
            // A rule may take points away, or clear a cell again. All other counts only rise.
            (true, Goal::Score(_) | Goal::Fill(_)) => [needed; 2],
            (true, _) => [done.min(needed); 2],
        }
    }
}

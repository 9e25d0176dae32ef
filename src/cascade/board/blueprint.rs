//! The parts of a board that never change.

use alloc::vec::Vec;

use crate::cascade::boosters::Tool;
use crate::cascade::on_demand::OnDemand;
use crate::cascade::screens::ScreenPlace;
use crate::cascade::tables::{Blockers, ScriptTraits};
use crate::cascade::{BlockerId, Goal, Rules, Settings, SpecialId, Tile};
use crate::grid::Palette;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::cascade) struct Blueprint {
    pub blockers: Blockers,
    pub goals: Vec<Goal>,
    /// For each goal, the index of the blocker or special that it is about, if there is one.
    pub subjects: Vec<u8>,
    pub stars: Vec<u32>,
    pub rules: Rules,
    /// The fewest tiles that make each special, the largest first.
    pub sizes: Vec<(u32, Option<SpecialId>)>,
    pub palette: Palette,
    /// How many cells are neither holes nor walls.
    pub open_cells: usize,
    /// Whether the level has conveyors or reactions.
    pub is_lively: bool,
    pub has_falling_large_blockers: bool,
    pub has_blast_stoppers: bool,
    /// Whether anything may be hit twice in a wave.
    pub repeats_hits: bool,
    pub script: ScriptTraits,
    pub tools: Vec<Tool>,
    pub settings: Settings,
    pub screen: ScreenPlace,
    pub code: OnDemand,
}

impl Blueprint {
    /// The kind of which the goal at `index` wants none left.
    pub fn kind_to_clear(&self, index: usize) -> Option<BlockerId> {
        use Goal::{Blocker, Covers, Crates, Jelly};
        matches!(self.goals[index], Jelly | Covers | Crates | Blocker { count: None, .. })
            .then_some(BlockerId(self.subjects[index]))
    }

    /// Whether hitting `tile` works toward `goal`, which is the one at `index`.
    #[inline]
    pub fn wants(&self, index: usize, goal: &Goal, tile: Tile) -> bool {
        match (goal, tile) {
            (Goal::Collect { colour, .. }, _) => tile.colour() == Some(*colour),
            (
                Goal::Jelly | Goal::Covers | Goal::Crates | Goal::Blocker { .. },
                Tile::Blocker(kind, _),
            ) => kind.0 == self.subjects[index],
            (Goal::Special { .. }, Tile::Special(kind, _)) => kind.0 == self.subjects[index],
            _ => false,
        }
    }
}

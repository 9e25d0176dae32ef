//! Where a homing blast strikes.

use super::Edit;
use crate::cascade::tables::HitKind;
use crate::cascade::{Goal, Tile};
use crate::event::Layer;
use crate::grid::Pos;

/// How much a cell is worth hitting, the least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum TargetPriority {
    Tile,
    Obstacle,
    GoalTile,
    UnderItem,
    GoalObstacle,
    Countdown,
}

impl Edit<'_> {
    /// The best cell that this wave can still hit. Of equals, it is the last in reading order.
    ///
    /// Each search goes on where the last one stopped, so that a board full of homing specials
    /// takes one pass for each worth.
    pub(super) fn seek_target(&mut self) -> Option<Pos> {
        let (met, cells) = (self.met_goals(), self.cells().len());
        let worth_at = |edit: &Self, index| edit.worth(edit.cells().pos_of(index)?, met);
        let (earlier, again) = (self.wave.swept.homing, self.rules().each_blast_counts);
        let onward = earlier.and_then(|(worth, end)| {
            let mut left = 0..(end + usize::from(again)).min(cells);
            Some((worth, left.rfind(|&index| worth_at(self, index) >= Some(worth))?))
        });
        let found = onward.or_else(|| {
            let is_next =
                |&(worth, _): &(TargetPriority, _)| earlier.is_none_or(|(last, _)| worth < last);
            let is_exhausted = earlier.is_some_and(|(worth, _)| worth == TargetPriority::Tile);
            let left = 0..if is_exhausted { 0 } else { cells };
            left.filter_map(|index| Some((worth_at(self, index)?, index))).filter(is_next).max()
        });
        self.wave.swept.homing = found.or(Some((TargetPriority::Tile, 0)));
        self.cells().pos_of(found?.1)
    }

    /// `met` has a bit for each goal that needs nothing more.
    fn worth(&self, at: Pos, met: u64) -> Option<TargetPriority> {
        let piece = self.tile(at).filter(|tile| !matches!(tile, Tile::Item | Tile::Wall));
        let layers = [self.get(Layer::COVER, at), piece, self.get(Layer::UNDER, at)];
        // A floor that never breaks, such as jam, is no reason to fly there.
        let floor = self
            .get(Layer::FLOORING, at)
            .filter(|it| layers[2].is_none() && it.hit_points() > Some(0));
        let mut reached = layers.into_iter().chain([floor]).flatten().take_while(|&tile| {
            tile.hit_points().is_none() || self.is_vulnerable(tile, HitKind::Blast)
        });
        let is_needed = |is_it: &dyn Fn(usize, &Goal) -> bool| {
            let mut goals = self.blueprint.goals.iter().enumerate();
            goals.any(|(index, goal)| met >> index & 1 == 0 && is_it(index, goal))
        };
        let worth_of = |tile: Tile| {
            let is_wanted = is_needed(&|index, goal| self.blueprint.wants(index, goal, tile))
                || self.blueprint.code.0.is_some_and(|code| (code.seek)(self, at, tile, met));
            match (tile, tile.hit_points(), is_wanted) {
                (Tile::Blocker(kind, _), ..) if self.blueprint.blockers[kind].is_fuse => {
                    TargetPriority::Countdown
                }
                (_, Some(_), true) => TargetPriority::GoalObstacle,
                (_, None, true) => TargetPriority::GoalTile,
                (_, Some(1..), false) => TargetPriority::Obstacle,
                _ => TargetPriority::Tile,
            }
        };
        let best = reached
            .by_ref()
            .map(worth_of)
            .max()
            .filter(|_| self.is_unhit(at) || self.takes_another_blast(at))?;
        let holds_item = piece.is_some()
            && self.tile(self.terrain().on_top_of(at)) == Some(Tile::Item)
            && is_needed(&|_, goal| matches!(goal, Goal::Items(_)));
        Some(if holds_item { best.max(TargetPriority::UnderItem) } else { best })
    }
}

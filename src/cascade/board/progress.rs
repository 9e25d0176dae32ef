//! How the player stands: score, goals, stars, moves and boosters.

use super::Board;
use crate::cascade::{Boosters, Goal, Progress, Tile};
use crate::game::Edition;

impl Board {
    /// The score so far.
    #[inline]
    pub fn score(&self) -> i64 {
        self.score.get()
    }

    /// How far each of the level's goals has come, in their order.
    pub fn goals(&self) -> impl ExactSizeIterator<Item = Progress> + Clone {
        self.progress().map(|(goal, [done, needed])| Progress::new(goal.clone(), done, needed))
    }

    /// Whether the level has goals, and all are met.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn is_complete(&self) -> bool {
        !self.blueprint.goals.is_empty()
            && self.progress().all(|(_, [done, needed])| done >= needed)
    }

    /// Whether the level has a goal, or a reaction that wins it. Else it is won by using up its moves.
    #[inline]
    pub(in crate::cascade) fn has_aim(&self) -> bool {
        !self.blueprint.goals.is_empty() || self.blueprint.script.can_win
    }

    /// Whether a reaction of the level may go by the cell that a clear is at.
    #[inline]
    pub(crate) fn minds_where_clears_are(&self) -> bool {
        self.blueprint.script.minds_where_clears_are
    }

    /// How many of the level's [`stars`](crate::cascade::Level#structfield.stars) the score has
    /// reached, whether or not the game is won. A win earns the first, whatever its score.
    pub fn stars(&self) -> usize {
        let stars = &self.blueprint.stars;
        let for_winning = usize::from(self.is_won && self.edition >= Edition::V0_3);
        let reached = stars.partition_point(|&score| i64::from(score) <= self.score());
        reached.max(for_winning).min(stars.len())
    }

    /// The score that each star takes.
    pub fn star_scores(&self) -> &[u32] {
        &self.blueprint.stars
    }

    /// The moves that are left, if the level has a limit.
    pub const fn moves_left(&self) -> Option<u32> {
        self.moves_left
    }

    /// The boosters that are left.
    pub const fn boosters(&self) -> Boosters {
        self.boosters
    }

    /// The boosters that may still be [granted](crate::cascade::Move::Grant).
    pub const fn grants(&self) -> Boosters {
        self.grants
    }

    /// How many more times the level offers moves, counting an offer that is open.
    pub const fn offers(&self) -> u32 {
        self.offers
    }

    /// Each goal, with how much is done and how much there is to do in all.
    #[inline]
    pub(in crate::cascade) fn progress(
        &self,
    ) -> impl ExactSizeIterator<Item = (&Goal, [u64; 2])> + Clone {
        let goals = self.blueprint.goals.iter().enumerate();
        goals.map(|(index, goal)| (goal, self.counts_of_goal(index)))
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    pub(in crate::cascade) fn counts_of_goal(&self, index: usize) -> [u64; 2] {
        self.tally.progress(&self.blueprint, index, self.score().saturating_sub(self.score_before))
    }

    /// Adds to the goals that count by name and are wanted, and says whether there are any.
    pub(in crate::cascade) fn count_toward(
        &mut self,
        is_wanted: impl Fn(usize, &Goal) -> bool,
        amount: u32,
    ) -> bool {
        let counts = self.tally.named.iter_mut().zip(&self.blueprint.goals).enumerate();
        let wanted = counts.filter(|(index, (_, goal))| is_wanted(*index, goal));
        wanted.map(|(_, (count, _))| *count = count.saturating_add(amount.into())).count() > 0
    }

    #[inline]
    pub(in crate::cascade) fn count_fired(&mut self, special: Tile) {
        for (index, goal) in self.blueprint.goals.iter().enumerate() {
            if matches!(goal, Goal::Special { .. }) && self.blueprint.wants(index, goal, special) {
                self.tally.named[index] += 1;
            }
        }
    }

    /// Lets the goals in `met` stay met, whatever comes in or is taken away later. Until the game is
    /// won, that leaves out a goal to clear what has not appeared yet.
    #[inline]
    pub(in crate::cascade) fn keep_met(&mut self, met: u64) {
        let newly_met = met & !self.tally.met;
        if newly_met != 0 && self.edition >= Edition::V0_3 {
            for index in (0..self.blueprint.goals.len()).filter(|bit| newly_met >> bit & 1 == 1) {
                let [_, needed] = self.counts_of_goal(index);
                self.tally.met |= u64::from(needed > 0 || self.is_won) << index;
            }
        }
    }

    /// A bit for each goal that is met.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub(in crate::cascade) fn met_goals(&self) -> u64 {
        let goals = self.progress().enumerate();
        goals.fold(0, |met, (index, (_, [done, needed]))| met | u64::from(done >= needed) << index)
    }
}

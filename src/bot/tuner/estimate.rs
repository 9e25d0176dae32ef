//! What some games say of a win rate, and whether that is enough.

use super::{Fit, Target};
use crate::bot::Rate;

/// A rate that is this near to the target counts as reaching it.
pub const TOLERANCE: f64 = 0.05;
/// So many games are played between looks at what they have shown.
pub const GAMES_PER_LOOK: u64 = 50;

/// About how many games it takes to reach the target's precision.
pub fn usual_games(target: &Target) -> f64 {
    let variance = target.win_rate * (1.0 - target.win_rate);
    let games = 4.0 * variance / (target.precision * target.precision);
    games.max(GAMES_PER_LOOK as f64).min(target.seed_count() as f64)
}

impl Rate {
    pub(super) fn rate(self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    pub(super) fn miss(self, target: &Target) -> f64 {
        (self.rate() - target.win_rate).abs()
    }

    /// Whether the whole interval is within the tolerance.
    pub(super) fn is_on(self, target: &Target) -> bool {
        self.interval().iter().all(|rate| (rate - target.win_rate).abs() <= TOLERANCE)
    }

    /// Whether no rate of the interval is within `margin` of the target.
    pub(super) fn is_off(self, target: &Target, margin: f64) -> bool {
        let [low, high] = self.interval();
        high < target.win_rate - margin || target.win_rate + margin < low
    }

    pub(super) fn fit(self, target: &Target) -> Fit {
        match (self.is_on(target), self.is_off(target, TOLERANCE)) {
            (true, _) => Fit::Within,
            (_, true) => Fit::Beyond,
            _ => Fit::Unsure,
        }
    }

    /// Whether more games may yet show it to be within the tolerance.
    pub(super) fn is_in_doubt(self, target: &Target) -> bool {
        !self.is_final(target) && self.fit(target) != Fit::Beyond
    }

    /// Whether the seeds are used up, or the interval is narrow enough and leaves no doubt.
    pub(super) fn is_final(self, target: &Target) -> bool {
        let [low, high] = self.interval();
        let is_clear = self.fit(target) != Fit::Unsure;
        self.games >= target.seed_count() || is_clear && high - low <= 2.0 * target.precision
    }
}

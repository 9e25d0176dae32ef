//! What some games say of a win rate, and whether that is enough.

use super::Target;
use crate::bot::interval::wilson_interval;

/// A rate that is this near to the target counts as reaching it.
pub const TOLERANCE: f64 = 0.05;
/// So many games are played between looks at what they have shown.
pub const GAMES_PER_LOOK: u64 = 50;

#[derive(Clone, Copy)]
pub struct Estimate {
    pub wins: u64,
    pub games: u64,
}

impl Estimate {
    /// About how many games it takes to reach the target's precision.
    pub fn usual_games(target: &Target) -> f64 {
        let games =
            4.0 * target.win_rate * (1.0 - target.win_rate) / (target.precision * target.precision);
        games.max(GAMES_PER_LOOK as f64).min(target.seed_count() as f64)
    }

    pub fn rate(self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    pub fn interval(self) -> [f64; 2] {
        wilson_interval(self.wins, self.games)
    }

    pub fn miss(self, target: &Target) -> f64 {
        (self.rate() - target.win_rate).abs()
    }

    /// Whether the whole interval is within the tolerance.
    pub fn is_on(self, target: &Target) -> bool {
        self.interval().iter().all(|rate| (rate - target.win_rate).abs() <= TOLERANCE)
    }

    /// Whether no rate of the interval is within `margin` of the target.
    pub fn is_off(self, target: &Target, margin: f64) -> bool {
        let [low, high] = self.interval();
        high < target.win_rate - margin || target.win_rate + margin < low
    }

    /// Whether the seeds are used up, or the interval is narrow enough and leaves no doubt.
    pub fn is_final(self, target: &Target) -> bool {
        let [low, high] = self.interval();
        let is_clear = self.is_on(target) || self.is_off(target, TOLERANCE);
        self.games >= target.seed_count() || is_clear && high - low <= 2.0 * target.precision
    }
}

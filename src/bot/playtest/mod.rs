//! What one bot's games say about a level.

mod advice;
mod report;
mod screens;
mod testable;
mod watch;

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::AddAssign;

pub use self::advice::Advice;
pub use self::report::{Panel, Report};
pub use self::screens::{CellReport, GoalReport, ScreenReport};
pub use self::testable::{Sign, Testable};
use super::{Bot, Difficulty, Spread};
#[cfg(feature = "serde")]
use crate::serde_support::Wide;

/// A game that runs out of moves is played on for as many again, or at least for these.
const LEAST_OVERTIME: u32 = 50;

/// What one bot's games say about a level. These are a bot's figures, and not people's.
///
/// The playtests of one level and bot on separate seeds add up to exactly that of all the seeds.
/// [`Bot::replay`] plays any of their games again.
///
/// ```
/// use tilefall::bot::{Bot, Playtest};
/// use tilefall::match3::{Goal, Level, Match3};
///
/// let setup = Level::random(7, 7, 5).moves(10).goals([Goal::Score(3_000)]).into();
/// let measure = |seeds| Playtest::measure::<Match3>(&setup, Bot::Casual, seeds, 1_000);
/// let test = measure(0..15)? + measure(15..40)?;
/// assert_eq!(test, measure(0..40)?);
///
/// assert_eq!(test.wins_with_limit(10), test.difficulty.wins());
/// assert_eq!(test.near_misses(), Some(test.wins_with_limit(15) - test.wins_with_limit(10)));
/// # Ok::<(), tilefall::match3::SetupError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Playtest {
    /// Who played.
    pub bot: Bot,
    /// The win rate, the scores and the moves.
    pub difficulty: Difficulty,
    /// The level's own limit on moves.
    pub limit: Option<u32>,
    /// The highest limit for which the games were played on.
    pub highest_limit: u32,
    /// Whether the level has a goal. If not, any limit wins, and nothing is said of limits.
    pub has_goal: bool,
    /// The least limit that wins each game, for those that are won with the highest. Continues lower it,
    /// even to under 1.
    pub needs: Spread,
    /// How many wins earned no star, one star, and so on.
    pub wins_by_stars: Vec<u64>,
    /// How often the board of each game ran out of moves, and got other tiles.
    pub reshuffles: Spread,
    /// The ways in which games were not won, in the order of their causes.
    pub losses: Vec<LossReport>,
    /// Each board of the level that a game came to.
    pub screens: Vec<ScreenReport>,
    best: Option<Sample>,
    nearest_miss: Option<Sample>,
}

/// One way in which games were not won.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct LossReport {
    /// Such as `out of moves`, or `unfinished` for a game that was stopped.
    pub cause: String,
    /// How many games ended so.
    pub games: u64,
    /// The lowest of their seeds.
    #[cfg_attr(feature = "serde", serde(with = "Wide"))]
    pub seed: u64,
}

/// A game worth watching. The least is kept, so the order in which playtests are added does not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Sample {
    need: i64,
    #[cfg_attr(feature = "serde", serde(with = "Wide"))]
    seed: u64,
}

fn keep_least(kept: &mut Option<Sample>, other: Option<Sample>) {
    *kept = kept.take().into_iter().chain(other).min();
}

impl Playtest {
    /// A lost game is a near miss if at most this many more moves would have won it.
    pub const NEAR_MISS: u32 = 5;

    /// Lets `bot` play a level once for each seed, for up to `max_moves` moves. The setup's own seed
    /// plays no part. Its boosters and continues are the player's.
    ///
    /// # Errors
    /// If a game cannot start.
    pub fn measure<G: Testable>(
        setup: &G::Setup,
        bot: Bot,
        seeds: impl IntoIterator<Item = u64>,
        max_moves: usize,
    ) -> Result<Self, G::SetupError> {
        let (limit, most) = (G::limit(setup), max_moves.try_into().unwrap_or(u32::MAX));
        let highest_limit =
            limit.map_or(most, |it| it.saturating_add(it.max(LEAST_OVERTIME)).min(most));
        let mut test =
            Self { bot, limit, highest_limit, has_goal: G::has_goals(setup), ..Self::default() };
        seeds.into_iter().try_for_each(|seed| test.watch::<G>(setup, seed, max_moves))?;
        Ok(test)
    }

    /// The games that would be won with another limit, up to the highest.
    ///
    /// It takes the bot to play the same moves with any limit. So it is only an estimate for one that
    /// saves boosters for the end, or looks ahead to it.
    pub fn wins_with_limit(&self, limit: u32) -> u64 {
        self.needs.count_up_to(limit.into())
    }

    /// The least limit with which this many of a hundred games are won, if there is one. For 5, it is
    /// the moves that the best 5% of games need.
    pub fn limit_for(&self, percent: u8) -> Option<u32> {
        let wins = (u128::from(self.difficulty.games()) * u128::from(percent)).div_ceil(100);
        let (need, _) = self.needs.running_counts().find(|&(_, won)| u128::from(won) >= wins)?;
        need.max(1).try_into().ok()
    }

    /// The lost games that [a few](Self::NEAR_MISS) more moves would have won. It is `None` without a
    /// limit or a goal, and if `max_moves` left no room to play on.
    pub fn near_misses(&self) -> Option<u64> {
        let more = self.limit?.checked_add(Self::NEAR_MISS)?;
        let is_known = self.has_goal && more <= self.highest_limit;
        is_known.then(|| self.wins_with_limit(more) - self.wins_with_limit(more - Self::NEAR_MISS))
    }

    /// The seed of the win that needed the fewest moves.
    pub fn best_seed(&self) -> Option<u64> {
        self.best.map(|it| it.seed)
    }

    /// The seed of the nearest miss.
    pub fn near_miss_seed(&self) -> Option<u64> {
        self.nearest_miss.map(|it| it.seed)
    }

    fn note_need(&mut self, need: i64, seed: u64) {
        self.needs.insert(need, 1);
        let lack = self.limit.map_or(0, |limit| need - i64::from(limit));
        if lack <= Self::NEAR_MISS.into() {
            let kept = if lack > 0 { &mut self.nearest_miss } else { &mut self.best };
            keep_least(kept, Some(Sample { need, seed }));
        }
    }

    fn note_loss(&mut self, cause: &str, games: u64, seed: u64) {
        match self.losses.binary_search_by(|it| it.cause.as_str().cmp(cause)) {
            Ok(index) => {
                let loss = &mut self.losses[index];
                (loss.games, loss.seed) = (loss.games.saturating_add(games), loss.seed.min(seed));
            }
            Err(index) => {
                self.losses.insert(index, LossReport { cause: cause.into(), games, seed })
            }
        }
    }
}

impl AddAssign for Playtest {
    fn add_assign(&mut self, other: Self) {
        if self.difficulty.games() == 0 && other != Self::default() {
            *self = other;
            return;
        }
        self.difficulty += other.difficulty;
        self.needs += &other.needs;
        self.reshuffles += &other.reshuffles;
        let stars = self.wins_by_stars.iter_mut().zip(other.wins_by_stars);
        stars.for_each(|(sum, wins)| *sum = sum.saturating_add(wins));
        other.losses.iter().for_each(|it| self.note_loss(&it.cause, it.games, it.seed));
        let mut screens = other.screens.into_iter();
        self.screens.iter_mut().zip(&mut screens).for_each(|(sum, screen)| sum.add(&screen));
        self.screens.extend(screens);
        keep_least(&mut self.best, other.best);
        keep_least(&mut self.nearest_miss, other.nearest_miss);
    }
}

super::sums::sums!(Playtest);

//! What a tuner is asked for, and what it answers.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::bot::Bot;
use crate::setters::setters;

/// How often a bot should win a level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Target {
    /// The share of its games, from 0 to 1.
    pub win_rate: f64,
    /// Who plays; [`Bot::Casual`] by default.
    pub bot: Bot,
    /// The seeds that it may play; `0..4000` by default. It stops when it has played enough.
    pub seeds: Range<u64>,
    /// The highest limit to consider; 200 by default.
    pub max_limit: u32,
    /// What to change; the limit by default.
    pub vary: Vary,
    /// How far the 95% interval may reach to each side; 0.025 by default. Tuning stops when it is this
    /// narrow, and tells whether the rate is within five points of the target. With 0, all seeds are played.
    pub precision: f64,
}

/// What a [`Tuner`](super::Tuner) changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Vary {
    /// The limit on moves or shots.
    #[default]
    Moves,
    /// The counts of the goals, all in proportion. The limit stays, and so does a goal to clear all of a kind.
    Goals,
}

impl Target {
    /// This win rate, with all else at its default.
    pub const fn new(win_rate: f64) -> Self {
        Self {
            win_rate,
            bot: Bot::Casual,
            seeds: 0..4_000,
            max_limit: 200,
            vary: Vary::Moves,
            precision: 0.025,
        }
    }

    pub(super) const fn seed_count(&self) -> u64 {
        self.seeds.end.saturating_sub(self.seeds.start)
    }

    /// What makes no sense in it, if anything does.
    pub(crate) fn fault(&self) -> Option<&'static str> {
        match self {
            _ if !(0.0..=1.0).contains(&self.win_rate) => Some("win_rate must be from 0 to 1"),
            _ if self.seeds.is_empty() => Some("seeds must hold at least one seed"),
            Self { max_limit: 0, .. } => Some("max_limit must be at least 1"),
            _ if !(0.0..=1.0).contains(&self.precision) => Some("precision must be from 0 to 1"),
            _ => None,
        }
    }
}

setters!(Target { win_rate: f64, bot: Bot, seeds: Range<u64>, max_limit: u32, vary: Vary, precision: f64 });

/// New numbers for a level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// The moves or shots whose win rate is nearest to the target. If the goals vary, it is the level's
    /// own, or 0 if it has none.
    pub limit: u32,
    /// If the goals vary, their new counts, for [`with_goal_counts`](super::Tunable::with_goal_counts).
    pub goal_counts: Vec<u64>,
    /// The share of its games that the bot wins with these numbers.
    pub win_rate: f64,
    /// The 95% interval of that.
    pub win_interval: [f64; 2],
    /// The games behind it, which are those of the target's first seeds.
    pub games: u64,
    /// Whether that interval is within five points of the target.
    pub fit: Fit,
    /// Rising scores for one, two and three stars. Nearly all of the bot's wins earn the first, half
    /// of them the second, and one in seven the third. Where many wins have one score, more do.
    pub stars: [u32; 3],
}

/// Where the interval of a tuned win rate lies, against five points to each side of the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Fit {
    /// All of it is within them.
    Within,
    /// The seeds ran out before that was clear.
    Unsure,
    /// None of it is, with any setting. In a short level, one move more may add over ten points.
    Beyond,
}

/// Why a level cannot be tuned.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TuneError {
    /// The target makes no sense, for this reason.
    #[error("{0}")]
    Target(&'static str),
    /// A game could not start. This is the message of the game's own error.
    #[error("{0}")]
    Setup(String),
    /// The level is won by using up its moves.
    #[error("no limit reaches that win rate: a level without goals is won with any")]
    NoGoals,
    /// The highest limit is more than five points short of the target, or is never enough to win.
    #[error(
        "no limit reaches that win rate: with up to {max_limit} moves the bot wins {:.0}%",
        100.0 * win_rate
    )]
    #[non_exhaustive]
    TooHard {
        /// That of the target.
        max_limit: u32,
        /// The most that the bot wins. A hopeless level is given up after as few as 50 games.
        win_rate: f64,
    },
    /// The least limit that can be won is more than five points over the target.
    #[error(
        "no limit reaches that win rate: the bot wins {:.0}% with a limit of {limit}, and never with less",
        100.0 * win_rate
    )]
    #[non_exhaustive]
    TooEasy {
        /// The least limit with which the bot wins at all.
        limit: u32,
        /// How often it wins with that.
        win_rate: f64,
    },
    /// The goals are to vary, but none has a count.
    #[error("no goal has a count to vary; a goal to clear all of a kind follows from the board")]
    NoCounts,
    /// The goals are to vary, but nothing ends a game in which they are not met.
    #[error(
        "a game was still going after {moves} moves, so the goals do not decide who wins; give the level a limit, or a lower one"
    )]
    #[non_exhaustive]
    Endless {
        /// Four for each of the target's `max_limit`.
        moves: u64,
    },
    /// With any counts of the goals, the rate is more than five points too low, or too high.
    #[error("no counts of the goals reach that win rate: at the nearest the bot wins {:.0}%", 100.0 * win_rate)]
    #[non_exhaustive]
    OutOfReach {
        /// The nearest rate.
        win_rate: f64,
    },
}

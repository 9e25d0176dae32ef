//! What a tuner is asked for, and what it answers.

use alloc::string::String;
use core::ops::Range;

use crate::bot::Bot;
use crate::setters::setters;

/// How often a bot should win a level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Target {
    /// The share of its games, from 0 to 1.
    pub win_rate: f64,
    /// Who plays; [`Bot::Greedy`] by default.
    pub bot: Bot,
    /// The seeds that it plays; `0..2000` by default. The rate on others then differs by about a point.
    pub seeds: Range<u64>,
    /// The highest limit to consider; 200 by default.
    pub max_limit: u32,
}

impl Target {
    /// This win rate, with all else at its default.
    pub const fn new(win_rate: f64) -> Self {
        Self { win_rate, bot: Bot::Greedy, seeds: 0..2_000, max_limit: 200 }
    }

    /// What makes no sense in it, if anything does.
    pub(crate) fn fault(&self) -> Option<&'static str> {
        match self {
            _ if !(0.0..=1.0).contains(&self.win_rate) => Some("win_rate must be from 0 to 1"),
            _ if self.seeds.is_empty() => Some("seeds must hold at least one seed"),
            Self { max_limit: 0, .. } => Some("max_limit must be at least 1"),
            _ => None,
        }
    }
}

setters!(Target { win_rate: f64, bot: Bot, seeds: Range<u64>, max_limit: u32 });

/// A limit and stars for a level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// The moves or shots whose win rate is nearest to the target.
    pub limit: u32,
    /// The share of the seeds that the bot wins within that limit. In a short level one move more
    /// may add many points, so compare it with your target.
    pub win_rate: f64,
    /// Rising scores for one, two and three stars. Nearly all of the bot's wins earn the first, half
    /// of them the second, and one in seven the third. Where many wins have one score, more do.
    pub stars: [u32; 3],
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
}

//! What may be tapped, what it scores, and for how long.

use crate::setters::setters;
use crate::tap::GroupScore;

/// The rules of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The fewest tiles that a tap removes; 3 by default, and at least 1.
    pub min_group: usize,
    /// How the game is scored.
    pub scoring: Scoring,
    /// The length of the game; 60 seconds by default, and at least 1 ms.
    pub time_limit_ms: u32,
    /// The score that wins; 0 by default.
    pub target: i64,
    /// How far ahead listed moves are stamped, which is how fast a bot plays; 1 second by
    /// default, and at least 1 ms.
    pub pace_ms: u32,
    /// The least time from one tap to the next; 0 by default. Whatever it is, taps that come
    /// [faster than hands can make them](super::MoveError::TooSoon) are refused.
    pub min_tap_gap_ms: u32,
    /// How the games of release 0.2 made up for a fall; 0 by default. For this long after a tap, a
    /// plain tap on a tile that has landed in no group takes the group that it had before the fall.
    /// A new game needs none: [`Move::tap`](super::Move::tap) always takes the group that was drawn.
    pub grace_ms: u32,
}

setters!(Rules {
    min_group: usize,
    scoring: Scoring,
    time_limit_ms: u32,
    target: i64,
    pace_ms: u32,
    min_tap_gap_ms: u32,
    grace_ms: u32
});

impl Default for Rules {
    fn default() -> Self {
        Self {
            min_group: 3,
            scoring: Scoring::STANDARD,
            time_limit_ms: 60_000,
            target: 0,
            pace_ms: 1_000,
            min_tap_gap_ms: 0,
            grace_ms: 0,
        }
    }
}

/// How a game is scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Scoring {
    /// The points for a group.
    pub group: GroupScore,
}

impl Scoring {
    /// 2ⁿ for a group of n.
    pub const STANDARD: Self = Self::new(GroupScore::PowerOfTwo);

    /// These points for a group.
    pub const fn new(group: GroupScore) -> Self {
        Self { group }
    }
}

impl Default for Scoring {
    fn default() -> Self {
        Self::STANDARD
    }
}

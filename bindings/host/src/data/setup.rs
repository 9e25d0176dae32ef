//! What a game starts from, and what a server learns from a save.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tilefall::Status;

use super::Error;

/// A whole number of up to 64 bits. The same seed gives the same game everywhere.
pub type Seed = u64;

/// The name of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Swap neighbours to line up three.
    Match3,
    /// Tap groups of one colour.
    Collapse,
    /// Draw paths through tiles of one colour.
    Link,
    /// Shoot bubbles into a field of hexagons.
    Bubble,
    /// Remove groups, and try to clear the board.
    Samegame,
    /// Remove groups against the clock.
    DiamondDash,
    /// Push every box onto a goal.
    Sokoban,
}

/// One player's attempt at a level.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    /// It decides all that is left to chance. It is 0 by default, but verifying a save needs it.
    pub seed: Option<Seed>,
    /// Which level of a file to take, from 0; the first by default.
    pub index: Option<u32>,
    /// The boosters that the player owns, on top of the level's, each with its number.
    #[serde(default)]
    pub boosters: BTreeMap<String, u32>,
    /// The names of the specials that the player puts on the board before the first move.
    #[serde(default)]
    pub starters: Vec<String>,
    /// How often the player can pay for more moves when they have run out. A save verifies only if it
    /// took no more. A level that has `offers` of its own makes just those, so there you must stop a
    /// player who cannot pay.
    pub continues: Option<u32>,
}

/// A level of a file.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Listing {
    /// Its title, or nothing.
    pub title: String,
    /// The line where it starts, or that of its fault, from 1.
    pub line: usize,
    /// The level alone, as JSON, unless it cannot be read.
    pub json: Option<String>,
    /// Why it cannot be read.
    pub error: Option<Error>,
}

/// The true result of a save.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Verdict {
    /// How the game stands. It may be unfinished.
    pub status: Status,
    /// Its score.
    pub score: i64,
    /// The moves that were played.
    pub moves: usize,
    /// The stars that the score has earned.
    pub stars: usize,
}

//! What the tools are asked for.

use serde::Deserialize;

use super::{Attempt, Seed};

/// Who plays: `careless`, `casual` or `expert` as people do, or `random`, `greedy`, `hint`, or
/// `search:1000` with that much work for each move.
pub type BotName = String;

/// The name of a ready-made blocker.
pub type ElementName = String;

/// Something that a generator can put in a level.
pub type FeatureName = String;

/// How to check a level.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CheckOptions {
    /// The level, and the seed of the first trial game.
    #[serde(default)]
    pub attempt: Attempt,
    /// Whether to play trial games too, as by default. Without them, a check takes about as long as
    /// starting a game.
    pub trials: Option<bool>,
}

/// Who plays a level, and how often. The seed is that of the first game.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RateOptions {
    /// The level, the first seed, and what the bot brings.
    #[serde(default)]
    pub attempt: Attempt,
    /// Who plays every game; `casual` by default.
    pub bot: Option<BotName>,
    /// How many games it plays; 1,000 by default.
    pub games: Option<u32>,
    /// The other skills play one seed in so many, or none for 0. It is 20 by default, unless a `bot`
    /// is named or the game has no goals.
    pub ladder: Option<u32>,
    /// A game is stopped after this many moves, and is not won; 1,000 by default.
    pub max_moves: Option<u32>,
}

/// Which of a bot's games to play again.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BotOptions {
    /// The level, the seed, and what the bot brings.
    #[serde(default)]
    pub attempt: Attempt,
    /// Who plays; `casual` by default.
    pub bot: Option<BotName>,
    /// The game is stopped after this many moves; 1,000 by default.
    pub max_moves: Option<u32>,
}

/// What tuning changes.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Vary {
    /// The limit on moves or shots.
    Moves,
    /// The counts of the goals, all in proportion.
    Goals,
}

/// How often a level should be won. The seed is that of the first game.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TuneOptions {
    /// The level, the first seed, and what the bot brings.
    #[serde(default)]
    pub attempt: Attempt,
    /// The share of its games that the bot should win, from 0 to 1.
    pub win_rate: f64,
    /// What to change; the moves by default.
    pub vary: Option<Vary>,
    /// Who plays; `casual` by default.
    pub bot: Option<BotName>,
    /// The most seeds that it may play; 4,000 by default.
    pub games: Option<u32>,
    /// The highest limit to consider; 200 by default.
    pub max_moves: Option<u32>,
    /// Tuning stops when the 95% interval reaches no further to each side; 0.025 by default.
    pub precision: Option<f64>,
}

/// What levels to make.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GenerateOptions {
    /// How many; 1 by default.
    pub count: Option<u16>,
    /// Which new levels; 0 by default. A later release may make others from it, so store the levels.
    pub seed: Option<Seed>,
    /// Their columns; 9 by default.
    pub width: Option<u16>,
    /// Their rows; 9 by default, and 8 for bubbles.
    pub height: Option<u16>,
    /// Their colours; 5 by default, and 4 for collapse.
    pub colours: Option<u8>,
    /// What every level has. By default a campaign brings in one feature after another.
    #[serde(default)]
    pub features: Vec<FeatureName>,
    /// Ready-made elements to bring in one after another, in place of the usual features.
    #[serde(default)]
    pub elements: Vec<ElementName>,
    /// The share of its games that the bot should win in the first level; 0.9 by default.
    pub win_rate: Option<f64>,
    /// The same for the last of several levels. By default it is `win_rate` if that is given, and
    /// else 0.4.
    pub last_win_rate: Option<f64>,
    /// Who plays; `casual` by default.
    pub bot: Option<BotName>,
    /// The most seeds that it may play to tune a level; 4,000 by default.
    pub games: Option<u32>,
    /// For sokoban: the boxes; 3 by default.
    pub boxes: Option<u8>,
    /// For sokoban: the difficulty from 1 to 10; 5 by default.
    pub difficulty: Option<u8>,
}

/// What a solver is after.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// In SameGame, the greatest score.
    Score,
    /// In SameGame, an empty board.
    Clear,
    /// In sokoban, the fewest pushes. That takes far longer than a short solution does.
    FewestPushes,
}

//! What the tools find. Rates are those of bots, and not of people.

use std::collections::BTreeMap;

use serde::Serialize;
use tilefall::bot::Fit;

use super::{Pos, Seed};

/// How sure a warning is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Certainty {
    /// No play wins the level, with any seed.
    Proof,
    /// It only says what trial games did. A better or luckier player may do more.
    Evidence,
    /// It is a fact about the level that looks like a slip.
    Slip,
}

/// Something in a level that is valid, but probably a mistake.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Warning {
    /// What is wrong, in English.
    pub text: String,
    /// How sure that is.
    pub certainty: Certainty,
    /// Which of the level's screens it is about, from 0.
    pub screen: usize,
    /// The cell that it is about.
    pub at: Option<Pos>,
}

/// How often a bot won.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Wins {
    /// The games that it played.
    pub games: u64,
    /// Those that it won.
    pub wins: u64,
    /// Their share, once there is a game.
    pub win_rate: Option<f64>,
    /// The 95% interval of that share.
    pub win_interval: [f64; 2],
}

/// How a figure is spread over the games. With no game it has no values.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    /// The mean.
    pub mean: Option<f64>,
    /// A tenth of the games have this or less.
    pub p10: Option<i64>,
    /// The median.
    pub p50: Option<i64>,
    /// Nine tenths have this or less.
    pub p90: Option<i64>,
}

/// The figures that any game has.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Figures {
    /// The games that were stopped before their end.
    pub unfinished: u64,
    /// The final scores.
    pub score: Summary,
    /// The moves that the games took.
    pub moves: Summary,
    /// The wins of each skill that has played: `careless`, `casual` and `expert`.
    pub skills: BTreeMap<String, Wins>,
    /// How far the level rewards skill, from 0 to 1, once the expert and the careless bot have played.
    pub skill: Option<f64>,
    /// The rest of 1.
    pub luck: Option<f64>,
}

/// One way in which games were not won.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LossReport {
    /// Such as `out of moves`, or `unfinished` for a game that was stopped.
    pub cause: String,
    /// How many games ended so.
    pub games: u64,
    /// The lowest of their seeds.
    pub seed: Seed,
}

/// How a goal fared in the games that were lost.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GoalReport {
    /// The goal, in English.
    pub goal: String,
    /// The lost games in which it was not met.
    pub unmet: u64,
    /// The lost games in which it was the furthest from being met.
    pub held_back: u64,
    /// How much it lacked.
    pub shortfall: Summary,
}

/// One board of a level.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ScreenReport {
    /// The games that came to it.
    pub games: u64,
    /// Those that were lost on it.
    pub losses: u64,
    /// Its goals.
    pub goals: Vec<GoalReport>,
    /// For each row and column: how often something there was cleared or damaged, in all games.
    pub hits: Vec<Vec<u64>>,
    /// For each row and column: the lost games in which a goal still needed something done there.
    pub left: Vec<Vec<u64>>,
}

/// The figures of a game that has goals and a limit.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Playtest {
    /// The level's own limit on moves.
    pub limit: Option<u32>,
    /// The games that would be won with a limit of 1, of 2, and so on.
    pub wins_by_limit: Vec<u64>,
    /// The moves that the best 5% of games need.
    pub best_5_percent_moves: Option<u32>,
    /// The lost games that five more moves would have won.
    pub near_misses: Option<u64>,
    /// The ways in which games were not won.
    pub losses: Vec<LossReport>,
    /// How often the board of a game ran out of moves.
    pub reshuffles: Summary,
    /// How many wins earned no star, one star, and so on.
    pub wins_by_stars: Vec<u64>,
    /// The seed of the win that needed the fewest moves.
    pub best_seed: Option<Seed>,
    /// The seed of the nearest miss.
    pub near_miss_seed: Option<Seed>,
    /// Each board that a game came to.
    pub screens: Vec<ScreenReport>,
}

/// Something that a designer may want to change.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Advice {
    /// A word for it, such as `bottleneck` or `dead_cells`.
    pub kind: String,
    /// The advice, in English.
    pub text: String,
    /// Which of the level's screens it is about, from 0.
    pub screen: usize,
    /// The cells that it is about.
    pub cells: Vec<Pos>,
}

/// What bots' games say about a level. These are bots' rates, and not people's.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// Of the bot that played every seed.
    pub wins: Wins,
    /// Its scores and moves, and the other skills.
    pub figures: Figures,
    /// What only match-3, collapse, link and the bubble shooter have.
    pub playtest: Option<Playtest>,
    /// The most telling first. It takes some dozens of games to give any.
    pub advice: Vec<Advice>,
    /// It names the level's rules, whatever its title.
    pub fingerprint: String,
}

/// New numbers for a level.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tuning {
    /// The share of its games that the bot wins with them.
    pub win_rate: f64,
    /// The 95% interval of that.
    pub win_interval: [f64; 2],
    /// The games behind it.
    pub games: u64,
    /// Where that interval lies.
    pub fit: Fit,
    /// The moves or shots.
    pub limit: Option<u32>,
    /// The scores for one, two and three stars.
    pub stars: [u32; 3],
    /// The counts of the goals, if those were varied.
    pub goal_counts: Vec<u64>,
}

/// A level that was tuned or generated.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct NewLevel {
    /// Its title, or nothing.
    pub title: String,
    /// The level alone, as JSON.
    pub json: String,
    /// Its numbers. A level of sokoban has none.
    pub tuning: Option<Tuning>,
    /// For sokoban: steps that solve it.
    pub solution: Option<String>,
}

/// Generated levels.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct NewLevels {
    /// Each of them.
    pub levels: Vec<NewLevel>,
    /// All of them as a file: TOML, or the text of bubble or sokoban levels.
    pub text: String,
}

/// What a solver has found out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    /// The moves win the level.
    Solved,
    /// Nothing wins it.
    Unsolvable,
    /// It does not know yet, and more time may tell.
    Searching,
    /// It cannot tell. This says nothing about the level.
    GaveUp,
}

/// The best moves that a search has found.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Plan {
    /// In SameGame and sokoban they are the rest of the game. In any other, there is one.
    pub moves: Vec<String>,
    /// Whether they win, or nothing can.
    pub answer: Answer,
}

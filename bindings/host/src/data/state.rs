//! The counters around the board.

use serde::Serialize;
use tilefall::Status;

use super::{Pos, Seed, TileIndex};

/// A status in more detail, to choose a screen by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The player has a move.
    Playing,
    /// The moves have run out, but the player can take more with the move `extra`, or `give-up`.
    Offer,
    /// The board has no move. The game waits for a booster, or for the move `give-up`.
    Stuck,
    /// The player won.
    Won,
    /// The player lost.
    Lost,
}

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Loss {
    /// The moves or shots ran out, and the player got no more or took no more.
    OutOfMoves,
    /// The time ran out.
    OutOfTime,
    /// The board had no move, and none could be made.
    Unplayable,
    /// The count of a blocker or a reaction ran out.
    Countdown,
    /// A reaction that has no count lost the game.
    Reaction,
    /// A bubble stayed in the losing row.
    LineCrossed,
}

/// A goal, and how far it has come.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Progress {
    /// The goal in English, such as `break every chest`.
    pub text: String,
    /// A tile to draw on its counter, if it is about one.
    pub icon: Option<TileIndex>,
    /// How much is done, and at most `needed`.
    pub done: u64,
    /// How much there is to do in all.
    pub needed: u64,
}

/// A booster, and how many the player has.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Stock {
    /// The name by which a move calls it, as in `hammer:3,4`.
    pub name: String,
    /// What it does, in English.
    pub text: String,
    /// How many cells the player picks for it: none, one, or two neighbours.
    pub cells: u8,
    /// How many are in stock.
    pub stock: u32,
    /// How many more may be granted, with a move such as `grant:hammer`.
    pub grants: u32,
}

/// How a game stands. What a game does not have is empty, or 0.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct State {
    /// Whether the game goes on.
    pub status: Status,
    /// The same in more detail.
    pub phase: Phase,
    /// Why the game was lost.
    pub loss: Option<Loss>,
    /// The score. In sokoban, each step takes a point.
    pub score: i64,
    /// The seed that the game started from. Sokoban has none.
    pub seed: Option<Seed>,
    /// How many moves have been played.
    pub played: usize,
    /// How many moves have been undone, and can be redone.
    pub undone: usize,
    /// The moves or shots that are left, if the level has a limit.
    pub moves_left: Option<u32>,
    /// The time that was left at the last move, if the level has a limit.
    pub remaining_ms: Option<u32>,
    /// The goals, in the level's order.
    pub goals: Vec<Progress>,
    /// How many stars the score has earned.
    pub stars: usize,
    /// The score that each star takes.
    pub star_scores: Vec<u32>,
    /// Every booster that the game knows, also those that are not in stock.
    pub boosters: Vec<Stock>,
    /// How many more times the level offers moves, counting an offer that is open.
    pub offers: u32,
    /// Which of the level's screens this is, from 0.
    pub screen: usize,
    /// How many screens come after it.
    pub screens_left: usize,
    /// In sokoban: how many of the steps were pushes.
    pub pushes: u64,
    /// In sokoban: a box that plainly can no longer get to a goal.
    pub deadlock: Option<Pos>,
}

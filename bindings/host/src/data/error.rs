//! Why a call is refused.

use serde::Serialize;

use super::Pos;

/// Why a call is refused. Nothing has then changed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Error {
    /// What is at fault.
    pub code: ErrorCode,
    /// The cause, in English, without the line.
    pub reason: String,
    /// The line of the level's text, from 1.
    pub line: Option<usize>,
    /// The column in that line, from 1.
    pub column: Option<usize>,
    /// The cell of the board.
    pub at: Option<Pos>,
}

/// What is at fault in a refused call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    /// An argument or an option makes no sense, or not for this game.
    Argument,
    /// The level cannot be read, or no game can start from it.
    Level,
    /// The move cannot be read, or the rules do not allow it now.
    Move,
    /// The save is damaged, or does not replay.
    Save,
    /// The save is of another level or seed, or uses what the player did not own.
    Mismatch,
    /// Replaying the save takes more work than one from a stranger gets.
    OverBudget,
    /// No numbers give the win rate, or no level was found that fits.
    OutOfReach,
}

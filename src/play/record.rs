//! A game as it is stored.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::Session;
use crate::game::Recordable;

/// A setup and its moves: a save, a replay, or the proof of a score.
///
/// With the `serde` feature it is stored along with a format version and the game's name, and every
/// later release reads it. It is plain data, which nothing has checked until it is replayed.
///
/// ```
/// use tilefall::play::Record;
/// use tilefall::samegame::{SameGame, Setup};
/// use tilefall::Pos;
///
/// let record = Record::<SameGame>::new(Setup::from_cells("001".parse()?), vec![Pos::new(2, 0)]);
/// let refusal = record.replay().unwrap_err().to_string();
/// assert_eq!(refusal, "move 1 is illegal: the group at 2,0 has 1 of the 2 tiles needed");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Record<G: Recordable> {
    /// What the game started from.
    pub setup: G::Setup,
    /// The moves that were played, then those that were undone.
    pub moves: Vec<G::Move>,
    /// How many of the moves were played.
    pub cursor: usize,
    /// The [turns](Session::play_turn) that have several moves, in order, as ranges of `moves`.
    pub turns: Vec<Range<usize>>,
    /// The host's name for the level, if it wants one kept.
    pub level: String,
    /// The time played by the host's clock, if it wants that kept.
    pub time_ms: u64,
}

impl<G: Recordable> Record<G> {
    /// A record in which all of `moves` were played.
    pub fn new(setup: G::Setup, moves: Vec<G::Move>) -> Self {
        Self {
            setup,
            cursor: moves.len(),
            moves,
            turns: Vec::new(),
            level: String::new(),
            time_ms: 0,
        }
    }
}

impl<G: Recordable> Session<G> {
    /// The setup, the moves and the undo cursor, ready to be stored. A resumed session gives back
    /// the level's name and the time of its record, for you to update.
    pub fn record(&self) -> Record<G> {
        Record {
            setup: self.setup().clone(),
            moves: [self.played(), self.undone()].concat(),
            cursor: self.played().len(),
            turns: self.long_turns.clone(),
            level: self.level.clone(),
            time_ms: self.time_ms,
        }
    }
}

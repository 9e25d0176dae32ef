//! One line of a high-score table.

use alloc::string::String;

use super::{Record, Session};
use crate::game::{Recordable, Status};

/// A player's result, perhaps with the record that proves it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry<G: Recordable> {
    /// The player, as they wrote it: pass it through [`harmless`](crate::text::harmless) to show it.
    pub name: String,
    /// The score.
    pub score: i64,
    /// The moves played.
    pub moves: u64,
    /// The time taken, by the host's clock.
    pub time_ms: u64,
    /// How the game stood. An unfinished one counts under [`Ranking::Score`](crate::game::Ranking).
    pub status: Status,
    /// The game itself.
    pub record: Option<Record<G>>,
}

impl<G: Recordable> Entry<G> {
    /// A result without a record, in no moves and no time: set those fields as you know them.
    pub fn new(name: impl Into<String>, score: i64, status: Status) -> Self {
        Self { name: name.into(), score, moves: 0, time_ms: 0, status, record: None }
    }

    /// The result of a session as it stands, with the record of its played moves. That keeps the
    /// level's name if the session was resumed from a record with one.
    pub fn from_session(name: impl Into<String>, session: &Session<G>, time_ms: u64) -> Self {
        let (game, played) = (session.game(), session.played());
        let record = Record::new(session.setup().clone(), played.to_vec());
        Self {
            moves: played.len() as u64,
            time_ms,
            record: Some(Record { level: session.level.clone(), time_ms, ..record }),
            ..Self::new(name, game.score(), game.status())
        }
    }

    /// Without records there is no telling, so they count as two games. What the player is free to
    /// vary in one game, such as the level's title or the undone moves, does not make it another.
    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        let records = self.record.as_ref().zip(other.record.as_ref());
        let is_same_start = |a: &G::Setup, b: &G::Setup| {
            let [(one, seed), (another, other_seed)] = [a, b].map(G::level_and_seed);
            // Unused boosters may stand in the level, so with a seed an equal score is enough.
            seed == other_seed && (one == another || seed.is_some() && self.score == other.score)
        };
        self.name == other.name
            && records.is_some_and(|(a, b)| {
                a.moves.get(..a.cursor) == b.moves.get(..b.cursor)
                    && is_same_start(&a.setup, &b.setup)
            })
    }
}

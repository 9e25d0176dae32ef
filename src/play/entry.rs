//! One line of a high-score table.

use alloc::string::String;

use super::{Record, ReplayError, Session};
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

/// Why an entry is not to be believed. `S` and `M` are the game's errors for setups and moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError<S, M> {
    /// It carries no record.
    #[error("the entry carries no record")]
    NoRecord,
    /// Its record is of another level, or under other rules.
    #[error("the record is of another level")]
    OtherLevel,
    /// Its record does not replay.
    #[error(transparent)]
    Replay(ReplayError<S, M>),
    /// Its record replays to another result.
    #[error("the record replays to a score of {score} in {moves} moves, with the status {status}")]
    #[non_exhaustive]
    OtherResult {
        /// The true score.
        score: i64,
        /// The true number of moves.
        moves: u64,
        /// The true status.
        status: Status,
    },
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

    /// Without records there is no telling, so they count as two games.
    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        let records = self.record.as_ref().zip(other.record.as_ref());
        self.name == other.name
            && records.is_some_and(|(a, b)| a.moves == b.moves && a.setup == b.setup)
    }

    /// Replays the record, and checks that it gives the claimed score, moves and status.
    ///
    /// A player can write any setup, so `is_level` must say whether it is one that counts for this
    /// table. `budget` is that of [`Record::replay_within`]. No replay can prove the time.
    ///
    /// # Errors
    /// If the entry is not proven.
    pub fn verify(
        &self,
        is_level: impl FnOnce(&G::Setup) -> bool,
        budget: u64,
    ) -> Result<(), VerifyError<G::SetupError, G::Error>> {
        let record = self.record.as_ref().ok_or(VerifyError::NoRecord)?;
        if !is_level(&record.setup) {
            return Err(VerifyError::OtherLevel);
        }
        let session = record.replay_within(budget).map_err(VerifyError::Replay)?;
        let (score, moves, status) =
            (session.game().score(), session.played().len() as u64, session.game().status());
        if (score, moves, status) == (self.score, self.moves, self.status) {
            Ok(())
        } else {
            Err(VerifyError::OtherResult { score, moves, status })
        }
    }
}

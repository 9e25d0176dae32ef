//! Checking a player's game, as a server does.

use super::replay::Bound;
use super::{Entry, Record, ReplayError, Session};
use crate::game::{Game, Mismatch, Recordable, Status};

/// Why a record or an entry is not to be believed. `S` and `M` are the game's errors for setups and moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError<S, M> {
    /// It carries no record.
    #[error("the entry carries no record")]
    NoRecord,
    /// Its record is not of the game that the player was allowed.
    #[error(transparent)]
    Mismatch(Mismatch),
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

type Verified<G> =
    Result<Session<G>, VerifyError<<G as Recordable>::SetupError, <G as Game>::Error>>;

impl<G: Recordable> Record<G> {
    /// Checks that this is a game that the player was `allowed`, and replays its played moves. Read
    /// the true score and status from the session.
    ///
    /// `allowed` is the server's own setup: the level, the seed that it gave out, and whatever this
    /// player owned. A level's title, stars and indentation need not match. The work is bounded as
    /// in [`replay`](Self::replay).
    ///
    /// ```
    /// use tilefall::cascade::{Boosters, Level, Move, Setup};
    /// use tilefall::collapse::Collapse;
    /// use tilefall::play::Record;
    ///
    /// let plain = Setup::from(Level::random(6, 6, 4)).seed(7);
    /// let with_hammer = plain.clone().boosters(Boosters::default().hammer(1));
    /// let record = Record::<Collapse>::new(with_hammer.clone(), vec![Move::Hammer("0,0".parse()?)]);
    /// assert!(record.verify(&with_hammer).is_ok());
    /// assert!(record.verify(&plain).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is another game, or does not replay.
    pub fn verify(&self, allowed: &G::Setup) -> Verified<G> {
        self.verify_bounded(allowed, Bound::Default)
    }

    /// Like [`verify`](Self::verify), with the budget of [`replay_within`](Self::replay_within).
    ///
    /// # Errors
    /// If it is another game, or does not replay.
    pub fn verify_within(&self, allowed: &G::Setup, budget: u64) -> Verified<G> {
        self.verify_bounded(allowed, Bound::Units(budget))
    }

    fn verify_bounded(&self, allowed: &G::Setup, bound: Bound) -> Verified<G> {
        let played = self.played().map_err(VerifyError::Replay)?;
        self.verify_moves(allowed, played, bound)
    }

    /// `moves` are the played ones, perhaps with the undone ones after them.
    fn verify_moves(&self, allowed: &G::Setup, moves: &[G::Move], bound: Bound) -> Verified<G> {
        let played = self.played().map_err(VerifyError::Replay)?;
        let setup = G::admit(allowed, &self.setup, played).map_err(VerifyError::Mismatch)?;
        let record = Self { cursor: self.cursor, ..Self::new(setup, moves.to_vec()) };
        record.replay_bounded(bound).map_err(VerifyError::Replay)
    }
}

impl<G: Recordable> Entry<G> {
    /// [Verifies](Record::verify) the record, and checks that it gives the claimed score, moves and
    /// status. No replay can prove the time.
    ///
    /// # Errors
    /// If the entry is not proven.
    pub fn verify(&self, allowed: &G::Setup) -> Verified<G> {
        self.verify_bounded(allowed, Bound::Default)
    }

    /// Like [`verify`](Self::verify), with the budget of [`Record::replay_within`].
    ///
    /// # Errors
    /// If the entry is not proven.
    pub fn verify_within(&self, allowed: &G::Setup, budget: u64) -> Verified<G> {
        self.verify_bounded(allowed, Bound::Units(budget))
    }

    fn verify_bounded(&self, allowed: &G::Setup, bound: Bound) -> Verified<G> {
        let record = self.record.as_ref().ok_or(VerifyError::NoRecord)?;
        // A table keeps the whole record, so its undone moves must load too.
        let session = record.verify_moves(allowed, &record.moves, bound)?;
        let (score, moves, status) =
            (session.game().score(), session.played().len() as u64, session.game().status());
        if (score, moves, status) == (self.score, self.moves, self.status) {
            Ok(session)
        } else {
            Err(VerifyError::OtherResult { score, moves, status })
        }
    }
}

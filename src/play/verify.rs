//! Checking a player's game, as a server does.

use super::replay::{Bound, Replayed};
use super::{Entry, Record, ReplayError};
use crate::game::Recordable;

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
    pub fn verify(&self, allowed: &G::Setup) -> Replayed<G> {
        self.verify_moves(allowed, self.played()?, Bound::Default)
    }

    /// Like [`verify`](Self::verify), with the budget of [`replay_within`](Self::replay_within).
    ///
    /// # Errors
    /// If it is another game, or does not replay.
    pub fn verify_within(&self, allowed: &G::Setup, budget: u64) -> Replayed<G> {
        self.verify_moves(allowed, self.played()?, Bound::Units(budget))
    }

    /// `moves` are the played ones, perhaps with the undone ones after them.
    fn verify_moves(&self, allowed: &G::Setup, moves: &[G::Move], bound: Bound) -> Replayed<G> {
        let setup =
            G::admit(allowed, &self.setup, self.played()?).map_err(ReplayError::Mismatch)?;
        let record = Self { cursor: self.cursor, ..Self::new(setup, moves.to_vec()) };
        record.replay_bounded(bound)
    }
}

impl<G: Recordable> Entry<G> {
    /// [Verifies](Record::verify) the record, and checks that it gives the claimed score, moves and
    /// status. No replay can prove the time.
    ///
    /// # Errors
    /// If the entry is not proven.
    pub fn verify(&self, allowed: &G::Setup) -> Replayed<G> {
        self.verify_bounded(allowed, Bound::Default)
    }

    /// Like [`verify`](Self::verify), with the budget of [`Record::replay_within`].
    ///
    /// # Errors
    /// If the entry is not proven.
    pub fn verify_within(&self, allowed: &G::Setup, budget: u64) -> Replayed<G> {
        self.verify_bounded(allowed, Bound::Units(budget))
    }

    fn verify_bounded(&self, allowed: &G::Setup, bound: Bound) -> Replayed<G> {
        let record = self.record.as_ref().ok_or(ReplayError::NoRecord)?;
        // A table keeps the whole record, so its undone moves must load too.
        let session = record.verify_moves(allowed, &record.moves, bound)?;
        let (score, moves, status) =
            (session.game().score(), session.played().len() as u64, session.game().status());
        if (score, moves, status) == (self.score, self.moves, self.status) {
            Ok(session)
        } else {
            Err(ReplayError::OtherResult { score, moves, status })
        }
    }
}

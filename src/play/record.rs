//! A game as it is stored.

use alloc::string::String;
use alloc::vec::Vec;

use super::Session;
use crate::game::{Budget, Recordable, WorkError};
use crate::limits::MAX_MOVES;

/// The work that a replay gets on top of its budget. It covers the deal and the long cascades of an
/// ordinary game, so that a budget of its moves times its cells is always enough for one.
const GRACE: u64 = 8_192;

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
    /// The host's name for the level, if it wants one kept.
    pub level: String,
    /// The time played by the host's clock, if it wants that kept.
    pub time_ms: u64,
}

/// Why a record does not replay. `S` and `M` are the game's errors for setups and moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError<S, M> {
    /// No game starts from its setup.
    #[error("the setup is not valid: {0}")]
    Setup(S),
    /// The game refuses one of its moves.
    #[error("move {number} is illegal: {cause}")]
    #[non_exhaustive]
    IllegalMove {
        /// Which move, from 1.
        number: usize,
        /// Why it is refused.
        cause: M,
    },
    /// Its cursor is past its last move.
    #[error("the record is truncated: {cursor} moves were played, but it holds {moves}")]
    #[non_exhaustive]
    Truncated {
        /// The moves that it says were played.
        cursor: usize,
        /// The moves that it holds.
        moves: usize,
    },
    /// It holds more than [`MAX_MOVES`].
    #[error("the record is past the limit of {MAX_MOVES} moves")]
    TooManyMoves,
    /// Replaying it would take more work than was allowed.
    #[error("replaying takes at least {needed} units of work, past the budget of {budget}")]
    #[non_exhaustive]
    OverBudget {
        /// The work that it is known to take: at least its moves times the cells of its board.
        needed: u64,
        /// What was allowed.
        budget: u64,
    },
}

pub(super) type ReplayErrorOf<G> =
    ReplayError<<G as Recordable>::SetupError, <G as crate::Game>::Error>;

impl<G: Recordable> Record<G> {
    /// A record in which all of `moves` were played.
    pub fn new(setup: G::Setup, moves: Vec<G::Move>) -> Self {
        Self { setup, cursor: moves.len(), moves, level: String::new(), time_ms: 0 }
    }

    /// Checks every move, the undone ones too, and resumes the session where it was.
    ///
    /// To watch it move by move, [`restart`](Session::restart) it and [`redo`](Session::redo).
    ///
    /// # Errors
    /// With the first thing that is wrong.
    pub fn replay(&self) -> Result<Session<G>, ReplayErrorOf<G>> {
        self.replay_within(u64::MAX)
    }

    /// Like [`replay`](Self::replay), for an untrusted record: `budget` bounds its work, in the units
    /// of a [`Budget`]. An ordinary game takes its moves times the cells of its board, and 10⁷ is far
    /// more than a person's game takes.
    ///
    /// # Errors
    /// With the first thing that is wrong. A record with too many moves for the budget is refused
    /// before any of them, and any other as soon as the budget runs out, even within a move.
    pub fn replay_within(&self, budget: u64) -> Result<Session<G>, ReplayErrorOf<G>> {
        let (cursor, moves) = (self.cursor, self.moves.len());
        if moves > MAX_MOVES {
            return Err(ReplayError::TooManyMoves);
        }
        if cursor > moves {
            return Err(ReplayError::Truncated { cursor, moves });
        }
        let over_budget = |needed: u64| ReplayError::OverBudget {
            needed: needed.max(budget.saturating_add(1)),
            budget,
        };
        let mut work = Budget::new(budget.saturating_add(GRACE));
        let game = G::start_within(self.setup.clone(), &mut work).map_err(|error| match error {
            WorkError::Refused(cause) => ReplayError::Setup(cause),
            WorkError::OverBudget => over_budget(work.spent()),
        })?;
        let cells = game.cell_count() as u64;
        if (moves as u64).saturating_mul(cells) > budget {
            return Err(over_budget((moves as u64).saturating_mul(cells)));
        }
        // Setting up a board costs as much as a move, and a record's moves have paid for that.
        let (mut session, for_start) = (Session::of(self.setup.clone(), game), work.spent());
        let mut work = Budget::new(work.left().saturating_add(cells));
        session.follow(&self.moves, &mut work).map_err(|(index, error)| match error {
            WorkError::Refused(cause) => ReplayError::IllegalMove { number: index + 1, cause },
            WorkError::OverBudget => over_budget(for_start.saturating_add(work.spent())),
        })?;
        session.seek(cursor);
        (session.level, session.time_ms) = (self.level.clone(), self.time_ms);
        Ok(session)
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
            level: self.level.clone(),
            time_ms: self.time_ms,
        }
    }
}

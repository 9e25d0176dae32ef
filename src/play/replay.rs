//! Playing a record again, within a bound on the work.

use super::{Record, Session};
use crate::game::{Budget, Game, Mismatch, Recordable, Status, WorkError};
use crate::limits::MAX_MOVES;

/// The work that a replay gets on top of a stated budget. It covers the deal and the long cascades
/// of an ordinary game, so that a budget of its moves times its cells is always enough for one.
const GRACE: u64 = 8_192;

/// By default a replay starts with this much work, which is a few seconds.
const RESERVE: u64 = 20_000_000;
/// Each move then brings this much, so that a game is not refused for being long.
const EARNED_BY_A_MOVE: u64 = 16_384;
/// And all moves together bring at most this much.
const MOST_EARNED: u64 = 200_000_000;

/// Why a record does not replay, or is not to be [believed](Record::verify). `S` and `M` are the
/// game's errors for setups and moves.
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
        /// The work that it is known to take.
        needed: u64,
        /// What was allowed.
        budget: u64,
    },
    /// It is not of the game that the player was allowed.
    #[error(transparent)]
    Mismatch(Mismatch),
    /// The high-score entry carries no record.
    #[error("the entry carries no record")]
    NoRecord,
    /// It replays to another result than its high-score entry claims.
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

pub(super) type Replayed<G, T = Session<G>> =
    Result<T, ReplayError<<G as Recordable>::SetupError, <G as Game>::Error>>;

/// How much work a replay may take.
#[derive(Clone, Copy)]
pub(super) enum Bound {
    /// A reserve, and more for each move that has been played.
    Default,
    Units(u64),
}

impl Bound {
    /// The work allowed by the time that this many moves have been played.
    fn after(self, moves: usize) -> u64 {
        match self {
            Self::Default => RESERVE + (EARNED_BY_A_MOVE * moves as u64).min(MOST_EARNED),
            Self::Units(units) => units,
        }
    }
}

impl<G: Recordable> Record<G> {
    /// Checks every move, the undone ones too, and resumes the session where it was.
    ///
    /// Its work is bounded, so the record may come from anyone: it gets 2×10⁷ units of a [`Budget`],
    /// and 16,384 more with each move, up to another 2×10⁸.
    ///
    /// To watch it move by move, [`restart`](Session::restart) it and [`redo`](Session::redo).
    ///
    /// # Errors
    /// With the first thing that is wrong.
    pub fn replay(&self) -> Replayed<G> {
        self.replay_bounded(Bound::Default)
    }

    /// Like [`replay`](Self::replay), with a bound of your own, in the units of a [`Budget`]. An
    /// ordinary game takes its moves times their [cost](Recordable::move_cost).
    ///
    /// # Errors
    /// With the first thing that is wrong. A record with too many moves for the budget is refused
    /// before any of them, and any other as soon as the budget runs out, even within a move.
    pub fn replay_within(&self, budget: u64) -> Replayed<G> {
        self.replay_bounded(Bound::Units(budget))
    }

    /// The moves that were played.
    pub(super) fn played(&self) -> Replayed<G, &[G::Move]> {
        let (cursor, moves) = (self.cursor, self.moves.len());
        if moves > MAX_MOVES {
            return Err(ReplayError::TooManyMoves);
        }
        self.moves.get(..cursor).ok_or(ReplayError::Truncated { cursor, moves })
    }

    pub(super) fn replay_bounded(&self, bound: Bound) -> Replayed<G> {
        let played = self.played()?.len();
        let mut work = Budget::new(bound.after(0).saturating_add(GRACE));
        let game = G::start_within(self.setup.clone(), &mut work).map_err(|error| match error {
            WorkError::Refused(cause) => ReplayError::Setup(cause),
            WorkError::OverBudget => over_budget(work.spent(), bound.after(0)),
        })?;
        let moves = self.moves.len();
        let needed = (moves as u64).saturating_mul(game.move_cost());
        // That is an estimate, which must not cost a player a game that would have loaded.
        if matches!(bound, Bound::Units(units) if needed > units) {
            return Err(over_budget(needed, bound.after(0)));
        }
        // Setting up a board is not held against the moves, as far as it takes a pass over its cells.
        let spare = GRACE + game.cell_count() as u64;
        let mut spent = work.spent();
        let mut play = |game: &mut G, index: usize| {
            let allowed = bound.after(index + 1);
            let mut work = Budget::new(allowed.saturating_add(spare).saturating_sub(spent));
            let outcome = game.play_within(self.moves[index], &mut work);
            spent = spent.saturating_add(work.spent());
            outcome.map_err(|error| match error {
                WorkError::Refused(cause) => ReplayError::IllegalMove { number: index + 1, cause },
                WorkError::OverBudget => over_budget(spent, allowed),
            })
        };
        let mut session = Session::of(self.setup.clone(), game);
        session.follow(played, &mut play)?;
        if played < moves {
            let mut ahead = session.game().clone();
            (played..moves).try_for_each(|index| play(&mut ahead, index))?;
        }
        session.take_history(&self.moves, &self.turns);
        (session.level, session.time_ms) = (self.level.clone(), self.time_ms);
        Ok(session)
    }
}

fn over_budget<S, M>(needed: u64, budget: u64) -> ReplayError<S, M> {
    ReplayError::OverBudget { needed: needed.max(budget.saturating_add(1)), budget }
}

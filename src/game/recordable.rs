//! What a game needs for undo, saves and high scores.

use core::fmt::Debug;

use super::{Budget, Game, WorkError};

/// A game that a setup and its moves bring back exactly. That is all that [`play`](crate::play)
/// needs; to store it, its setup and its moves implement serde's traits too.
#[doc(alias("Save", "Replay"))]
pub trait Recordable: Game {
    /// The name in its stored data, which must never change.
    const NAME: &'static str;

    /// How its high scores are ordered.
    const RANKING: Ranking = Ranking::Score;

    /// Everything that a game starts from, its seed included.
    type Setup: Clone + Debug + PartialEq;

    /// Why a setup is refused.
    type SetupError: core::error::Error + Send + Sync + 'static;

    /// Starts a game.
    ///
    /// # Errors
    /// If the setup is not valid.
    fn start(setup: Self::Setup) -> Result<Self, Self::SetupError>;

    /// Like [`start`](Self::start), for an untrusted setup: it pays from `budget`. The library's
    /// games stop as soon as that runs out. By default a game pays for its cells once it has started.
    ///
    /// # Errors
    /// If the setup is not valid, or the budget runs out.
    fn start_within(
        setup: Self::Setup,
        budget: &mut Budget,
    ) -> Result<Self, WorkError<Self::SetupError>> {
        let game = Self::start(setup).map_err(WorkError::Refused)?;
        budget.spend(game.cell_count() as u64).map(|()| game)
    }

    /// The cells of its board, as a measure of what one move may cost.
    fn cell_count(&self) -> usize;
}

/// How a game's high scores are ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ranking {
    /// Every game counts, finished or not, and the greater score is ahead.
    Score,
    /// Only won games count. The greater score is ahead, and then the shorter time.
    WinsByScoreThenTime,
}

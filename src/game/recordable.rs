//! What a game needs for undo, saves and high scores.

use alloc::string::String;
use core::fmt::Debug;

use super::{Budget, Edition, Game, WorkError};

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

    /// The cells of its board.
    fn cell_count(&self) -> usize;

    /// What an ordinary move costs, in the units of a [`Budget`]; by default, one for each cell.
    fn move_cost(&self) -> u64 {
        self.cell_count() as u64
    }

    /// Parts a setup into the rules of its level, and its seed if that has any effect.
    ///
    /// The level is a setup too, cleared of all that differs from one attempt to the next or is only
    /// shown. It is compared and fingerprinted, never played. By default it is the whole setup.
    fn level_and_seed(setup: &Self::Setup) -> (Self::Setup, Option<u64>) {
        (setup.clone(), None)
    }

    /// Decides whether a player who was `allowed` one setup may claim a game of these `moves` from
    /// another, and gives the setup to replay it from. By default the two need the same
    /// [level and seed](Self::level_and_seed).
    ///
    /// # Errors
    /// With what the player was not allowed.
    fn admit(
        allowed: &Self::Setup,
        claimed: &Self::Setup,
        moves: &[Self::Move],
    ) -> Result<Self::Setup, Mismatch> {
        let _ = moves;
        Mismatch::check(Self::level_and_seed(allowed), Self::level_and_seed(claimed))?;
        Ok(allowed.clone())
    }

    /// Gives a setup the rules of an earlier release, when a record from that release is read. By
    /// default a game has only ever had one set of rules.
    fn set_edition(setup: &mut Self::Setup, edition: Edition) {
        let _ = (setup, edition);
    }
}

/// How a player's game differs from the one that they were allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Mismatch {
    /// It is of another level, or under other rules.
    #[error("the record is of another level")]
    Level,
    /// It has another seed.
    #[error("the record has the seed {claimed}, not {allowed}")]
    #[non_exhaustive]
    Seed {
        /// The record's seed.
        claimed: u64,
        /// The seed that the player was given.
        allowed: u64,
    },
    /// It has more boosters, starters or continues than the player owned.
    #[error("the record has {claimed} of {what:?}, and the player owned {owned}")]
    #[non_exhaustive]
    NotOwned {
        /// The name of the booster or starter, cut to 80 characters, or `continue`.
        what: String,
        /// How many it has, beyond those that the level gives to everyone.
        claimed: u64,
        /// How many the player owned.
        owned: u64,
    },
}

impl Mismatch {
    /// Compares the level and seed that were allowed with those that are claimed.
    pub(crate) fn check<L: PartialEq>(
        allowed: (L, Option<u64>),
        claimed: (L, Option<u64>),
    ) -> Result<(), Self> {
        match (allowed.1, claimed.1) {
            _ if allowed.0 != claimed.0 => Err(Self::Level),
            (Some(allowed), Some(claimed)) if allowed != claimed => {
                Err(Self::Seed { claimed, allowed })
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn check_owned(what: &str, claimed: u64, owned: u64) -> Result<(), Self> {
        match claimed <= owned {
            true => Ok(()),
            false => Err(Self::NotOwned { what: what.chars().take(80).collect(), claimed, owned }),
        }
    }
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

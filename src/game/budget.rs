//! The one measure of work.

/// How much work may still be done. With it, a server bounds what an untrusted level or record costs.
///
/// A unit is about one cell of the board for one ordinary move, and takes some 100 ns. Dealing, long
/// cascades, slow settling and mechanics cost more, in proportion. The same game always costs the
/// same within a release, on every platform.
///
/// ```
/// use tilefall::game::{Budget, Recordable, WorkError};
/// use tilefall::match3::{Level, Match3};
///
/// let start = |side| Match3::start_within(Level::random(side, side, 5).into(), &mut Budget::new(10_000));
/// assert!(start(9).is_ok());
/// assert_eq!(start(900), Err(WorkError::OverBudget));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias("work", "fuel", "gas"))]
pub struct Budget {
    left: u64,
    spent: u64,
}

impl Budget {
    /// A budget of this many units. `u64::MAX` is more than can ever be spent.
    pub const fn new(units: u64) -> Self {
        Self { left: units, spent: 0 }
    }

    /// The units that are left.
    pub const fn left(&self) -> u64 {
        self.left
    }

    /// The units that have been asked for, those of a refused request too.
    pub const fn spent(&self) -> u64 {
        self.spent
    }

    /// Pays for some work.
    ///
    /// # Errors
    /// If there is not enough left. Then nothing is left.
    pub fn spend<E>(&mut self, units: u64) -> Result<(), WorkError<E>> {
        let is_covered = units <= self.left;
        (self.left, self.spent) =
            (self.left.saturating_sub(units), self.spent.saturating_add(units));
        if is_covered { Ok(()) } else { Err(WorkError::OverBudget) }
    }

    /// Pays for work whose cost is known, and then does it.
    pub(crate) fn pay_then<T, E>(
        &mut self,
        units: usize,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, WorkError<E>> {
        self.spend(units as u64)?;
        work().map_err(WorkError::Refused)
    }
}

/// Why something was not done within a [`Budget`]. `E` is the game's own error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WorkError<E> {
    /// The game refuses the setup or the move.
    #[error(transparent)]
    Refused(E),
    /// The budget ran out.
    #[error("it takes more work than the budget allows")]
    OverBudget,
}

//! Finding what is valid in a level, but probably a mistake.

mod bounds;
mod trial;
mod warning;

use alloc::vec::Vec;

pub use warning::Warning;

use super::{Bubble, Setup, SetupError};
use crate::game::{Budget, Recordable, WorkError};

impl Bubble {
    /// Checks a setup as [`new`](Self::new) does, and lists what is valid but probably a mistake.
    ///
    /// It reads the level, and then plays trial games until one is won: up to 400, from the setup's
    /// seed on, in at most ten million units of [work](Budget).
    ///
    /// ```
    /// use tilefall::bubble::{Bubble, Rules, Setup};
    ///
    /// let rules = Rules::default().goals(["pop 5 8".parse()?]);
    /// let warnings = Bubble::check(&Setup::standard().rules(rules))?;
    /// assert!(warnings[0].to_string().ends_with("colour 8 never appears"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the setup is not valid.
    pub fn check(setup: &Setup) -> Result<Vec<Warning>, SetupError> {
        Ok(Self::new(setup.clone())?.warnings(setup, &mut Budget::new(u64::MAX)))
    }

    /// Like [`check`](Self::check), but pays for its work from `budget`, which several levels can
    /// share. If too little is left for a trial game, it says so with [`Warning::NotPlayed`].
    ///
    /// # Errors
    /// If the setup is not valid, or the budget does not cover the start.
    pub fn check_within(
        setup: &Setup,
        budget: &mut Budget,
    ) -> Result<Vec<Warning>, WorkError<SetupError>> {
        Ok(Self::start_within(setup.clone(), budget)?.warnings(setup, budget))
    }

    /// Like [`check`](Self::check), without the trial games.
    ///
    /// # Errors
    /// If the setup is not valid.
    pub fn check_rules(setup: &Setup) -> Result<Vec<Warning>, SetupError> {
        Ok(bounds::warnings(&Self::new(setup.clone())?, &setup.board))
    }

    fn warnings(&self, setup: &Setup, budget: &mut Budget) -> Vec<Warning> {
        let mut warnings = bounds::warnings(self, &setup.board);
        if !warnings.iter().any(Warning::cannot_be_won) {
            warnings.extend(trial::evidence(setup, budget));
        }
        warnings
    }
}

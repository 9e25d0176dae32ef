//! Finding what is valid in a level, but probably a mistake.

mod bounds;
mod trial;
mod warning;

use alloc::vec::Vec;

pub use warning::Warning;

use super::{Bubble, Setup, SetupError};

impl Bubble {
    /// Checks a setup as [`new`](Self::new) does, and lists what is valid but probably a mistake.
    ///
    /// It reads the level, and then plays trial games until one is won: up to 400, from the setup's
    /// seed on, in at most ten million units of [work](crate::game::Budget).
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
        let mut warnings = Self::check_rules(setup)?;
        if !warnings.iter().any(Warning::cannot_be_won) {
            warnings.extend(trial::evidence(setup));
        }
        Ok(warnings)
    }

    /// Like [`check`](Self::check), without the trial games.
    ///
    /// # Errors
    /// If the setup is not valid.
    pub fn check_rules(setup: &Setup) -> Result<Vec<Warning>, SetupError> {
        Ok(bounds::warnings(&Self::new(setup.clone())?, &setup.board))
    }
}

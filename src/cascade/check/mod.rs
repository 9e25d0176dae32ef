//! Finding what is valid in a level, but probably a mistake.

use alloc::vec::Vec;

use super::level::{Plan, PlayStyle, warnings};
use super::mechanic::is_none;
use super::{Input, Mechanic, Puzzle, Setup, SetupError, Warning};

impl<I: Input, M: Mechanic> Puzzle<I, M> {
    /// Checks a setup as [`new`](Self::new) does, and lists what is valid but probably a mistake.
    ///
    /// A goal is only called impossible when that is certain, which it never is with a mechanic.
    ///
    /// # Errors
    /// If no game can start from it.
    pub fn check(setup: &Setup<M>) -> Result<Vec<Warning>, SetupError> {
        Self::new(setup.clone())?;
        let play = PlayStyle { matches_lines: I::MATCHES_LINES, has_mechanic: !is_none::<M>() };
        Ok(warnings(&setup.level, &Plan::new(&setup.level, I::TAPS_SPECIALS)?, play))
    }
}

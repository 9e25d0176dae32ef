//! Levels that are valid, but have no solution.

use alloc::vec::Vec;
use core::fmt;

use super::{Deadlock, Deadlocks, Setup, SetupError, Sokoban};
use crate::grid::Pos;
use crate::region::GroupFinder;

/// Why a level has no solution. Each is a proof, and a later release may find more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Warning {
    /// Walls part the player from a box that is off its goal, or from an empty goal.
    #[non_exhaustive]
    WalledOff {
        /// The first in reading order.
        at: Pos,
    },
    /// A box is stuck from the start.
    Deadlock(Deadlock),
    /// The search has been through every position.
    Unsolvable,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the level cannot be won: ")?;
        match self {
            Self::WalledOff { at } => write!(f, "walls part the player from {at}"),
            Self::Deadlock(Deadlock::DeadSquare { at }) => {
                write!(f, "no pushes take the box at {at} to a goal")
            }
            Self::Deadlock(deadlock) => deadlock.fmt(f),
            Self::Unsolvable => f.write_str("every order of pushes ends in a deadlock"),
        }
    }
}

impl Sokoban {
    /// Checks a setup as [`new`](Self::new) does, and says why it has no solution if a quick look
    /// shows that. With the feature `solvers` the look ends with a short search, which settles small
    /// levels. For larger ones, run the `Solver`.
    ///
    /// ```
    /// use tilefall::Grid;
    /// use tilefall::sokoban::{Cell, Setup, Sokoban};
    ///
    /// let setup = Setup::from_cells(Grid::from_text("#.@$#", Cell::from_symbol)?);
    /// assert!(Sokoban::check(&setup)?[0].to_string().contains("the box at 3,0"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the setup is not valid.
    pub fn check(setup: &Setup) -> Result<Vec<Warning>, SetupError> {
        let game = Self::new(setup.clone())?;
        let warning = at_a_glance(&game);
        #[cfg(feature = "solvers")]
        let warning =
            warning.or_else(|| super::solver::soon_runs_dry(&game).then_some(Warning::Unsolvable));
        Ok(Vec::from_iter(warning))
    }
}

/// Why `game` cannot be won, if that shows without a search.
pub(super) fn at_a_glance(game: &Sokoban) -> Option<Warning> {
    let mut finder = GroupFinder::default();
    let floor = game.floor(&mut finder);
    let mut unfinished = game.cells().enumerate().filter(|(_, it)| it.has_box() != it.is_goal());
    match unfinished.find(|&(at, _)| !floor.contains(at)) {
        Some((at, _)) => Some(Warning::WalledOff { at }),
        None => Deadlocks::new(game).find(game).map(Warning::Deadlock),
    }
}

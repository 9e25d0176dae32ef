//! Levels that are valid, but have no solution.

use alloc::vec::Vec;
use core::fmt;

use super::{Aim, Answer, Cell, Deadlock, Deadlocks, Setup, SetupError, Sokoban, Solver};
use crate::grid::{Neighbourhood, Pos};
use crate::region::{FindGroups, GroupFinder};

/// The search looks at this many cells in all, over its positions, and at none of a larger level.
const SEARCHED_CELLS: usize = 1 << 18;
const LARGEST_SEARCHED: usize = 1 << 10;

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
    /// shows that. The look ends with a short search, which settles small levels. For larger ones,
    /// run a [`Solver`].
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
        let stuck = || Deadlocks::new(&game).find(&game).map(Warning::Deadlock);
        Ok(Vec::from_iter(walled_off(&game).or_else(stuck).or_else(|| search(&game))))
    }
}

fn walled_off(game: &Sokoban) -> Option<Warning> {
    let (cells, mut finder) = (game.cells(), GroupFinder::default());
    let floor =
        finder.group_by(cells, [game.player()], Neighbourhood::Four, |&cell| cell != Cell::Wall);
    let mut unfinished = cells.enumerate().filter(|(_, cell)| cell.has_box() != cell.is_goal());
    unfinished.find(|&(at, _)| !floor.contains(at)).map(|(at, _)| Warning::WalledOff { at })
}

fn search(game: &Sokoban) -> Option<Warning> {
    let cells = Some(game.cells().len()).filter(|&cells| cells <= LARGEST_SEARCHED)?;
    let mut solver = Solver::new(game, Aim::Any);
    solver.advance((SEARCHED_CELLS / cells) as u64);
    (solver.answer() == Answer::Unsolvable).then_some(Warning::Unsolvable)
}

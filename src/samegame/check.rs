//! Boards that are valid, but cannot be cleared.

use alloc::vec::Vec;
use core::fmt;

use super::{SameGame, Setup, SetupError};
use crate::bot::{Answer, Exact};
use crate::game::Game;
use crate::grid::Colour;
use crate::tap::count_colours;

/// The search tries this many taps, on a board of up to so many cells.
const SEARCHED_TAPS: u64 = 5_000;
const LARGEST_SEARCHED: usize = 64;

/// Why a board cannot be cleared. Each is a proof, and a later release may find more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Warning {
    /// It has no group, so the game is lost before its first tap.
    NoMove,
    /// A colour has fewer tiles than a group needs.
    #[non_exhaustive]
    TooFew {
        /// The first such colour.
        colour: Colour,
        /// How many it has.
        tiles: usize,
    },
    /// The search has been through every position.
    Unsolvable,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the board cannot be cleared: ")?;
        match self {
            Self::NoMove => f.write_str("it has no group to tap"),
            Self::TooFew { colour, tiles: 1 } => write!(f, "colour {colour} has only one tile"),
            Self::TooFew { colour, tiles } => write!(f, "colour {colour} has only {tiles} tiles"),
            Self::Unsolvable => f.write_str("every order of taps leaves some tiles"),
        }
    }
}

impl SameGame {
    /// Checks a setup as [`new`](Self::new) does, and says why its board cannot be cleared if a quick
    /// look shows that. The look ends with a short search, which settles small boards. For larger
    /// ones, run a `Solver`.
    ///
    /// ```
    /// use tilefall::samegame::{SameGame, Setup};
    ///
    /// let warnings = SameGame::check(&Setup::from_cells("011\n002".parse()?))?;
    /// assert!(warnings[0].to_string().ends_with("colour 2 has only one tile"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the setup is not valid.
    pub fn check(setup: &Setup) -> Result<Vec<Warning>, SetupError> {
        let game = Self::new(setup.clone())?;
        let stuck = game.status().is_over().then_some(Warning::NoMove);
        Ok(Vec::from_iter(stuck.or_else(|| rare_colour(&game)).or_else(|| search(&game))))
    }
}

fn rare_colour(game: &SameGame) -> Option<Warning> {
    let is_rare = |(_, tiles): &(u8, usize)| (1..game.rules().min_group).contains(tiles);
    let (index, tiles) = (0..).zip(count_colours(game.cells())).find(is_rare)?;
    Some(Warning::TooFew { colour: Colour::new(index)?, tiles })
}

fn search(game: &SameGame) -> Option<Warning> {
    if game.cells().len() > LARGEST_SEARCHED {
        return None;
    }
    // Going by the tiles that are left finds a way to clear the board soonest.
    let tiles = |game: &SameGame| Some(game.cells().iter().flatten().count() as u32);
    let mut solver = Exact::a_star(game, |game| game.cells().clone(), tiles);
    solver.advance(SEARCHED_TAPS);
    (solver.answer() == Answer::Unsolvable).then_some(Warning::Unsolvable)
}

//! SameGame: tap a group of one colour to remove it. Tiles fall, and empty columns close to the
//! left. The game is won when the board is empty, and lost when no group is left.
//!
//! ```
//! use tilefall::samegame::{SameGame, Setup};
//! use tilefall::{Game, Pos, Status};
//!
//! let mut game = SameGame::new(Setup::from_cells("011\n001".parse()?))?;
//! game.play(Pos::new(0, 0), &mut ())?;
//! assert_eq!(game.cells().to_string(), ".1.\n11.\n");
//!
//! game.play(Pos::new(0, 1), &mut ())?;
//! assert_eq!((game.status(), game.score()), (Status::Won, 1 + 1 + 1000));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod game;
mod levels;
mod lookahead;
mod moves;
#[cfg_attr(not(feature = "solvers"), allow(unused, reason = "only the solver uses some parts"))]
mod packed;
mod rules;
mod setup;
mod soluble;
#[cfg(feature = "solvers")]
mod solver;
#[cfg(feature = "serde")]
mod stored;
mod tatham;

pub use check::Warning;
pub use game::{Note, SameGame};
pub use levels::{Level, parse_levels, read_levels};
pub use moves::{Move, MoveError};
pub use packed::Packed;
pub use rules::{Rules, Scoring};
pub use setup::{Setup, Start};
#[cfg(feature = "solvers")]
pub use solver::{Aim, Solver};

pub use crate::setup::{LevelError, SetupError};

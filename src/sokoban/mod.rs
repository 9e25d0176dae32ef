//! Sokoban: push every box onto a goal. A move is a [`Direction`](crate::Direction).
//!
//! The game is won when a push leaves every box on a goal. It is never lost: being stuck is a
//! question for [`Deadlocks`]. The score is minus the number of steps. For a variant with your own
//! cells, such as ice or coloured boxes, see [`resolve`].
//!
//! ```
//! use tilefall::sokoban::{Cell, Setup, Sokoban};
//! use tilefall::{Direction, Game, Grid, Status};
//!
//! let cells = Grid::from_text("#@$ .#", Cell::from_symbol)?;
//! let mut game = Sokoban::new(Setup::from_cells(cells))?;
//! game.play(Direction::Right, &mut ())?;
//! game.play(Direction::Right, &mut ())?;
//! assert_eq!((game.status(), game.score(), game.pushes()), (Status::Won, -2, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod check;
mod deadlock;
mod format;
mod game;
#[cfg(feature = "generators")]
mod generator;
#[cfg(feature = "solvers")]
mod guide;
mod lookahead;
mod path;
mod resolve;
#[cfg(any(feature = "generators", feature = "solvers"))]
mod search;
mod setup;
#[cfg(feature = "solvers")]
mod shortener;
#[cfg(feature = "solvers")]
mod solver;
mod step;
#[cfg(feature = "serde")]
mod stored;
mod tile;
mod view;

#[cfg(feature = "solvers")]
pub use crate::bot::Answer;
pub use cell::Cell;
pub use check::Warning;
pub use deadlock::{Deadlock, Deadlocks};
pub use format::{
    Collection, Level, LevelError, ReadLurdError, parse_levels, read_levels, read_lurd, write_lurd,
    write_lurd_run_length,
};
pub use game::{Note, Sokoban};
#[cfg(feature = "generators")]
pub use generator::{Brief, Generator};
#[cfg(feature = "solvers")]
pub use guide::Guide;
pub use resolve::{MoveRules, Resolved, Square, check_move, resolve};
pub use setup::{Setup, SetupError};
#[cfg(feature = "solvers")]
pub use shortener::Shortener;
#[cfg(feature = "solvers")]
pub use solver::{Aim, Solver};
pub use step::{Move, MoveError, SolutionError, Step};
pub use tile::Tile;

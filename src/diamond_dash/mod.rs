//! Diamond Dash: tap groups against the clock, while new tiles drop in from the top.
//!
//! The library has no clock, so each move carries the host's reading in milliseconds since the
//! start. A move at or past the time limit ends the game, which is won if the score has reached
//! the target. A board without a group is reshuffled. A tap made while tiles fall is judged on
//! the board that the player saw: see [`Move::tap`].
//!
//! ```
//! use tilefall::diamond_dash::{DiamondDash, Move, Setup};
//! use tilefall::{Game, Pos, Status};
//!
//! let mut game = DiamondDash::new(Setup::from_cells("000\n123".parse()?).seed(7))?;
//! game.play(Move::Tap { at: Pos::new(1, 0), ms: 1_500 }, &mut ())?;
//! assert_eq!((game.score(), game.remaining_ms()), (8, 58_500));
//!
//! game.play(Move::Wait { ms: 60_000 }, &mut ())?;
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game;
mod history;
mod levels;
mod lookahead;
mod moves;
mod reshuffle;
mod rules;
mod setup;
#[cfg(feature = "serde")]
mod stored;

pub use game::{DiamondDash, Note};
pub use levels::{Level, parse_levels, read_levels};
pub use moves::{Move, MoveError};
pub use rules::{Rules, Scoring};
pub use setup::{Setup, Start};

pub use crate::setup::{LevelError, SetupError};

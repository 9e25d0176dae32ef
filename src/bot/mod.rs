//! Hints, automatic play, playtests and tuning, for any game that implements
//! [`Lookahead`](crate::game::Lookahead). For the fewest moves that win a small puzzle, see [`Exact`].
//!
//! The library has no clock, so a budget is counted in work: one unit is one ordinary move played
//! on a copy. No bot sees the hidden future, since each copy draws its own. Which move a bot picks is
//! fixed by the seed within a release, and may improve in the next.
//!
//! ```
//! use tilefall::bot::Search;
//! use tilefall::match3::{Match3, Setup};
//! use tilefall::Game;
//!
//! let mut game = Match3::new(Setup::standard())?;
//! let mut search = Search::new(&game, 1);
//! for _frame in 0..5 {
//!     search.advance(200);
//! }
//! game.play(search.best().ok_or("no move")?, &mut ())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod campaign;
mod difficulty;
mod exact;
#[cfg(feature = "generators")]
mod generator;
mod interval;
mod player;
mod playtest;
mod search;
mod skills;
mod sliced;
mod spread;
mod sums;
pub(crate) mod trial;
mod tuner;

pub use campaign::{Rate, Spike, changes, spikes};
pub use difficulty::Difficulty;
pub use exact::Exact;
#[cfg(feature = "generators")]
pub use generator::{Design, GenerateError, Generator, MAX_LOAD};
pub use player::Bot;
pub(crate) use player::players_rng;
pub use playtest::{
    Advice, CellReport, GoalReport, LossReport, Panel, Playtest, Report, ScreenReport, Sign,
    Testable,
};
pub use search::Search;
pub use sliced::{Answer, SlicedSearch};
pub use spread::Spread;
pub use tuner::{Fit, Target, Tunable, TuneError, Tuner, Tuning, Vary};

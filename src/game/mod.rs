//! What it takes to be a game: the [`Game`] and [`View`] traits, the traits for saves and bots, the
//! types that those speak of, and the [`laws`].
//!
//! ```
//! use tilefall::samegame::{SameGame, Setup};
//! use tilefall::{Game, Rng, Status};
//!
//! /// Plays any game to its end at random.
//! fn play_out<G: Game>(game: &mut G, rng: &mut Rng) -> Result<i64, G::Error> {
//!     let mut moves = Vec::new();
//!     loop {
//!         game.legal_moves(&mut moves);
//!         let Some(&mv) = rng.choose(&moves) else { return Ok(game.score()) };
//!         game.play(mv, &mut ())?;
//!     }
//! }
//!
//! let mut game = SameGame::new(Setup::standard().seed(7))?;
//! play_out(&mut game, &mut Rng::new(1))?;
//! assert_ne!(game.status(), Status::Playing);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod edition;
pub mod laws;
mod lookahead;
mod progress;
mod rate;
mod recordable;
mod reshuffle;
mod score;
mod scratch;
mod traits;

pub use budget::{Budget, WorkError};
pub use edition::Edition;
pub use lookahead::{Attention, Lookahead};
pub(crate) use lookahead::{best_after_one, evaluate_some, try_move};
pub use progress::Progress;
pub(crate) use rate::Rate;
pub use recordable::{Mismatch, Ranking, Recordable};
pub use reshuffle::{ReshuffleError, Review, reshuffle};
pub use score::Score;
pub use scratch::Scratch;
pub use traits::{EventOf, Game, Status, View};

pub use crate::rng::Rng;
pub use crate::tap::{GroupScore, Preview, TapError};
pub use crate::validation::{BoardSizeError, RangeError};

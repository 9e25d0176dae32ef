//! The laws that every [`Game`](super::Game) keeps, and checks that work on your own game, pass or
//! fill strategy. They need no feature, and return a [`Violation`] instead of panicking.
//!
//! 1. A refused move changes nothing, emits nothing, and says why.
//! 2. Every listed move is accepted, and every accepted move but an [aside](super::Game::is_aside) ends
//!    on the same board as some listed one. A finished game lists and accepts none. A game that
//!    [lists a sample](super::Game::lists_a_sample) need only list some move while it accepts one.
//! 3. The old board plus the events is the new board, and the old score plus their points is the
//!    new score.
//! 4. The same setup and moves give the same events and the same game, whoever listens.
//! 5. Every move ends. The checks can only see this by returning.
//!
//! ```
//! use tilefall::game::laws;
//! use tilefall::samegame::{SameGame, Setup};
//! use tilefall::{Game, Pos, Rng};
//!
//! let mut game = SameGame::new(Setup::random(6, 6, 3).seed(1))?;
//! let any_tap = |rng: &mut Rng| Pos::new(rng.below(8) as i32 - 1, rng.below(8) as i32 - 1);
//! laws::check_playout(&mut game, &mut Rng::new(2), 100, |_, rng| any_tap(rng))?;
//! assert!(game.status().is_over());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod emitted;
mod fill;
mod game;
mod hidden;
mod pass;
mod violation;

pub use fill::check_fill;
pub use game::{check_listing, check_move, check_playout};
pub use hidden::{check_redraw, check_start};
pub use pass::{check_merges, check_pass};
pub use violation::{Law, Violation};

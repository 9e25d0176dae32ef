//! Tap-to-collapse with levels, as in Toon Blast: tap a group of one colour to clear it.
//!
//! Large groups make specials. A tap fires a special, and specials that touch combine. Levels,
//! goals, boosters and mechanics are those of the [`cascade`](crate::cascade) engine.
//!
//! ```
//! use tilefall::cascade::{Goal, Level, Setup};
//! use tilefall::collapse::{Collapse, Move};
//! use tilefall::{Game, Pos, Status};
//!
//! let level = Level::new("0012\n0321\n=213").goals([Goal::Crates]).moves(5);
//! let mut game = Collapse::new(Setup::from(level).seed(7))?;
//! let tap = Move::Play(Pos::new(0, 0));
//! assert_eq!(game.preview(tap)?.positions().len(), 4);
//! game.play(tap, &mut ())?;
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod input;

pub use input::TapInput;

pub use crate::cascade::GroupRules;
#[cfg(all(feature = "level-files", target_has_atomic = "ptr"))]
pub use crate::cascade::{FileLevel, LevelError, parse_levels, read_levels};

/// A game of tap-to-collapse, with the mechanics `M`.
#[doc(alias("Blast", "ToonBlast"))]
pub type Collapse<M = ()> = crate::cascade::Puzzle<TapInput, M>;

/// A tap, written `x,y`, or a booster.
pub type Move = crate::cascade::Move<crate::grid::Pos>;

//! Link with levels, as in Two Dots or Best Fiends: draw a path through tiles of one colour.
//!
//! Long paths make specials, a special in a path fires, and a closed loop clears its whole colour.
//! Levels, goals, boosters and mechanics are those of the [`cascade`](crate::cascade) engine.
//!
//! ```
//! use tilefall::cascade::{Level, Setup};
//! use tilefall::link::Link;
//! use tilefall::{Game, Pos};
//!
//! let mut game = Link::new(Setup::from(Level::new("001\n201\n122")))?;
//!
//! // Ask at each cell that the finger reaches, and play the path when it lifts.
//! let mut path = game.begin(Pos::new(0, 0))?;
//! path = game.extend(path, Pos::new(1, 0))?;
//! assert!(game.extend(path, Pos::new(2, 0)).is_err());
//! path = game.extend(path, Pos::new(1, 1))?;
//! game.play(path.into(), &mut ())?;
//! assert_eq!((path.to_string().as_str(), game.score()), ("0,0-1,0-1,1", 30));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod input;
mod path;
mod sample;

pub use input::PathInput;
pub use path::Path;

pub use crate::cascade::PathRules;
#[cfg(all(feature = "level-files", target_has_atomic = "ptr"))]
pub use crate::cascade::{FileLevel, LevelError, parse_levels, read_levels};

/// A game of link, with the mechanics `M`.
#[doc(alias("Dots", "TwoDots"))]
pub type Link<M = ()> = crate::cascade::Puzzle<PathInput, M>;

/// A path, written `x,y-x,y-x,y…`, or a booster.
pub type Move = crate::cascade::Move<Path>;

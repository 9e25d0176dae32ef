//! Swap match-3 with levels: specials, obstacles, goals and boosters.
//!
//! A [`Level`] is plain data, drawn as text, and with the `serde` feature it loads from any format.
//! [`Match3`] is the [`cascade`](crate::cascade) engine played by swapping.
//! To find lines on a board of your own, see [`region::lines`](crate::region::lines).
//!
//! ```
//! use tilefall::match3::{Goal, Level, Match3, Setup};
//! use tilefall::{Game, Status};
//!
//! let level = Level::new("0100\n2034\n3042").jelly("....\n.1..\n....").goals([Goal::Jelly]).moves(5);
//! let mut game = Match3::new(Setup::from(level).seed(7))?;
//! game.play("0,0-1,0".parse()?, &mut ())?;
//! assert_eq!((game.status(), game.moves_left()), (Status::Won, Some(4)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod input;
mod swap;

pub use input::SwapInput;
pub use swap::Swap;

pub use crate::cascade::{
    Axis, Blast, Boosters, Combo, Goal, Level, MoveError, Note, Placement, Progress, Recipe, Rules,
    Scoring, Setup, SetupError, Shape, Spawner, Special, SpecialId, Tile, Warning,
};
#[cfg(all(feature = "level-files", target_has_atomic = "ptr"))]
pub use crate::cascade::{FileLevel, LevelError, parse_levels, read_levels};

/// A game of match-3, with the mechanics `M`.
#[doc(alias("CandyCrush", "Bejeweled"))]
pub type Match3<M = ()> = crate::cascade::Puzzle<SwapInput, M>;

/// A swap, written `x,y-x,y`, or a booster.
pub type Move = crate::cascade::Move<Swap>;

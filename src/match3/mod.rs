//! Swap match-3 with levels: specials, obstacles, goals and boosters.
//!
//! A [`Level`] is plain data, drawn as text, and with the `serde` feature it loads from any format.
//! [`Match3`] is the [`cascade`](crate::cascade) engine played by swapping. To add mechanics of your
//! own, use a [`Puzzle`](crate::cascade::Puzzle) with [`SwapInput`].
//! For a board of your own, [`runs`] and [`Matcher`] find lines and shapes in any grid.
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

mod game;
mod input;
mod moves;

pub use game::Match3;
pub use input::SwapInput;
pub use moves::{Move, ParseMoveError, Swap};

pub use crate::cascade::detect::{Match, Matcher, Matches, Run, runs};
pub use crate::cascade::{
    Axis, Blast, Boosters, Combo, Goal, Level, MoveError, Note, Placement, Progress, Recipe, Rules,
    Scoring, SetupError, Shape, Spawner, Special, SpecialId, Tile, Warning,
};

/// What a game of match-3 starts from: a level, a seed, and what the player brings.
pub type Setup = crate::cascade::Setup;

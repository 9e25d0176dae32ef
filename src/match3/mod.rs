//! Swap match-3 with levels: specials, obstacles, goals and boosters.
//!
//! A [`Level`] is plain data, drawn as text, and with the `serde` feature it loads from any format.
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

mod detect;
mod engine;
mod game;
mod level;
mod lookahead;
mod moves;
mod note;
mod tile;

pub use detect::{Axis, Match, Matcher, Matches, Run, Shape, runs};
pub use game::Match3;
pub use level::{
    Blast, Boosters, Combo, Goal, Level, Placement, Progress, Recipe, Rules, Scoring, Setup,
    SetupError, Spawner, Special, Warning,
};
pub use moves::{Move, MoveError, ParseMoveError};
pub use note::Note;
pub use tile::{SpecialId, Tile};

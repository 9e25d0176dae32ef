//! A level game as plain data, from which a host draws elements that it has never heard of.
//!
//! | Call | Gives |
//! |---|---|
//! | [`Puzzle::view`] | all that the player sees, as a [`GameView`] |
//! | [`Puzzle::cell`] | one cell of that, as a [`CellView`] |
//! | [`Puzzle::describe`] | a [`TileView`] of one tile of an event or a sprite |
//! | [`Puzzle::explain`], [`Puzzle::explain_booster`] | what a tile or a booster does, in plain English |
//! | [`Puzzle::legend`] | the [`Legend`] of the numbers in events, for a host in another language |
//! | [`with_causes`] | the clear or blast that removed or damaged each tile |
//!
//! With the `serde` feature all of these types serialise and deserialise, with every field under
//! its own name. Names are as the level has them, so pass them through
//! [`harmless`](crate::text::harmless) on their way to a terminal.
//!
//! ```
//! use tilefall::Pos;
//! use tilefall::cascade::{Blocker, Level};
//! use tilefall::match3::Match3;
//!
//! let log = Blocker::new("log").footprint("###").hit_points(2).at([Pos::new(1, 3)]);
//! let game = Match3::new(Level::random(5, 4, 4).blockers([log]).into())?;
//!
//! let view = game.view();
//! let log = view.cell(Pos::new(1, 3)).and_then(|cell| cell.tiles.last()).unwrap();
//! assert_eq!((&*log.name, log.hit_points, log.footprint.len()), ("log", Some(2), 3));
//! assert_eq!(game.explain(log.tile), "Takes 2 hits, from a clear beside it or a blast.");
//! # Ok::<(), tilefall::cascade::SetupError>(())
//! ```

mod causes;
mod cell;
mod explain;
mod game;
mod legend;
mod phrases;
mod tile;

pub use causes::with_causes;
pub use cell::{BeltView, CellView, WallView};
pub use game::{BoosterView, GameView, GoalView};
pub use legend::{BlockerEntry, Legend, SpecialEntry};
pub use tile::{Sort, TileView};

#[cfg(doc)]
use super::Puzzle;

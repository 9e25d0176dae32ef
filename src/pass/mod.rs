//! Gravity, refill, merges, full lines and column compaction, over a grid of your own cells.
//!
//! Each pass asks a closure for the [`Role`] of a cell, and moves a tile by swapping it with an
//! empty cell. The closure also gets the position, so whatever stays put under or over the tiles
//! can live in a grid of its own. Passes report [events](crate::event) in the tile layer, and
//! end on every input. They allocate nothing, but for [`gravity_with_pieces`], for
//! [`gravity_with_slides`] on a very deep grid, and for [`clear_full_lines`] on a very wide one.
//!
//! ```
//! use tilefall::pass::{self, Role};
//! use tilefall::{Direction, Grid, Pos};
//!
//! let role = |_: Pos, cell: &char| match cell {
//!     '.' => Role::Empty,
//!     '#' => Role::Fixed,
//!     _ => Role::Loose,
//! };
//! let mut grid = Grid::from_text("ab\n.#\n..", Some)?;
//! let mut events = Vec::new();
//! pass::gravity(&mut grid, Direction::Down, role, &mut events);
//! pass::refill(&mut grid, Direction::Down, role, |_| 'n', &mut events);
//! assert_eq!(grid.to_text(|&cell| cell), "nb\nn#\na.\n");
//! assert_eq!(events.len(), 3);
//! # Ok::<(), tilefall::grid::ParseGridError>(())
//! ```

mod compact;
mod full_lines;
mod gaps;
mod gravity;
mod lanes;
mod merge;
mod pieces;
mod refill;
mod role;
mod shortcuts;
mod slide;
mod slope;
mod winding;

pub use compact::{Side, compact_columns};
pub use full_lines::{Cleared, FullLine, clear_full_lines, full_lines};
pub use gravity::gravity;
pub(crate) use lanes::{LanePos, Lanes};
pub use merge::{Merger, Reach, Shift};
pub use pieces::gravity_with_pieces;
pub use refill::{refill, refill_from};
pub use role::{Role, loose_if_some};
pub use slide::gravity_with_slides;
pub(crate) use slope::{Settled, Slope, settle, settle_by_lane};
pub(crate) use winding::{Winding, settle_winding};

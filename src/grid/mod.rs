//! A rectangle of cells, the positions in it, and who neighbours whom.
//!
//! The origin is at the top left and `y` grows downward. Edges never wrap.
//!
//! ```
//! use tilefall::{Grid, Neighbourhood, Pos};
//!
//! let grid = Grid::from_text("012\n345", |symbol| symbol.to_digit(10))?;
//! assert_eq!(grid.get(Pos::new(2, 1)), Some(&5));
//! assert_eq!(grid.get(Pos::new(-1, 0)), None);
//!
//! let around = grid.neighbours(Pos::new(2, 0), Neighbourhood::Four);
//! assert_eq!(around.map(|pos| grid[pos]).collect::<Vec<_>>(), [1, 5]);
//! # Ok::<(), tilefall::grid::ParseGridError>(())
//! ```

mod borrowed;
mod colour;
mod colour_board;
mod direction;
mod neighbourhood;
mod pos;
mod rows;
mod source;
mod storage;
#[cfg(feature = "serde")]
mod stored;
mod symbols;

pub(crate) use borrowed::Frame;
pub use borrowed::{AsGridMut, AsGridRef, GridMut, GridRef};
pub use colour::{Colour, Palette};
pub use colour_board::ColourBoard;
pub use direction::Direction;
pub use neighbourhood::{Neighbourhood, Parity};
pub use pos::{Bounds, Pos};
pub(crate) use rows::{Rows, blank_cell};
pub(crate) use source::Source;
pub use storage::{Grid, SizeError};
#[cfg(feature = "serde")]
pub(crate) use stored::{GridAsText, Symbolic};
pub use symbols::ParseGridError;

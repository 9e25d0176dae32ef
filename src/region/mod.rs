//! Connected cells: flood fill from a seed, labelling of a whole grid, and straight [`lines()`].
//!
//! [`flood_fill`] and [`label()`] do one job in one line. A [`Finder`] and [`Labels`] do the same
//! jobs and keep their memory, so that a game loop or a solver allocates nothing. All of them
//! take a grid or [borrowed cells](crate::grid::GridRef), such as a picture's pixels, alike.
//!
//! ```
//! use tilefall::region::{self, Finder};
//! use tilefall::{Grid, Neighbourhood::Four, Pos};
//!
//! let mut grid = Grid::from_text("aab\nabb\ncca", Some)?;
//! assert_eq!(region::label(&grid, Four).count(), 4);
//!
//! let mut finder = Finder::new();
//! let group = finder.find(&grid, Pos::new(2, 0), Four);
//! if group.len() >= 3 {
//!     group.paint(&mut grid, '.');
//! }
//! assert_eq!(grid.to_text(|&cell| cell), "aa.\na..\ncca\n");
//! # Ok::<(), tilefall::grid::ParseGridError>(())
//! ```

mod bits;
mod canvas;
mod finder;
mod flags;
mod found;
mod label;
mod lattice;
mod lines;
mod marks;
mod pairs;
mod search;
mod strategy;
mod tile;

pub use finder::Finder;
pub use found::Region;
pub use label::{Label, LabelError, Labeller, Labels, Stats};
pub(crate) use label::{SMALL_GRID, for_each_small_region};
pub use lines::{Heading, Line, Token, lines};
pub(crate) use search::groups::{FindGroups, GroupFinder};
pub use strategy::Strategy;

use crate::grid::{AsGridMut, AsGridRef, Neighbourhood, Pos};

/// Writes `value` to the cells that equal the one at `seed` and are connected to it, and counts
/// them. For many fills, keep a [`Finder`].
///
/// ```
/// use tilefall::{Grid, Neighbourhood, Pos, region};
///
/// let mut grid = Grid::try_from([[1, 0], [0, 1]])?;
/// assert_eq!(region::flood_fill(&mut grid, Pos::new(0, 0), Neighbourhood::Eight, 7), 2);
/// assert_eq!(grid.as_slice(), [7, 0, 0, 7]);
/// # Ok::<(), tilefall::grid::SizeError>(())
/// ```
#[doc(alias("floodfill", "bucket"))]
pub fn flood_fill<T: PartialEq + Clone>(
    grid: &mut impl AsGridMut<T>,
    seed: Pos,
    neighbourhood: Neighbourhood,
    value: T,
) -> usize {
    Finder::new().flood_fill(grid, seed, neighbourhood, value)
}

/// Numbers every region of equal cells. For many grids, keep the [`Labels`] and reuse them.
#[doc(alias = "connected_components")]
pub fn label<T: PartialEq>(grid: &impl AsGridRef<T>, neighbourhood: Neighbourhood) -> Labels {
    let mut labels = Labels::new();
    labels.label(grid, neighbourhood);
    labels
}

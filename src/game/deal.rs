//! Dealing boards of coloured tiles that have a group to tap.

use super::groups::{Cells, has_group};
use super::{BoardSizeError, Rng, check_board_size};
use crate::grid::{Colour, Grid, Palette, Pos};
use crate::region::Finder;

/// No board can be dealt with these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The board is too small or too large.
    #[error(transparent)]
    Size(#[from] BoardSizeError),
    /// There are no colours, or more than [`Colour::COUNT`].
    #[error("{colours} colours is outside the limit of 1 to {}", Colour::COUNT)]
    #[non_exhaustive]
    Colours {
        /// The number asked for.
        colours: u8,
    },
    /// The minimum group is larger than the board.
    #[error("a group of {min_group} does not fit on a board of {cells} cells")]
    #[non_exhaustive]
    GroupTooLarge {
        /// The rules' minimum.
        min_group: usize,
        /// The cells of the board.
        cells: usize,
    },
}

/// An empty board, if one can be dealt with these numbers.
pub(crate) fn blank(
    width: usize,
    height: usize,
    colours: u8,
    min_group: usize,
) -> Result<Cells, DealError> {
    check_board_size(width, height)?;
    let cells = width * height;
    if !(1..=Colour::COUNT).contains(&colours) {
        Err(DealError::Colours { colours })
    } else if min_group > cells {
        Err(DealError::GroupTooLarge { min_group, cells })
    } else {
        Grid::filled(width, height, None).map_err(|_| BoardSizeError { width, height }.into())
    }
}

/// Gives every cell a random colour. If that makes no group, one is painted in.
pub(crate) fn deal(
    cells: &mut Cells,
    palette: Palette,
    min_group: usize,
    rng: &mut Rng,
    finder: &mut Finder,
) {
    cells.iter_mut().for_each(|cell| *cell = rng.colour(palette));
    if !has_group(cells, min_group, finder) {
        let colour = rng.colour(palette);
        winding_run(cells, min_group, rng).for_each(|at| cells[at] = colour);
    }
}

/// `count` connected cells at a random place on a path that winds up and down the columns.
pub(crate) fn winding_run(
    cells: &Cells,
    count: usize,
    rng: &mut Rng,
) -> impl Iterator<Item = Pos> + Clone + use<> {
    let height = cells.height();
    let start = rng.index(cells.len() - count + 1);
    (start..start + count).map(move |step| {
        let (x, along) = (step / height, step % height);
        let y = if x % 2 == 0 { along } else { height - 1 - along };
        Pos::new(x as i32, y as i32)
    })
}

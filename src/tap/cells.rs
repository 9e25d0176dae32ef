//! A board of coloured tiles.

use crate::event::{Layer, Placed};
use crate::grid::{Colour, Grid};

pub(crate) type Cells = Grid<Option<Colour>>;

pub(crate) fn placed_tiles(cells: &Cells) -> impl Iterator<Item = Placed<Colour>> {
    cells.enumerate().filter_map(|(at, &cell)| Some(Placed::new(Layer::TILE, at, cell?)))
}

/// The tiles of each colour.
pub(crate) fn count_colours(cells: &Cells) -> [usize; Colour::COUNT as usize] {
    let mut counts = [0; Colour::COUNT as usize];
    cells.iter().flatten().for_each(|colour| counts[colour.index()] += 1);
    counts
}

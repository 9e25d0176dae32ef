//! Dealing boards of coloured tiles that have a group to tap.

use super::{Cells, has_group};
use crate::grid::{Palette, Pos};
use crate::region::GroupFinder;
use crate::rng::Rng;

/// Gives every cell a random colour. If that makes no group, one is painted in.
pub(crate) fn deal(
    cells: &mut Cells,
    palette: Palette,
    min_group: usize,
    rng: &mut Rng,
    finder: &mut GroupFinder,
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

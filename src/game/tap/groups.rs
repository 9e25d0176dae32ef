//! Finding the groups that are large enough to tap.

use alloc::vec::Vec;

use super::Cells;
use crate::grid::{Neighbourhood, Pos};
use crate::region::{Finder, Labels};

/// The first cell of each group of at least `needed` tiles, in reading order.
pub(crate) fn for_each_group(cells: &Cells, needed: usize, visit: impl FnMut(Pos)) {
    let mut labels = Labels::new();
    labels.label_except(cells, Neighbourhood::Four, Option::is_none);
    let mut groups = Vec::new();
    labels.regions(&mut groups);
    let groups = groups.into_iter().filter(|group| group.len() >= needed);
    groups.map(|group| group.first()).for_each(visit);
}

/// Whether any group has `needed` tiles. It stops at the first, and looks from the bottom, where
/// the tiles lie.
pub(crate) fn has_group(cells: &Cells, needed: usize, finder: &mut Finder) -> bool {
    let mut searched = 0;
    let rows = (0..cells.height() as i32).rev();
    for at in rows.flat_map(|y| (0..cells.width() as i32).map(move |x| Pos::new(x, y))) {
        let is_alike = |dx, dy| cells.get(at.offset(dx, dy)) == Some(&cells[at]);
        if cells[at].is_none() || needed > 1 && !is_alike(1, 0) && !is_alike(0, -1) {
            continue;
        }
        if needed <= 2 {
            return true;
        }
        // Every group has a bottom left corner, and a small one has few.
        if is_alike(-1, 0) || is_alike(0, 1) {
            continue;
        }
        let tiles = finder.find(cells, at, Neighbourhood::Four).len();
        if tiles >= needed {
            return true;
        }
        // Under a huge minimum, one ragged group would be searched once for each of its corners.
        searched += tiles;
        if searched > 8 * cells.len() {
            let mut is_found = false;
            for_each_group(cells, needed, |_| is_found = true);
            return is_found;
        }
    }
    false
}

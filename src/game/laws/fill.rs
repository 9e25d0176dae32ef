//! The check for a fill strategy.

use alloc::vec::Vec;

use super::violation::{Law, Violation, require, violation};
use crate::grid::{Grid, Neighbourhood, Pos};

/// Checks that `found` lists, once each, the cells that equal the one at `seed` and are connected
/// to it. The reference is a plain search that shares no code with [`region`](crate::region).
///
/// ```
/// use tilefall::game::laws;
/// use tilefall::{Grid, Neighbourhood, Pos};
///
/// let (grid, seed) = (Grid::try_from([[1, 1, 2]])?, Pos::new(0, 0));
/// assert!(laws::check_fill(&grid, seed, Neighbourhood::Four, [seed, Pos::new(1, 0)]).is_ok());
/// assert!(laws::check_fill(&grid, seed, Neighbourhood::Four, [seed]).is_err());
/// # Ok::<(), tilefall::grid::SizeError>(())
/// ```
///
/// # Errors
/// With the first cell that is missing, repeated or does not belong.
pub fn check_fill<T: PartialEq>(
    grid: &Grid<T>,
    seed: Pos,
    neighbourhood: Neighbourhood,
    found: impl IntoIterator<Item = Pos>,
) -> Result<(), Violation> {
    let mut is_due = grid.map(|_| false);
    let mut open: Vec<Pos> = grid.contains(seed).then_some(seed).into_iter().collect();
    while let Some(at) = open.pop() {
        if !is_due[at] && grid[at] == grid[seed] {
            is_due[at] = true;
            open.extend(grid.neighbours(at, neighbourhood));
        }
    }
    for at in found {
        let was_due = is_due.get_mut(at).is_some_and(core::mem::take);
        require(
            was_due,
            Law::Region,
            format_args!("{at} is listed twice, or is not in the region of {seed}"),
        )?;
    }
    match is_due.positions().find(|&at| is_due[at]) {
        Some(at) => {
            Err(violation(Law::Region, format_args!("{at} is missing from the region of {seed}")))
        }
        None => Ok(()),
    }
}

//! Where a piece fits, and putting it there.

use super::Piece;
use crate::event::{Event, Layer, Sink};
use crate::grid::{Grid, Pos};
use crate::pass::Role;

/// A piece does not fit where it is to go. The error names the first such cell in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FitError {
    /// It would cover a hole, or a cell outside the grid.
    #[error("the piece would cover {at}, which is not on the board")]
    #[non_exhaustive]
    Outside {
        /// That cell.
        at: Pos,
    },
    /// It would cover a tile or a fixed cell.
    #[error("the piece would cover {at}, which is not empty")]
    #[non_exhaustive]
    Occupied {
        /// That cell.
        at: Pos,
    },
}

/// A piece's place is that of its top left corner, which may be one of its gaps.
impl Piece {
    /// Whether all the cells that it would cover `at` that place are [empty](Role::Empty).
    pub fn fits<T>(self, grid: &Grid<T>, at: Pos, role: impl Fn(Pos, &T) -> Role) -> bool {
        self.check_fit(grid, at, role).is_ok()
    }

    /// Every place where it [fits](Self::fits) without turning, in reading order.
    pub fn places<T>(
        self,
        grid: &Grid<T>,
        role: impl Fn(Pos, &T) -> Role,
    ) -> impl Iterator<Item = Pos> {
        grid.positions().filter(move |&at| self.fits(grid, at, &role))
    }

    /// Puts it on the grid. `new_tile` is asked for the tile of each cell that it covers, in
    /// reading order. Each is one [`Event::Spawn`] that appears in place, all in one step.
    ///
    /// # Errors
    /// If it does not [fit](Self::fits). Nothing has then changed, and no event was emitted.
    pub fn place<T: Clone>(
        self,
        grid: &mut Grid<T>,
        at: Pos,
        role: impl Fn(Pos, &T) -> Role,
        mut new_tile: impl FnMut(Pos) -> T,
        events: &mut (impl Sink<Event<T>> + ?Sized),
    ) -> Result<(), FitError> {
        self.check_fit(grid, at, role)?;
        for cell in self.cells_at(at) {
            grid[cell] = new_tile(cell);
            if events.is_listening() {
                events.emit(Event::spawned(Layer::TILE, cell, cell, grid[cell].clone()));
            }
        }
        Ok(())
    }

    fn check_fit<T>(
        self,
        grid: &Grid<T>,
        at: Pos,
        role: impl Fn(Pos, &T) -> Role,
    ) -> Result<(), FitError> {
        self.cells_at(at).try_for_each(|at| match grid.get(at).map(|cell| role(at, cell)) {
            Some(Role::Empty) => Ok(()),
            Some(Role::Loose | Role::Fixed) => Err(FitError::Occupied { at }),
            Some(Role::Hole) | None => Err(FitError::Outside { at }),
        })
    }
}

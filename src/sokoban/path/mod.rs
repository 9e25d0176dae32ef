//! Shortest paths for a player who clicks instead of stepping.

mod push;
mod walk;

use alloc::vec::Vec;

use super::{MoveError, Sokoban};
use crate::game::Game;
use crate::grid::{Direction, Pos};
pub(super) use walk::Walker;

/// The most cells that a search for a push path looks at, which takes about a second.
pub(super) const MAX_VISITS: u64 = 1 << 27;

impl Sokoban {
    /// The fewest steps that take the player to `to` without pushing.
    ///
    /// Of equally short paths, a later release may give another.
    ///
    /// # Errors
    /// If there is no such path.
    pub fn walk_path(&self, to: Pos) -> Result<Vec<Direction>, MoveError> {
        if self.status().is_over() {
            return Err(MoveError::GameOver);
        }
        Walker::new(self).walk(self, to).ok_or(MoveError::Unreachable { to })
    }

    /// The fewest steps that push the box at `from` to `to` and move no other; of those, one with
    /// the fewest pushes. The path never solves the level before its end.
    ///
    /// ```
    /// use tilefall::sokoban::{Cell, Setup, Sokoban};
    /// use tilefall::{Grid, Pos};
    ///
    /// let cells = Grid::from_text("----\n.@$-", Cell::from_symbol)?;
    /// let path = Sokoban::new(Setup::from_cells(cells))?.push_path(Pos::new(2, 1), Pos::new(0, 1))?;
    /// assert_eq!(path.iter().map(|step| step.to_string()).collect::<String>(), "urrdll");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no box at `from` or no such path, or the search passes its limit.
    pub fn push_path(&self, from: Pos, to: Pos) -> Result<Vec<Direction>, MoveError> {
        match self.cells().get(from).filter(|cell| cell.has_box()) {
            _ if self.status().is_over() => Err(MoveError::GameOver),
            None => Err(MoveError::NoBox { at: from }),
            Some(_) if from == to => Ok(Vec::new()),
            Some(_) if !self.is_open(to) => Err(MoveError::Unreachable { to }),
            Some(_) => push::shortest(self, from, to),
        }
    }
}

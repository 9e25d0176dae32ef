//! What a game starts from.

use super::Cell;
use crate::grid::{Grid, Pos};
use crate::validation::{BoardSizeError, check_board_size};

/// A level's cells. [`Sokoban::new`](super::Sokoban::new) checks them.
///
/// A level needs one player, and as many boxes as goals. It may be open to the edge, which blocks
/// as a wall does, and it may start with every box on a goal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The walls, goals, boxes and player.
    pub cells: Grid<Cell>,
}

/// Why a setup is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The board is too small or too large.
    #[error(transparent)]
    Size(#[from] BoardSizeError),
    /// No cell has the player.
    #[error("there is no player")]
    NoPlayer,
    /// More than one cell has a player.
    #[error("there are two players, at {first} and {second}")]
    #[non_exhaustive]
    TwoPlayers {
        /// The first in reading order.
        first: Pos,
        /// The next.
        second: Pos,
    },
    /// There is neither a box nor a goal.
    #[error("there is no box")]
    NoBoxes,
    /// The numbers of boxes and goals differ.
    #[error("the number of boxes ({boxes}) is not the number of goals ({goals})")]
    #[non_exhaustive]
    Unequal {
        /// The number of boxes.
        boxes: usize,
        /// The number of goals.
        goals: usize,
    },
}

impl Setup {
    /// A level with these cells.
    pub const fn from_cells(cells: Grid<Cell>) -> Self {
        Self { cells }
    }

    /// Checks the level, and gives the player's position.
    pub(super) fn check(&self) -> Result<Pos, SetupError> {
        check_board_size(self.cells.width(), self.cells.height())?;
        let indices = self.cells.iter().enumerate().filter(|(_, cell)| cell.has_player());
        let mut players = indices.filter_map(|(index, _)| self.cells.pos_of(index));
        let first = players.next().ok_or(SetupError::NoPlayer)?;
        if let Some(second) = players.next() {
            return Err(SetupError::TwoPlayers { first, second });
        }
        let boxes = self.cells.iter().filter(|cell| cell.has_box()).count();
        let goals = self.cells.iter().filter(|cell| cell.is_goal()).count();
        match boxes {
            _ if boxes != goals => Err(SetupError::Unequal { boxes, goals }),
            0 => Err(SetupError::NoBoxes),
            _ => Ok(first),
        }
    }
}

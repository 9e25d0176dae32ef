//! What a move comes to.

use core::fmt;

use crate::grid::{Direction, Pos};

/// A move that can be made. As text it is its LURD letter, a capital for a push.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// The player steps onto a free cell.
    Walk(Direction),
    /// The player pushes a box.
    Push(Direction),
}

impl Step {
    /// Where the player goes.
    #[inline]
    pub const fn direction(self) -> Direction {
        match self {
            Self::Walk(direction) | Self::Push(direction) => direction,
        }
    }

    /// Whether a box moves.
    #[inline]
    pub const fn is_push(self) -> bool {
        matches!(self, Self::Push(_))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = self.direction().letter();
        fmt::Display::fmt(&if self.is_push() { letter.to_ascii_uppercase() } else { letter }, f)
    }
}

/// A move is the way that the player steps. As text: see [`read_lurd`](super::read_lurd).
pub type Move = Direction;

/// Why a move is refused. `at` is the cell that blocks: next to the player, or behind a box.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The level is solved.
    #[error("the game is over")]
    GameOver,
    /// The player would walk into a wall, or off the board.
    #[error("the player is blocked by {} at {at}", wall_or_edge(*is_edge))]
    #[non_exhaustive]
    Wall {
        /// The cell ahead.
        at: Pos,
        /// Whether it is outside the board.
        is_edge: bool,
    },
    /// The box would be pushed into a wall, or off the board.
    #[error("the box is blocked by {} at {at}", wall_or_edge(*is_edge))]
    #[non_exhaustive]
    WallBehindBox {
        /// The cell behind the box.
        at: Pos,
        /// Whether it is outside the board.
        is_edge: bool,
    },
    /// The box would be pushed into another.
    #[error("the box is blocked by another box at {at}")]
    #[non_exhaustive]
    BoxBehindBox {
        /// The other box.
        at: Pos,
    },
    /// A box is in the way, and the [rules](super::MoveRules) allow no push.
    #[error("the player is blocked by a box at {at}")]
    #[non_exhaustive]
    CannotPush {
        /// The box.
        at: Pos,
    },
    /// The player given to [`resolve`](super::resolve) is not on the grid.
    #[error("the player at {at} is outside the grid")]
    #[non_exhaustive]
    Outside {
        /// The player.
        at: Pos,
    },
}

const fn wall_or_edge(is_edge: bool) -> &'static str {
    if is_edge { "the edge" } else { "a wall" }
}

/// The step cannot have been the last one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the last step cannot have been {step}")]
#[non_exhaustive]
pub struct StepBackError {
    /// The step that was to be taken back.
    pub step: Step,
}

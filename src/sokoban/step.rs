//! What a move comes to.

use core::fmt;

use super::path::MAX_VISITS;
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

/// Why a move, a path or a step back is refused.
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
    /// The step to [take back](super::Sokoban::step_back) cannot have been the last one.
    #[error("the last step cannot have been {step}")]
    #[non_exhaustive]
    NotLastStep {
        /// That step.
        step: Step,
    },
    /// The cell to [push from](super::Sokoban::push_path) has no box.
    #[error("there is no box at {at}")]
    #[non_exhaustive]
    NoBox {
        /// The cell.
        at: Pos,
    },
    /// No path leads there.
    #[error("there is no way to {to}")]
    #[non_exhaustive]
    Unreachable {
        /// The destination.
        to: Pos,
    },
    /// The level is a maze so large that the search for a path was cut short. One may exist.
    #[error("the search gave up at the limit of {MAX_VISITS} cells")]
    GaveUp,
}

const fn wall_or_edge(is_edge: bool) -> &'static str {
    if is_edge { "the edge" } else { "a wall" }
}

/// Why a list of moves is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolutionError {
    /// A move cannot be played.
    #[error("move {number}: {cause}")]
    #[non_exhaustive]
    Illegal {
        /// Its place, from 1.
        number: usize,
        /// Why not.
        cause: MoveError,
    },
    /// The game goes on after the last move, where a whole solution is needed.
    #[error("the moves do not solve the level")]
    Unsolved,
}

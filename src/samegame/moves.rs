//! Moves, and why they are refused.

use crate::grid::Pos;
use crate::tap::TapError;

/// A move is the position of any tile of a group. As text: `x,y`.
pub type Move = Pos;

/// Why a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The tap removes nothing.
    #[error(transparent)]
    Tap(#[from] TapError),
}

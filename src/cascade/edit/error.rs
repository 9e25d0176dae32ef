//! Why an edit is refused.

use crate::grid::Pos;

/// Why an [`Edit`](super::Edit) did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The wave has had all the edits that it allows.
    #[error("this wave has had all the edits that it allows")]
    TooManyEdits,
    /// This cell is outside the board.
    #[error("{0} is outside the board")]
    Outside(Pos),
    /// This cell is a hole.
    #[error("{0} is a hole")]
    Hole(Pos),
    /// No edit changes the floor.
    #[error("the floor cannot be changed")]
    Floor,
    /// The level has no such kind of tile, or that kind has another size or no colour.
    #[error("the level has no such tile")]
    UnknownTile,
    /// The large blocker in this cell would be parted, by a wall or by a move.
    #[error("the large blocker at {0} would be parted")]
    Parted(Pos),
    /// That layer of this cell is empty.
    #[error("there is nothing to remove at {0}")]
    NothingToRemove(Pos),
    /// This cell has nothing that a blast damages, or has been hit in this wave already.
    #[error("a hit damages nothing at {0}")]
    NothingToHit(Pos),
    /// This cell is twice in a list.
    #[error("{0} is listed twice")]
    ListedTwice(Pos),
    /// A list has fewer than two cells.
    #[error("it takes two cells to move a tile")]
    TooFewCells,
    /// There is no move limit to change.
    #[error("the level has no move limit")]
    NoMoveLimit,
    /// The level has no goal of that name.
    #[error("the level has no goal of that name")]
    NoSuchGoal,
}

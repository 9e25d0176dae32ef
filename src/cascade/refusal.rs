//! Why a move is refused.

use super::Booster;
use crate::grid::Pos;
use crate::text::ParseError;

/// Why a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// A cell is outside the board.
    #[error("{at} is outside the board")]
    #[non_exhaustive]
    Outside {
        /// The cell.
        at: Pos,
    },
    /// The cells are not neighbours.
    #[error("{from} and {to} are not neighbours")]
    #[non_exhaustive]
    NotNeighbours {
        /// The first cell.
        from: Pos,
        /// The second.
        to: Pos,
    },
    /// A cell is empty, a hole or a wall.
    #[error("there is no tile to swap at {at}")]
    #[non_exhaustive]
    NoTile {
        /// The cell.
        at: Pos,
    },
    /// A tile is under a cover, or is a blocker that does not swap.
    #[error("the tile at {at} is locked")]
    #[non_exhaustive]
    Locked {
        /// The tile.
        at: Pos,
    },
    /// The swap makes no match and fires no special.
    #[error("swapping {from} with {to} matches nothing")]
    #[non_exhaustive]
    NoMatch {
        /// The first cell.
        from: Pos,
        /// The second.
        to: Pos,
    },
    /// A hammer or another booster would change nothing.
    #[error("there is nothing to break at {at}")]
    #[non_exhaustive]
    NothingToBreak {
        /// The cell.
        at: Pos,
    },
    /// The stock of this booster is used up.
    #[error("no booster of this kind is left")]
    OutOfStock,
    /// There is no move limit to raise.
    #[error("the level has no move limit")]
    NoMoveLimit,
    /// No other playable order of the tiles was found.
    #[error("these tiles cannot be reshuffled")]
    CannotShuffle,
    /// A cell has nothing to tap or link: no tile with a colour, and no special.
    #[error("there is no tile to clear at {at}")]
    #[non_exhaustive]
    NothingToClear {
        /// The cell.
        at: Pos,
    },
    /// A group or a path has too few tiles.
    #[error("the move at {at} has {tiles} of the {needed} tiles needed")]
    #[non_exhaustive]
    TooFew {
        /// The tap, or the start of the path.
        at: Pos,
        /// How many it has.
        tiles: u32,
        /// The rules' minimum.
        needed: u32,
    },
    /// A tile has another colour than the path.
    #[error("the tile at {at} has another colour")]
    #[non_exhaustive]
    OtherColour {
        /// The tile.
        at: Pos,
    },
    /// A path comes back to a cell without closing a loop, or goes on after closing one.
    #[error("the path has been at {at} already")]
    #[non_exhaustive]
    Revisited {
        /// The cell.
        at: Pos,
    },
    /// A path has as many cells as one can hold.
    #[error("a path may have at most 85 cells")]
    PathFull,
    /// A wall between two cells bars the swap or the path.
    #[error("there is a wall between {from} and {to}")]
    #[non_exhaustive]
    Walled {
        /// The first cell.
        from: Pos,
        /// The second.
        to: Pos,
    },
    /// The rules do not let a tap fire a special.
    #[error("specials do not fire by a tap in this level")]
    NoTapping,
    /// A cell has no special to fire.
    #[error("there is no special at {at}")]
    #[non_exhaustive]
    NoSpecial {
        /// The cell.
        at: Pos,
    },
    /// An offer of more moves is open.
    #[error("no moves are left: take the extra moves or give up")]
    NoMovesLeft,
    /// The game does not wait, so there is nothing to give up.
    #[error("the game goes on, so there is nothing to give up")]
    NotWaiting,
    /// The level's [`grants`](super::Level#structfield.grants) of this booster are used up.
    #[error("the level allows no further grant of the {booster} booster")]
    #[non_exhaustive]
    NoGrant {
        /// The booster.
        booster: Booster,
    },
    /// A [mechanic](super::Mechanic::allows) does not allow the move.
    #[error("the level does not allow this move now")]
    Forbidden,
    /// A way to play of your own refuses the move, for this reason.
    #[error("{0}")]
    Own(&'static str),
    /// The text is not a move.
    #[error(transparent)]
    Unreadable(ParseError),
    /// The level neither defines a booster of this name nor has one in stock.
    #[error("the level has no booster named {booster}")]
    #[non_exhaustive]
    UnknownBooster {
        /// The booster.
        booster: Booster,
    },
    /// A booster that swaps was given one cell, or another was given two.
    #[error("the {booster} booster is played as {booster}:x,y{}", if *needed > 1 { "-x,y" } else { "" })]
    #[non_exhaustive]
    BoosterCells {
        /// The booster.
        booster: Booster,
        /// How many cells it takes.
        needed: u8,
    },
    /// A cell holds nothing that the booster can be used [on](super::BoosterKind#structfield.on).
    #[error("the {booster} booster cannot be used at {at}")]
    #[non_exhaustive]
    NoTarget {
        /// The booster.
        booster: Booster,
        /// The cell.
        at: Pos,
    },
    /// The move has a time, and the level has no clock.
    #[error("the level has no time limit, so its moves carry no time")]
    NoTimeLimit,
    /// The move is stamped before the last one.
    #[error("the move is stamped {ms} ms, but the clock already reads {now} ms")]
    #[non_exhaustive]
    TimeWentBack {
        /// The move's stamp.
        ms: u32,
        /// The time of the last move.
        now: u32,
    },
    /// Moves come faster than hands can make them: beyond a burst of ten, one every 100 ms.
    #[error("the move is stamped {ms} ms, but the next one is not allowed before {earliest} ms")]
    #[non_exhaustive]
    TooSoon {
        /// The move's stamp.
        ms: u32,
        /// The first stamp that is allowed.
        earliest: u32,
    },
}

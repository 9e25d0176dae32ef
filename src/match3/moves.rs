//! Moves and their text form.

use core::fmt;
use core::str::FromStr;

use crate::grid::Pos;

/// A swap or a booster. Boosters come from the level's stock, and use up no move of its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Exchanges two neighbours: `x,y-x,y`.
    Swap {
        /// The tile that the player moves.
        from: Pos,
        /// Where it goes.
        to: Pos,
    },
    /// Hits one cell as a blast would: `hammer:x,y`.
    Hammer(Pos),
    /// Reshuffles the board: `shuffle`.
    Shuffle,
    /// Raises the move limit: `extra`.
    Extra,
}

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
    /// The cells do not share an edge.
    #[error("{from} and {to} are not neighbours")]
    #[non_exhaustive]
    NotNeighbours {
        /// The first cell.
        from: Pos,
        /// The second.
        to: Pos,
    },
    /// A cell is empty, a hole, a wall or a crate.
    #[error("there is no tile to swap at {at}")]
    #[non_exhaustive]
    NoTile {
        /// The cell.
        at: Pos,
    },
    /// A tile is under a cover.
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
    /// The hammer would change nothing.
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
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swap { from, to } => write!(f, "{from}-{to}"),
            Self::Hammer(at) => write!(f, "hammer:{at}"),
            Self::Shuffle => f.write_str("shuffle"),
            Self::Extra => f.write_str("extra"),
        }
    }
}

/// The text is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected x,y-x,y, hammer:x,y, shuffle or extra")]
#[non_exhaustive]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let pos = |text: &str| text.parse().map_err(|_| ParseMoveError);
        match text.split_once(':') {
            Some((word, at)) if word.eq_ignore_ascii_case("hammer") => Ok(Self::Hammer(pos(at)?)),
            None if text.eq_ignore_ascii_case("shuffle") => Ok(Self::Shuffle),
            None if text.eq_ignore_ascii_case("extra") => Ok(Self::Extra),
            // Up to two minus signs may come before the dash.
            _ => text
                .match_indices('-')
                .take(3)
                .find_map(|(dash, _)| {
                    Some(Self::Swap {
                        from: pos(&text[..dash]).ok()?,
                        to: pos(&text[dash + 1..]).ok()?,
                    })
                })
                .ok_or(ParseMoveError),
        }
    }
}

#[cfg(feature = "serde")]
crate::stored::stored_as_text!(Move, "a move such as \"3,4-3,5\"");

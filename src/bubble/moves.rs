//! Moves and their text form.

use core::fmt;
use core::str::FromStr;

use super::Angle;
use crate::text::ParseError;

/// A move. As text: the angle in degrees, or `swap`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Fires the loaded bubble.
    Shoot(Angle),
    /// Exchanges the loaded bubble and the next one. It does not count as a shot.
    Swap,
}

/// Why a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The rules forbid swapping, or the launcher holds only one bubble.
    #[error("the rules of this game allow no swap")]
    NoSwap,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shoot(angle) => angle.fmt(f),
            Self::Swap => f.write_str("swap"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const FORM: &str =
            "swap, or degrees from -85 to 85 with at most one decimal, such as -12.5";
        if text.trim().eq_ignore_ascii_case("swap") {
            return Ok(Self::Swap);
        }
        text.parse().map(Self::Shoot).map_err(|_| ParseError::expected(FORM))
    }
}

//! A swap and its text form.

use core::fmt;
use core::str::FromStr;

use crate::grid::Pos;
use crate::text::ParseError;

/// An exchange of two neighbours, as the move of [`SwapInput`](super::SwapInput): `x,y-x,y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Swap {
    /// The tile that the player moves.
    pub from: Pos,
    /// Where it goes.
    pub to: Pos,
}

impl fmt::Display for Swap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl FromStr for Swap {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Pos::parse_pair(text).map(|[from, to]| Self { from, to }).ok_or_else(|| unreadable(text))
    }
}

/// Names the moves that `text` may have been meant as.
fn unreadable(text: &str) -> ParseError {
    let begins =
        |word: &str| text.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    ParseError::expected(match () {
        () if begins("fire") => "fire:x,y",
        () if begins("grant") => "grant: and the name of a booster, as in grant:hammer",
        () if begins("give") => "give-up",
        () if text.contains('@') => "a move and its time in whole milliseconds, as in 3,4-3,5@1500",
        () if text.contains(':') && text.contains('-') => {
            "a booster and two neighbours, as in free_swap:3,4-3,5"
        }
        () => "x,y-x,y, hammer:x,y, shuffle or extra",
    })
}

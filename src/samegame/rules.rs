//! What may be tapped, and what it scores.

use core::str::FromStr;

use crate::setters::setters;
use crate::tap::GroupScore;
use crate::text::ParseError;

/// The rules of a game. The default is the standard game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The fewest tiles that a tap removes; 2 by default, and at least 1.
    pub min_group: usize,
    /// How the game is scored.
    pub scoring: Scoring,
}

setters!(Rules { min_group: usize, scoring: Scoring });

impl Default for Rules {
    fn default() -> Self {
        Self { min_group: 2, scoring: Scoring::STANDARD }
    }
}

/// How a game is scored. The named variants can be parsed from their [names](Self::NAMED).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Scoring {
    /// The points for a group.
    pub group: GroupScore,
    /// The points for clearing the board.
    pub clear_bonus: i64,
    /// Whether a lost game costs, for each colour, what its leftover tiles would score as a group.
    pub leftover_penalty: bool,
}

impl Scoring {
    /// As in research: (n − 2)², 1000 for clearing, and the penalty for leftovers.
    pub const STANDARD: Self = Self { leftover_penalty: true, ..Self::SWELL_FOOP };
    /// As in Swell Foop, KSame and CodinGame: (n − 2)², and 1000 for clearing.
    pub const SWELL_FOOP: Self = Self { clear_bonus: 1000, ..Self::TATHAM_2 };
    /// The first system of Simon Tatham's puzzle: (n − 1)².
    pub const TATHAM_1: Self = Self::new(GroupScore::LessOneSquared);
    /// The second system of Simon Tatham's puzzle: (n − 2)².
    pub const TATHAM_2: Self = Self::new(GroupScore::LessTwoSquared);
    /// As in Bubble Breaker: n(n − 1).
    pub const BUBBLE_BREAKER: Self = Self::new(GroupScore::TimesLessOne);
    /// As in Clickomania: n.
    pub const CLICKOMANIA: Self = Self::new(GroupScore::Linear);

    /// The variants above, each with the name that `parse` takes.
    pub const NAMED: &[(&str, Self)] = &[
        ("standard", Self::STANDARD),
        ("swell-foop", Self::SWELL_FOOP),
        ("tatham-1", Self::TATHAM_1),
        ("tatham-2", Self::TATHAM_2),
        ("bubble-breaker", Self::BUBBLE_BREAKER),
        ("clickomania", Self::CLICKOMANIA),
    ];

    /// Points for groups, and nothing at the end.
    pub const fn new(group: GroupScore) -> Self {
        Self { group, clear_bonus: 0, leftover_penalty: false }
    }

    /// The bonus or penalty for a game that ends with this many tiles of each colour.
    pub(super) fn ending(self, counts: impl IntoIterator<Item = usize>) -> i64 {
        let leftovers = counts.into_iter().filter(|&count| count > 0);
        match leftovers.map(|count| self.group.points(count)).reduce(i64::saturating_add) {
            None => self.clear_bonus,
            Some(penalty) if self.leftover_penalty => -penalty,
            Some(_) => 0,
        }
    }
}

impl Default for Scoring {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl FromStr for Scoring {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const NAMES: &str =
            "one of: standard swell-foop tatham-1 tatham-2 bubble-breaker clickomania";
        let named = Self::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        named.map(|&(_, scoring)| scoring).ok_or(ParseError::expected(NAMES))
    }
}

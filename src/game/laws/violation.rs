//! The laws by name, and what a check says when one is broken.

use alloc::string::{String, ToString};
use core::fmt;

/// One of the laws that can be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Law {
    /// Law 1: a refused move changes nothing, emits nothing, and says why.
    Refusal,
    /// Law 2: the listed moves are the accepted moves.
    Listing,
    /// Law 3: the old board plus the events is the new board.
    Events,
    /// Law 4: the same setup and moves give the same result.
    Determinism,
    /// A redraw replaces all that the player cannot see, and nothing else.
    Fairness,
    /// A fill finds each connected cell once, and no other.
    Region,
    /// A pass keeps every tile, and leaves fixed cells and holes alone.
    Conservation,
    /// In a pass, no tile overtakes another on a straight line.
    Order,
    /// A pass that is run again changes nothing.
    Settled,
}

impl fmt::Display for Law {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Refusal => "a refused move changes nothing",
            Self::Listing => "the listed moves are the accepted moves",
            Self::Events => "the old board plus the events is the new board",
            Self::Determinism => "the same setup and moves give the same result",
            Self::Fairness => "a bot sees what the player sees, and no more",
            Self::Region => "a fill finds each connected cell once",
            Self::Conservation => "a pass keeps every tile",
            Self::Order => "a pass keeps the order of the tiles",
            Self::Settled => "a second pass changes nothing",
        })
    }
}

/// A law was broken. The message says how and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("broken law \"{law}\": {detail}")]
pub struct Violation {
    law: Law,
    detail: String,
}

impl Violation {
    /// The law that was broken.
    pub const fn law(&self) -> Law {
        self.law
    }

    pub(super) fn during(self, what: impl fmt::Display) -> Self {
        violation(self.law, format_args!("{what}: {}", self.detail))
    }
}

pub(super) fn violation(law: Law, detail: impl fmt::Display) -> Violation {
    Violation { law, detail: detail.to_string() }
}

pub(super) fn require(holds: bool, law: Law, detail: impl fmt::Display) -> Result<(), Violation> {
    if holds { Ok(()) } else { Err(violation(law, detail)) }
}

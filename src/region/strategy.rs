//! The choice of algorithm.

use core::fmt;
use core::str::FromStr;

use crate::text::ParseError;

/// How a [`Finder`](super::Finder) searches. Every strategy finds the same cells.
///
/// Its text form is its name, written in lower case and read in either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Starts cell by cell, and changes to the strategy that suits the region if it is large.
    #[default]
    Auto,
    /// Depth first, by recursion to a fixed depth. Deeper work waits in a list, so it cannot
    /// overflow the stack.
    Recursive,
    /// Depth first, with a stack of cells on the heap.
    #[doc(alias = "dfs")]
    Stack,
    /// Breadth first, with a queue of cells.
    #[doc(alias = "bfs")]
    Queue,
    /// Takes a whole run of a row at once, then scans the rows above and below it.
    #[doc(alias = "span")]
    Scanline,
    /// Turns up to 64 cells into the bits of a word, and floods them all at once.
    #[doc(alias = "bitboard")]
    Bitwise,
    /// Turns squares of 8×8 cells into words, and floods each all at once. A grid that is too thin
    /// for one is searched as by [`Stack`](Self::Stack).
    #[doc(alias = "blocks")]
    Tiles,
}

impl Strategy {
    /// Every strategy, the default first.
    pub const ALL: &[Self] = &[
        Self::Auto,
        Self::Recursive,
        Self::Stack,
        Self::Queue,
        Self::Scanline,
        Self::Bitwise,
        Self::Tiles,
    ];

    const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Recursive => "recursive",
            Self::Stack => "stack",
            Self::Queue => "queue",
            Self::Scanline => "scanline",
            Self::Bitwise => "bitwise",
            Self::Tiles => "tiles",
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Strategy {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_named = |strategy: &Self| strategy.name().eq_ignore_ascii_case(text.trim());
        let names = "auto, recursive, stack, queue, scanline, bitwise or tiles";
        Self::ALL.iter().copied().find(is_named).ok_or(ParseError::expected(names))
    }
}

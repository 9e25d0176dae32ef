//! The outcome of a search for a win.

/// What a solver has found out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answer {
    /// The solver's best moves win the level.
    Solved,
    /// Every position that could matter has been seen, and none wins.
    Unsolvable,
    /// It does not know yet, and more work may tell.
    Searching,
    /// It reached a limit first, such as that of its memory. This says nothing about the level.
    GaveUp,
}

//! What a cell is to a pass.

use crate::grid::Pos;

/// What a cell is to a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// A tile may land here.
    Empty,
    /// A tile that falls.
    Loose,
    /// It stays, and holds up the tiles above it.
    Fixed,
    /// It is no part of the board: tiles fall through it, and never stop in it.
    Hole,
}

/// The roles in a grid of `Option`s: `Some` is loose and `None` is empty.
#[inline]
pub fn loose_if_some<T>(_: Pos, cell: &Option<T>) -> Role {
    if cell.is_some() { Role::Loose } else { Role::Empty }
}

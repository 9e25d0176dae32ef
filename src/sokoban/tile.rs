//! The tiles of events and of the view.

use super::Cell;

/// What a host draws. Walls, floor and goals are in the floor layer; boxes and the player move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Tile {
    /// A wall.
    Wall,
    /// Floor inside the walls. The void outside them has no tile.
    Floor,
    /// A goal.
    Goal,
    /// A box that is not on a goal.
    Box,
    /// A box on a goal.
    BoxOnGoal,
    /// The player.
    Player,
}

impl Tile {
    #[inline]
    pub(super) const fn box_on(cell: Cell) -> Self {
        if cell.is_goal() { Self::BoxOnGoal } else { Self::Box }
    }
}

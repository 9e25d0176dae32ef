//! The stored forms of setups.

use super::{Cell, Setup};
use crate::grid::{Grid, GridAsText, Symbolic};
use crate::serde_support::stored_as_map;

stored_as_map!(Setup, "a sokoban setup", blank: Setup::from_cells(Grid::default()),
    required: [cells as GridAsText],
    optional: [],
);

impl Symbolic for Cell {
    fn to_char(&self) -> char {
        if *self == Self::Floor { '-' } else { self.symbol() }
    }

    fn from_char(symbol: char) -> Option<Self> {
        Self::from_symbol(symbol)
    }
}

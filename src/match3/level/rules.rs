//! The rules that levels tend to share.

use alloc::vec::Vec;

use super::{Combo, Recipe, Special};
use crate::setters::setters;

/// Specials, points and bounds.
///
/// The three tables add to the built-in ones, and come before them. Each holds up to 250 entries.
///
/// | Shape | Makes |
/// |---|---|
/// | four in a column, four in a row | `row`, `column` |
/// | L, T, cross | `bomb` |
/// | five | `colour` |
///
/// | Swapped pair | Blast |
/// |---|---|
/// | two of `row` and `column` | the row and the column |
/// | one of those, and `bomb` | three rows and three columns |
/// | two `bomb` | 5×5 |
/// | two `colour` | the board |
/// | `colour` and any special with a colour | [`Blast::Spread`](super::Blast::Spread) |
/// | any other pair | the blasts of both |
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// Whether two by two tiles match; by default they do not.
    pub squares: bool,
    /// Further kinds of special. One with a built-in name replaces that.
    pub specials: Vec<Special>,
    /// Which shape makes which special. The first that fits counts.
    pub recipes: Vec<Recipe>,
    /// Whether the built-in recipes follow those; by default they do.
    pub built_in_recipes: bool,
    /// What two swapped specials do. The first that fits counts.
    pub combos: Vec<Combo>,
    /// The points for a removed tile; 10 by default. All points are multiplied by the wave.
    pub tile_points: u32,
    /// The points for a hit point of jelly, a cover or crate; 50 by default.
    pub obstacle_points: u32,
    /// The points for an item that leaves; 500 by default.
    pub item_points: u32,
    /// The moves that the `extra` booster adds; 5 by default.
    pub extra_moves: u32,
    /// The most waves of one move, from 1 to 1,000; 100 by default. Then the board is dealt anew.
    /// Large boards get fewer: as many as cover 2²⁴ cells, which is at least 16.
    pub max_waves: u32,
    /// The most rounds spent on finding a playable board, from 1 to 100,000; 1,000 by default.
    /// Large boards get fewer: as many as cover 2²⁴ cells, which is at least 16.
    pub max_deals: u32,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            squares: false,
            specials: Vec::new(),
            recipes: Vec::new(),
            built_in_recipes: true,
            combos: Vec::new(),
            tile_points: 10,
            obstacle_points: 50,
            item_points: 500,
            extra_moves: 5,
            max_waves: 100,
            max_deals: 1_000,
        }
    }
}

setters!(Rules {
    squares: bool,
    specials: impl Into<Vec<Special>>,
    recipes: impl Into<Vec<Recipe>>,
    built_in_recipes: bool,
    combos: impl Into<Vec<Combo>>,
    tile_points: u32,
    obstacle_points: u32,
    item_points: u32,
    extra_moves: u32,
    max_waves: u32,
    max_deals: u32,
});

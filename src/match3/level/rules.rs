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
    /// How the game is scored.
    pub scoring: Scoring,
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
            scoring: Scoring::STANDARD,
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
    scoring: Scoring,
    extra_moves: u32,
    max_waves: u32,
    max_deals: u32,
});

/// How a game is scored. All points are multiplied by the number of the wave.
///
/// None is negative, so a score goal that is met stays met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Scoring {
    /// The points for a removed tile.
    pub tile: u32,
    /// The points for a hit point of jelly, a cover or a crate.
    pub obstacle: u32,
    /// The points for an item that leaves.
    pub item: u32,
}

impl Scoring {
    /// 10 for a tile, 50 for a hit point, and 500 for an item.
    pub const STANDARD: Self = Self::new(10, 50, 500);

    /// These points for a tile, a hit point and an item.
    pub const fn new(tile: u32, obstacle: u32, item: u32) -> Self {
        Self { tile, obstacle, item }
    }
}

impl Default for Scoring {
    fn default() -> Self {
        Self::STANDARD
    }
}

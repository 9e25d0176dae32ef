//! The rules that levels tend to share.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Combo, Recipe, SizeRecipe, Special};
use crate::setters::{name_setters, setters};

/// Matches, specials, points and bounds: the rules of the engine, whatever the way to play.
///
/// The tables add to the built-in ones, and come before them. Each holds up to 250 entries.
///
/// | Shape | Makes |
/// |---|---|
/// | four in a column, four in a row | `row`, `column` |
/// | L, T, cross | `bomb` |
/// | five | `colour` |
///
/// | Tiles tapped or linked | Make |
/// |---|---|
/// | 5, 6 | `row`, `column` |
/// | 7 or 8 | `bomb` |
/// | 9 or more | `colour` |
///
/// | Pair | Blast |
/// |---|---|
/// | two of `row` and `column` | the row and the column |
/// | one of those, and `bomb` | three rows and three columns |
/// | two `bomb` | 5×5 |
/// | two `colour` | the board |
/// | two `homing` | three [`Blast::Homing`](super::Blast::Homing) |
/// | `colour` and any special with a colour | [`Blast::Spread`](super::Blast::Spread) |
/// | any other pair | the blasts of both, and a homing one's first |
///
/// The built-in special `homing` is the fish or propeller. It takes a recipe of your own to make it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// Whether two by two tiles match; by default they do not.
    pub squares: bool,
    /// Further kinds of special. One with a built-in name replaces that.
    pub specials: Vec<Special>,
    /// Which shape makes which special. The first that fits counts.
    pub recipes: Vec<Recipe>,
    /// Which size of a tapped group or a linked path makes which special. If there are any, they
    /// replace the built-in sizes.
    pub sizes: Vec<SizeRecipe>,
    /// Whether the built-in recipes and sizes apply; by default they do.
    pub built_in_recipes: bool,
    /// What a pair of specials does. The first that fits counts.
    pub combos: Vec<Combo>,
    /// Whether the player may [fire](crate::cascade::Move::Fire) a special by a tap, for one move;
    /// by default they may not.
    pub tap_specials: bool,
    /// Whether each blast of a wave takes a hit point, so that several homing specials can break one
    /// crate; by default a cell is hit once in a wave.
    pub each_blast_counts: bool,
    /// The names of up to 64 specials for the ending of a game that is won. With any, the specials
    /// on the board fire, and then each spare move turns a random tile into the next of these, and
    /// fires it. It stops once it has had 1,000 waves.
    pub finale: Vec<String>,
    /// Whether a game of [edition 0.2](crate::game::Edition) can be [stuck](crate::cascade::Phase::Stuck),
    /// and is not lost at once. Later games always can.
    pub waits: bool,
    /// How the game is scored.
    pub scoring: Scoring,
    /// The moves that the `extra` booster or an offer adds; 5 by default.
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
            sizes: Vec::new(),
            built_in_recipes: true,
            combos: Vec::new(),
            tap_specials: false,
            each_blast_counts: false,
            finale: Vec::new(),
            waits: false,
            scoring: Scoring::STANDARD,
            extra_moves: 5,
            max_waves: 100,
            max_deals: 1_000,
        }
    }
}

setters!(Rules {
    squares: bool,
    sizes: impl Into<Vec<SizeRecipe>>,
    specials: impl Into<Vec<Special>>,
    recipes: impl Into<Vec<Recipe>>,
    built_in_recipes: bool,
    combos: impl Into<Vec<Combo>>,
    tap_specials: bool,
    each_blast_counts: bool,
    waits: bool,
    scoring: Scoring,
    extra_moves: u32,
    max_waves: u32,
    max_deals: u32,
});
name_setters!(Rules { finale });

/// The rules that only [collapse](crate::collapse) has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GroupRules {
    /// The fewest tiles in a tapped group, from 1; 2 by default.
    pub min_group: u32,
}

impl Default for GroupRules {
    fn default() -> Self {
        Self { min_group: 2 }
    }
}

setters!(GroupRules { min_group: u32 });

/// The rules that only [link](crate::link) has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PathRules {
    /// The fewest tiles in a path, from 2 to 6; 3 by default.
    pub min_path: u32,
    /// Whether a path may also go diagonally; by default it may not.
    pub diagonals: bool,
    /// Whether a path may close a loop, which clears its whole colour; by default it may.
    pub loops: bool,
    /// Whether a loop turns the plain tiles inside it into `bomb` specials; by default it does not.
    pub loop_bombs: bool,
    /// Whether a loop's colour stays out of the refill that follows it; by default it does not.
    pub loop_withholds: bool,
}

impl Default for PathRules {
    fn default() -> Self {
        Self {
            min_path: 3,
            diagonals: false,
            loops: true,
            loop_bombs: false,
            loop_withholds: false,
        }
    }
}

setters!(PathRules {
    min_path: u32,
    diagonals: bool,
    loops: bool,
    loop_bombs: bool,
    loop_withholds: bool
});

/// How a game is scored. All points are multiplied by the number of the wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Scoring {
    /// The points for a removed tile.
    pub tile: u32,
    /// The points for a hit point of a blocker.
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

//! A level's own kinds of tile.

use alloc::string::String;
use alloc::vec::Vec;

use crate::event::Layer;
use crate::grid::{Colour, Pos};
use crate::setters::{name_setters, setters};

/// A kind of tile that a level defines, and where it starts.
///
/// By default it fills its cell, stays in place, and breaks at the first blast or clear beside
/// it. Any tile that a [`Mechanic`](crate::cascade::Mechanic) needs is a blocker, even a friendly
/// one.
///
/// ```
/// use tilefall::cascade::{Blocker, HitBy, Level};
/// use tilefall::match3::Match3;
///
/// let rock = Blocker::new("rock").symbol('%').hit_points(2).hit_by([HitBy::Blast]).falls(true);
/// let level = Level::new("?????\n?????\n?%?%?").blockers([rock]).moves(20);
/// assert_eq!(Match3::check(&level.into())?, []);
/// # Ok::<(), tilefall::cascade::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias("obstacle", "custom tile"))]
pub struct Blocker {
    /// What goals and mechanics call it: 2 to 64 characters, and not `item` or a special's name.
    pub name: String,
    /// A character that places it in the level's `board`, with a random tile if it is over or under
    /// one. It is ASCII punctuation, but none of `?._#=*@`.
    pub symbol: Option<char>,
    /// Further cells where it starts. For a 2×2 blocker, each is a top left cell.
    pub at: Vec<Pos>,
    /// Further cells, as a drawing of their hit points like the level's `jelly`.
    pub drawing: String,
    /// Where it is in its cell; in it, by default.
    pub layer: BlockerLayer,
    /// The cells on each of its sides: 1 by default, or 2. A 2×2 blocker is drawn in all four cells,
    /// and is hit once in a wave. It falls as a whole, and does not swap, spread or have a colour.
    pub size: u8,
    /// The hits that break it; 1 by default. With 0 it is still hit, but never breaks.
    pub hit_points: u8,
    /// What hits it; by default a clear or a blast.
    pub hit_by: Vec<HitBy>,
    /// Whether it falls as tiles do; by default it does not.
    pub falls: bool,
    /// Whether the player can move it; by default they cannot.
    pub swaps: bool,
    /// Whether it has a colour, and clears with tiles of that colour as one of them; by default it
    /// has none.
    pub coloured: bool,
    /// The [`count`](crate::cascade::BlockerState#structfield.count) that each one starts with.
    pub count: u8,
    /// Whether one more appears beside one, after each move on which none was hit; by default not.
    /// It replaces, covers or goes under a tile, and leaves other obstacles as they are.
    pub spreads: bool,
    /// Whether its count falls by one at each move, and loses the game if it is 0 when that move
    /// ends; by default not.
    pub counts_down: bool,
    /// Up to 16 tiles that each hit on it releases: colours' symbols, `item`, or names of specials
    /// and 1×1 blockers. They take the nearest empty cells and plain tiles, within two steps.
    /// One that finds no room waits until there is some.
    pub releases: Vec<String>,
}

impl Blocker {
    /// A blocker of this name that is nowhere yet, with all else at its default.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            symbol: None,
            at: Vec::new(),
            drawing: String::new(),
            layer: BlockerLayer::In,
            size: 1,
            hit_points: 1,
            hit_by: alloc::vec![HitBy::Clear, HitBy::Blast],
            falls: false,
            swaps: false,
            coloured: false,
            count: 0,
            spreads: false,
            counts_down: false,
            releases: Vec::new(),
        }
    }
}

setters!(Blocker {
    name: impl Into<String>,
    symbol: impl Into<Option<char>>,
    at: impl Into<Vec<Pos>>,
    drawing: impl Into<String>,
    layer: BlockerLayer,
    hit_points: u8,
    hit_by: impl Into<Vec<HitBy>>,
    falls: bool,
    swaps: bool,
    coloured: bool,
    count: u8,
    size: u8,
    spreads: bool,
    counts_down: bool,
});
name_setters!(Blocker { releases });

/// Where a blocker is in its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum BlockerLayer {
    /// Under the tile, as jelly is: in [`Layer::UNDER`](crate::event::Layer::UNDER).
    Under,
    /// In place of a tile, as a crate is: in [`Layer::TILE`](crate::event::Layer::TILE).
    In,
    /// Over the tile, which it locks, as ice does: in [`Layer::COVER`](crate::event::Layer::COVER).
    /// The tile only matches if that would wear the blocker down.
    Over,
}

impl From<BlockerLayer> for Layer {
    fn from(layer: BlockerLayer) -> Self {
        match layer {
            BlockerLayer::Under => Self::UNDER,
            BlockerLayer::In => Self::TILE,
            BlockerLayer::Over => Self::COVER,
        }
    }
}

/// What hits a blocker. A clear is a match, a tapped group or a linked path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum HitBy {
    /// A clear in its cell. For a blocker that leaves no room for a colour there, a clear beside it.
    Clear,
    /// Like `Clear`, but only of this colour.
    Colour(Colour),
    /// A clear beside it, whatever its layer.
    Beside,
    /// A special's blast, or a hammer.
    Blast,
}

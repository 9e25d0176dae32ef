//! A level's blockers, checked and ready to be looked up.

use alloc::vec::Vec;

use super::{Kind, Specials};
use crate::cascade::{
    Blocker, BlockerId, BlockerLayer, BlockerState, Corner, HitBy, SetupError, Tile,
};
use crate::event::Layer;
use crate::grid::{Colour, Palette};

/// The ways in which a cell is hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HitKind {
    Blast,
    /// It is part of a clear of this colour.
    Clear(Colour),
    /// It is next to one.
    Beside(Colour),
}

impl HitKind {
    #[inline]
    pub const fn colour(self) -> Option<Colour> {
        match self {
            Self::Blast => None,
            Self::Clear(colour) | Self::Beside(colour) => Some(colour),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BlockerKind {
    pub data: Blocker,
    pub layer: Layer,
    fresh: BlockerState,
    is_hit_by_blasts: bool,
    /// The colours whose clears hit it in its own cell, and from the next.
    hit_within: Palette,
    hit_beside: Palette,
}

impl BlockerKind {
    fn new(blocker: &Blocker) -> Self {
        let is_solid = blocker.layer == BlockerLayer::In && !blocker.coloured;
        let every = Palette::first(Colour::COUNT);
        let is_cleared_by = |&colour: &Colour| {
            blocker.hit_by.contains(&HitBy::Clear)
                || blocker.hit_by.contains(&HitBy::Colour(colour))
        };
        let clearing = every.iter().filter(is_cleared_by).collect();
        let none = Palette::default();
        let (hit_within, hit_beside) = if is_solid { (none, clearing) } else { (clearing, none) };
        Self {
            data: blocker.clone(),
            layer: match blocker.layer {
                BlockerLayer::Under => Layer::UNDER,
                BlockerLayer::In => Layer::TILE,
                BlockerLayer::Over => Layer::COVER,
            },
            fresh: BlockerState {
                hit_points: blocker.hit_points,
                count: blocker.count,
                colour: None,
                corner: (blocker.size == 2).then_some(Corner::TopLeft),
            },
            is_hit_by_blasts: blocker.hit_by.contains(&HitBy::Blast),
            hit_within,
            hit_beside: if blocker.hit_by.contains(&HitBy::Beside) { every } else { hit_beside },
        }
    }

    #[inline]
    pub fn is_hit_by(&self, hit_kind: HitKind) -> bool {
        match hit_kind {
            HitKind::Blast => self.is_hit_by_blasts,
            HitKind::Clear(colour) => self.hit_within.contains(colour),
            HitKind::Beside(colour) => self.hit_beside.contains(colour),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Blockers(Vec<BlockerKind>);

impl Blockers {
    pub fn new(blockers: &[Blocker], specials: &Specials) -> Result<Self, SetupError> {
        for (index, blocker) in blockers.iter().enumerate() {
            let (name, earlier) = (&blocker.name, &blockers[..index]);
            let is_new = |symbol: char| earlier.iter().all(|other| other.symbol != Some(symbol));
            let is_free =
                |symbol: char| symbol.is_ascii_punctuation() && !"?._#=*@".contains(symbol);
            let why = if !(2..=64).contains(&name.chars().count()) {
                "needs a name of 2 to 64 characters"
            } else if name == "item"
                || specials.position(name).is_some()
                || earlier.iter().any(|it| it.name == *name)
            {
                "is the name of an item, a special or another blocker"
            } else if !blocker.symbol.is_none_or(|symbol| is_free(symbol) && is_new(symbol)) {
                "needs a symbol of its own: ASCII punctuation, but none of ?._#=*@"
            } else if blocker.hit_by.len() > 64 {
                "has more than 64 entries in hit_by"
            } else if blocker.layer != BlockerLayer::In
                && (blocker.falls || blocker.swaps || blocker.coloured)
            {
                "is over or under a tile, so it cannot fall, swap or have a colour"
            } else if !(1..=2).contains(&blocker.size) {
                "needs a size of 1 or 2"
            } else if blocker.size == 2 && (blocker.swaps || blocker.spreads || blocker.coloured) {
                "is 2x2, so it cannot swap, spread or have a colour"
            } else if blocker.counts_down && blocker.count == 0 {
                "counts down, so it needs a count of at least 1"
            } else if blocker.releases.len() > 16 {
                "releases more than 16 tiles"
            } else {
                continue;
            };
            return Err(SetupError::bad_blocker(blocker, why));
        }
        let table = Self(blockers.iter().map(BlockerKind::new).collect());
        for blocker in blockers {
            for name in &blocker.releases {
                match Kind::named(name, specials, &table) {
                    None => {
                        return Err(SetupError::UnknownTile {
                            field: "releases",
                            name: SetupError::shortened(name),
                        });
                    }
                    Some(Kind::Blocker(kind)) if table[kind].data.size == 2 => {
                        return Err(SetupError::bad_blocker(blocker, "releases a 2x2 blocker"));
                    }
                    Some(_) => {}
                }
            }
        }
        Ok(table)
    }

    /// All that some blocker releases.
    pub fn released(&self, specials: &Specials) -> impl Iterator<Item = Kind> {
        let names = self.0.iter().flat_map(|kind| &kind.data.releases);
        names.filter_map(|name| Kind::named(name, specials, self))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn any(&self, holds: impl Fn(&BlockerKind) -> bool) -> bool {
        self.0.iter().any(holds)
    }

    pub fn position(&self, name: &str) -> Option<BlockerId> {
        self.0.iter().position(|kind| kind.data.name == name).map(|index| BlockerId(index as u8))
    }

    pub fn drawn_as(&self, symbol: char) -> Option<BlockerId> {
        let index = self.0.iter().position(|kind| kind.data.symbol == Some(symbol))?;
        Some(BlockerId(index as u8))
    }

    pub fn find(&self, field: &'static str, name: &str) -> Result<BlockerId, SetupError> {
        let unknown = || SetupError::UnknownBlocker { field, name: SetupError::shortened(name) };
        self.position(name).ok_or_else(unknown)
    }

    pub fn get(&self, kind: BlockerId) -> Option<&BlockerKind> {
        self.0.get(kind.index())
    }

    /// A new blocker, which takes `colour` if its kind has one.
    pub fn make(&self, kind: BlockerId, colour: Option<Colour>) -> Tile {
        let BlockerKind { fresh, data, .. } = &self[kind];
        Tile::Blocker(kind, fresh.colour(colour.filter(|_| data.coloured)))
    }
}

impl core::ops::Index<BlockerId> for Blockers {
    type Output = BlockerKind;

    #[inline]
    fn index(&self, kind: BlockerId) -> &BlockerKind {
        &self.0[kind.index()]
    }
}

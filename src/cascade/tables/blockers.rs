//! A level's blockers, checked and ready to be looked up.

use alloc::vec::Vec;

use super::{Kind, Specials};
use crate::cascade::board::planes::flag;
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
    /// What it adds to the flags of its cell.
    pub flags: u8,
    is_hit_by_blasts: bool,
    /// The colours whose clears hit it in its own cell, and from the next.
    hit_within: Palette,
    hit_beside: Palette,
}

impl BlockerKind {
    fn new(data: Blocker) -> Self {
        let (every, none) = (Palette::first(Colour::COUNT), Palette::default());
        let (mut clearing, mut hit_beside, mut is_hit_by_blasts) = (none, none, false);
        for hit in &data.hit_by {
            match *hit {
                HitBy::Clear => clearing = every,
                HitBy::Colour(colour) => clearing.insert(colour),
                HitBy::Beside => hit_beside = every,
                HitBy::Blast => is_hit_by_blasts = true,
            }
        }
        let is_solid = data.layer == BlockerLayer::In && !data.coloured;
        if is_solid && hit_beside.is_empty() {
            hit_beside = clearing;
        }
        let layer = data.layer.into();
        // The parts of a 2×2 blocker cannot fall one by one.
        let flags = (flag::LOOSE * u8::from(data.falls && data.size == 1))
            | (flag::SWAPS * u8::from(data.swaps))
            | (flag::BLOCKED * u8::from(layer == Layer::TILE || !hit_beside.is_empty()));
        let hit_within = if is_solid { none } else { clearing };
        Self { data, layer, flags, is_hit_by_blasts, hit_within, hit_beside }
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

/// Each kind is at its [slot](BlockerId::slot).
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Blockers(Vec<BlockerKind>);

impl Blockers {
    #[inline(never)]
    pub fn new(blockers: Vec<Blocker>, specials: &Specials) -> Result<Self, SetupError> {
        let mut table = Self(Vec::with_capacity(BlockerId::BUILT_IN.len() + blockers.len()));
        for make in [Blocker::jelly, Blocker::cover, Blocker::crate_] {
            table.0.push(BlockerKind::new(make()));
        }
        // A way to play of the user's own may put a crate in a group, which has always hit it.
        table.0[BlockerId::CRATE.slot()].hit_within = Palette::first(Colour::COUNT);
        for blocker in blockers {
            if let Some(why) = table.objection(&blocker, specials) {
                return Err(SetupError::bad_blocker(&blocker, why));
            }
            table.0.push(BlockerKind::new(blocker));
        }
        for BlockerKind { data, .. } in &table.0 {
            for name in &data.releases {
                let unknown = || SetupError::UnknownTile {
                    field: "releases",
                    name: SetupError::shortened(name),
                };
                let kind = Kind::named(name, specials, &table).ok_or_else(unknown)?;
                if matches!(kind, Kind::Blocker(kind) if table[kind].data.size == 2) {
                    return Err(SetupError::bad_blocker(data, "releases a 2x2 blocker"));
                }
            }
        }
        Ok(table)
    }

    /// Why a blocker cannot be added.
    fn objection(&self, blocker: &Blocker, specials: &Specials) -> Option<&'static str> {
        let Blocker { ref name, layer, size, falls, swaps, coloured, .. } = *blocker;
        let is_own = |kind: BlockerId| kind.index() < self.own().len();
        let is_free = |symbol: char| {
            symbol.is_ascii_punctuation()
                && !b"?._#=*@".contains(&(symbol as u8))
                && self.drawn_as(symbol).is_none()
        };
        Some(if !(2..=64).contains(&name.chars().count()) {
            "needs a name of 2 to 64 characters"
        } else if name == "item"
            || specials.position(name).is_some()
            || self.position(name).is_some_and(is_own)
        {
            "is the name of an item, a special or another blocker"
        } else if !blocker.symbol.is_none_or(is_free) {
            "needs a symbol of its own: ASCII punctuation, but none of ?._#=*@"
        } else if blocker.hit_by.len() > 64 {
            "has more than 64 entries in hit_by"
        } else if layer != BlockerLayer::In && (falls || swaps || coloured) {
            "is over or under a tile, so it cannot fall, swap or have a colour"
        } else if !(1..=2).contains(&size) {
            "needs a size of 1 or 2"
        } else if size == 2 && (swaps || blocker.spreads || coloured) {
            "is 2x2, so it cannot swap, spread or have a colour"
        } else if blocker.counts_down && blocker.count == 0 {
            "counts down, so it needs a count of at least 1"
        } else if blocker.releases.len() > 16 {
            "releases more than 16 tiles"
        } else {
            return None;
        })
    }

    /// All that some blocker releases.
    pub fn released(&self, specials: &Specials) -> impl Iterator<Item = Kind> {
        let names = self.0.iter().flat_map(|kind| &kind.data.releases);
        names.filter_map(|name| Kind::named(name, specials, self))
    }

    /// Those that the level defines.
    pub fn own(&self) -> &[BlockerKind] {
        &self.0[BlockerId::BUILT_IN.len()..]
    }

    /// Every kind, in the order of the slots.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = BlockerId> + Clone + use<> {
        (0..self.0.len()).map(BlockerId::at_slot)
    }

    pub fn any(&self, holds: impl Fn(&BlockerKind) -> bool) -> bool {
        self.0.iter().any(holds)
    }

    /// One of the level's own hides a built-in one of its name.
    pub fn position(&self, name: &str) -> Option<BlockerId> {
        self.0.iter().rposition(|kind| kind.data.name == name).map(BlockerId::at_slot)
    }

    pub fn drawn_as(&self, symbol: char) -> Option<BlockerId> {
        self.0.iter().position(|kind| kind.data.symbol == Some(symbol)).map(BlockerId::at_slot)
    }

    pub fn find(&self, field: &'static str, name: &str) -> Result<BlockerId, SetupError> {
        let unknown = || SetupError::UnknownBlocker { field, name: SetupError::shortened(name) };
        self.position(name).ok_or_else(unknown)
    }

    pub fn get(&self, kind: BlockerId) -> Option<&BlockerKind> {
        self.0.get(kind.slot())
    }

    /// A new blocker, which takes `colour` if its kind has one.
    pub fn make(&self, kind: BlockerId, colour: Option<Colour>) -> Tile {
        let Blocker { hit_points, count, coloured, size, .. } = self[kind].data;
        let (colour, corner) =
            (colour.filter(|_| coloured), (size == 2).then_some(Corner::TopLeft));
        Tile::Blocker(kind, BlockerState { hit_points, count, colour, corner })
    }
}

impl core::ops::Index<BlockerId> for Blockers {
    type Output = BlockerKind;

    #[inline]
    fn index(&self, kind: BlockerId) -> &BlockerKind {
        &self.0[kind.slot()]
    }
}

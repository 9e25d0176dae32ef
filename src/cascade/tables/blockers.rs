//! A level's blockers, checked and ready to be looked up.

use alloc::vec::Vec;
use core::num::NonZeroU8;

use super::Specials;
use crate::cascade::board::planes::flag;
use crate::cascade::level::footprint;
use crate::cascade::{
    Blocker, BlockerId, BlockerLayer, BlockerState, Effect, HitBy, Part, Reaction, SetupError,
    Tile, Trigger, Wear,
};
use crate::event::Layer;
use crate::grid::{Colour, Palette, Pos};

/// The most cells of one blocker.
pub(crate) const MAX_FOOTPRINT: usize = 255;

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
    /// Whether it loses the game when its count runs out.
    pub is_fuse: bool,
    /// Whether it may be hit more than once in a wave.
    pub takes_each_hit: bool,
    /// Each as it starts, but for a colour that it may get.
    fresh: BlockerState,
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
        // The parts of a large blocker cannot fall one by one.
        let flags = (flag::LOOSE * u8::from(data.falls && !data.is_large()))
            | (flag::SWAPS * u8::from(data.swaps))
            | (flag::BLOCKED * u8::from(layer == Layer::TILE || !hit_beside.is_empty()));
        Self {
            layer,
            flags,
            is_fuse: false,
            takes_each_hit: data.each_hit || data.wear == Wear::Colours,
            fresh: BlockerState::default().hit_points(data.hit_points).count(data.count),
            is_hit_by_blasts,
            hit_within: if is_solid { none } else { clearing },
            hit_beside,
            data,
        }
    }

    /// Adds what follows from its reactions and its way to wear.
    fn with_rules(mut self) -> Self {
        let counted = self.data.on.iter().find(|reaction| reaction.every > 0);
        let loses = |it: &Reaction| it.actions.iter().any(|it| it.effect == Effect::Lose);
        self.is_fuse = self.data.counts_down
            || counted.is_some_and(|it| it.when == Trigger::Move && loses(it));
        if self.fresh.count == 0 {
            self.fresh.count = counted.map_or(0, |reaction| reaction.every);
        }
        if self.data.on.iter().any(Reaction::is_about_own_swap) {
            self.flags |= flag::EAGER;
        }
        if self.data.wear == Wear::Colours {
            self.fresh.hit_points = self.colours().count() as u8;
        }
        self
    }

    /// Those in its `hit_by`.
    pub fn colours(&self) -> impl Iterator<Item = Colour> {
        let colour = |hit: &HitBy| if let HitBy::Colour(it) = *hit { Some(it) } else { None };
        self.data.hit_by.iter().filter_map(colour)
    }

    #[inline]
    pub fn is_hit_by(&self, hit_kind: HitKind) -> bool {
        match hit_kind {
            HitKind::Blast => self.is_hit_by_blasts,
            HitKind::Clear(colour) => self.hit_within.contains(colour),
            HitKind::Beside(colour) => self.hit_beside.contains(colour),
        }
    }

    /// Whether such a hit reaches one that is in this state.
    #[inline]
    pub fn is_vulnerable(&self, state: BlockerState, hit_kind: HitKind) -> bool {
        self.is_hit_by(hit_kind)
            && match self.data.wear {
                Wear::Whole | Wear::Tail => true,
                Wear::Parts => state.hit_points > 0,
                Wear::Colours => self.colour_to_meet(state, hit_kind) != 0,
            }
    }

    /// The bit that a hit adds to the colours that have been met, or 0.
    #[inline(never)]
    pub fn colour_to_meet(&self, state: BlockerState, hit_kind: HitKind) -> u8 {
        let (mut left, mut alike) = (0_u8, 0_u8);
        for (place, colour) in self.colours().take(8).enumerate() {
            left |= 1 << place & !state.colours_met;
            alike |= u8::from(hit_kind.colour() == Some(colour)) << place;
        }
        let open = if alike == 0 { left } else { left & alike };
        open & open.wrapping_neg()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Blockers {
    /// Each is at its [slot](BlockerId::slot).
    kinds: Vec<BlockerKind>,
    /// The shapes of large blockers, as the offset of each cell from the first.
    footprints: Vec<Vec<Pos>>,
}

impl Blockers {
    #[inline(never)]
    pub fn built_in() -> Self {
        use BlockerLayer::{In, Over, Under};
        let mut kinds = Vec::with_capacity(BlockerId::BUILT_IN.len());
        for (name, layer) in [("jelly", Under), ("cover", Over), ("crate", In)] {
            kinds.push(BlockerKind::new(Blocker::inert(name.into(), layer)));
        }
        // A way to play of the user's own may put a crate in a group, which has always hit it.
        kinds[BlockerId::CRATE.slot()].hit_within = Palette::first(Colour::COUNT);
        Self { kinds, footprints: Vec::new() }
    }

    /// Adds the level's own.
    pub fn define(
        &mut self,
        blockers: Vec<Blocker>,
        specials: &Specials,
    ) -> Result<(), SetupError> {
        for blocker in blockers {
            if let Some(why) = self.objection(&blocker, specials) {
                return Err(SetupError::bad_blocker(&blocker, why));
            }
            let side = i32::from(blocker.size);
            let cells = match blocker.footprint.is_empty() {
                true => (0..side * side).map(|it| Pos::new(it % side, it / side)).collect(),
                false => footprint(&blocker.footprint)?,
            };
            let part = blocker.is_large().then(|| self.add_footprint(&cells)).transpose();
            let part = part.map_err(|why| SetupError::bad_blocker(&blocker, why))?;
            let mut kind = BlockerKind::new(blocker).with_rules();
            kind.fresh.part = part;
            if kind.data.wear == Wear::Tail {
                kind.fresh.hit_points = cells.len() as u8;
            }
            self.kinds.push(kind);
        }
        Ok(())
    }

    /// Why a blocker cannot be added.
    fn objection(&self, blocker: &Blocker, specials: &Specials) -> Option<&'static str> {
        let Blocker { ref name, layer, size, falls, swaps, coloured, wear, .. } = *blocker;
        let is_own = |kind: BlockerId| kind.index() < self.own().len();
        let is_free = |symbol: char| {
            symbol.is_ascii_punctuation()
                && !b"?._#=*@".contains(&(symbol as u8))
                && self.drawn_as(symbol).is_none()
        };
        let shapes = [size > 1, blocker.joined, !blocker.footprint.is_empty()];
        let colours = blocker.hit_by.iter().filter(|it| matches!(it, HitBy::Colour(_))).count();
        let counts = blocker.on.iter().filter(|it| it.every > 0).count();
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
        } else if blocker.hides && layer != BlockerLayer::Over {
            "hides tiles, so its layer must be \"over\""
        } else if !(1..=15).contains(&size) {
            "needs a size from 1 to 15"
        } else if shapes.into_iter().filter(|&it| it).count() > 1 {
            "may have only one of a size, a footprint and joined = true"
        } else if blocker.is_large() && (swaps || blocker.spreads || coloured) {
            "is large, so it cannot swap, spread or have a colour"
        } else if matches!(wear, Wear::Parts | Wear::Tail) && !blocker.is_large() {
            "wears by its cells, so it needs a size, a footprint or joined = true"
        } else if wear == Wear::Parts && blocker.hit_points == 0 {
            "wears by parts, so it needs at least 1 hit point"
        } else if wear == Wear::Colours && (coloured || !(1..=8).contains(&colours)) {
            "wears by colours, so it needs 1 to 8 of them in hit_by, and cannot be coloured"
        } else if blocker.counts_down && blocker.count == 0 {
            "counts down, so it needs a count of at least 1"
        } else if counts + usize::from(blocker.counts_down) > 1 {
            "has one count, so only one of its reactions may have `every`, and none if it counts down"
        } else if blocker.releases.len() > 16 {
            "releases more than 16 tiles"
        } else {
            return None;
        })
    }

    /// The first part of a blocker that has these cells, or why there can be none.
    pub fn add_footprint(&mut self, cells: &[Pos]) -> Result<Part, &'static str> {
        if !(1..=MAX_FOOTPRINT).contains(&cells.len()) {
            return Err("needs 1 to 255 cells for one blocker");
        }
        let offsets = Vec::from_iter(cells.iter().map(|at| at.offset(-cells[0].x, -cells[0].y)));
        let place = self.footprints.iter().take_while(|&known| *known != offsets).count();
        let footprint = u8::try_from(place + 1).ok().and_then(NonZeroU8::new);
        let footprint =
            footprint.ok_or("makes more than 255 shapes of large blockers in the level")?;
        if place == self.footprints.len() {
            self.footprints.push(offsets);
        }
        Ok(Part { footprint, index: 0 })
    }

    /// The offsets of a footprint's cells, or none if the level has no such footprint.
    #[inline]
    pub fn offsets(&self, part: Part) -> &[Pos] {
        self.footprints.get(usize::from(part.footprint.get() - 1)).map_or(&[], Vec::as_slice)
    }

    /// Every footprint, from number 1 on.
    pub fn footprints(&self) -> &[Vec<Pos>] {
        &self.footprints
    }

    /// A new blocker of a kind that joins, in the shape of `part`.
    pub fn reshaped(&self, blocker: Tile, part: Part) -> Tile {
        let Tile::Blocker(kind, mut state) = blocker else { return blocker };
        state.part = Some(part);
        if self[kind].data.wear == Wear::Tail {
            state.hit_points = self.offsets(part).len() as u8;
        }
        Tile::Blocker(kind, state)
    }

    /// Whether a blocker of this level can be in this state.
    pub fn admits(&self, kind: BlockerId, state: BlockerState) -> bool {
        let Some(BlockerKind { data, fresh, .. }) = self.get(kind) else { return false };
        let fits = |(part, usual): (Part, Part)| {
            let (cells, left) = (self.offsets(part).len(), usize::from(state.hit_points));
            (data.joined || part.footprint == usual.footprint)
                && part.index() < cells
                && (data.wear != Wear::Tail || part.index() < left && left <= cells)
        };
        data.coloured == state.colour.is_some()
            && fresh.part.is_some() == state.part.is_some()
            && state.part.zip(fresh.part).is_none_or(fits)
    }

    /// The hits that break a new blocker of a kind, or 0 if none do.
    pub fn hits_to_break(&self, kind: BlockerId) -> u64 {
        let BlockerKind { ref data, fresh, .. } = self[kind];
        let parts = fresh.part.filter(|_| data.wear == Wear::Parts);
        u64::from(fresh.hit_points) * parts.map_or(1, |part| self.offsets(part).len() as u64)
    }

    /// Those that the level defines.
    pub fn own(&self) -> &[BlockerKind] {
        &self.kinds[BlockerId::BUILT_IN.len()..]
    }

    /// Every kind, in the order of the slots.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = BlockerId> + Clone + use<> {
        (0..self.kinds.len()).map(BlockerId::at_slot)
    }

    pub fn any(&self, holds: impl Fn(&BlockerKind) -> bool) -> bool {
        self.kinds.iter().any(holds)
    }

    /// One of the level's own hides a built-in one of its name.
    pub fn position(&self, name: &str) -> Option<BlockerId> {
        self.kinds.iter().rposition(|kind| kind.data.name == name).map(BlockerId::at_slot)
    }

    pub fn drawn_as(&self, symbol: char) -> Option<BlockerId> {
        self.kinds.iter().position(|kind| kind.data.symbol == Some(symbol)).map(BlockerId::at_slot)
    }

    pub fn find(&self, field: &'static str, name: &str) -> Result<BlockerId, SetupError> {
        let unknown = || SetupError::UnknownBlocker { field, name: SetupError::shortened(name) };
        self.position(name).ok_or_else(unknown)
    }

    pub fn get(&self, kind: BlockerId) -> Option<&BlockerKind> {
        self.kinds.get(kind.slot())
    }

    /// A new blocker, which takes `colour` if its kind has one and does not choose it.
    pub fn make(&self, kind: BlockerId, colour: Option<Colour>) -> Tile {
        let BlockerKind { ref data, fresh, .. } = self[kind];
        Tile::Blocker(kind, fresh.colour(data.colour.or(colour).filter(|_| data.coloured)))
    }
}

impl core::ops::Index<BlockerId> for Blockers {
    type Output = BlockerKind;

    #[inline]
    fn index(&self, kind: BlockerId) -> &BlockerKind {
        &self.kinds[kind.slot()]
    }
}

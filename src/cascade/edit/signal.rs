//! What has happened in a wave, and what caused it, for reactions and mechanics to hear of.

use core::ops::Range;

use super::{Edit, cost};
use crate::cascade::{SpecialId, Tile};
use crate::grid::{Colour, Direction, Pos};

/// Something that was hit, as a [`Mechanic`](crate::cascade::Mechanic) hears of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hit {
    /// Its cell. For a large blocker that is its first, unless each part has its own hit points.
    pub at: Pos,
    /// What it was before the hit.
    pub tile: Tile,
    /// The colour of the clear that hit it, or `None` for a blast or a hammer.
    pub by: Option<Colour>,
    /// Whether it has left the board.
    pub is_destroyed: bool,
    /// The clear or the blast that hit it.
    pub origin: Origin,
}

/// A match, a tapped group or a linked path, as a [`Mechanic`](crate::cascade::Mechanic) hears of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Clear<'a> {
    /// Its cells: a path in its own order, and the others in reading order.
    pub cells: &'a [Pos],
    /// Its colour.
    pub colour: Colour,
    /// The same as that of each of its hits.
    pub origin: Origin,
}

/// One clear or one blast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "cause")]
pub struct Origin {
    /// What it is.
    pub source: Source,
    /// Where it was fired, or where a clear makes its special.
    pub at: Pos,
    /// The number of its wave, from 1. Between waves it is that of the last, or 0.
    pub wave: u32,
    /// A number that nothing else in this move has. Later ones have higher numbers.
    pub number: u32,
}

/// What an [`Origin`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Source {
    /// A clear of this colour.
    Clear(Colour),
    /// The blasts of a special. Each homing one after the first is an origin of its own.
    Special(SpecialId),
    /// The blasts of a pair.
    Combo([SpecialId; 2]),
    /// A booster, or the tap or swap that sets a special off.
    Player,
    /// A reaction or a mechanic.
    Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::cascade) enum Happening {
    Hit {
        is_destroyed: bool,
    },
    Delivered,
    Clear,
    /// With the way that the tile went, if that was one step.
    Swapped(Option<Direction>),
    Made,
    Fired,
}

#[derive(Clone, Debug)]
pub(in crate::cascade) struct Signal {
    pub what: Happening,
    pub at: Pos,
    /// A clear has a plain tile of its colour.
    pub tile: Tile,
    /// The colour of what did it.
    pub by: Option<Colour>,
    pub origin: Origin,
    /// The part of the wave's swept cells that a line has still to go from here.
    pub onward: Range<u32>,
}

impl Signal {
    #[inline]
    pub fn as_hit(&self) -> Option<Hit> {
        let Self { what: Happening::Hit { is_destroyed }, at, tile, by, origin, .. } = *self else {
            return None;
        };
        Some(Hit { at, tile, by, is_destroyed, origin })
    }
}

/// Which signals anyone listens to.
#[derive(Clone, Copy)]
pub(in crate::cascade) struct Audience {
    pub hears_any: bool,
    pub hears_plain_tiles: bool,
    pub hears_clears: bool,
}

impl Edit<'_> {
    /// What hits from now on belongs to a new clear or blast.
    #[inline]
    pub(super) fn begin_origin(&mut self, source: Source, at: Pos) {
        self.origin = Origin { source, at, number: self.origin.number + 1, ..self.origin };
        if self.audience.hears_clears {
            self.wave.origins.push(self.wave.swept_cells.len() as u32);
        }
    }

    #[inline(never)]
    pub(super) fn signal(&mut self, what: Happening, at: Pos, tile: Tile, by: Option<Colour>) {
        let (origin, onward) = (self.origin, self.onward.clone());
        self.wave.signals.push(Signal { what, at, tile, by, origin, onward });
    }

    /// The next signal that nobody has heard.
    #[inline]
    pub(in crate::cascade) fn next_signal(&mut self) -> Option<Signal> {
        let signal = self.wave.signals.get(self.wave.heard)?.clone();
        self.wave.heard += 1;
        self.meter.add(cost::EDIT);
        self.focus = Some(signal.at);
        Some(signal)
    }

    /// The cells of a signal's clear or blast, or those that its line has still to go.
    pub(in crate::cascade) fn swept_by(&self, signal: &Signal) -> &[Pos] {
        let (cells, origins) = (&self.wave.swept_cells, &self.wave.origins);
        let later = (self.origin.number - signal.origin.number) as usize;
        let is_whole =
            signal.at == signal.origin.at || matches!(signal.origin.source, Source::Clear(_));
        let span = match origins.len().checked_sub(later + 1) {
            Some(index) if is_whole => {
                origins[index]..origins.get(index + 1).copied().unwrap_or(u32::MAX)
            }
            _ => signal.onward.clone(),
        };
        // A line is only recorded for as long as the wave's effort lasts.
        &cells[(span.start as usize).min(cells.len())..(span.end as usize).min(cells.len())]
    }
}

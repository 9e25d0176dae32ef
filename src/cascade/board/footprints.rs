//! The cells of large blockers.

use super::Board;
use crate::cascade::{Part, Tile, Wear};
use crate::event::Layer;
use crate::grid::{Direction, Pos};

/// The cells that one tile fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Extent {
    pub first: Pos,
    /// The first part, if it is large.
    pub part: Option<Part>,
    pub len: usize,
}

impl Extent {
    #[inline]
    pub const fn of_cell(at: Pos) -> Self {
        Self { first: at, part: None, len: 1 }
    }
}

impl Board {
    /// Each cell of what is in one layer of a cell, in the order of its [parts](Part::index). That
    /// is `at` alone unless it is a large blocker, and none if nothing is there.
    pub fn footprint(&self, layer: Layer, at: Pos) -> impl Iterator<Item = Pos> + Clone {
        self.get(layer, at).into_iter().flat_map(move |tile| self.cells_of(self.extent(tile, at)))
    }

    /// The cells that a tile of this level fills if it is at `at`.
    #[inline]
    pub(in crate::cascade) fn extent(&self, tile: Tile, at: Pos) -> Extent {
        let (Tile::Blocker(kind, state), Some(part)) = (tile, tile.part()) else {
            return Extent::of_cell(at);
        };
        let blockers = &self.blueprint.blockers;
        let offsets = blockers.offsets(part);
        let (own, has_tail) = (offsets[part.index()], blockers[kind].data.wear == Wear::Tail);
        Extent {
            first: at.offset(-own.x, -own.y),
            part: Some(Part { index: 0, ..part }),
            len: if has_tail { state.hit_points.into() } else { offsets.len() },
        }
    }

    #[inline]
    pub(in crate::cascade) fn cell_of(&self, extent: Extent, index: usize) -> Pos {
        let Some(part) = extent.part else { return extent.first };
        let offset = self.blueprint.blockers.offsets(part)[index];
        extent.first.offset(offset.x, offset.y)
    }

    #[inline]
    pub(in crate::cascade) fn cells_of(&self, extent: Extent) -> impl Iterator<Item = Pos> + Clone {
        (0..extent.len).map(move |index| self.cell_of(extent, index))
    }

    /// Whether no wall runs between two of its cells.
    pub(in crate::cascade) fn is_undivided(&self, extent: Extent) -> bool {
        let cells = self.cells_of(extent);
        let is_cut = |at: Pos| {
            let is_parted = |to| self.is_walled(at, to) && cells.clone().any(|cell| cell == to);
            is_parted(at + Direction::Right) || is_parted(at + Direction::Down)
        };
        extent.len == 1 || self.edges().is_empty() || !cells.clone().any(is_cut)
    }
}

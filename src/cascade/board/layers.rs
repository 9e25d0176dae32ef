//! Writing to the board's layers, and keeping what is derived from them in step.

use alloc::vec::Vec;

use super::planes::{Planes, flag, role};
use super::{Blueprint, Board, Strides, Tally, Terrain};
use crate::cascade::clock::Clock;
use crate::cascade::shared::Shared;
use crate::cascade::tables::{BlockerKind, HitKind};
use crate::cascade::{Level, Tile, Wear};
use crate::event::Layer;
use crate::game::{Edition, Score};
use crate::grid::{Colour, Grid, Pos};
use crate::pass::Role;

impl Board {
    /// A board with nothing on it.
    pub(in crate::cascade) fn new(
        blueprint: Blueprint,
        terrain: Terrain,
        level: &Level,
        edition: Edition,
    ) -> Self {
        let ground = &terrain.ground;
        let mut planes = Planes::new(ground.width(), ground.height());
        for (at, cell) in ground.enumerate() {
            let index = planes.index(at);
            planes.flags[index] = if cell.is_hole { flag::HOLE } else { flag::EMPTY };
        }
        let [plane_strides, tile_strides] = Strides::of(terrain.lanes, &planes, ground.width());
        let is_grazed_under = |kind: &BlockerKind| kind.layer < Layer::TILE && kind.flags != 0;
        let mut board = Self {
            tiles: ground.map(|_| None),
            flooring: Grid::default(),
            under: Grid::default(),
            over: Grid::default(),
            plane_strides,
            tile_strides,
            planes,
            fixed_cells: 0,
            flags_under: flag::BLOCKED * u8::from(blueprint.blockers.any(is_grazed_under)),
            tally: Tally::new(&blueprint),
            score: Score::default(),
            score_before: 0,
            moves_left: level.moves,
            clock: Clock::of(level),
            boosters: level.boosters,
            grants: level.grants,
            offers: level.offers,
            edition,
            is_won: false,
            ropes: Vec::new(),
            terrain: Shared::new(terrain),
            blueprint: Shared::new(blueprint),
        };
        board.tiles.positions().for_each(|at| board.refresh(at));
        board
    }

    /// The layer that `tile` belongs in.
    #[inline]
    pub(in crate::cascade) fn layer_of(&self, tile: Tile) -> Layer {
        match tile {
            Tile::Floor | Tile::Exit => Layer::FLOOR,
            Tile::Blocker(kind, _) => self.blueprint.blockers[kind].layer,
            _ => Layer::TILE,
        }
    }

    /// Writes one layer of a cell of the board, and returns what was there. It tells nobody.
    pub(in crate::cascade) fn put(
        &mut self,
        layer: Layer,
        at: Pos,
        tile: Option<Tile>,
    ) -> Option<Tile> {
        let cells = match layer {
            Layer::FLOORING => &mut self.flooring,
            Layer::UNDER => &mut self.under,
            Layer::COVER => &mut self.over,
            _ => return self.put_tile(at, tile),
        };
        if cells.is_empty() {
            *cells = self.tiles.map(|_| None);
        }
        let old = core::mem::replace(&mut cells[at], tile);
        self.recount(old, tile);
        self.refresh(at);
        old
    }

    /// [`put`](Self::put) in the tile layer.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(in crate::cascade) fn put_tile(&mut self, at: Pos, tile: Option<Tile>) -> Option<Tile> {
        let (old, index) = (core::mem::replace(&mut self.tiles[at], tile), self.planes.index(at));
        // Nearly always, a plain tile leaves a cell with nothing over it, or arrives in one.
        let planes = &mut self.planes;
        match (old, tile) {
            (Some(Tile::Plain(_)), None) if planes.has(index, flag::LOOSE) => {
                planes.colours[index] = 0;
                planes.flags[index] ^= flag::LOOSE | flag::SWAPS | flag::EMPTY;
            }
            (None, Some(Tile::Plain(colour))) if planes.has(index, flag::EMPTY) => {
                planes.colours[index] = Planes::code(Some(colour));
                planes.flags[index] ^= flag::LOOSE | flag::SWAPS | flag::EMPTY;
            }
            _ => {
                self.recount(old, tile);
                self.refresh(at);
            }
        }
        old
    }

    pub(in crate::cascade) fn swap_tiles(&mut self, a: Pos, b: Pos) {
        self.tiles.swap(a, b);
        self.refresh(a);
        self.refresh(b);
    }

    #[inline]
    fn recount(&mut self, old: Option<Tile>, new: Option<Tile>) {
        let has_parts = |kind| self.blueprint.blockers[kind].data.wear == Wear::Parts;
        self.tally.count(old, has_parts, u64::wrapping_sub);
        self.tally.count(new, has_parts, u64::wrapping_add);
    }

    /// Works out the summary of one cell again.
    fn refresh(&mut self, at: Pos) {
        let index = self.planes.index(at);
        if self.planes.has(index, flag::HOLE) {
            return;
        }
        let (tile, cover) = (self.tiles[at], self.get(Layer::COVER, at));
        let mut flags = match tile {
            None => flag::EMPTY,
            Some(Tile::Plain(_) | Tile::Item) => flag::LOOSE | flag::SWAPS,
            Some(Tile::Special(kind, _)) => {
                let is_eager = self.blueprint.script.eager_specials.contains(&kind);
                flag::LOOSE | flag::SWAPS | flag::SPECIAL | (flag::EAGER * u8::from(is_eager))
            }
            Some(Tile::Blocker(kind, _)) => self.blueprint.blockers[kind].flags,
            Some(_) => 0,
        } | self.flags_under;
        if let Some(Tile::Blocker(kind, _)) = cover {
            flags &= !(flag::EMPTY | flag::LOOSE | flag::SWAPS);
            flags |= self.blueprint.blockers[kind].flags;
        }
        let colour =
            tile.and_then(Tile::colour).filter(|&colour| self.yields(cover.or(tile), colour));
        let is_fixed = |flags| u32::from(role(flags) == Role::Fixed);
        self.fixed_cells = self.fixed_cells + is_fixed(flags) - is_fixed(self.planes.flags[index]);
        (self.planes.flags[index], self.planes.colours[index]) = (flags, Planes::code(colour));
    }

    /// Whether a clear of `colour` wears down what is on top in a cell. If it did not, a match
    /// through that cell would never go away.
    #[inline]
    fn yields(&self, top: Option<Tile>, colour: Colour) -> bool {
        let Some(Tile::Blocker(kind, state)) = top else { return true };
        state.hit_points > 0
            && self.blueprint.blockers[kind].is_vulnerable(state, HitKind::Clear(colour))
    }
}

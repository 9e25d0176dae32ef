//! The strategies, and the lists of work that they keep.
//!
//! Each lists work only for cells that it has taken, so no list outgrows the grid. Each clears its list before
//! use, because a predicate that panicked may have left work behind.

mod auto;
mod bitwise;
mod cells;
pub(super) mod groups;
mod one_word;
mod runs;
mod scanline;
mod tiles;

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::Strategy;
use super::canvas::Canvas;
use super::lattice::{Coord, Lattice};
use super::tile::SIDE;

type Stack = Vec<Coord>;

/// Cells that are taken, but whose neighbours are not yet looked at.
#[derive(Default)]
pub(super) struct Work {
    stack: Stack,
    pub queue: VecDeque<Coord>,
    spans: Vec<scanline::Span>,
    seeds: Vec<bitwise::Seeds>,
    tiles: tiles::Tiles,
}

impl Work {
    /// Makes room in the lists that `strategy` uses.
    pub fn reserve(&mut self, strategy: Strategy, width: usize, height: usize) {
        let cells = width * height;
        self.stack.clear();
        self.queue.clear();
        self.spans.clear();
        self.seeds.clear();
        // The worst case is far from the usual one, so a refusal is no reason to stop.
        let _ = match strategy {
            Strategy::Auto => auto::reserve(self, width, height),
            Strategy::Recursive | Strategy::Stack => self.stack.try_reserve_exact(cells),
            Strategy::Queue => self.queue.try_reserve_exact(cells),
            Strategy::Scanline => self.spans.try_reserve_exact(cells),
            Strategy::Bitwise => self.seeds.try_reserve_exact(bitwise::room_for(cells)),
            Strategy::Tiles => {
                self.tiles.reserve(width, height);
                // A narrow crop of the grid may hold no tile.
                self.stack.try_reserve_exact(cells.min(SIDE * width.max(height)))
            }
        };
    }

    /// Takes every open cell that is connected to `seed`.
    #[inline]
    pub fn search(
        &mut self,
        strategy: Strategy,
        canvas: &mut impl Canvas,
        lattice: Lattice,
        seed: Coord,
    ) {
        match strategy {
            Strategy::Auto => auto::search(canvas, lattice, seed, self),
            Strategy::Recursive => cells::by_calls(canvas, lattice, seed, &mut self.stack),
            Strategy::Stack => cells::by_stack(canvas, lattice, seed, &mut self.stack),
            Strategy::Queue => cells::by_queue(canvas, lattice, seed, &mut self.queue),
            Strategy::Scanline => scanline::search(canvas, lattice, seed, &mut self.spans),
            Strategy::Bitwise => bitwise::search(canvas, lattice, seed, &mut self.seeds),
            Strategy::Tiles if tiles::fit(lattice.width, lattice.height) => {
                tiles::search(canvas, lattice, seed, &mut self.tiles);
            }
            Strategy::Tiles => cells::by_stack(canvas, lattice, seed, &mut self.stack),
        }
    }
}

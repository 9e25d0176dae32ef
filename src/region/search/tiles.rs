//! A tile of 8×8 cells at a time.
//!
//! On a ragged region the other strategies guess a branch for every cell or short run, and guess
//! wrongly half the time. Here a tile is read once, into one word, when the region first reaches
//! it. The region grows within that word by shifts, as it does in [`one_word`](super::one_word).
//! Whatever arrives at the tile's border becomes a seed of the tile next to it.
//!
//! ```text
//! while a tile has seeds:
//!     read it, if this is its first turn
//!     grow the seeds through its open cells, and close what they reached
//!     give the cells across each border to that tile as seeds, unless they are known to be closed
//! take every cell that was open and is now closed
//! ```
//!
//! A tile may have several turns, since the region can leave it and come back. Tiles wait in a
//! queue, so the seeds from several neighbours gather and share a turn. The canvas is written only
//! at the end, and once for each tile.

use alloc::vec;
use alloc::vec::Vec;

use super::{Canvas, Coord, Lattice};
use crate::region::bits::grow;
use crate::region::tile::{self, BOTTOM_ROW, LEFT_COLUMN, RIGHT_COLUMN, SIDE, TOP_ROW};

/// The fields of an entry in the table. It is an array so that it can come from zeroed memory.
const CLOSED: usize = 0;
const SEEDS: usize = 1;

/// How far a shift moves a column or a row from one side of a tile to the other.
const ACROSS: usize = SIDE * (SIDE - 1);
const DOWN: usize = SIDE - 1;

#[derive(Default)]
pub(super) struct Tiles {
    /// For each tile, the cells known to be closed, which are none until it is read, and its seeds.
    /// A margin at each end gives every tile eight neighbours.
    table: Vec<[u64; 2]>,
    /// The tiles in a row of the table.
    columns: usize,
    waiting: Waiting,
    /// Each tile that has been read, and the cells that were open then.
    read: Vec<(Coord, u64)>,
    /// The table is not blank, because a search is under way or its predicate has panicked.
    is_in_use: bool,
}

/// Whether the grid holds a whole tile.
#[inline]
pub(super) fn fit(width: usize, height: usize) -> bool {
    width.min(height) >= SIDE
}

#[inline(never)]
pub(super) fn search(canvas: &mut impl Canvas, lattice: Lattice, seed: Coord, tiles: &mut Tiles) {
    if canvas.is_open(lattice.index(seed)) {
        tiles.start(lattice.width, lattice.height);
        let (at, cell) = locate(seed);
        tiles.waiting.offer(&mut tiles.table[entry(at, tiles.columns)], at, cell);
        finish(canvas, lattice, tiles);
    }
}

/// The tile of a cell, and the cell's bit in it.
#[inline(always)]
fn locate(cell: Coord) -> (Coord, u64) {
    (Coord::new(cell.x() / SIDE, cell.y() / SIDE), tile::cell(cell.x() % SIDE, cell.y() % SIDE))
}

/// Takes everything that the seeds reach.
#[inline]
fn finish(canvas: &mut impl Canvas, lattice: Lattice, tiles: &mut Tiles) {
    tiles.is_in_use = true;
    let read = |at| {
        let window = Window::onto(at, lattice);
        window.to_tile(canvas.open_tile(window.start, lattice.stride))
    };
    if lattice.has_diagonals() {
        tiles.flood::<true>(lattice, read);
    } else {
        tiles.flood::<false>(lattice, read);
    }
    for &(at, open) in &tiles.read {
        let taken = open & core::mem::take(&mut tiles.table[entry(at, tiles.columns)][CLOSED]);
        if taken != 0 {
            let window = Window::onto(at, lattice);
            canvas.take_tile(window.start, lattice.stride, taken << window.shift);
        }
    }
    tiles.is_in_use = false;
}

/// The 8×8 cells through which a tile is read and written. Where the tile would hang over the
/// grid's edge, its window is moved back inside.
struct Window {
    start: usize,
    /// Where the tile's first cell is in the window.
    shift: usize,
}

impl Window {
    #[inline(always)]
    fn onto(tile: Coord, lattice: Lattice) -> Self {
        let (x, y) = (tile.x() * SIDE, tile.y() * SIDE);
        let (left, top) = (x.min(lattice.width - SIDE), y.min(lattice.height - SIDE));
        Self { start: top * lattice.stride + left, shift: SIDE * (x - left) + y - top }
    }

    #[inline(always)]
    fn to_tile(&self, cells: u64) -> u64 {
        cells >> self.shift & (TOP_ROW * (LEFT_COLUMN >> (self.shift % SIDE)))
    }
}

impl Tiles {
    pub fn reserve(&mut self, width: usize, height: usize) {
        if fit(width, height) {
            self.start(width, height);
        }
    }

    /// Makes room for a grid, with no seeds yet. Zeroed memory costs nothing until it is touched.
    fn start(&mut self, width: usize, height: usize) {
        self.columns = width.div_ceil(SIDE);
        let count = self.columns * height.div_ceil(SIDE);
        let entries = count + 2 * (self.columns + 1);
        self.read.clear();
        if self.table.len() < entries {
            self.table = vec![[0; 2]; entries];
            self.waiting.ring = vec![[0; 2]; entries.next_power_of_two()];
            self.read.reserve_exact(entries);
        } else if self.is_in_use {
            self.table.fill([0; 2]);
        }
        (self.waiting.front, self.waiting.back, self.is_in_use) = (0, 0, false);
    }

    #[inline(always)]
    fn flood<const DIAGONALS: bool>(&mut self, lattice: Lattice, read: impl Fn(Coord) -> u64) {
        let (columns, rows) = (self.columns, lattice.height.div_ceil(SIDE));
        let table = &mut self.table[..];
        let rows_where = |even: bool, odd: bool| {
            TOP_ROW * (u64::from(even) * 0b0101_0101 + u64::from(odd) * 0b1010_1010)
        };
        let (even, odd) = (lattice.reach(0), lattice.reach(1));
        let (reach_left, reach_right) =
            (rows_where(even.left, odd.left), rows_where(even.right, odd.right));
        let up_and_down = |cells: u64| (cells & !TOP_ROW) >> 1 | (cells & !BOTTOM_ROW) << 1;
        // What cells touch in the rows above and below them, before it is moved there.
        let shadow = |cells: u64| match DIAGONALS {
            true => cells | (cells & reach_left) >> SIDE | (cells & reach_right) << SIDE,
            false => cells,
        };

        while let Some(at) = self.waiting.next() {
            let here = entry(at, columns);
            let [mut closed, seeds] = table[here];
            if closed == 0 {
                closed = !read(at);
                self.read.push((at, !closed));
            }
            let region = match closed {
                0 => u64::MAX,
                _ => grow(seeds & !closed, !closed, |cells| {
                    cells >> SIDE | cells << SIDE | up_and_down(shadow(cells))
                }),
            };
            table[here] = [closed | region, 0];

            let (x, y) = (at.x(), at.y());
            let only_if = |is_inside: bool, cells: u64| if is_inside { cells } else { 0 };
            let left = only_if(x > 0, (region & LEFT_COLUMN) << ACROSS);
            let right = only_if(x + 1 < columns, (region & RIGHT_COLUMN) >> ACROSS);
            let above = |cells: u64| only_if(y > 0, (cells & TOP_ROW) << DOWN);
            let below = |cells: u64| only_if(y + 1 < rows, (cells & BOTTOM_ROW) >> DOWN);
            let mut offer = |dx: isize, dy: isize, seeds: u64| {
                let there = here.wrapping_add_signed(dy * columns as isize + dx);
                let at = Coord::new(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
                self.waiting.offer(&mut table[there], at, seeds);
            };
            offer(0, -1, above(shadow(region)));
            if DIAGONALS {
                let (slant_left, slant_right) = (left & reach_left, right & reach_right);
                offer(-1, 0, left | up_and_down(slant_left));
                offer(1, 0, right | up_and_down(slant_right));
                offer(-1, -1, above(slant_left));
                offer(1, -1, above(slant_right));
                offer(-1, 1, below(slant_left));
                offer(1, 1, below(slant_right));
            } else {
                offer(-1, 0, left);
                offer(1, 0, right);
            }
            offer(0, 1, below(shadow(region)));
        }
    }
}

/// Where a tile is in the table.
#[inline(always)]
fn entry(tile: Coord, columns: usize) -> usize {
    (tile.y() + 1) * columns + tile.x() + 1
}

/// The column and row of each tile that has seeds, in a ring whose length is a power of two.
#[derive(Default)]
struct Waiting {
    ring: Vec<[u32; 2]>,
    front: usize,
    back: usize,
}

impl Waiting {
    /// Gives seeds to a tile. It always joins the queue and seldom stays, since a branch would be a
    /// coin toss.
    #[inline(always)]
    fn offer(&mut self, entry: &mut [u64; 2], tile: Coord, seeds: u64) {
        let (earlier, fresh) = (entry[SEEDS], seeds & !entry[CLOSED]);
        entry[SEEDS] = earlier | fresh;
        let place = self.back & (self.ring.len() - 1);
        self.ring[place] = [tile.x() as u32, tile.y() as u32];
        self.back += usize::from((earlier == 0) & (fresh != 0));
    }

    #[inline(always)]
    fn next(&mut self) -> Option<Coord> {
        (self.front != self.back).then(|| {
            let [x, y] = self.ring[self.front & (self.ring.len() - 1)];
            self.front += 1;
            Coord::new(x as usize, y as usize)
        })
    }
}

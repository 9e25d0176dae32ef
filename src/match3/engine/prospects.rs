//! A sieve that spares most pairs of neighbours the full test of a swap.
//!
//! Each colour's tiles are the bits of a word, in reading order. A spare bit after each row keeps
//! lines from wrapping round.

use super::Board;
use crate::grid::{Colour, Direction, Pos};
use crate::match3::Tile;

/// The cells that may be worth swapping with the one to their right, and with the one below.
#[derive(Clone, Copy)]
pub(super) struct Prospects {
    stride: usize,
    right: u128,
    down: u128,
}

impl Prospects {
    /// `None` for a board too large for a word.
    pub fn of(board: &Board) -> Option<Self> {
        let stride = board.tiles.width() + 1;
        if stride * board.tiles.height().max(1) >= u128::BITS as usize {
            return None;
        }
        let (mut colours, mut specials) = ([0_u128; Colour::COUNT as usize], 0);
        for (y, row) in board.tiles.rows().enumerate() {
            let mut bit = 1 << (y * stride);
            for tile in row {
                if let Some(colour) = tile.and_then(Tile::colour) {
                    colours[colour.index()] |= bit;
                }
                if let Some(Tile::Special(..)) = tile {
                    specials |= bit;
                }
                bit <<= 1;
            }
        }
        let mut found =
            Self { stride, right: specials | specials >> 1, down: specials | specials >> stride };
        for tiles in colours.into_iter().filter(|&tiles| tiles != 0) {
            found.add_colour(tiles, board.squares);
        }
        Some(found)
    }

    #[inline]
    fn add_colour(&mut self, tiles: u128, counts_squares: bool) {
        let stride = self.stride;
        // The cells that have one of the tiles on that side, and those that have two in a line.
        let (left, right, up, down) = (tiles << 1, tiles >> 1, tiles << stride, tiles >> stride);
        let (two_left, two_right) = (left & left << 1, right & right >> 1);
        let (two_up, two_down) = (up & up << stride, down & down >> stride);
        let in_corner = if counts_squares { (left | right) & (up | down) } else { 0 };
        let in_row = two_left | two_right | left & right | in_corner;
        let in_column = two_up | two_down | up & down | in_corner;
        // The tile that moves in comes from one side, which then cannot be part of the line.
        self.right |= (left & (two_right | in_column)) >> 1 | right & (two_left | in_column);
        self.down |= (up & (two_down | in_row)) >> stride | down & (two_up | in_row);
    }

    /// `way` is right or down.
    #[inline]
    pub fn contains(&self, at: Pos, way: Direction) -> bool {
        let cells = if way == Direction::Right { self.right } else { self.down };
        cells >> (at.y as usize * self.stride + at.x as usize) & 1 == 1
    }
}

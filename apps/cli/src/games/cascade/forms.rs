//! The forms of tile that only the level games have, at any size.

use ratatui::style::Color;

use crate::tui::brush::spots;
use crate::tui::look::crate_piece;
use crate::tui::viewport::Scales;
use crate::tui::{Brush, Look};

/// The sizes of a cell at which the ground still shows beside its tile.
pub const WIDE_SQUARES: Scales = &[[8, 4], [6, 3], [4, 2], [4, 1]];

/// A block with the character of its sides all round its symbol.
pub fn patterned(brush: &mut Brush, look: Look) {
    let size @ [width, height] = brush.view.tile_size();
    brush.fill(size, look.shade);
    brush.write([width, (height + 1) / 2], brush.pen(), |_, _| Some(look.sides[0]));
    brush.mark(0, look.symbol, brush.pen());
}

/// One cell of a crate that fills 2×2. Its symbol, unless a space, is next to their centre.
pub fn quarter<const IS_RIGHT: bool, const IS_LOW: bool>(brush: &mut Brush, look: Look) {
    let (cell, tile, pen) = (brush.view.scale, brush.view.tile_size(), brush.pen());
    // It fills the gaps to the other quarters, and leaves those to its neighbours.
    let width = if IS_RIGHT { tile[0] } else { cell[0] };
    let [left, top] = [i32::from(IS_RIGHT) * cell[0], i32::from(IS_LOW) * cell[1]];
    let size = [cell[0] + tile[0], 2 * cell[1]];
    brush.snap_to_row();
    brush.fill([width, cell[1] * 2], look.shade);
    brush.write([width, cell[1]], pen, |x, y| Some(crate_piece([left + x, top + y], size, ' ')));
    let inner = if IS_RIGHT { 0 } else { width - 1 };
    brush.write([width, 1], pen, |x, _| (x == inner && look.symbol != ' ').then_some(look.symbol));
}

/// A background for the whole cell. The symbol is at its right, clear of a block.
pub fn ground(brush: &mut Brush, look: Look) {
    let [width, rows] = brush.view.scale;
    brush.fill([width, rows * 2], look.shade);
    brush.write([width, rows], brush.pen(), |x, _| (x == width - 1).then_some(look.symbol));
}

/// Ground with the symbol in the top row only, so that the symbol of other ground shows below it.
pub fn film(brush: &mut Brush, look: Look) {
    let size @ [width, _] = brush.view.scale;
    for (x, y) in spots(size) {
        brush.cell(x, y).map(|cell| cell.set_bg(Color::Indexed(look.shade)));
    }
    brush.write([width, 1], brush.pen(), |x, _| (x == width - 1).then_some(look.symbol));
}

/// Only the two sides, so that the tile below shows between them.
pub fn cover(brush: &mut Brush, look: Look) {
    let size @ [width, height] = brush.view.tile_size();
    let is_side = |x| x == 0 || (x == width - 1 && width > 2);
    brush.paint(size, look.shade, |x, _| is_side(x));
    let side = |x, _| is_side(x).then_some(look.sides[usize::from(x > 0)]);
    brush.write([width, (height + 1) / 2], brush.pen(), side);
}

//! The forms of tile that only the level games have, at any size.

use ratatui::style::Color;

use crate::tui::brush::spots;
use crate::tui::look::label;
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

/// One cell of a tile that has any shape, with a double rim round the whole.
pub fn slab(brush: &mut Brush, look: Look) {
    let ([columns, rows], [width, _]) = (brush.view.scale, brush.view.tile_size());
    // It fills the gaps to its own cells, and leaves those to its neighbours.
    let is_in = |x: i32, y: i32| {
        let [left, own, right] = look.joins[usize::from(y >= 0) + usize::from(y >= rows)];
        match x {
            ..0 => left && own,
            _ if x < width => own,
            _ if x < columns => own && right,
            _ => right,
        }
    };
    brush.snap_to_row();
    brush.paint([columns, rows * 2], look.shade, |x, _| is_in(x, 0));
    let piece = |x, y| is_in(x, y).then(|| rim(|dx, dy| !is_in(x + dx, y + dy)));
    brush.write([columns, rows], brush.pen(), piece);
    label(brush, look);
}

/// The piece of a rim for a character, given which of those around it are outside.
fn rim(is_out: impl Fn(i32, i32) -> bool) -> char {
    match [is_out(0, -1), is_out(0, 1), is_out(-1, 0), is_out(1, 0)] {
        [true, true, true, _] => '[',
        [true, true, _, true] => ']',
        [true, _, true, _] => '╔',
        [true, _, _, true] => '╗',
        [_, true, true, _] => '╚',
        [_, true, _, true] => '╝',
        [true, ..] | [_, true, ..] => '═',
        [_, _, true, _] | [.., true] => '║',
        _ if is_out(1, 1) => '╔',
        _ if is_out(-1, 1) => '╗',
        _ if is_out(1, -1) => '╚',
        _ if is_out(-1, -1) => '╝',
        _ => ' ',
    }
}

/// A background for the whole cell. The symbol is at its right, clear of a block.
pub fn ground(brush: &mut Brush, look: Look) {
    let [width, rows] = brush.view.scale;
    brush.fill([width, rows * 2], look.shade);
    brush.write([width, rows], brush.pen(), |x, _| (x == width - 1).then_some(look.symbol));
}

/// Ground with the symbol in the top row only, so that the symbol of other ground shows below it.
pub fn film(brush: &mut Brush, look: Look) {
    tint(brush, look, 0);
}

/// The same with the symbol in the bottom row, where a film over it leaves it to be seen.
pub fn flooring(brush: &mut Brush, look: Look) {
    tint(brush, look, brush.view.scale[1] - 1);
}

fn tint(brush: &mut Brush, look: Look, row: i32) {
    let size @ [width, _] = brush.view.scale;
    for (x, y) in spots(size) {
        brush.cell(x, y).map(|cell| cell.set_bg(Color::Indexed(look.shade)));
    }
    brush.write(size, brush.pen(), |x, y| ([x, y] == [width - 1, row]).then_some(look.symbol));
}

/// Only the two sides, so that the tile below shows between them.
pub fn cover(brush: &mut Brush, look: Look) {
    let size @ [width, height] = brush.view.tile_size();
    let is_side = |x| x == 0 || (x == width - 1 && width > 2);
    brush.paint(size, look.shade, |x, _| is_side(x));
    let side = |x, _| is_side(x).then_some(look.sides[usize::from(x > 0)]);
    brush.write([width, (height + 1) / 2], brush.pen(), side);
}

/// A cover through which nothing shows, not even in the gaps around its tile.
pub fn veil(brush: &mut Brush, look: Look) {
    let size @ [width, rows] = brush.view.scale;
    brush.snap_to_row();
    brush.fill([width, rows * 2], look.shade);
    brush.write(size, brush.pen(), |_, _| Some('░'));
    label(brush, look);
}

//! Each form of tile, at any size.

use super::canvas::{Canvas, Pen};
use super::look::{BLACK, Form, GOLD, Look, Shade};
use super::viewport::Viewport;

const MORTAR: Shade = 235;

/// Draws a tile at `at`, in columns and rows of the board. A lit one takes the shade of its light,
/// or is reversed if there is no colour.
pub fn draw(canvas: &mut Canvas, view: Viewport, at: [f32; 2], look: Look, light: Option<Shade>) {
    let pen = Pen::PLAIN.ink(BLACK).reversed(light.is_some() && !canvas.has_colour);
    let (symbol, shade) = (look.symbol, light.unwrap_or(look.shade));
    let (has_colour, cell, tile) = (canvas.has_colour, view.scale(), view.tile_size());
    let (whole, tile_rows) = ([cell[0], cell[1] * 2], (tile[1] + 1) / 2);
    let mut brush = Brush { canvas, view, corner: view.place(at) };
    match look.form {
        Form::Block | Form::Ball => {
            let is_round = look.form == Form::Ball;
            if is_round && has_colour && tile[1] == 3 {
                // Whole pixels off the corners would leave a cross, so quarter characters do it.
                brush.snap_to_row();
                brush.paint(tile, |x, _| (!is_end(x, tile[0])).then_some(shade));
                let size = [tile[0], tile_rows];
                brush.write(size, Pen::PLAIN.ink(shade), |x, y| {
                    corner([x, y], size, ['▟', '▙', '▝', '▘'])
                });
            } else {
                let is_cut =
                    |x, y| is_round && tile[1] > 3 && is_end(x, tile[0]) && is_end(y, tile[1]);
                brush.paint(tile, |x, y| (!is_cut(x, y)).then_some(shade));
            }
            if pen.is_reversed {
                brush.write([tile[0], tile[1] / 2], pen, |_, _| Some(' '));
            }
            if is_round && tile[0] > 2 && (tile[1] == 2 || !has_colour) {
                view.draw_mark(canvas, at, -1, '(', pen);
                view.draw_mark(canvas, at, 1, ')', pen);
            }
            view.draw_mark(canvas, at, 0, symbol, pen);
        }
        Form::Patterned(pattern) => {
            brush.paint(tile, |_, _| Some(shade));
            brush.write([tile[0], tile_rows], pen, |_, _| Some(pattern));
            view.draw_mark(canvas, at, 0, symbol, pen);
        }
        Form::Flanked(left, right) => {
            brush.paint(tile, |_, _| Some(shade));
            for (shift, symbol) in [(-1, left), (0, symbol), (1, right)] {
                view.draw_mark(canvas, at, shift, symbol, pen);
            }
        }
        Form::Crate => {
            brush.snap_to_row();
            brush.paint(whole, |_, _| Some(shade));
            brush.write(cell, pen, |x, y| Some(crate_piece([x, y], cell, symbol)));
        }
        Form::Quarter { is_right, is_low } => {
            // It fills the gaps to the other quarters, and leaves those to its neighbours.
            let width = if is_right { tile[0] } else { cell[0] };
            let [left, top] = [i32::from(is_right) * cell[0], i32::from(is_low) * cell[1]];
            let size = [cell[0] + tile[0], 2 * cell[1]];
            brush.snap_to_row();
            brush.paint([width, whole[1]], |_, _| Some(shade));
            brush.write([width, cell[1]], pen, |x, y| {
                Some(crate_piece([left + x, top + y], size, ' '))
            });
            let inner = if is_right { 0 } else { width - 1 };
            brush.write([width, 1], pen, |x, _| (x == inner && symbol != ' ').then_some(symbol));
        }
        Form::Ground => {
            brush.paint(whole, |_, _| Some(shade));
            brush.write(cell, pen, |x, _| (x == cell[0] - 1).then_some(symbol));
        }
        Form::Film => {
            brush.tint(cell, shade);
            brush.write(cell, pen, |x, y| (x == cell[0] - 1 && y == 0).then_some(symbol));
        }
        Form::Target => {
            brush.paint(whole, |_, _| Some(shade));
            brush.write(cell, Pen::BOLD.ink(GOLD), |x, y| match cell[1] {
                1 => Some(symbol),
                _ => corner([x, y], cell, ['╭', '╮', '╰', '╯']),
            });
        }
        Form::Bricks if has_colour => {
            brush.snap_to_row();
            brush.paint(whole, |_, _| Some(shade));
            let is_joint = |x, y| x == (y & 1) * cell[0] / 2;
            let course =
                |x, y| Some(if is_joint(x, y) { '▏' } else { '▁' }).filter(|_| cell[1] > 1);
            brush.write(cell, Pen::PLAIN.ink(MORTAR), course);
        }
        Form::Bricks => brush.write(cell, pen, |_, _| Some(symbol)),
        Form::Cover | Form::Clamp(_) => {
            let left = if let Form::Clamp(left) = look.form { left } else { symbol };
            let side = |x| if x == 0 { left } else { symbol };
            let is_side = |x| x == 0 || (x == tile[0] - 1 && tile[0] > 2);
            brush.paint(tile, |x, _| is_side(x).then_some(shade));
            brush.write([tile[0], tile_rows], pen, |x, _| is_side(x).then(|| side(x)));
        }
        Form::Figure(pictures) => {
            let size = |picture: &[&str]| [picture[0].chars().count() as i32, picture.len() as i32];
            let fits = |picture: &&&[&str]| (0..2).all(|axis| size(picture)[axis] <= cell[axis]);
            let pen = Pen { is_bold: true, ..pen.ink(shade) };
            let Some(picture) = pictures.iter().find(fits) else {
                return view.draw_mark(canvas, at, 0, symbol, pen);
            };
            let [width, height] = size(picture);
            brush.corner[0] += (cell[0] - width) / 2;
            brush.corner[1] += (cell[1] - height) / 2 * 2;
            brush.write([width, height], pen, |x, y| {
                picture[y as usize].chars().nth(x as usize).filter(|&piece| piece != ' ')
            });
        }
    }
}

fn is_end(at: i32, length: i32) -> bool {
    at == 0 || at == length - 1
}

/// One of four `pieces` in reading order, if this is a corner.
fn corner([x, y]: [i32; 2], [width, height]: [i32; 2], pieces: [char; 4]) -> Option<char> {
    (is_end(x, width) && is_end(y, height))
        .then(|| pieces[usize::from(x > 0) + 2 * usize::from(y > 0)])
}

/// The rim gives way to the symbol where a crate is too small to have an inside.
fn crate_piece([x, y]: [i32; 2], [width, height]: [i32; 2], symbol: char) -> char {
    // A digit is written once, or it would read as a longer number.
    let is_middle = [x, y] == [(width - 1) / 2, (height - 1) / 2];
    let symbol = if symbol.is_ascii_digit() && !is_middle { ' ' } else { symbol };
    let is_plain = symbol == ' ';
    match (is_end(x, width), is_end(y, height)) {
        (true, _) if height == 1 && (width > 2 || is_plain) => ['[', ']'][usize::from(x > 0)],
        _ if height == 1 => symbol,
        (false, true) if height > 2 || is_plain => '═',
        (true, _) => corner([x, y], [width, height], ['╔', '╗', '╚', '╝']).unwrap_or('║'),
        (false, _) => symbol,
    }
}

/// Draws from the top left corner of one tile, and only inside the viewport.
struct Brush<'a> {
    canvas: &'a mut Canvas,
    view: Viewport,
    /// A column and a half-row.
    corner: [i32; 2],
}

impl Brush<'_> {
    /// Symbols cannot move by half a row, so neither may the pixels behind them.
    fn snap_to_row(&mut self) {
        self.corner[1] &= !1;
    }

    fn paint(&mut self, [columns, half_rows]: [i32; 2], shade: impl Fn(i32, i32) -> Option<Shade>) {
        for (x, y) in (0..half_rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let (column, half_row) = (self.corner[0] + x, self.corner[1] + y);
            if let Some(shade) = shade(x, y).filter(|_| self.view.covers(column, half_row >> 1)) {
                self.canvas.pixel(column, half_row, shade);
            }
        }
    }

    fn tint(&mut self, [columns, rows]: [i32; 2], shade: Shade) {
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let (column, row) = (self.corner[0] + x, (self.corner[1] >> 1) + y);
            if self.view.covers(column, row) {
                self.canvas.tint(column, row, shade);
            }
        }
    }

    fn write(
        &mut self,
        [columns, rows]: [i32; 2],
        pen: Pen,
        symbol: impl Fn(i32, i32) -> Option<char>,
    ) {
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let (column, row) = (self.corner[0] + x, (self.corner[1] >> 1) + y);
            if let Some(symbol) = symbol(x, y).filter(|_| self.view.covers(column, row)) {
                self.canvas.symbol(column, row, symbol, pen);
            }
        }
    }
}

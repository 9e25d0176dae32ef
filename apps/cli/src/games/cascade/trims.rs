//! What is drawn in the gaps between cells.

use ratatui::style::{Color, Stylize};
use tilefall::{Direction, Pos};

use crate::tui::Brush;
use crate::tui::look::{Shade, ink};

/// Something on one side of a cell. It needs cells of at least two rows.
#[derive(Clone, Copy, Debug)]
pub struct Trim {
    pub at: Pos,
    pub side: Direction,
    pub shape: TrimForm,
    pub shade: Shade,
}

#[derive(Clone, Copy, Debug)]
pub enum TrimForm {
    /// A line along the whole side.
    Bar,
    /// A line that lets the ground's symbol show through, at the top right of a cell.
    OpenBar,
    /// A symbol. Above or below a cell, it is this many columns from the middle.
    Badge(char, i32),
    /// A symbol in the bottom right corner of the cell, whatever the side, unless another is there.
    Speck(char),
}

impl Trim {
    pub fn draw(self, brush: &mut Brush) {
        let (view, pen, paper) = (brush.view, ink(self.shade), Color::Indexed(self.shade));
        if brush.at(view.centre(self.at)).cell(0, 0).is_none() {
            return;
        }
        // A tile leaves its last column and half-row free. Those before it are its neighbours'.
        let [width, height] = view.scale;
        let (is_upright, [x, y]) = match self.side {
            Direction::Left => (true, [-1, 0]),
            Direction::Right => (true, [width - 1, 0]),
            Direction::Up => (false, [0, -1]),
            Direction::Down => (false, [0, height - 1]),
        };
        let [x, y] = match self.shape {
            TrimForm::Speck(_) => [width - 1, height - 1],
            TrimForm::Badge(..) if is_upright => [x, y + height / 2],
            TrimForm::Badge(_, shift) => [view.tile_size()[0] / 2 + shift, y],
            _ => [x, y],
        };
        brush.corner = [brush.corner[0] + x, brush.corner[1] + 2 * y];
        // At the left and the top of the board, the gap is on the frame.
        brush.view.area = brush.buffer.area;
        match self.shape {
            TrimForm::Speck(symbol) => {
                let is_free = brush.cell(0, 0).is_some_and(|cell| " .▀▄".contains(cell.symbol()));
                brush.write([1, 1], pen, |_, _| is_free.then_some(symbol));
            }
            TrimForm::Badge(symbol, _) => {
                brush.fill([1, 2], self.shade);
                brush.is_lit = true;
                brush.write([1, 1], brush.pen().bold(), |_, _| Some(symbol));
            }
            shape if is_upright => {
                brush.cell(0, 0).map(|cell| cell.set_bg(paper));
                let first = i32::from(matches!(shape, TrimForm::OpenBar));
                brush.write([1, height], pen, |_, y| (y >= first).then_some('█'));
            }
            _ if brush.has_colour => {
                // The corner joins this bar to the next, unless a symbol is there.
                let is_free = brush.cell(width - 1, 0).is_some_and(|cell| cell.symbol() == " ");
                brush.paint([width - i32::from(!is_free), 2], self.shade, |_, y| y == 1);
            }
            _ => brush.write([width - 1, 1], pen, |_, _| Some('▄')),
        }
        brush.view.area = view.area;
    }
}

//! What is drawn in the gaps between cells.

use tilefall::{Direction, Pos};

use super::canvas::{Canvas, Pen};
use super::look::{BLACK, Shade};
use super::viewport::Viewport;

/// Something on one side of a cell. It needs cells of at least two rows.
#[derive(Clone, Copy, Debug)]
pub struct Trim {
    pub at: Pos,
    pub side: Direction,
    pub shape: Shape,
    pub shade: Shade,
}

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// A line along the whole side.
    Bar,
    /// A line that lets the ground's symbol show through, at the top right of a cell.
    OpenBar,
    /// A symbol. Above or below a cell, it is this many columns from the middle.
    Badge(char, i32),
}

impl Trim {
    pub fn draw(self, canvas: &mut Canvas, view: Viewport) {
        let at = view.layout().centre(self.at).to_cells();
        let ([left, top], [width, height]) = (view.place(at), view.scale());
        let (top, [middle, _]) = (top >> 1, view.middle(at));
        if !view.covers(left, top) {
            return;
        }
        // A tile leaves its last column and half-row free. Those before it are its neighbours'.
        let (is_upright, [column, row]) = match self.side {
            Direction::Left => (true, [left - 1, top]),
            Direction::Right => (true, [left + width - 1, top]),
            Direction::Up => (false, [left, top - 1]),
            Direction::Down => (false, [left, top + height - 1]),
        };
        let pen = Pen::PLAIN.ink(self.shade);
        match self.shape {
            Shape::Badge(symbol, shift) => {
                let [column, row] =
                    if is_upright { [column, row + height / 2] } else { [middle + shift, row] };
                canvas.tint(column, row, self.shade);
                canvas.symbol(
                    column,
                    row,
                    symbol,
                    Pen::BOLD.ink(BLACK).reversed(!canvas.has_colour),
                );
            }
            shape if is_upright => {
                canvas.tint(column, row, self.shade);
                let first = row + i32::from(matches!(shape, Shape::OpenBar));
                (first..row + height).for_each(|row| canvas.symbol(column, row, '█', pen));
            }
            _ => {
                (column..column + width - 1).for_each(|column| canvas.symbol(column, row, '▄', pen))
            }
        }
        if let (Shape::Bar | Shape::OpenBar, false) = (self.shape, is_upright) {
            // The corner joins this bar to the next, and may belong to an upright one.
            canvas.underlay(column + width - 1, row, self.shade);
        }
    }
}

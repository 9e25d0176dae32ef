//! What a viewport draws by itself: its frame, the cursor, and single symbols.

use super::super::canvas::{Canvas, Pen};
use super::super::look::GREY;
use super::Viewport;

impl Viewport {
    /// Repeats a symbol across the frame, through the middle of row `y` of the board.
    pub fn draw_line(self, canvas: &mut Canvas, y: i32, symbol: char, pen: Pen) {
        let [_, row] = self.middle([0.0, y as f32]);
        for column in (0..canvas.columns).filter(|&column| self.covers(column, row)) {
            canvas.symbol(column, row, symbol, pen);
        }
    }

    /// Writes a symbol `shift` columns from the middle of a tile at `at`.
    pub fn draw_mark(self, canvas: &mut Canvas, at: [f32; 2], shift: i32, symbol: char, pen: Pen) {
        let [column, row] = self.middle(at);
        if self.covers(column + shift, row) {
            canvas.symbol(column + shift, row, symbol, pen);
        }
    }

    /// Puts brackets round the symbol in a cell, or an arrow before it if there is no more room.
    pub fn draw_cursor(self, canvas: &mut Canvas, at: [f32; 2], pen: Pen) {
        if self.scale[0] > 2 {
            self.draw_mark(canvas, at, -1, '[', pen);
            self.draw_mark(canvas, at, 1, ']', pen);
        } else {
            self.draw_mark(canvas, at, -1, '>', pen.reversed(!pen.is_reversed));
        }
    }

    /// Draws the frame, with an arrow on each side past which the board goes on.
    pub fn draw_frame(self, canvas: &mut Canvas) {
        let ([left, top], [width, height]) = (self.corner, self.size());
        let (right, bottom) = (left + width, top + height);
        let pen = Pen::PLAIN.ink(GREY);
        let edge = "─".repeat(width as usize);
        canvas.text(left - 1, top - 1, &format!("╭{edge}╮"), pen);
        canvas.text(left - 1, bottom, &format!("╰{edge}╯"), pen);
        for row in top..bottom {
            canvas.symbol(left - 1, row, '│', pen);
            canvas.symbol(right, row, '│', pen);
        }
        let (column, row) = (left + width / 2, top + height / 2);
        let arrows = [
            (self.first[0] > 0, left - 1, row, '←'),
            (self.first[1] > 0, column, top - 1, '↑'),
            (self.first[0] + self.shown[0] < self.board[0], right, row, '→'),
            (self.first[1] + self.shown[1] < self.board[1], column, bottom, '↓'),
        ];
        for (_, column, row, arrow) in arrows.into_iter().filter(|arrow| arrow.0) {
            canvas.symbol(column, row, arrow, Pen::BOLD.reversed(true));
        }
    }
}

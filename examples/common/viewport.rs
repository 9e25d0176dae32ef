//! Where the board is on the screen, how large its tiles are, and which part of it shows.

use tilefall::Pos;
use tilefall::event::Layout;

use super::canvas::{Canvas, Pen};
use super::look::{BLACK, GREY, Look, WHITE};

/// Columns and rows of characters for a cell. The first at which the whole board fits is used;
/// at the last, the board scrolls.
const SCALES: [[i32; 2]; 5] = [[8, 4], [6, 3], [4, 2], [3, 1], [2, 1]];
/// The rows of text above the board, and below it, each with one of the frame.
pub const MARGIN: i32 = 3;

/// A window on the board.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    layout: Layout,
    scale: [i32; 2],
    /// The screen column and row of its top left corner.
    corner: [i32; 2],
    /// The first column and row of the board that show, and how many do.
    first: [i32; 2],
    shown: [i32; 2],
}

impl Viewport {
    /// Fits the board to the canvas, scrolling from `before` no further than the cursor needs.
    /// `None` if there is no room for one cell.
    pub fn fit(layout: Layout, canvas: &Canvas, cursor: Pos, before: Option<Self>) -> Option<Self> {
        let board = [layout.width() as i32, layout.height() as i32];
        let room = |scale: [i32; 2]| {
            [
                (canvas.columns - 2 - overhang(layout, scale)) / scale[0],
                (canvas.rows - 2 * MARGIN) / scale[1],
            ]
        };
        // Without colour a tile is only its symbol, which large cells would leave far apart.
        let scales = &SCALES[if canvas.has_colour { 0 } else { 2 }..];
        let fits =
            |scale: &&[i32; 2]| [0, 1].iter().all(|&axis| board[axis] <= room(**scale)[axis]);
        let scale = *scales.iter().find(fits).or(scales.last())?;
        let shown = [0, 1].map(|axis| board[axis].min(room(scale)[axis]));
        if shown.iter().any(|&cells| cells < 1) {
            return None;
        }
        let first = [0, 1].map(|axis| {
            let (wanted, cursor) =
                (before.map_or(0, |view| view.first[axis]), [cursor.x, cursor.y][axis]);
            wanted.clamp(cursor + 1 - shown[axis], cursor).clamp(0, board[axis] - shown[axis])
        });
        let mut view = Self { layout, scale, corner: [0; 2], first, shown };
        view.corner = [(canvas.columns - view.size()[0]) / 2, (canvas.rows - view.size()[1]) / 2];
        Some(view)
    }

    fn size(self) -> [i32; 2] {
        [
            (self.shown[0] - 1) * self.scale[0]
                + self.tile_size()[0]
                + overhang(self.layout, self.scale),
            self.shown[1] * self.scale[1],
        ]
    }

    /// The first row of the screen that it takes, and the first that it no longer does.
    pub fn rows(self) -> [i32; 2] {
        [self.corner[1], self.corner[1] + self.size()[1]]
    }

    fn covers(self, column: i32, row: i32) -> bool {
        [column, row]
            .iter()
            .zip([0, 1])
            .all(|(at, axis)| (0..self.size()[axis]).contains(&(at - self.corner[axis])))
    }

    /// The cell under a character of the screen.
    pub fn cell_at(self, column: i32, row: i32) -> Option<Pos> {
        let y = self.first[1] + (row - self.corner[1]).div_euclid(self.scale[1]);
        let [row_start, _] = self.place(self.layout.centre(Pos::new(0, y)).to_cells());
        let cell = Pos::new((column - row_start).div_euclid(self.scale[0]), y);
        (self.covers(column, row) && self.layout.contains(cell)).then_some(cell)
    }

    /// The column and half-row of the top left corner of a tile at `at`.
    fn place(self, at: [f32; 2]) -> [i32; 2] {
        let offset = |axis: usize| (at[axis] - self.first[axis] as f32) * self.scale[axis] as f32;
        let down =
            if self.scale[1] == 1 { offset(1).round() * 2.0 } else { (offset(1) * 2.0).round() };
        [self.corner[0] + offset(0).round() as i32, self.corner[1] * 2 + down as i32]
    }

    /// A tile's columns and half-rows. Large tiles leave a gap to the next.
    fn tile_size(self) -> [i32; 2] {
        let gap = i32::from(self.scale[1] > 1);
        [self.scale[0] - gap, self.scale[1] * 2 - gap]
    }

    /// The column and row of the symbol of a tile at `at`.
    pub fn middle(self, at: [f32; 2]) -> [i32; 2] {
        let ([left, top], [width, height]) = (self.place(at), self.tile_size());
        [left + width / 2, (top + (height - 1) / 2) >> 1]
    }

    /// Whether any of a tile at `at` may show.
    pub fn shows(self, at: [f32; 2]) -> bool {
        [0, 1].iter().all(|&axis| {
            (-1.0..self.shown[axis] as f32 + 1.0).contains(&(at[axis] - self.first[axis] as f32))
        })
    }

    /// Draws a tile. A lit one is white, or reversed if there is no colour.
    pub fn draw_tile(self, canvas: &mut Canvas, at: [f32; 2], look: Look, is_lit: bool) {
        let ([left, top], [width, height]) = (self.place(at), self.tile_size());
        let paper = if is_lit { WHITE } else { look.shade };
        let pen = Pen::PLAIN.ink(BLACK).reversed(is_lit && !canvas.has_colour);
        for half_row in top..top + height {
            for column in (left..left + width).filter(|&column| self.covers(column, half_row >> 1))
            {
                canvas.pixel(column, half_row, paper);
                if pen.is_reversed && half_row & 1 == 1 {
                    canvas.symbol(column, half_row >> 1, ' ', pen);
                }
            }
        }
        self.draw_mark(canvas, at, 0, look.symbol, pen);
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
            (self.first[0] + self.shown[0] < self.layout.width() as i32, right, row, '→'),
            (self.first[1] + self.shown[1] < self.layout.height() as i32, column, bottom, '↓'),
        ];
        for (_, column, row, arrow) in arrows.into_iter().filter(|arrow| arrow.0) {
            canvas.symbol(column, row, arrow, Pen::BOLD.reversed(true));
        }
    }
}

/// The columns by which the shifted rows of a hex board stick out.
fn overhang(layout: Layout, scale: [i32; 2]) -> i32 {
    if layout.parity().is_some() && !layout.has_short_rows() { (scale[0] + 1) / 2 } else { 0 }
}

//! Where the board is on the screen, how large its tiles are, and which part of it shows.

use ratatui::layout::{Rect, Size};
use tilefall::Pos;
use tilefall::event::Layout;

/// Columns and rows of characters for a cell. The first at which the whole board fits is used;
/// at the last, the board scrolls.
pub type Scales = &'static [[i32; 2]];

pub const SQUARES: Scales = &[[8, 4], [6, 3], [4, 2], [3, 1], [2, 1]];
/// For hexagons, whose rows shift by half a cell.
pub const HEXAGONS: Scales = &[[8, 4], [6, 3], [6, 2], [4, 1], [2, 1]];
/// The rows of text above the board, and below it, each with one of the frame.
pub const MARGIN: u16 = 3;

/// A window on the board.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub layout: Layout,
    /// The columns and rows of characters for a cell.
    pub scale: [i32; 2],
    /// The characters of the screen that are inside the frame.
    pub area: Rect,
    /// The columns and rows of the board, the first of them that show, and how many do.
    pub board: [i32; 2],
    pub first: [i32; 2],
    pub shown: [i32; 2],
}

impl Viewport {
    /// Fits a board to the screen, with an `apron` of so many rows below it. `None` if there is no
    /// room for one cell.
    pub fn fit(layout: Layout, apron: i32, scales: Scales, screen: Size) -> Option<Self> {
        let board = [layout.width() as i32, layout.height() as i32 + apron];
        let sticks_out = layout.parity().is_some() && !layout.has_short_rows();
        let overhang = |scale: [i32; 2]| if sticks_out { (scale[0] + 1) / 2 } else { 0 };
        let shown_at = |scale: [i32; 2]| {
            let columns = i32::from(screen.width) - 2 - overhang(scale);
            let rows = i32::from(screen.height.saturating_sub(2 * MARGIN));
            [board[0].min(columns / scale[0]), board[1].min(rows / scale[1])]
        };
        let scale = *scales.iter().find(|&&scale| shown_at(scale) == board).or(scales.last())?;
        let shown = Some(shown_at(scale)).filter(|&[columns, rows]| columns > 0 && rows > 0)?;
        let [width, height] =
            [shown[0] * scale[0] + overhang(scale), shown[1] * scale[1]].map(|it| it as u16);
        let area =
            Rect::new((screen.width - width) / 2, (screen.height - height) / 2, width, height);
        Some(Self { layout, scale, area, board, first: [0; 2], shown })
    }

    /// Scrolls from `before` just so far that `cell` shows, and if there is room, so many around it.
    pub fn showing(self, cell: Pos, around: i32, before: Option<Self>) -> Self {
        let first = [0, 1].map(|axis| {
            let (wanted, at) = (before.map_or(0, |view| view.first[axis]), [cell.x, cell.y][axis]);
            let (shown, around) = (self.shown[axis], around.min((self.shown[axis] - 1) / 2));
            wanted.clamp(at + 1 + around - shown, at - around).clamp(0, self.board[axis] - shown)
        });
        Self { first, ..self }
    }

    /// The middle of a cell, in columns and rows of the board.
    pub fn centre(self, cell: Pos) -> [f32; 2] {
        self.layout.centre(cell).to_cells()
    }

    /// The middle of a character of the screen, in columns and rows of the board.
    pub fn centre_of(self, spot: [i32; 2]) -> [f32; 2] {
        let [left, top] = self.place([0.0; 2]);
        let offset = [spot[0] - left, spot[1] - top / 2];
        [0, 1].map(|axis| (offset[axis] as f32 + 0.5) / self.scale[axis] as f32 - 0.5)
    }

    /// The cell under a character of the screen.
    pub fn cell_at(self, spot: [i32; 2]) -> Option<Pos> {
        let [x, y] = self.centre_of(spot);
        let [shift, row] = self.centre(Pos::new(0, y.round() as i32));
        let cell = Pos::new((x - shift).round() as i32, row as i32);
        let is_inside = self.area.contains((spot[0] as u16, spot[1] as u16).into());
        (is_inside && self.layout.contains(cell)).then_some(cell)
    }

    /// The place of the tile whose symbol would be on a character, on the board or beyond it.
    pub fn point_at(self, spot: [i32; 2]) -> [f32; 2] {
        let origin = self.middle([0.0; 2]);
        [0, 1].map(|axis| (spot[axis] - origin[axis]) as f32 / self.scale[axis] as f32)
    }

    /// The column and half-row of the top left corner of a tile at `at`.
    pub fn place(self, at: [f32; 2]) -> [i32; 2] {
        let [x, y] =
            [0, 1].map(|axis| (at[axis] - self.first[axis] as f32) * self.scale[axis] as f32);
        let down = if self.scale[1] == 1 { y.round() * 2.0 } else { (y * 2.0).round() };
        [i32::from(self.area.x) + x.round() as i32, i32::from(self.area.y) * 2 + down as i32]
    }

    /// A tile's columns and half-rows. Large tiles leave a gap to the next.
    pub fn tile_size(self) -> [i32; 2] {
        let [columns, rows] = self.scale;
        [columns - i32::from(columns > 3), rows * 2 - i32::from(rows > 1)]
    }

    /// The column and row of the symbol of a tile at `at`.
    pub fn middle(self, at: [f32; 2]) -> [i32; 2] {
        let ([left, top], [width, height]) = (self.place(at), self.tile_size());
        [left + width / 2, (top + (height - 1) / 2) >> 1]
    }

    /// Whether any of a tile at `at` may show.
    pub fn shows(self, at: [f32; 2]) -> bool {
        let offset = |axis: usize| at[axis] - self.first[axis] as f32;
        (0..2).all(|axis| (-1.0..self.shown[axis] as f32 + 1.0).contains(&offset(axis)))
    }
}

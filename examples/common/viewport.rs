//! Where the board is on the screen, how large its tiles are, and which part of it shows.

// With a path, it is also found when a test includes this file by itself.
#[path = "frame.rs"]
mod frame;

use tilefall::Pos;
use tilefall::event::Layout;

use super::canvas::Canvas;

/// Columns and rows of characters for a cell. The first at which the whole board fits is used;
/// at the last, the board scrolls.
const SCALES: [[i32; 2]; 5] = [[8, 4], [6, 3], [4, 2], [3, 1], [2, 1]];
/// The same for hexagons, whose rows shift by half a cell.
const HEX_SCALES: [[i32; 2]; 5] = [[8, 4], [6, 3], [6, 2], [4, 1], [2, 1]];
/// The same for boards whose ground must show beside each tile.
const GROUND_SCALES: [[i32; 2]; 4] = [[8, 4], [6, 3], [4, 2], [4, 1]];
/// The rows of text above the board, and below it, each with one of the frame.
pub const MARGIN: i32 = 3;

/// What a viewport has to show.
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    pub layout: Layout,
    /// The rows below the board that hold tiles too, as a launcher does.
    pub apron: i32,
    /// Whether a cell must be wider than its tile.
    pub has_ground: bool,
    /// The cell to keep in view, and how many on each side of it if there is room.
    pub cell: Pos,
    pub surround: i32,
}

/// A window on the board.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    layout: Layout,
    /// The columns and rows of the board, its apron included.
    board: [i32; 2],
    scale: [i32; 2],
    /// The screen column and row of its top left corner.
    corner: [i32; 2],
    /// The first column and row of the board that show, and how many do.
    first: [i32; 2],
    shown: [i32; 2],
}

impl Viewport {
    /// Fits the board to the canvas, scrolling from `before` no further than the subject needs.
    /// `None` if there is no room for one cell.
    pub fn fit(subject: Subject, canvas: &Canvas, before: Option<Self>) -> Option<Self> {
        Self::fit_rows(subject, 1, canvas, before)
    }

    /// Like [`fit`](Self::fit), but scrolls rather than give a cell fewer rows than `least`.
    pub fn fit_rows(
        subject: Subject,
        least: i32,
        canvas: &Canvas,
        before: Option<Self>,
    ) -> Option<Self> {
        let Subject { layout, apron, has_ground, cell, surround } = subject;
        let board = [layout.width() as i32, layout.height() as i32 + apron];
        let room = |scale: [i32; 2]| {
            [
                (canvas.columns - 2 - overhang(layout, scale)) / scale[0],
                (canvas.rows - 2 * MARGIN) / scale[1],
            ]
        };
        // Without colour a tile is only its symbol, which large cells would leave far apart.
        let scales: &[_] = match layout.parity() {
            Some(_) => &HEX_SCALES,
            None if has_ground => &GROUND_SCALES,
            None => &SCALES,
        };
        let scales = &scales[if canvas.has_colour { 0 } else { 2 }..];
        let scales = &scales[..scales.partition_point(|scale| scale[1] >= least)];
        let fits =
            |scale: &&[i32; 2]| [0, 1].iter().all(|&axis| board[axis] <= room(**scale)[axis]);
        let scale = *scales.iter().find(fits).or(scales.last())?;
        let shown = [0, 1].map(|axis| board[axis].min(room(scale)[axis]));
        if shown.iter().any(|&cells| cells < 1) {
            return None;
        }
        let first = [0, 1].map(|axis| {
            let (wanted, at) = (before.map_or(0, |view| view.first[axis]), [cell.x, cell.y][axis]);
            let surround = surround.min((shown[axis] - 1) / 2);
            let near = wanted.clamp(at + 1 + surround - shown[axis], at - surround);
            near.clamp(0, board[axis] - shown[axis])
        });
        let mut view = Self { layout, board, scale, corner: [0; 2], first, shown };
        view.corner = [(canvas.columns - view.size()[0]) / 2, (canvas.rows - view.size()[1]) / 2];
        Some(view)
    }

    pub fn layout(self) -> Layout {
        self.layout
    }

    /// The columns and rows of characters for a cell.
    pub fn scale(self) -> [i32; 2] {
        self.scale
    }

    fn size(self) -> [i32; 2] {
        let columns = self.shown[0] * self.scale[0] + overhang(self.layout, self.scale);
        [columns, self.shown[1] * self.scale[1]]
    }

    /// The first row of the screen that it takes, and the first that it no longer does.
    pub fn rows(self) -> [i32; 2] {
        [self.corner[1], self.corner[1] + self.size()[1]]
    }

    /// Whether a character of the screen is inside the frame.
    pub fn covers(self, column: i32, row: i32) -> bool {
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

    /// The place under a character of the screen, in columns and rows of the board or beyond it.
    pub fn point_at(self, column: i32, row: i32) -> [f32; 2] {
        let origin = self.middle([0.0; 2]);
        [0, 1].map(|axis| ([column, row][axis] - origin[axis]) as f32 / self.scale[axis] as f32)
    }

    /// The column and half-row of the top left corner of a tile at `at`.
    pub fn place(self, at: [f32; 2]) -> [i32; 2] {
        let offset = |axis: usize| (at[axis] - self.first[axis] as f32) * self.scale[axis] as f32;
        let down =
            if self.scale[1] == 1 { offset(1).round() * 2.0 } else { (offset(1) * 2.0).round() };
        [self.corner[0] + offset(0).round() as i32, self.corner[1] * 2 + down as i32]
    }

    /// A tile's columns and half-rows. Large tiles leave a gap to the next.
    pub fn tile_size(self) -> [i32; 2] {
        [
            self.scale[0] - i32::from(self.scale[0] > 3),
            self.scale[1] * 2 - i32::from(self.scale[1] > 1),
        ]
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
}

/// The columns by which the shifted rows of a hex board stick out.
fn overhang(layout: Layout, scale: [i32; 2]) -> i32 {
    if layout.parity().is_some() && !layout.has_short_rows() { (scale[0] + 1) / 2 } else { 0 }
}

/// Places at even distances along a path, for drawing it.
pub fn dots(path: &[[f32; 2]]) -> impl Iterator<Item = [f32; 2]> {
    const SPACING: f32 = 0.7;
    path.windows(2).flat_map(|leg| {
        let [dx, dy] = [0, 1].map(|axis| leg[1][axis] - leg[0][axis]);
        let ([x, y], gaps) = (leg[0], dx.hypot(dy) / SPACING);
        (0..gaps.ceil() as u32)
            .map(move |dot| [x + dx * dot as f32 / gaps, y + dy * dot as f32 / gaps])
    })
}

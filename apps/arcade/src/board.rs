//! Drawing in columns and rows, and how each of the timeline's motions looks.

use std::collections::HashMap;
use std::f32::consts::PI;

use macroquad::prelude::{Color, Rect, Vec2, WHITE, draw_line, vec2};
use tilefall::Pos;
use tilefall::play::Motion;

use crate::art::{Art, GOLD, Piece};
use crate::ui::Ui;

const ALARM: Color = Color::from_hex(0xff2020);

pub fn centre(cell: Pos) -> Vec2 {
    vec2(cell.x as f32, cell.y as f32)
}

pub fn cell_at(point: Vec2) -> Pos {
    Pos::new(point.x.round() as i32, point.y.round() as i32)
}

/// Maps columns and rows to the screen.
#[derive(Clone, Copy)]
pub struct Camera {
    pub origin: Vec2,
    pub step: Vec2,
    /// The columns and rows in view.
    pub area: Rect,
}

impl Camera {
    pub fn fit(area: Rect, row_height: f32, room: Rect, largest_cell: f32) -> Self {
        let shape = vec2(1.0, row_height);
        let step =
            shape * (room.size() / (area.size() * shape)).min_element().min(largest_cell).max(1.0);
        Self { origin: room.center() - area.center() * step, step, area }
    }

    pub fn to_screen(self, at: Vec2) -> Vec2 {
        self.origin + at * self.step
    }

    pub fn to_cells(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.step
    }

    pub fn rect(self, cells: Rect) -> Rect {
        let (corner, size) = (self.to_screen(cells.point()), cells.size() * self.step);
        Rect::new(corner.x, corner.y, size.x, size.y)
    }
}

pub struct Board<'a> {
    pub ui: &'a Ui,
    pub camera: Camera,
    /// Where the tile of each of the game's cells is drawn, if that is still on its way.
    pub moving: HashMap<Pos, Vec2>,
}

impl Board<'_> {
    /// Draws a picture `size` cells wide, turned clockwise by `angle`.
    pub fn stamp(&self, art: Art, at: Vec2, size: f32, angle: f32, tint: Color) {
        let size = Vec2::splat(size * self.camera.step.x);
        self.ui.atlas.draw(art, self.camera.to_screen(at), size, angle, tint);
    }

    /// Swings between 0 and 1.
    pub fn pulse(&self) -> f32 {
        0.5 + 0.5 * (self.ui.seconds * 6.0).sin()
    }

    /// Where the tile of a cell is drawn now, so that a mark stays on it while it falls.
    pub fn drawn_at(&self, cell: Pos) -> Vec2 {
        self.moving.get(&cell).copied().unwrap_or(centre(cell))
    }

    /// Draws a line with round ends, `width` cells wide.
    pub fn stroke(&self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let [a, b] = [from, to].map(|end| self.camera.to_screen(end));
        draw_line(a.x, a.y, b.x, b.y, width * self.camera.step.x, colour);
        [from, to].into_iter().for_each(|end| self.stamp(Art::Dot, end, width / 0.95, 0.0, colour));
    }

    pub fn highlight(&self, cell: Pos) {
        self.stamp(Art::Frame, self.drawn_at(cell), 1.0, 0.0, WHITE.with_alpha(0.85));
    }

    pub fn suggest(&self, cell: Pos) {
        self.stamp(Art::Frame, centre(cell), 1.0 + 0.08 * self.pulse(), 0.0, GOLD);
    }

    pub fn tile(
        &self,
        pieces: &[Piece],
        (mut at, width): (Vec2, f32),
        motion: Motion,
        progress: f32,
    ) {
        let (mut size, mut angle, mut alpha) = (Vec2::splat(width), 0.0, 1.0);
        // A large blocker grows and shrinks around its middle, and swells no further than a tile.
        let ends = pieces.iter().map(|it| [it.offset - it.width / 2.0, it.offset + it.width / 2.0]);
        let Some([first, last]) = ends.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]) else {
            return;
        };
        let (middle, span) = (first.midpoint(last), (last - first).max_element().max(1.0));
        let swell = (progress * PI).sin() / span;
        match motion {
            Motion::Falling => size += vec2(-0.06, 0.08) * swell,
            Motion::Landing => {
                // A squash, and then a small hop.
                let wave = (progress * 2.0 * PI).sin() * (1.0 - progress) / span;
                size += vec2(0.16, -0.22) * wave;
                at.y += if wave > 0.0 { 0.11 } else { 0.35 } * wave;
            }
            Motion::Swapping => size *= 1.0 + 0.12 * swell,
            Motion::Popping => size *= (1.0 + 0.6 * swell) * (1.0 - progress * progress),
            Motion::Appearing => size *= progress + 0.4 * swell,
            Motion::Changing => size *= 1.0 + 0.25 * swell,
            Motion::Leaving => size *= 1.0 - progress,
            Motion::Arriving => size *= progress,
            Motion::Dropping => {
                let drift = (at.x * 7.3).sin();
                (angle, at.x) = (drift * progress * 5.0, at.x + drift * 0.6 * progress.sqrt());
            }
            _ => {}
        }
        if motion != Motion::Resting {
            // Tiles fade as they cross the board's edge.
            let area = self.camera.area;
            let inside = (at - area.point()).min(area.point() + area.size() - at).min_element();
            alpha = (0.3 + 2.0 * inside).clamp(0.0, 1.0);
        }
        for &(mut piece) in pieces {
            let at = self.camera.to_screen(at + middle + (piece.offset - middle) * size);
            let size = size * piece.width * self.camera.step.x;
            if piece.look.is_urgent() {
                let glow = ALARM.with_alpha(alpha * (0.6 + 0.4 * self.pulse()));
                self.ui.atlas.draw(Art::Plate, at, size * 1.15, 0.0, glow);
            }
            if motion == Motion::Popping {
                (piece.look.number, piece.look.initials) = (None, None);
            }
            self.ui.piece(piece, at, size, angle, alpha);
        }
    }
}

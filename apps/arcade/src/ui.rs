//! Labels, panels and buttons, in logical pixels.

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use macroquad::prelude::*;

use crate::art::{Art, Atlas, GOLD, INK, Look, PAPER, Piece, backdrop, mix};
use crate::board::Camera;
use crate::input::Input;
use crate::layout::{self, grown, window};
use crate::text::Typesetter;

/// The distance between lines of text, in their size.
pub const LEADING: f32 = 1.25;

pub struct Button {
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the page is told"))]
    pub label: String,
    pub area: Rect,
    input: Input,
}

pub struct Ui {
    pub atlas: Atlas,
    pub text: Typesetter,
    /// The length that all sizes are multiples of.
    pub unit: f32,
    pub seconds: f32,
    /// The buttons and the board of the last frame.
    pub buttons: Vec<Button>,
    pub camera: Option<Camera>,
    /// Where each goal's picture is drawn in this frame.
    pub counters: Vec<(usize, Look, Vec2)>,
    pointer: Option<Vec2>,
    backdrop: Texture2D,
}

/// A rounded box, shaded from top to bottom, whose edge fades out over `blur`.
pub fn rounded(area: Rect, radius: f32, blur: f32, [top, bottom]: [Color; 2]) {
    const ARC: u16 = 7;
    let radius = radius.min(area.size().min_element() / 2.0);
    let vertex = |at: Vec2, alpha: f32| {
        let colour = mix(top, bottom, (at.y - area.y) / area.h);
        Vertex::new(at.x, at.y, 0.0, 0.0, 0.0, colour.with_alpha(colour.a * alpha))
    };
    let mut mesh =
        Mesh { vertices: vec![vertex(area.center(), 1.0)], indices: Vec::new(), texture: None };
    for index in 0..4 * ARC {
        let (corner, share) = (f32::from(index / ARC), f32::from(index % ARC) / f32::from(ARC - 1));
        let side = Vec2::from_angle((corner + 0.5) * FRAC_PI_2).signum();
        let pivot = area.center() + side * (area.size() / 2.0 - radius);
        let out = Vec2::from_angle((corner + share) * FRAC_PI_2);
        mesh.vertices.extend([
            vertex(pivot + out * radius, 1.0),
            vertex(pivot + out * (radius + blur), 0.0),
        ]);
        let (this, next) = (1 + 2 * index, 1 + 2 * ((index + 1) % (4 * ARC)));
        mesh.indices.extend([0, this, next, this, this + 1, next + 1, this, next + 1, next]);
    }
    draw_mesh(&mesh);
}

impl Ui {
    pub fn new() -> Self {
        Self {
            atlas: Atlas::paint(),
            unit: 1.0,
            seconds: 0.0,
            buttons: Vec::new(),
            camera: None,
            counters: Vec::new(),
            pointer: None,
            backdrop: backdrop(),
            text: Typesetter::new(),
        }
    }

    /// Turns a press on a button into what the button stands for.
    pub fn interpret(&mut self, input: Input) -> Input {
        self.pointer = if let Input::Point(at) = input { Some(at) } else { None };
        let Input::Press(at) = input else { return input };
        self.buttons
            .iter()
            .rfind(|button| button.area.contains(at))
            .map_or(input, |button| button.input)
    }

    pub fn forget_buttons(&mut self) {
        self.buttons.clear();
    }

    pub fn begin(&mut self, elapsed: Duration) {
        self.unit = layout::unit();
        self.text.drawn.get_mut().clear();
        self.seconds += elapsed.as_secs_f32();
        self.camera = None;
        self.counters.clear();
        self.forget_buttons();
        let stretched =
            DrawTextureParams { dest_size: Some(window().size()), ..Default::default() };
        draw_texture_ex(&self.backdrop, 0.0, 0.0, WHITE, stretched);
    }

    /// Text in `area`, at `height` from 0 (its top) to 1, and `size` units high.
    pub fn label(&self, text: &str, area: Rect, height: f32, size: f32, colour: Color) {
        let at = area.point() + area.size() * vec2(0.5, height);
        self.text.centred(text, at, size * self.unit, area.w - 8.0 * self.unit, colour);
    }

    /// Text in the middle of `area`, in as many lines as it needs.
    pub fn paragraph(&self, text: &str, area: Rect, size: f32, colour: Color) {
        let lines = self.text.wrap(text, size * self.unit, area.w - 8.0 * self.unit);
        for (index, line) in lines.iter().enumerate() {
            let below_middle = index as f32 - (lines.len() - 1) as f32 / 2.0;
            let offset = vec2(0.0, below_middle * size * LEADING * self.unit);
            self.label(line, area.offset(offset), 0.5, size, colour);
        }
    }

    /// A tile's picture, `size` units wide.
    pub fn icon(&self, look: Look, at: Vec2, size: f32) {
        let size = Vec2::splat(size * self.unit);
        self.piece(Piece::whole(Look { number: None, ..look }), at, size, 0.0, 1.0);
    }

    /// Draws a piece of a tile around `at`, turned clockwise by `angle`.
    pub fn piece(&self, piece: Piece, at: Vec2, size: Vec2, angle: f32, alpha: f32) {
        let (look, tint) =
            (piece.look, if piece.is_spent { GRAY } else { WHITE }.with_alpha(alpha));
        for (art, offset, share) in look.layers() {
            match piece.part {
                Some(part) => self.atlas.draw_part(art, part, at, size, tint),
                None => self.atlas.draw(art, at + offset * size, size * share, angle, tint),
            }
        }
        let write = |text: &str, (offset, share): (Vec2, f32), most: f32| {
            let height = (share * size.x).min(most * self.unit).max(12.0 * self.unit);
            self.text.outlined(text, at + size * offset, height, f32::MAX, alpha);
        };
        if let Some(initials) = look.initials.filter(|_| !piece.is_spent) {
            write(&String::from_iter(initials), look.initials_place(), 44.0);
        }
        if let Some(number) = look.number {
            write(&number.to_string(), look.number_place(), 40.0);
        }
    }

    /// Three stars of `size` units, of which the first `earned` shine.
    pub fn stars(&self, earned: usize, at: Vec2, size: f32) {
        for index in 0..3 {
            let (side, is_earned) = (size * self.unit, index < earned);
            let tint = if is_earned { WHITE } else { INK.with_alpha(0.55) };
            let at = at + vec2((index as f32 - 1.0) * side, 0.0);
            self.atlas.draw(Art::Star, at, Vec2::splat(side), 0.0, tint);
        }
    }

    /// A sunken box, for boards and numbers.
    pub fn well(&self, area: Rect) {
        rounded(area, 14.0 * self.unit, 1.0, [INK.with_alpha(0.62), INK.with_alpha(0.5)]);
    }

    /// A raised box.
    pub fn card(&self, area: Rect, colour: Color) {
        let (radius, shadow) = (12.0 * self.unit, area.offset(vec2(0.0, 3.0 * self.unit)));
        rounded(
            grown(shadow, -2.0 * self.unit),
            radius,
            7.0 * self.unit,
            [INK.with_alpha(0.45); 2],
        );
        rounded(area, radius, 1.0, [mix(colour, WHITE, 0.3), mix(colour, INK, 0.3)]);
        rounded(
            grown(area, -1.5),
            radius - 1.5,
            1.0,
            [mix(colour, WHITE, 0.07), mix(colour, INK, 0.18)],
        );
    }

    /// A card that can be pressed. The caller draws what is on it.
    pub fn blank_button(
        &mut self,
        label: &str,
        area: Rect,
        colour: Color,
        is_focused: bool,
        input: Input,
    ) {
        if is_focused {
            rounded(grown(area, 2.5 * self.unit), 14.5 * self.unit, 1.0, [GOLD; 2]);
        }
        let is_hovered = self.pointer.is_some_and(|at| area.contains(at));
        self.card(area, mix(colour, WHITE, if is_hovered { 0.15 } else { 0.0 }));
        self.buttons.push(Button { label: label.into(), area, input });
    }

    pub fn button(&mut self, label: &str, area: Rect, colour: Color, key: KeyCode) {
        self.blank_button(label, area, colour, false, Input::Key(key));
        self.paragraph(label, area, 13.5, PAPER);
    }
}

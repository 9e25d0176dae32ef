//! Text, panels and buttons, in logical pixels.

use std::cell::RefCell;
use std::collections::HashSet;
use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use macroquad::prelude::*;

use crate::art::{Atlas, GOLD, INK, PAPER, backdrop, mix};
use crate::board::Camera;
use crate::input::Input;

pub struct Button {
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the page is told"))]
    pub label: String,
    pub area: Rect,
    input: Input,
}

pub struct Ui {
    pub atlas: Atlas,
    /// The length that all sizes are multiples of. It grows with the window.
    pub unit: f32,
    pub seconds: f32,
    /// The buttons and the board of the last frame.
    pub buttons: Vec<Button>,
    pub camera: Option<Camera>,
    pointer: Option<Vec2>,
    backdrop: Texture2D,
    font: Font,
    /// The characters drawn so far, each with its size in pixels.
    glyphs: RefCell<HashSet<(char, u16)>>,
}

pub fn window() -> Rect {
    Rect::new(0.0, 0.0, screen_width(), screen_height())
}

pub fn is_wide() -> bool {
    screen_width() > screen_height() * 1.1
}

pub fn around(centre: Vec2, size: Vec2) -> Rect {
    Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
}

pub fn grown(area: Rect, by: f32) -> Rect {
    around(area.center(), area.size() + 2.0 * by)
}

/// Takes a strip off the top of `area`.
pub fn cut(area: &mut Rect, height: f32) -> Rect {
    let strip = Rect { h: height, ..*area };
    (area.y, area.h) = (area.y + height, area.h - height);
    strip
}

/// Divides `area` into `count` boxes, in reading order.
pub fn boxes(area: Rect, count: usize, columns: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let step = (area.size() + gap) / vec2(columns as f32, count.div_ceil(columns) as f32);
    (0..count).map(move |index| {
        let corner = area.point() + step * vec2((index % columns) as f32, (index / columns) as f32);
        Rect::new(corner.x, corner.y, step.x - gap, step.y - gap)
    })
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
            pointer: None,
            backdrop: backdrop(),
            glyphs: RefCell::default(),
            font: load_ttf_font_from_bytes(notosans::BOLD_TTF).expect("the built-in font is sound"),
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
        let design = if is_wide() { vec2(820.0, 560.0) } else { vec2(390.0, 700.0) };
        self.unit = (window().size() / design).min_element().max(0.1);
        self.seconds += elapsed.as_secs_f32();
        self.camera = None;
        self.forget_buttons();
        let stretched =
            DrawTextureParams { dest_size: Some(window().size()), ..Default::default() };
        draw_texture_ex(&self.backdrop, 0.0, 0.0, WHITE, stretched);
    }

    /// One line centred on `at`, made smaller if it is wider than `room`.
    pub fn text(&self, text: &str, at: Vec2, size: f32, room: f32, color: Color) {
        // Letters are cached for each size, so only a few sizes are used, and scaled.
        let font_size = 1.25_f32.powf(size.clamp(6.0, 140.0).log(1.25).ceil()) as u16;
        // A new glyph may make macroquad replace the font's texture, while text drawn earlier in the
        // frame still waits to use the old one. Setting the camera sends that text off first.
        let pixels = (f32::from(font_size) * screen_dpi_scale()).ceil() as u16;
        let known = self.glyphs.borrow().len();
        self.glyphs.borrow_mut().extend(text.chars().map(|symbol| (symbol, pixels)));
        if self.glyphs.borrow().len() > known {
            set_default_camera();
        }
        let (font, full_scale) = (Some(&self.font), size / f32::from(font_size));
        let width = measure_text(text, font, font_size, full_scale).width.max(1.0);
        let fit = (room / width).clamp(0.01, 1.0);
        let style = TextParams {
            font,
            font_size,
            font_scale: full_scale * fit,
            color,
            ..Default::default()
        };
        draw_text_ex(text, at.x - width * fit / 2.0, at.y + size * fit * 0.36, style);
    }

    /// Text in `area`, at `height` from 0 (its top) to 1, and `size` units high.
    pub fn label(&self, text: &str, area: Rect, height: f32, size: f32, colour: Color) {
        let at = area.point() + area.size() * vec2(0.5, height);
        self.text(text, at, size * self.unit, area.w - 12.0 * self.unit, colour);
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
        self.label(label, area, 0.5, 15.0, PAPER);
    }
}

//! Measuring, wrapping and drawing text.

use std::cell::RefCell;
use std::collections::HashSet;

use macroquad::prelude::*;

pub struct Typesetter {
    font: Font,
    /// The characters used so far, each with its size in pixels.
    glyphs: RefCell<HashSet<(char, u16)>>,
    /// Each line of this frame, with its height in pixels.
    pub drawn: RefCell<Vec<(String, f32)>>,
}

/// Letters are cached for each size, so only a few sizes are used, and scaled.
fn cached_size(size: f32) -> u16 {
    1.25_f32.powf(size.clamp(6.0, 140.0).log(1.25).ceil()) as u16
}

impl Typesetter {
    pub fn new() -> Self {
        let font = load_ttf_font_from_bytes(notosans::BOLD_TTF).expect("the font is built in");
        Self { font, glyphs: RefCell::default(), drawn: RefCell::default() }
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        // A new glyph may make macroquad replace the font's texture, while text drawn earlier in the
        // frame still waits to use the old one. Setting the camera sends that text off first.
        let font_size = cached_size(size);
        let pixels = (f32::from(font_size) * screen_dpi_scale()).ceil() as u16;
        let mut glyphs = self.glyphs.borrow_mut();
        let known = glyphs.len();
        glyphs.extend(text.chars().map(|symbol| (symbol, pixels)));
        if glyphs.len() > known {
            // The texture that was used last is bound again after the swap, even if it is the old one.
            draw_rectangle(0.0, 0.0, 0.0, 0.0, BLANK);
            set_default_camera();
        }
        measure_text(text, Some(&self.font), font_size, size / f32::from(font_size)).width.max(1.0)
    }

    /// Breaks `text` between words, into lines that are at most `room` wide.
    pub fn wrap(&self, text: &str, size: f32, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut().map(|line| (format!("{line} {word}"), line)) {
                Some((longer, line)) if self.width(&longer, size) <= room => *line = longer,
                _ => lines.push(word.into()),
            }
        }
        lines
    }

    /// One line centred on `at`, made smaller if it is wider than `room`.
    pub fn centred(&self, text: &str, at: Vec2, size: f32, room: f32, colour: Color) {
        let fitted = self.paint(text, at, size, room, colour);
        self.drawn.borrow_mut().push((text.into(), fitted));
    }

    /// One line that starts at `at`.
    pub fn left(&self, text: &str, at: Vec2, size: f32, colour: Color) {
        self.centred(text, at + vec2(self.width(text, size) / 2.0, 0.0), size, f32::MAX, colour);
    }

    /// White on a dark rim, to be read on any tile.
    pub fn outlined(&self, text: &str, at: Vec2, size: f32, room: f32, alpha: f32) {
        for turn in 0..8 {
            let rim = Vec2::from_angle(turn as f32 * std::f32::consts::FRAC_PI_4) * size * 0.08;
            self.paint(text, at + rim, size, room, crate::art::INK.with_alpha(alpha.powi(3)));
        }
        self.centred(text, at, size, room, WHITE.with_alpha(alpha));
    }

    /// Returns the size that it took.
    fn paint(&self, text: &str, at: Vec2, size: f32, room: f32, color: Color) -> f32 {
        let (font_size, width) = (cached_size(size), self.width(text, size));
        let fit = (room / width).clamp(0.01, 1.0);
        let font_scale = size * fit / f32::from(font_size);
        let style = TextParams {
            font: Some(&self.font),
            font_size,
            font_scale,
            color,
            ..Default::default()
        };
        draw_text_ex(text, at.x - width * fit / 2.0, at.y + size * fit * 0.36, style);
        size * fit
    }
}

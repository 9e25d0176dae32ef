//! Paints shapes with smooth edges, lit from the top left.

use macroquad::prelude::{Color, Vec2, WHITE, vec2};

use super::shapes::DistanceField;
use super::{INK, mix};

/// How far a picture reaches, where its cell reaches to 1.
pub const REACH: f32 = 1.125;
pub const TO_LIGHT: Vec2 = vec2(-0.45, -0.89);

pub struct Brush {
    pub pixels: Vec<Color>,
    /// The pixels along the picture's side.
    side: usize,
}

/// `colour` in the light, for an `amount` up to 1, or in the shade, down to -1.
pub fn lit(colour: Color, amount: f32) -> Color {
    let shade = Color::new(
        colour.r * colour.r * 0.42,
        colour.g * colour.g * 0.3,
        colour.b * 0.42 + 0.06,
        1.0,
    );
    mix(colour, if amount > 0.0 { WHITE } else { shade }, amount.abs()).with_alpha(colour.a)
}

impl Brush {
    pub fn new(side: usize) -> Self {
        Self { pixels: vec![INK.with_alpha(0.0); side * side], side }
    }

    fn pixel(&self) -> f32 {
        2.0 * REACH / self.side as f32
    }

    /// Lays on the colour that `paint` gives for a place and its depth in the shape.
    pub fn shade(
        &mut self,
        shape: impl DistanceField,
        blur: f32,
        paint: impl Fn(Vec2, f32) -> Color,
    ) {
        let pixel = self.pixel();
        let blur = blur.max(1.5 * pixel);
        for (y, row) in self.pixels.chunks_mut(self.side).enumerate() {
            let mut x = 0;
            while x < self.side {
                let at = (vec2(x as f32, y as f32) + 0.5) * pixel - REACH;
                let depth = -shape(at);
                let cover = (0.5 + depth / blur).min(1.0);
                if cover > 0.0 {
                    let (over, under) = (paint(at, depth), row[x]);
                    let added = over.a * cover * cover * (3.0 - 2.0 * cover);
                    let alpha = added + under.a * (1.0 - added);
                    row[x] = mix(under, over, added / alpha.max(1e-6)).with_alpha(alpha);
                }
                // Nothing is nearer than the distance says, so those pixels can be passed over.
                x += (((-depth - blur) / pixel) as usize).max(1);
            }
        }
    }

    pub fn fill(&mut self, shape: impl DistanceField, colour: Color) {
        self.soft(shape, 0.0, colour);
    }

    pub fn soft(&mut self, shape: impl DistanceField, blur: f32, colour: Color) {
        self.shade(shape, blur, |_, _| colour);
    }

    pub fn shadow(&mut self, shape: impl DistanceField) {
        self.soft(|at| shape(at - vec2(0.0, 0.06)), 0.18, INK.with_alpha(0.6));
    }

    /// A body with a flat top, and edges that slope over the width `bevel`.
    pub fn cut(&mut self, shape: impl DistanceField, bevel: f32, colour: Color) {
        let pixel = self.pixel();
        self.shade(&shape, 0.0, |at, depth| {
            let top = lit(colour, 0.1 - 0.26 * at.y - 0.1 * at.x);
            if depth > bevel + pixel {
                return top;
            }
            let slope = vec2(shape(at + Vec2::X * pixel), shape(at + Vec2::Y * pixel)) + depth;
            let edge = lit(colour, 0.56 * slope.normalize_or_zero().dot(TO_LIGHT) - 0.08);
            let edge = mix(lit(colour, -0.6), edge, depth / 0.04);
            mix(edge, top, 0.5 + (depth - bevel) / (2.0 * pixel))
        });
    }

    /// A [cut](Self::cut) body with a dark rim, which stands out on any ground.
    pub fn solid(&mut self, shape: impl DistanceField, bevel: f32, colour: Color) {
        self.fill(|at| shape(at) - 0.045, INK);
        self.cut(shape, bevel, colour);
    }

    /// A glossy ball.
    pub fn ball(&mut self, centre: Vec2, radius: f32, colour: impl Fn(Vec2) -> Color) {
        self.shade(
            |at: Vec2| at.distance(centre) - radius,
            0.0,
            |at, _| {
                let on = (at - centre) / radius;
                let bounce = (on.length_squared().powi(3) * -on.dot(TO_LIGHT)).max(0.0);
                lit(colour(on), 0.42 - 0.8 * on.distance(TO_LIGHT * 0.45) + 0.55 * bounce)
            },
        );
        let gleam = centre + vec2(-0.4, -0.56) * radius;
        let oval = |at: Vec2| {
            (Vec2::from_angle(0.6).rotate(at - gleam) * vec2(0.55, 1.0)).length() - 0.13 * radius
        };
        self.soft(oval, 0.08 * radius, WHITE.with_alpha(0.85));
    }
}

//! Sparks and floating points. Places are in columns and rows.

use macroquad::prelude::{Color, Vec2, WHITE, vec2};
use macroquad::rand::gen_range;

use crate::art::{Art, INK};
use crate::board::Board;

/// In cells a second, each second.
const GRAVITY: f32 = 11.0;
const LABEL_SECONDS: f32 = 1.0;

struct Particle {
    art: Art,
    colour: Color,
    at: Vec2,
    speed: Vec2,
    size: f32,
    age: f32,
    life: f32,
}

struct Label {
    points: i64,
    at: Vec2,
    age: f32,
}

#[derive(Default)]
pub struct Effects {
    particles: Vec<Particle>,
    labels: Vec<Label>,
}

impl Effects {
    pub fn burst(&mut self, at: Vec2, colour: Color) {
        let flash = Particle {
            art: Art::Glow,
            colour,
            at,
            speed: Vec2::ZERO,
            size: 2.4,
            age: 0.0,
            life: 0.3,
        };
        let sparks = (0..7).map(|index| Particle {
            art: if index < 3 { Art::Spark } else { Art::Dot },
            colour: if index == 0 { WHITE } else { colour },
            speed: Vec2::from_angle(gen_range(0.0, std::f32::consts::TAU)) * gen_range(1.5, 4.0)
                - vec2(0.0, 1.5),
            size: gen_range(0.14, 0.24) * if index < 3 { 2.6 } else { 1.0 },
            life: gen_range(0.45, 0.8),
            ..flash
        });
        self.particles.extend(sparks);
        self.particles.push(flash);
    }

    pub fn float(&mut self, at: Vec2, points: i64) {
        // Labels in one place could not be read, so they add up.
        match self.labels.iter_mut().find(|label| label.at.distance(at) < 1.5 && label.age < 0.5) {
            Some(label) => label.points = label.points.saturating_add(points),
            None => self.labels.push(Label { points, at, age: 0.0 }),
        }
    }

    pub fn update(&mut self, seconds: f32) {
        self.particles.retain_mut(|particle| {
            particle.speed.y += GRAVITY * seconds;
            particle.at += particle.speed * seconds;
            particle.age += seconds;
            particle.age < particle.life
        });
        self.labels.retain_mut(|label| {
            label.age += seconds;
            label.age < LABEL_SECONDS
        });
    }

    pub fn draw(&self, board: &Board) {
        for &Particle { art, colour, at, size, age, life, .. } in &self.particles {
            let left = 1.0 - (age / life).powi(2);
            board.stamp(art, at, size * (0.4 + 0.6 * left), age * 5.0, colour.with_alpha(left));
        }
        let size = (board.camera.step.x * 0.55).max(22.0 * board.ui.unit);
        for label in &self.labels {
            let (text, share) = (format!("+{}", label.points), label.age / LABEL_SECONDS);
            let at = board.camera.to_screen(label.at) - vec2(0.0, size * 1.6 * share.sqrt());
            let alpha = (3.0 - 3.0 * share).min(1.0);
            for turn in 0..8 {
                let outline =
                    Vec2::from_angle(turn as f32 * std::f32::consts::FRAC_PI_4) * size * 0.07;
                board.ui.text(&text, at + outline, size, f32::MAX, INK.with_alpha(alpha.powi(3)));
            }
            board.ui.text(&text, at, size, f32::MAX, WHITE.with_alpha(alpha));
        }
    }
}

//! Sparks, floating points, banners, and tiles that fly or shake. Places are in columns and rows.

use macroquad::prelude::{Color, Vec2, WHITE, vec2};
use macroquad::rand::gen_range;
use tilefall::event::Layer;

use crate::art::{Art, GOLD};
use crate::board::Board;

/// In cells a second, each second.
const GRAVITY: f32 = 11.0;
const LABEL_SECONDS: f32 = 1.0;
const BANNER_SECONDS: f32 = 1.4;
const FLIGHT_SECONDS: f32 = 0.55;
/// A little longer than a tile takes to pop.
const GATHER_SECONDS: f32 = 0.2;
const SHAKE_SECONDS: f32 = 0.35;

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

/// What happens to something in a cell.
#[derive(Clone, Copy)]
pub enum Stir {
    /// It flies to the counter of the goal with this index.
    Counts(usize),
    /// A tile with this picture goes into the special that forms there.
    Gathers(Art, Vec2),
    /// What is in this layer shakes.
    Shakes(Layer),
}

impl Stir {
    fn seconds(self) -> f32 {
        match self {
            Self::Counts(_) => FLIGHT_SECONDS,
            Self::Gathers(..) => GATHER_SECONDS,
            Self::Shakes(_) => SHAKE_SECONDS,
        }
    }
}

#[derive(Default)]
pub struct Effects {
    /// Each with its cell, and the share of its time that has passed.
    stirs: Vec<(Stir, Vec2, f32)>,
    particles: Vec<Particle>,
    labels: Vec<Label>,
    /// Words across the board, and their age.
    banner: Option<(&'static str, f32)>,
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

    /// A trail of sparks that shows where something flew.
    pub fn trail(&mut self, from: Vec2, to: Vec2) {
        let count = (3.0 * from.distance(to)) as u32 + 1;
        self.particles.extend((0..=count).map(|index| index as f32 / count as f32).map(|share| {
            let (at, size, life) = (from.lerp(to, share), 0.3 + 0.5 * share, 0.2 + 0.25 * share);
            Particle {
                art: Art::Spark,
                colour: GOLD,
                at,
                speed: -2.0 * Vec2::Y,
                size,
                age: 0.0,
                life,
            }
        }));
    }

    pub fn stir(&mut self, at: Vec2, stir: Stir) {
        self.stirs.push((stir, at, 0.0));
    }

    /// Whether the tile that pops here is drawn on its way into a special instead.
    pub fn is_gathering(&self, at: Vec2) -> bool {
        self.stirs.iter().any(|&(stir, from, _)| matches!(stir, Stir::Gathers(..)) && from == at)
    }

    /// How far to the right a tile of this layer is shaken. `covers` tells which cells it lies on.
    pub fn shaking(&self, layer: Layer, covers: impl Fn(Vec2) -> bool) -> f32 {
        let is_its = |stir, at| matches!(stir, Stir::Shakes(it) if it == layer) && covers(at);
        let shake = self.stirs.iter().rfind(|&&(stir, at, _)| is_its(stir, at));
        shake.map_or(0.0, |&(.., share)| 0.09 * (1.0 - share) * (share * 22.0).sin())
    }

    pub fn announce(&mut self, text: &'static str) {
        self.banner = Some((text, 0.0));
    }

    pub fn float(&mut self, at: Vec2, points: i64) {
        // Labels in one place could not be read, so they add up.
        match self.labels.iter_mut().find(|label| label.at.distance(at) < 1.5 && label.age < 0.5) {
            Some(label) => label.points = label.points.saturating_add(points),
            None => self.labels.push(Label { points, at, age: 0.0 }),
        }
    }

    pub fn update(&mut self, seconds: f32) {
        let banner = self.banner.map(|(text, age)| (text, age + seconds));
        self.banner = banner.filter(|&(_, age)| age < BANNER_SECONDS);
        self.stirs.retain_mut(|(stir, _, share)| {
            *share += seconds / stir.seconds();
            *share < 1.0
        });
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

    fn draw_flights(&self, board: &Board) {
        for &(stir, from, share) in &self.stirs {
            match stir {
                Stir::Gathers(art, to) => {
                    board.stamp(art, from.lerp(to, share), 1.0 - 0.5 * share, 0.0, WHITE);
                }
                Stir::Counts(goal) => {
                    let counter = board.ui.counters.iter().find(|counter| counter.0 == goal);
                    let Some(&(_, look, to)) = counter else { continue };
                    let at = board.camera.to_screen(from).lerp(to, share * share);
                    let size = 0.7 * board.camera.step.x / board.ui.unit * (4.0 * share).min(1.0);
                    board.ui.icon(look, at, size + (24.0 - size) * share * share);
                }
                Stir::Shakes(_) => {}
            }
        }
    }

    pub fn draw(&self, board: &Board) {
        self.draw_flights(board);
        for &Particle { art, colour, at, size, age, life, .. } in &self.particles {
            let left = 1.0 - (age / life).powi(2);
            board.stamp(art, at, size * (0.4 + 0.6 * left), age * 5.0, colour.with_alpha(left));
        }
        let size = (board.camera.step.x * 0.55).max(22.0 * board.ui.unit);
        for label in &self.labels {
            let (text, share) = (format!("+{}", label.points), label.age / LABEL_SECONDS);
            let at = board.camera.to_screen(label.at) - vec2(0.0, size * 1.6 * share.sqrt());
            let at = vec2(at.x, at.y.max(0.6 * size));
            board.ui.text.outlined(&text, at, size, f32::MAX, fading(share));
        }
        if let Some((text, age)) = self.banner {
            let (area, alpha) =
                (board.camera.rect(board.camera.area), fading(age / BANNER_SECONDS));
            board.ui.text.outlined(text, area.center(), 30.0 * board.ui.unit, area.w, alpha);
        }
    }
}

/// The opacity of words that have had this share of their time.
fn fading(share: f32) -> f32 {
    (3.0 - 3.0 * share).min(1.0)
}

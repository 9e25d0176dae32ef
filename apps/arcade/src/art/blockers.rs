//! The pictures of the levels' blockers.

use std::f32::consts::FRAC_PI_4;

use macroquad::prelude::{Color, Vec2, WHITE, vec2};

use super::brush::{Brush, lit};
use super::pictures::STEEL;
use super::shapes::{disc, outline, slab, square, star, stroke};
use super::{Art, GOLD, INK, PAPER, ROSE};

/// The centre of a countdown's dial. It is in a corner, so that the tile's colour shows.
pub const DIAL: Vec2 = vec2(0.4, 0.4);

#[derive(Clone, Copy, PartialEq)]
pub enum Blocker {
    Chocolate,
    Stone,
    Steel,
    Balloon,
    Hive,
    Bee,
    Parcel,
    Stall,
    // These lie over a tile.
    Countdown,
    Snail,
    Web,
    Vine,
}

impl Blocker {
    pub const ALL: [Self; 12] = {
        use Blocker::*;
        [Chocolate, Stone, Steel, Balloon, Hive, Bee, Parcel, Stall, Countdown, Snail, Web, Vine]
    };

    /// The picture for a blocker of the built-in levels. Any other looks like a stone.
    pub fn named(name: &str) -> Self {
        match name {
            "chocolate" => Self::Chocolate,
            "steel" => Self::Steel,
            "balloon" => Self::Balloon,
            "hive" => Self::Hive,
            "bee" => Self::Bee,
            "box" => Self::Parcel,
            "stall" => Self::Stall,
            "countdown" => Self::Countdown,
            "snail" => Self::Snail,
            "web" => Self::Web,
            "vine" | "ivy" => Self::Vine,
            _ => Self::Stone,
        }
    }

    pub const fn shade(self) -> u32 {
        match self {
            Self::Chocolate => 0x7b4526,
            Self::Stone | Self::Steel => 0x8f93a8,
            Self::Balloon => 0xff8fd0,
            Self::Hive | Self::Bee => 0xf2a62e,
            Self::Parcel | Self::Stall | Self::Snail => 0xd9b27c,
            Self::Vine => 0x2f9e4f,
            Self::Countdown | Self::Web => 0xffffff,
        }
    }
}

pub fn paint(blocker: Blocker, brush: &mut Brush) {
    let colour = Color::from_hex(blocker.shade());
    match blocker {
        Blocker::Chocolate => {
            brush.fill(square(0.97, 0.12), lit(colour, -0.5));
            brush.cut(|at: Vec2| slab([0.46, 0.46], [0.42, 0.42], 0.06)(at.abs()), 0.14, colour);
        }
        Blocker::Stone => {
            let shape = |at| star(7, 0.84, 0.757)(Vec2::from_angle(0.3).rotate(at)) - 0.1;
            brush.shadow(shape);
            brush.cut(shape, 0.3, colour);
            for (from, to) in [
                ([-0.3, -0.3], [0.0, 0.0]),
                ([0.0, 0.0], [-0.08, 0.35]),
                ([0.0, 0.0], [0.35, -0.1]),
            ] {
                brush.fill(stroke(from, to, 0.03), lit(colour, -0.7));
            }
        }
        Blocker::Steel => {
            brush.cut(square(0.95, 0.1), 0.1, STEEL);
            brush.cut(|at: Vec2| stroke([0.0, 0.0], [0.5, 0.5], 0.1)(at.abs()), 0.06, STEEL);
            brush.fill(|at: Vec2| disc(0.7, 0.7, 0.07)(at.abs()), INK);
        }
        Blocker::Balloon => {
            brush.fill(stroke([0.0, 0.6], [0.14, 0.95], 0.03), PAPER);
            brush.fill(|at| star(3, 0.17, 0.085)(at - vec2(0.0, 0.62)), lit(colour, -0.3));
            brush.ball(vec2(0.0, -0.17), 0.72, |_| colour);
        }
        Blocker::Hive => {
            for (y, half) in [(0.66, 0.7), (0.24, 0.92), (-0.2, 0.82), (-0.62, 0.52)] {
                brush.cut(slab([0.0, y], [half, 0.26], 0.25), 0.14, colour);
            }
            brush.fill(disc(0.0, 0.3, 0.22), INK);
        }
        Blocker::Bee => {
            let wings = |at: Vec2| disc(0.27, -0.48, 0.32)(vec2(at.x.abs(), at.y));
            brush.cut(wings, 0.06, Art::Ice(1).colour());
            let body = slab([0.0, 0.2], [0.8, 0.52], 0.52);
            brush.shadow(body);
            brush.cut(body, 0.16, GOLD);
            for x in [-0.42, 0.0] {
                brush.fill(|at: Vec2| body(at).max((at.x - x).abs() - 0.1), INK);
            }
            brush.fill(disc(0.45, 0.08, 0.09), INK);
        }
        Blocker::Parcel => {
            brush.cut(square(0.96, 0.08), 0.06, colour);
            let ribbon = |at: Vec2| square(0.96, 0.0)(at).max(at.abs().min_element() - 0.11);
            brush.cut(ribbon, 0.03, ROSE);
            let bow = |at: Vec2| outline(disc(0.24, -0.1, 0.18), 0.06)(vec2(at.x.abs(), at.y));
            brush.cut(bow, 0.04, lit(ROSE, 0.2));
        }
        Blocker::Stall => {
            brush.cut(square(0.92, 0.06), 0.05, lit(colour, -0.6));
            for (x, hue) in [(-0.45, 1), (0.45, 2), (0.0, 3)] {
                brush.ball(vec2(x, 0.08), 0.25, |_| Art::Gem(hue).colour());
            }
            brush.cut(slab([0.0, 0.66], [0.96, 0.3], 0.05), 0.05, colour);
            for (index, x) in [-0.78, -0.39, 0.0, 0.39, 0.78].into_iter().enumerate() {
                brush.cut(slab([x, -0.62], [0.2, 0.35], 0.13), 0.03, [ROSE, PAPER][index % 2]);
            }
        }
        Blocker::Countdown => {
            let (frame, Vec2 { x, y }) = (outline(square(0.92, 0.2), 0.06), DIAL);
            brush.fill(|at| frame(at) - 0.04, INK);
            brush.fill(frame, WHITE);
            brush.fill(disc(x, y, 0.68), INK);
            brush.fill(slab([x, y - 0.68], [0.16, 0.12], 0.04), WHITE);
            brush.fill(disc(x, y, 0.63), WHITE);
            brush.fill(disc(x, y, 0.53), INK);
        }
        Blocker::Snail => {
            let body = |at| {
                stroke([-0.8, 0.72], [0.72, 0.72], 0.14)(at).min(stroke(
                    [0.74, 0.7],
                    [0.8, 0.15],
                    0.14,
                )(at))
            };
            brush.fill(|at| body(at) - 0.05, INK);
            brush.cut(body, 0.08, colour);
            brush.fill(disc(0.82, 0.12, 0.05), INK);
            for (x, radius) in [(0.0, 0.66), (-0.07, 0.44)] {
                brush.fill(outline(disc(x, 0.0, radius), 0.04), PAPER);
            }
        }
        Blocker::Web => {
            let rings = |at| {
                outline(star(8, 0.85, 0.7), 0.0)(at).min(outline(star(8, 0.45, 0.37), 0.0)(at))
            };
            let spokes = |at: Vec2| {
                let turned = Vec2::from_angle(FRAC_PI_4).rotate(at);
                at.abs().min(turned.abs()).min_element().max(square(0.93, 0.1)(at))
            };
            brush.fill(|at| rings(at).min(spokes(at)) - 0.065, INK.with_alpha(0.5));
            brush.fill(|at| rings(at).min(spokes(at)) - 0.035, WHITE);
        }
        Blocker::Vine => {
            let stems = |at: Vec2| stroke([0.0, 0.0], [0.82, 0.82], 0.07)(at.abs());
            let leaves =
                |at: Vec2| disc(0.86, 0.56, 0.36)(at.abs()).max(disc(0.5, 0.84, 0.36)(at.abs()));
            let shape =
                |at| stems(at).min(leaves(at) - 0.08).min(outline(square(0.9, 0.2), 0.05)(at));
            brush.fill(|at| shape(at) - 0.04, INK);
            brush.cut(shape, 0.06, colour);
        }
    }
}

pub fn paint_lock(colour: Color, brush: &mut Brush) {
    brush.cut(square(0.96, 0.14), 0.06, lit(STEEL, -0.6));
    brush.cut(outline(slab([0.0, -0.15], [0.36, 0.55], 0.36), 0.09), 0.06, PAPER);
    brush.cut(slab([0.0, 0.3], [0.64, 0.48], 0.14), 0.1, colour);
    brush.fill(disc(0.0, 0.22, 0.13), INK);
    brush.fill(stroke([0.0, 0.25], [0.0, 0.52], 0.06), INK);
}

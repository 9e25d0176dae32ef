//! The marks on specials, and the boosters.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use macroquad::prelude::{Color, Vec2, WHITE, vec2};

use super::Pose;
use crate::art::brush::Brush;
use crate::art::shapes::{disc, outline, oval, slab, square, star, stroke, turned};
use crate::art::{Art, GOLD, INK, PAPER, ROSE};

pub fn wrapped(brush: &mut Brush, _: Pose) {
    let twist = |at: Vec2| star(3, 0.36, 0.18)((at.abs() - vec2(0.82, 0.0)).perp());
    brush.fill(turned(square(0.56, 0.24), -0.5), WHITE.with_alpha(0.22));
    brush.solid(turned(twist, -0.5), 0.05, PAPER);
    brush.solid(outline(turned(square(0.56, 0.24), -0.5), 0.045), 0.02, WHITE);
}

pub fn painter(brush: &mut Brush, _: Pose) {
    let tilted = |centre, half, radius| turned(slab(centre, half, radius), FRAC_PI_4);
    brush.solid(tilted([0.0, -0.55], [0.11, 0.45], 0.11), 0.06, Art::Crate(1).colour());
    brush.fill(tilted([0.0, 0.42], [0.44, 0.41], 0.14), INK);
    for (x, hue) in [(-0.26, 0), (0.0, 3), (0.26, 1)] {
        brush.cut(tilted([x, 0.42], [0.13, 0.36], 0.1), 0.04, Art::Gem(hue).colour());
    }
    brush.solid(tilted([0.0, 0.02], [0.4, 0.16], 0.06), 0.05, PAPER);
}

pub fn wheel(brush: &mut Brush, _: Pose) {
    let spokes = |at| {
        let spoke =
            |turn: f32| turned(stroke([-0.6, 0.0], [0.6, 0.0], 0.045), turn * TAU / 6.0)(at);
        spoke(0.0).min(spoke(1.0)).min(spoke(2.0))
    };
    brush.solid(|at| spokes(at).min(outline(disc(0.0, 0.0, 0.66), 0.1)(at)), 0.05, PAPER);
    brush.solid(disc(0.0, 0.0, 0.17), 0.08, ROSE);
}

pub fn rocket(brush: &mut Brush, _: Pose) {
    let hull = turned(oval([0.0, -0.14], [0.29, 0.74]), FRAC_PI_4);
    brush.solid(turned(oval([0.0, 0.7], [0.13, 0.28]), FRAC_PI_4), 0.05, GOLD);
    brush.solid(turned(|at| star(3, 0.56, 0.24)(at - vec2(0.0, 0.26)), FRAC_PI_4), 0.05, ROSE);
    brush.solid(hull, 0.1, PAPER);
    brush.solid(turned(disc(0.0, -0.26, 0.11), FRAC_PI_4), 0.03, Art::Gem(1).colour());
}

/// Three cells of a line, and an arrow through them.
fn line_booster(brush: &mut Brush, colour: Color, angle: f32) {
    for x in [-0.64, 0.0, 0.64] {
        brush.solid(turned(slab([x, 0.0], [0.29, 0.46], 0.1), angle), 0.08, colour);
    }
    let arrow = |at: Vec2| {
        stroke([0.0, 0.0], [0.8, 0.0], 0.08)(at.abs())
            .min(stroke([0.85, 0.0], [0.55, 0.28], 0.08)(at.abs()))
    };
    brush.solid(turned(arrow, angle), 0.01, WHITE);
}

pub fn row_booster(brush: &mut Brush, pose: Pose) {
    line_booster(brush, pose.colour, 0.0);
}

pub fn column_booster(brush: &mut Brush, pose: Pose) {
    line_booster(brush, pose.colour, FRAC_PI_2);
}

pub fn free_swap_booster(brush: &mut Brush, pose: Pose) {
    let arrow = |at: Vec2| {
        let head = star(3, 0.46, 0.23)((at - vec2(0.46, -0.42)).perp() * -1.0);
        head.min(stroke([-0.66, -0.42], [0.3, -0.42], 0.15)(at))
    };
    brush.solid(arrow, 0.07, pose.colour);
    brush.solid(|at: Vec2| arrow(-at), 0.07, PAPER);
}

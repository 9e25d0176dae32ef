//! Obstacles that fill a cell, or lie over its tile.

use std::f32::consts::FRAC_PI_4;

use macroquad::prelude::{Vec2, WHITE, vec2};

use super::{DIAL, Pose};
use crate::art::brush::{Brush, lit};
use crate::art::shapes::{disc, mirrored, outline, oval, slab, square, star, stroke};
use crate::art::{Art, GOLD, INK, PAPER, ROSE, STEEL};

pub fn chocolate(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.fill(square(0.97, 0.12), lit(colour, -0.5));
    brush.cut(|at: Vec2| slab([0.46, 0.46], [0.42, 0.42], 0.06)(at.abs()), 0.14, colour);
}

pub fn stone(brush: &mut Brush, Pose { colour, .. }: Pose) {
    let shape = |at| star(7, 0.84, 0.757)(Vec2::from_angle(0.3).rotate(at)) - 0.1;
    brush.shadow(shape);
    brush.cut(shape, 0.3, colour);
    for (from, to) in
        [([-0.3, -0.3], [0.0, 0.0]), ([0.0, 0.0], [-0.08, 0.35]), ([0.0, 0.0], [0.35, -0.1])]
    {
        brush.fill(stroke(from, to, 0.03), lit(colour, -0.7));
    }
}

pub fn steel(brush: &mut Brush, _: Pose) {
    brush.cut(square(0.95, 0.1), 0.1, STEEL);
    brush.cut(|at: Vec2| stroke([0.0, 0.0], [0.5, 0.5], 0.1)(at.abs()), 0.06, STEEL);
    brush.fill(|at: Vec2| disc(0.7, 0.7, 0.07)(at.abs()), INK);
}

pub fn balloon(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.fill(stroke([0.0, 0.6], [0.14, 0.95], 0.03), PAPER);
    brush.fill(|at| star(3, 0.17, 0.085)(at - vec2(0.0, 0.62)), lit(colour, -0.3));
    brush.ball(vec2(0.0, -0.17), 0.72, |_| colour);
}

pub fn hive(brush: &mut Brush, Pose { colour, .. }: Pose) {
    for (y, half) in [(0.66, 0.7), (0.24, 0.92), (-0.2, 0.82), (-0.62, 0.52)] {
        brush.cut(slab([0.0, y], [half, 0.26], 0.25), 0.14, colour);
    }
    brush.fill(disc(0.0, 0.3, 0.22), INK);
}

pub fn bee(brush: &mut Brush, _: Pose) {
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

pub fn parcel(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.cut(square(0.96, 0.08), 0.06, colour);
    let ribbon = |at: Vec2| square(0.96, 0.0)(at).max(at.abs().min_element() - 0.11);
    brush.cut(ribbon, 0.03, ROSE);
    let bow = |at: Vec2| outline(disc(0.24, -0.1, 0.18), 0.06)(vec2(at.x.abs(), at.y));
    brush.cut(bow, 0.04, lit(ROSE, 0.2));
}

pub fn stall(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.cut(square(0.92, 0.06), 0.05, lit(colour, -0.6));
    for (x, hue) in [(-0.45, 1), (0.45, 2), (0.0, 3)] {
        brush.ball(vec2(x, 0.08), 0.25, |_| Art::Gem(hue).colour());
    }
    brush.cut(slab([0.0, 0.66], [0.96, 0.3], 0.05), 0.05, colour);
    for (index, x) in [-0.78, -0.39, 0.0, 0.39, 0.78].into_iter().enumerate() {
        brush.cut(slab([x, -0.62], [0.2, 0.35], 0.13), 0.03, [ROSE, PAPER][index % 2]);
    }
}

pub fn countdown(brush: &mut Brush, _: Pose) {
    let (frame, Vec2 { x, y }) = (outline(square(0.92, 0.2), 0.06), DIAL);
    brush.fill(|at| frame(at) - 0.04, INK);
    brush.fill(frame, WHITE);
    brush.fill(disc(x, y, 0.68), INK);
    brush.fill(slab([x, y - 0.68], [0.16, 0.12], 0.04), WHITE);
    brush.fill(disc(x, y, 0.63), WHITE);
    brush.fill(disc(x, y, 0.53), INK);
}

pub fn snail(brush: &mut Brush, Pose { colour, .. }: Pose) {
    let body = |at| {
        stroke([-0.8, 0.72], [0.72, 0.72], 0.14)(at).min(stroke([0.74, 0.7], [0.8, 0.15], 0.14)(at))
    };
    brush.fill(|at| body(at) - 0.05, INK);
    brush.cut(body, 0.08, colour);
    brush.fill(disc(0.82, 0.12, 0.05), INK);
    for (x, radius) in [(0.0, 0.66), (-0.07, 0.44)] {
        brush.fill(outline(disc(x, 0.0, radius), 0.04), PAPER);
    }
}

pub fn web(brush: &mut Brush, _: Pose) {
    let rings =
        |at| outline(star(8, 0.85, 0.7), 0.0)(at).min(outline(star(8, 0.45, 0.37), 0.0)(at));
    let spokes = |at: Vec2| {
        let turned = Vec2::from_angle(FRAC_PI_4).rotate(at);
        at.abs().min(turned.abs()).min_element().max(square(0.93, 0.1)(at))
    };
    brush.fill(|at| rings(at).min(spokes(at)) - 0.065, INK.with_alpha(0.5));
    brush.fill(|at| rings(at).min(spokes(at)) - 0.035, WHITE);
}

pub fn vine(brush: &mut Brush, Pose { colour, .. }: Pose) {
    let stems = |at: Vec2| stroke([0.0, 0.0], [0.82, 0.82], 0.07)(at.abs());
    let leaves = |at: Vec2| disc(0.86, 0.56, 0.36)(at.abs()).max(disc(0.5, 0.84, 0.36)(at.abs()));
    let shape = |at| stems(at).min(leaves(at) - 0.08).min(outline(square(0.9, 0.2), 0.05)(at));
    brush.fill(|at| shape(at) - 0.04, INK);
    brush.cut(shape, 0.06, colour);
}

pub fn lock(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.cut(square(0.96, 0.14), 0.06, lit(STEEL, -0.6));
    brush.cut(outline(slab([0.0, -0.15], [0.36, 0.55], 0.36), 0.09), 0.06, PAPER);
    brush.cut(slab([0.0, 0.3], [0.64, 0.48], 0.14), 0.1, colour);
    brush.fill(disc(0.0, 0.22, 0.13), INK);
    brush.fill(stroke([0.0, 0.25], [0.0, 0.52], 0.06), INK);
}

pub fn curtain(brush: &mut Brush, Pose { colour, .. }: Pose) {
    for x in [-0.72, 0.72, -0.36, 0.36, 0.0] {
        brush.cut(slab([x, 0.06], [0.21, 0.86], 0.18), 0.16, colour);
    }
    brush.solid(stroke([-0.88, -0.8], [0.88, -0.8], 0.1), 0.08, GOLD);
}

pub fn marmalade(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.cut(square(0.97, 0.36), 0.14, colour.with_alpha(0.22));
    let cap = |at: Vec2| square(0.97, 0.36)(at).max(at.y + 0.56 - 0.13 * (8.0 * at.x).cos());
    brush.solid(|at| cap(at).min(outline(square(0.91, 0.32), 0.05)(at)), 0.07, colour);
    let slice = |at: Vec2| disc(-0.5, 0.52, 0.4)(at);
    brush.solid(slice, 0.05, lit(colour, 0.7));
    brush.fill(|at| slice(at) + 0.09, colour);
    brush.fill(|at| star(6, 0.36, 0.05)(at - vec2(-0.5, 0.52)), lit(colour, 0.8));
}

pub fn rope(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.fill(stroke([0.0, -0.86], [0.0, 0.86], 0.18), INK);
    for y in (-4..=4).map(|twist| 0.2 * twist as f32) {
        brush.cut(stroke([-0.06, y + 0.06], [0.06, y - 0.06], 0.095), 0.07, colour);
    }
    brush.solid(|at: Vec2| disc(0.0, 0.9, 0.17)(at.abs()), 0.1, lit(colour, -0.4));
}

pub fn grass(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.fill(square(1.0, 0.1), lit(colour, -0.35));
    for (x, y) in [(-0.7, -0.55), (0.1, -0.6), (0.75, -0.3), (0.0, 0.2), (-0.7, 0.9), (0.7, 0.9)] {
        for lean in [-0.18, 0.0, 0.18] {
            brush.fill(stroke([x + 0.3 * lean, y], [x + lean, y - 0.3], 0.04), lit(colour, 0.3));
        }
    }
}

pub fn bush(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.solid(slab([0.0, 0.68], [0.62, 0.26], 0.1), 0.07, Art::Crate(1).colour());
    for (x, y, radius) in
        [(0.0, -0.46, 0.46), (0.48, -0.2, 0.42), (0.52, 0.24, 0.4), (0.0, 0.1, 0.5)]
    {
        let leaves = move |at| star(9, radius - 0.05, radius - 0.11)(at - vec2(x, y)) - 0.06;
        brush.solid(mirrored(leaves), 0.14, lit(colour, 0.3 * y));
    }
    for at in [vec2(-0.5, -0.2), vec2(0.15, -0.55), vec2(0.55, 0.15), vec2(-0.12, 0.2)] {
        brush.fill(|on| star(5, 0.09, 0.04)(on - at) - 0.035, PAPER);
        brush.fill(disc(at.x, at.y, 0.04), GOLD);
    }
}

pub fn switch(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.solid(square(0.9, 0.2), 0.1, lit(STEEL, -0.3));
    brush.solid(disc(0.0, 0.0, 0.72), 0.1, colour);
    let turn = |at: Vec2| outline(disc(0.0, 0.0, 0.38), 0.09)(at).max(at.x.min(-at.y));
    brush.fill(turn, WHITE);
    brush.fill(|at: Vec2| star(3, 0.28, 0.14)((at - vec2(0.04, -0.38)).perp() * -1.0), WHITE);
}

pub fn floater(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.fill(mirrored(stroke([0.42, 0.1], [0.2, 0.68], 0.03)), PAPER);
    brush.solid(slab([0.0, 0.76], [0.26, 0.17], 0.07), 0.05, Art::Crate(1).colour());
    for (half, colour) in [(0.7, colour), (0.46, PAPER), (0.18, colour)] {
        brush.cut(oval([0.0, -0.28], [half, 0.66]), 0.1, colour);
    }
}

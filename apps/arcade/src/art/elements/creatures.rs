//! Whatever has eyes.

use macroquad::prelude::{Color, Vec2, WHITE, vec2};

use super::Pose;
use crate::art::brush::{Brush, lit};
use crate::art::shapes::{disc, mirrored, outline, oval, slab, star, stroke};
use crate::art::{Art, GOLD, INK, PAPER, ROSE};

/// A pair of eyes, or one if `x` is 0.
fn eyes(brush: &mut Brush, x: f32, y: f32, radius: f32) {
    brush.fill(mirrored(disc(x, y, radius + 0.035)), INK);
    brush.fill(mirrored(disc(x, y, radius)), PAPER);
    brush.fill(mirrored(disc(0.92 * x, y + 0.1 * radius, 0.55 * radius)), INK);
    brush.fill(mirrored(disc(0.92 * x + 0.2 * radius, y - 0.15 * radius, 0.18 * radius)), WHITE);
}

/// An open mouth that starts at `y`, with teeth.
fn jaws(brush: &mut Brush, y: f32, half: f32) {
    let mouth = |at: Vec2| oval([0.0, y], [half, 0.36])(at).max(y - at.y);
    brush.fill(mouth, INK);
    brush.fill(|at| mouth(at).max(disc(0.0, y + 0.44, 0.22)(at)), ROSE);
    let tooth =
        move |at: Vec2| star(3, 0.17, 0.085)((at - vec2(0.5 * half, y + 0.06)) * vec2(1.0, -1.0));
    brush.fill(|at| mirrored(tooth)(at).max(y - at.y), WHITE);
}

pub fn chameleon(brush: &mut Brush, Pose { colour, .. }: Pose) {
    let back = oval([0.0, -0.14], [0.62, 0.44]);
    let shape = |at| {
        let legs =
            stroke([0.3, 0.1], [0.42, 0.5], 0.09)(at)
                .min(stroke([0.0, 0.1], [0.04, 0.5], 0.09)(at));
        let tail = outline(disc(-0.52, 0.42, 0.28), 0.11)(at).min(stroke(
            [-0.45, -0.15],
            [-0.78, 0.3],
            0.13,
        )(at));
        back(at).min(legs).min(tail).min(oval([0.56, -0.26], [0.42, 0.33])(at))
    };
    brush.fill(|at| shape(at) - 0.08, INK);
    brush.cut(shape, 0.1, colour);
    for (x, hue) in [(-0.32, 0), (-0.1, 1), (0.12, 4)] {
        brush.fill(
            |at: Vec2| (back(at) + 0.06).max((at.x - x).abs() - 0.07),
            Art::Gem(hue).colour(),
        );
    }
    brush.solid(disc(0.58, -0.34, 0.17), 0.03, PAPER);
    brush.fill(disc(0.62, -0.34, 0.08), INK);
}

pub fn bear(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.solid(mirrored(disc(0.58, -0.58, 0.3)), 0.1, colour);
    brush.fill(mirrored(disc(0.6, -0.6, 0.15)), lit(colour, 0.6));
    brush.solid(oval([0.0, 0.1], [0.86, 0.78]), 0.2, colour);
    brush.cut(oval([0.0, 0.38], [0.38, 0.32]), 0.06, lit(colour, 0.65));
    brush.fill(oval([0.0, 0.25], [0.15, 0.1]), INK);
    brush.fill(
        mirrored(|at: Vec2| outline(disc(0.11, 0.42, 0.11), 0.025)(at).max(0.42 - at.y)),
        INK,
    );
    eyes(brush, 0.34, -0.08, 0.11);
}

fn mound(brush: &mut Brush, top: f32) {
    let earth = Art::named("burrow").colour();
    let heap = |at: Vec2| oval([0.0, 0.86], [0.95, 0.86 - top])(at).max(at.y - 0.88);
    brush.solid(heap, 0.12, earth);
    for (x, y) in [(-0.55, 0.7), (0.1, 0.72), (0.58, 0.74)] {
        brush.fill(oval([x, y], [0.09, 0.05]), lit(earth, 0.35));
    }
}

pub fn mole(brush: &mut Brush, Pose { colour, .. }: Pose) {
    let pink = Color::from_hex(0xffa6b8);
    brush.solid(slab([0.0, -0.05], [0.58, 0.82], 0.56), 0.2, colour);
    eyes(brush, 0.24, -0.4, 0.1);
    brush.fill(mirrored(stroke([0.24, -0.06], [0.72, -0.16], 0.018)), PAPER);
    brush.solid(slab([0.0, 0.12], [0.1, 0.1], 0.03), 0.01, WHITE);
    brush.solid(oval([0.0, -0.1], [0.2, 0.14]), 0.08, pink);
    mound(brush, 0.42);
    brush.solid(mirrored(oval([0.48, 0.44], [0.2, 0.14])), 0.07, pink);
}

pub fn burrow(brush: &mut Brush, _: Pose) {
    mound(brush, -0.3);
    brush.fill(oval([0.0, 0.2], [0.46, 0.24]), INK);
    brush.fill(mirrored(oval([0.15, 0.22], [0.06, 0.08])), PAPER);
}

pub fn monster(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.solid(mirrored(stroke([0.4, -0.5], [0.6, -0.84], 0.09)), 0.06, PAPER);
    brush.solid(mirrored(oval([0.4, 0.82], [0.24, 0.13])), 0.06, lit(colour, -0.3));
    brush.solid(|at| star(14, 0.78, 0.68)(at - vec2(0.0, 0.04)) - 0.05, 0.16, colour);
    eyes(brush, 0.0, -0.24, 0.27);
    jaws(brush, 0.2, 0.48);
}

pub fn boss(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.solid(mirrored(stroke([0.6, -0.1], [0.86, -0.44], 0.1)), 0.08, PAPER);
    brush.solid(slab([0.0, 0.24], [0.8, 0.68], 0.46), 0.16, colour);
    let spike =
        |x: f32| move |at: Vec2| star(3, 0.34, 0.17)((at - vec2(x, -0.6)) * vec2(1.4, 1.0)) / 1.4;
    let crown = |at| {
        slab([0.0, -0.46], [0.54, 0.1], 0.03)(at).min(spike(0.0)(at)).min(mirrored(spike(0.34))(at))
    };
    brush.solid(crown, 0.05, GOLD);
    brush.ball(vec2(0.0, -0.5), 0.08, |_| ROSE);
    eyes(brush, 0.32, 0.04, 0.16);
    brush.fill(mirrored(stroke([0.12, -0.04], [0.54, -0.2], 0.06)), INK);
    jaws(brush, 0.38, 0.5);
}

/// Only its head. The rest is a [body](crate::art::Fabric::Tube).
pub fn snake(brush: &mut Brush, Pose { colour, .. }: Pose) {
    let tongue = |at| {
        stroke([0.0, 0.5], [0.0, 0.8], 0.045)(at).min(stroke([0.0, 0.8], [0.13, 0.95], 0.04)(at))
    };
    brush.solid(oval([0.0, -0.04], [0.9, 0.74]), 0.24, colour);
    brush.fill(|at: Vec2| outline(disc(0.0, -0.3, 0.74), 0.03)(at).max(0.24 - at.y), INK);
    brush.solid(mirrored(tongue), 0.02, Art::Cherries.colour());
    brush.solid(mirrored(disc(0.4, -0.36, 0.25)), 0.03, GOLD);
    brush.fill(mirrored(oval([0.4, -0.36], [0.07, 0.19])), INK);
    brush.fill(mirrored(disc(0.13, 0.14, 0.045)), INK);
}

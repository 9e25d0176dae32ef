//! Furniture, tools and tokens.

use macroquad::prelude::{Vec2, WHITE, vec2};

use super::Pose;
use crate::art::brush::{Brush, lit};
use crate::art::shapes::{disc, mirrored, outline, oval, slab, star, stroke, turned};
use crate::art::{Art, GOLD, INK, MIST, PAPER, ROSE, STEEL};

pub fn key(brush: &mut Brush, Pose { colour, .. }: Pose) {
    let shape = |at| {
        let teeth =
            slab([0.2, 0.84], [0.22, 0.09], 0.03)(at)
                .min(slab([0.16, 0.52], [0.2, 0.09], 0.03)(at));
        let shaft = stroke([0.0, -0.15], [0.0, 0.9], 0.12)(at);
        outline(disc(0.0, -0.56, 0.33), 0.14)(at).min(shaft).min(teeth)
    };
    brush.fill(|at| turned(shape, 0.75)(at) - 0.09, INK);
    brush.cut(turned(shape, 0.75), 0.09, colour);
}

pub fn chest(brush: &mut Brush, Pose { colour, .. }: Pose) {
    let whole =
        |at| slab([0.0, -0.2], [0.9, 0.56], 0.42)(at).min(slab([0.0, 0.36], [0.9, 0.46], 0.08)(at));
    brush.solid(whole, 0.1, colour);
    brush.cut(|at: Vec2| whole(at).max((at.x.abs() - 0.58).abs() - 0.1), 0.05, GOLD);
    brush.solid(slab([0.0, -0.06], [0.9, 0.06], 0.02), 0.04, GOLD);
    brush.solid(slab([0.0, 0.08], [0.25, 0.3], 0.1), 0.06, GOLD);
    brush.fill(|at| disc(0.0, 0.0, 0.1)(at).min(stroke([0.0, 0.0], [0.0, 0.22], 0.05)(at)), INK);
}

fn envelope(brush: &mut Brush, y: f32, half: f32) {
    brush.solid(slab([0.0, y], [half, 0.66 * half], 0.05), 0.03, PAPER);
    let flap = stroke([0.0, y + 0.12 * half], [0.92 * half, y - 0.56 * half], 0.025);
    brush.fill(mirrored(flap), lit(MIST, -0.5));
    brush.fill(disc(0.0, y + 0.12 * half, 0.17 * half), ROSE);
}

pub fn mailbox(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.solid(mirrored(slab([0.52, 0.76], [0.12, 0.18], 0.04)), 0.05, lit(colour, -0.4));
    let body = |at| {
        slab([0.0, -0.2], [0.76, 0.72], 0.66)(at).min(slab([0.0, 0.3], [0.76, 0.42], 0.08)(at))
    };
    brush.solid(body, 0.13, colour);
    brush.solid(slab([0.0, -0.42], [0.46, 0.1], 0.08), 0.04, GOLD);
    brush.fill(slab([0.0, -0.42], [0.38, 0.04], 0.04), INK);
    envelope(brush, 0.2, 0.44);
}

pub fn letter(brush: &mut Brush, _: Pose) {
    envelope(brush, 0.0, 0.88);
}

pub fn hat(brush: &mut Brush, Pose { colour, .. }: Pose) {
    for (half, colour) in [([0.16, 0.44], PAPER), ([0.06, 0.3], lit(ROSE, 0.5))] {
        brush.cut(mirrored(turned(oval([0.17, -0.52], half), 0.2)), 0.05, colour);
    }
    let crown = slab([0.0, 0.4], [0.56, 0.52], 0.14);
    brush.fill(|at| crown(at) - 0.04, MIST);
    brush.cut(crown, 0.12, colour);
    brush.cut(slab([0.0, 0.2], [0.57, 0.12], 0.0), 0.03, ROSE);
    brush.fill(slab([0.0, -0.08], [0.94, 0.17], 0.17), MIST);
    brush.cut(slab([0.0, -0.08], [0.9, 0.13], 0.13), 0.08, colour);
    brush.fill(|at| star(5, 0.2, 0.09)(at - vec2(0.0, 0.6)), GOLD);
}

pub fn mystery(brush: &mut Brush, Pose { colour, .. }: Pose) {
    let shape = |at: Vec2| {
        let hook = outline(disc(0.0, -0.38, 0.36), 0.14)(at).max((-at.x).min(at.y + 0.38));
        let stem = stroke([0.0, -0.02], [0.0, 0.24], 0.14)(at);
        hook.min(stem).min(disc(-0.36, -0.38, 0.14)(at)).min(disc(0.0, 0.7, 0.17)(at))
    };
    brush.fill(|at| shape(at) - 0.1, INK);
    brush.cut(shape, 0.06, colour);
}

pub fn lamp(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.solid(slab([0.0, 0.64], [0.26, 0.24], 0.12), 0.06, STEEL);
    brush.fill(
        |at: Vec2| stroke([-0.2, 0.07], [0.2, 0.07], 0.02)((at - vec2(0.0, 0.65)).abs()),
        INK,
    );
    let glass = |at| disc(0.0, -0.16, 0.54)(at).min(slab([0.0, 0.26], [0.3, 0.2], 0.1)(at));
    brush.solid(glass, 0.14, colour);
    let wire = |at| {
        stroke([0.07, 0.36], [0.16, -0.08], 0.025)(at)
            .min(outline(disc(0.1, -0.16, 0.1), 0.025)(at))
    };
    brush.fill(mirrored(wire), lit(colour, -0.7));
}

pub fn lit_lamp(brush: &mut Brush, pose: Pose) {
    brush.soft(disc(0.0, -0.1, 0.75), 0.6, pose.colour.with_alpha(0.7));
    for angle in [0.0, 0.65, 1.3, 1.95] {
        let ray = turned(stroke([0.0, -0.7], [0.0, -0.86], 0.055), angle);
        brush.fill(|at| mirrored(ray)(at + vec2(0.0, 0.14)), WHITE);
    }
    lamp(brush, pose);
}

pub fn clock(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.solid(mirrored(disc(0.5, -0.62, 0.26)), 0.1, GOLD);
    brush.solid(mirrored(stroke([0.4, 0.6], [0.56, 0.84], 0.08)), 0.05, GOLD);
    brush.solid(disc(0.0, 0.06, 0.76), 0.08, GOLD);
    brush.solid(disc(0.0, 0.06, 0.58), 0.02, colour);
    for tip in [[0.0, -0.36], [0.28, 0.2]] {
        brush.fill(stroke([0.0, 0.06], tip, 0.065), INK);
    }
}

pub fn potion(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.solid(slab([0.0, -0.82], [0.17, 0.13], 0.05), 0.04, Art::Crate(1).colour());
    let flask = |at| disc(0.0, 0.22, 0.72)(at).min(slab([0.0, -0.5], [0.22, 0.24], 0.03)(at));
    brush.solid(flask, 0.06, Art::Ice(1).colour());
    let level = |at: Vec2| -0.12 + 0.04 * (7.0 * at.x).sin() - at.y;
    brush.cut(|at| disc(0.0, 0.22, 0.64)(at).max(0.9 * level(at)), 0.1, lit(colour, -0.45));
    brush.solid(slab([0.0, -0.68], [0.3, 0.05], 0.05), 0.03, Art::Ice(1).colour());
    brush.fill(|at| disc(0.08, -0.3, 0.06)(at).min(disc(-0.05, -0.48, 0.04)(at)), colour);
}

/// It points to the right.
pub fn cannon(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.solid(
        |at| slab([0.0, 0.0], [0.7, 0.56], 0.1)(at).min(disc(-0.36, 0.0, 0.6)(at)),
        0.3,
        colour,
    );
    brush.solid(slab([-0.1, 0.0], [0.08, 0.62], 0.05), 0.05, GOLD);
    brush.solid(slab([0.68, 0.0], [0.18, 0.76], 0.14), 0.1, GOLD);
}

//! Things to eat and drink, and what makes them.

use std::f32::consts::TAU;

use macroquad::prelude::{Color, Vec2, WHITE, vec2};

use super::Pose;
use crate::art::brush::{Brush, lit};
use crate::art::shapes::{disc, mirrored, outline, oval, slab, square, star, stroke, turned};
use crate::art::{Art, GOLD, INK, MIST, PAPER, ROSE, STEEL};

/// The lower half of an ellipse.
fn bowl(y: f32, half: [f32; 2]) -> impl Fn(Vec2) -> f32 + Copy {
    move |at| oval([0.0, y], half)(at).max(y - at.y)
}

pub fn fountain(brush: &mut Brush, Pose { colour, .. }: Pose) {
    let milk = lit(colour, 0.18);
    brush.solid(slab([0.0, 0.84], [0.5, 0.1], 0.08), 0.05, STEEL);
    brush.solid(slab([0.0, -0.1], [0.13, 0.6], 0.1), 0.08, milk);
    for (y, half) in [(0.36, 0.92), (-0.3, 0.6)] {
        brush.solid(bowl(y, [half, 0.42]), 0.08, PAPER);
        let drips = |at: Vec2| at.y - y - 0.13 - 0.08 * (15.0 * at.x).cos();
        brush.cut(
            |at| slab([0.0, y + 0.06], [half, 0.2], 0.12)(at).max(0.6 * drips(at)),
            0.06,
            milk,
        );
    }
    let jet = |at: Vec2| outline(disc(0.22, -0.68, 0.2), 0.07)(at).max(at.y + 0.6);
    brush.solid(mirrored(jet), 0.06, milk);
}

pub fn mixer(brush: &mut Brush, Pose { colour, .. }: Pose) {
    let frame = |at| {
        let stand =
            slab([0.64, 0.1], [0.2, 0.75], 0.14)(at).min(slab([0.0, 0.8], [0.86, 0.12], 0.1)(at));
        stand.min(slab([0.04, -0.58], [0.82, 0.3], 0.3)(at))
    };
    brush.solid(outline(oval([-0.24, 0.0], [0.17, 0.32]), 0.03), 0.02, PAPER);
    brush.solid(frame, 0.12, colour);
    brush.solid(|at: Vec2| bowl(0.1, [0.58, 0.58])(at + vec2(0.24, 0.0)), 0.1, MIST);
    brush.fill(slab([-0.45, -0.58], [0.05, 0.27], 0.0), PAPER);
    brush.solid(disc(0.45, -0.58, 0.11), 0.05, ROSE);
}

/// It puffs up with each hit.
pub fn popcorn(brush: &mut Brush, Pose { colour, stage }: Pose) {
    let puffs =
        [(0.0, -0.1), (0.36, -0.16), (0.2, -0.44), (0.58, -0.36), (0.0, -0.7), (0.42, -0.68)];
    for &(x, y) in puffs[..6 - 2 * usize::from(stage.max(1) - 1)].iter().rev() {
        let puff = move |at| star(5, 0.13, 0.08)(at - vec2(x, y)) - 0.13;
        brush.solid(mirrored(puff), 0.1, colour);
    }
    let tub = |at: Vec2| {
        slab([0.0, 0.44], [0.62, 0.48], 0.08)(vec2(at.x * (1.0 + 0.3 * at.y), at.y)) * 0.9
    };
    brush.solid(tub, 0.05, PAPER);
    for x in [-0.42, 0.0, 0.42] {
        let stripe = |at: Vec2| tub(at).max((at.x * (1.0 + 0.3 * at.y) - x).abs() * 0.9 - 0.1);
        brush.fill(stripe, Art::Cherries.colour());
    }
}

/// From above: iced, then bare, and then only its plate.
pub fn cake(brush: &mut Brush, Pose { colour, stage }: Pose) {
    let sponge = Color::from_hex(0xd9a05c);
    let around = |x: f32, y: f32, radius: f32| move |at: Vec2| disc(x, y, radius)(at.abs());
    brush.cut(disc(0.0, 0.0, 0.98), 0.05, MIST);
    if stage == 0 {
        brush.fill(outline(disc(0.0, 0.0, 0.72), 0.012), lit(MIST, -0.4));
        return brush
            .fill(|at| around(0.3, 0.45, 0.035)(at).min(around(0.5, 0.22, 0.025)(at)), sponge);
    }
    brush.solid(disc(0.0, 0.0, 0.84), 0.08, sponge);
    if stage == 1 {
        for radius in [0.3, 0.56] {
            brush.fill(outline(disc(0.0, 0.0, radius), 0.04), lit(sponge, -0.6));
        }
    } else {
        brush.cut(|at| star(16, 0.78, 0.72)(at) - 0.05, 0.06, colour);
        brush.cut(|at| around(0.62, 0.2, 0.09)(at).min(around(0.2, 0.62, 0.09)(at)), 0.07, PAPER);
        for corner in [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]] {
            brush.ball(Vec2::from(corner) * 0.33, 0.15, |_| Art::Cherries.colour());
        }
    }
    brush.fill(|at: Vec2| disc(0.0, 0.0, 0.84)(at).max(at.abs().min_element() - 0.012), INK);
}

pub fn jam(brush: &mut Brush, Pose { colour, .. }: Pose) {
    let waves = |at: Vec2| 0.025 * ((9.0 * at.x).cos() + (9.0 * at.y).cos());
    brush.cut(|at| square(1.0, 0.22)(at) + waves(at), 0.08, colour);
    for (x, y) in [(0.76, 0.7), (0.3, 0.84), (0.85, 0.2), (0.3, 0.3)] {
        brush.fill(|at: Vec2| oval([x, y], [0.04, 0.06])(at.abs()), lit(GOLD, 0.4));
    }
}

pub fn swirl(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.shadow(disc(0.0, 0.0, 0.84));
    brush.fill(disc(0.0, 0.0, 0.88), MIST);
    brush.cut(disc(0.0, 0.0, 0.83), 0.12, colour);
    let coil = |at: Vec2| {
        let turns = at.length() / 0.27 - at.y.atan2(at.x) / TAU;
        (0.24 * (turns - turns.round()).abs() - 0.035).max(at.length() - 0.74)
    };
    brush.fill(coil, MIST);
}

pub fn primed(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.soft(disc(0.0, 0.0, 0.8), 0.5, colour);
    brush.solid(star(10, 0.98, 0.62), 0.08, colour);
    brush.fill(star(10, 0.7, 0.46), GOLD);
    brush.ball(Vec2::ZERO, 0.46, |_| Color::from_hex(0x2c2950));
    brush.fill(
        |at| stroke([0.0, -0.24], [0.0, 0.05], 0.07)(at).min(disc(0.0, 0.25, 0.08)(at)),
        WHITE,
    );
}

/// A drop, then one comb, then three, and then a sealed pot.
pub fn honey(brush: &mut Brush, Pose { colour, stage }: Pose) {
    let mut comb = |x: f32, y: f32, radius: f32| {
        let shape = |at| star(6, radius, 0.866 * radius)(at - vec2(x, y));
        brush.solid(shape, 0.2 * radius, lit(colour, 0.3));
        brush.cut(|at| shape(at) + 0.3 * radius, 0.1, lit(colour, -0.15));
    };
    match stage {
        0 | 1 => {
            let tip = |at: Vec2| star(3, 0.6, 0.3)(at + vec2(0.0, 0.2));
            brush.solid(|at| disc(0.0, 0.26, 0.55)(at).min(tip(at)), 0.24, colour);
            brush.fill(oval([-0.2, 0.16], [0.08, 0.16]), WHITE.with_alpha(0.8));
        }
        2 => comb(0.0, 0.0, 0.9),
        3 => [(0.0, -0.42), (-0.46, 0.38), (0.46, 0.38)]
            .into_iter()
            .for_each(|(x, y)| comb(x, y, 0.52)),
        _ => {
            brush.solid(slab([0.0, 0.2], [0.84, 0.72], 0.5), 0.2, colour);
            brush.solid(slab([0.0, -0.64], [0.66, 0.2], 0.12), 0.08, Art::Crate(1).colour());
            brush.solid(|at| star(6, 0.36, 0.312)(at - vec2(0.0, 0.24)), 0.06, PAPER);
        }
    }
}

pub fn bottle(brush: &mut Brush, Pose { colour, .. }: Pose) {
    let glass =
        |at| slab([0.0, 0.34], [0.42, 0.6], 0.3)(at).min(slab([0.0, -0.4], [0.17, 0.45], 0.05)(at));
    brush.solid(turned(glass, 0.3), 0.1, colour);
    brush.fill(turned(slab([0.0, 0.44], [0.32, 0.4], 0.2), 0.3), Art::named("soda").colour());
    brush.solid(turned(slab([0.0, -0.82], [0.22, 0.1], 0.05), 0.3), 0.04, GOLD);
    for (x, y, radius) in [(-0.2, 0.55, 0.09), (0.0, 0.32, 0.07), (-0.22, 0.24, 0.05)] {
        brush.fill(disc(x, y, radius), WHITE);
    }
}

pub fn soda(brush: &mut Brush, Pose { colour, .. }: Pose) {
    brush.fill(square(1.0, 0.0), colour.with_alpha(0.6));
    for (x, y, radius) in
        [(-0.78, 0.7, 0.13), (0.8, -0.1, 0.09), (0.7, -0.76, 0.14), (-0.84, -0.5, 0.07)]
    {
        brush.fill(outline(disc(x, y, radius), 0.025), WHITE.with_alpha(0.8));
    }
}

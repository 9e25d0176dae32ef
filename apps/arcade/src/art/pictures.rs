//! How each picture is painted.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use macroquad::prelude::{Color, Vec2, WHITE, vec2};

use super::brush::{Brush, lit};
use super::shapes::{disc, emblem, outline, slab, square, star, stroke};
use super::{Art, GOLD, INK, MIST, PAPER, STEEL, mix, stand_ins};

pub fn paint(art: Art, brush: &mut Brush) {
    let colour = art.colour();
    match art {
        Art::Gem(hue) => gem(brush, hue, colour),
        Art::Bubble(hue) => {
            brush.shadow(disc(0.0, 0.0, 0.9));
            brush.ball(Vec2::ZERO, 0.96, |_| colour);
            engrave(brush, hue, colour, 2.1);
        }
        Art::Cube(hue) => {
            brush.fill(square(0.8, 0.2), lit(colour, -0.6));
            brush.cut(slab([0.0, -0.06], [0.8, 0.74], 0.2), 0.1, colour);
            engrave(brush, hue, colour, 2.1);
        }
        Art::Bead(hue) => {
            brush.shadow(disc(0.0, 0.0, 0.66));
            brush.cut(disc(0.0, 0.0, 0.72), 0.08, colour);
            brush.fill(|at| emblem(hue, at * 2.9) / 2.9, lit(colour, -0.55));
        }
        Art::Element(element, stage) => element.paint(brush, stage),
        Art::StandIn(form, _) => stand_ins::paint(form, colour, brush),
        Art::Body(fabric, joins, _) => stand_ins::paint_body(fabric, joins, colour, brush),
        Art::Plaque(hue) => {
            brush.shadow(square(0.86, 0.3));
            brush.cut(square(0.88, 0.3), 0.1, colour);
            let mark = |at: Vec2| emblem(hue, (at + 0.56) * 2.3) / 2.3;
            brush.fill(|at| mark(at) - 0.07, INK);
            brush.fill(mark, lit(colour, 0.72));
        }
        Art::DiamondBadge => {
            let ripple = |size| outline(star(2, size, size), 0.06);
            let ripples = |at| ripple(0.86)(at).min(ripple(0.45)(at));
            brush.soft(|at| ripples(at) - 0.07, 0.06, INK.with_alpha(0.75));
            brush.fill(ripples, WHITE);
        }
        Art::HomingBadge => {
            let blade = |at: Vec2| {
                let turned = |turn: f32| Vec2::from_angle(turn * TAU / 3.0).rotate(at);
                let blades = [0.0, 1.0, 2.0]
                    .map(|turn| slab([0.06, -0.48], [0.14, 0.4], 0.14)(turned(turn)));
                blades.into_iter().fold(disc(0.0, 0.0, 0.18)(at), f32::min)
            };
            brush.soft(|at| blade(at) - 0.07, 0.06, INK.with_alpha(0.75));
            brush.fill(blade, WHITE);
            brush.fill(disc(0.0, 0.0, 0.09), INK);
        }
        Art::Hammer => {
            brush.cut(stroke([-0.65, 0.7], [0.3, -0.25], 0.13), 0.06, Art::Crate(1).colour());
            brush.cut(stroke([0.0, -0.6], [0.6, 0.0], 0.28), 0.12, STEEL);
        }
        Art::Bomb => {
            brush.soft(disc(0.0, 0.0, 0.9), 0.2, Art::Gem(5).colour());
            brush.ball(Vec2::ZERO, 0.88, |_| Color::from_hex(0x2c2950));
            brush.fill(star(8, 0.55, 0.26), Art::Gem(5).colour());
            brush.fill(star(8, 0.3, 0.15), GOLD);
        }
        Art::Star => {
            let shape = |at| star(5, 0.88, 0.42)(at - vec2(0.0, 0.06)) - 0.08;
            brush.shadow(shape);
            brush.cut(shape, 0.3, GOLD);
        }
        Art::Tick => {
            brush.cut(disc(0.0, 0.0, 0.9), 0.1, Art::DoneCrate.colour());
            tick(brush);
        }
        Art::Shell => {
            brush.soft(disc(0.0, 0.0, 0.88), 0.25, GOLD.with_alpha(0.8));
            brush.ball(Vec2::ZERO, 0.84, |_| Color::from_hex(0x4a4580));
        }
        Art::Fence => brush.fill(stroke([0.0, -0.8], [0.0, 0.8], 0.14), PAPER),
        Art::Plate => brush.fill(square(1.02, 0.04), WHITE),
        Art::Portal => {
            let oval = |at: Vec2| ((at * vec2(1.0, 3.2)).length() - 0.85) / 3.2;
            brush.soft(oval, 0.3, WHITE.with_alpha(0.7));
            brush.fill(oval, INK);
            brush.fill(outline(oval, 0.05), WHITE);
        }
        Art::RowBadge => arrows(brush, &[0.0]),
        Art::ColumnBadge => arrows(brush, &[FRAC_PI_2]),
        Art::CrossBadge => arrows(brush, &[FRAC_PI_4, -FRAC_PI_4]),
        Art::BombBadge => {
            brush.soft(outline(disc(0.0, 0.0, 0.92), 0.04), 0.1, WHITE);
            brush.fill(disc(0.0, 0.06, 0.42), WHITE);
            brush.fill(stroke([0.1, -0.2], [0.3, -0.42], 0.08), INK);
            brush.ball(vec2(0.0, 0.06), 0.36, |_| Color::from_hex(0x2c2950));
            brush.fill(|at| star(4, 0.26, 0.08)(at - vec2(0.36, -0.48)), WHITE);
        }
        Art::Rainbow => rainbow(brush, 0.82),
        Art::SmallRainbow => rainbow(brush, 0.6),
        Art::Cherries => {
            let green = Art::Gem(2).colour();
            for centre in [vec2(-0.4, 0.34), vec2(0.4, 0.44)] {
                brush.shadow(disc(centre.x, centre.y, 0.42));
                brush.fill(stroke(centre.into(), [0.12, -0.72], 0.05), lit(green, -0.2));
                brush.ball(centre, 0.42, |_| colour);
            }
            brush.cut(
                |at| disc(0.5, -0.38, 0.42)(at).max(disc(0.42, -0.86, 0.42)(at)),
                0.06,
                green,
            );
        }
        Art::Crate(strength) => wooden_box(brush, colour, strength),
        Art::DoneCrate => wooden_box(brush, colour, 0),
        Art::Jelly(strength) => {
            brush.fill(square(0.99, 0.2), colour.with_alpha(0.4 + 0.18 * f32::from(strength)));
            for ring in 0..strength {
                let rim = square(0.93 - 0.11 * f32::from(ring), 0.22);
                brush.fill(outline(rim, 0.025), lit(colour, 0.4).with_alpha(0.8));
            }
        }
        Art::Glaze(strength) => {
            let rim = outline(square(0.92, 0.2), 0.065);
            let pool = |at: Vec2| square(0.98, 0.2)(at).max(0.6 + 0.05 * (7.0 * at.x).cos() - at.y);
            let shape = |at| rim(at).min(pool(at));
            brush.fill(|at| shape(at) - 0.03, lit(colour, -0.7));
            brush.cut(shape, 0.06, colour);
            for drop in 0..strength {
                let x = 0.4 * f32::from(drop) - 0.2 * f32::from(strength - 1);
                brush.fill(disc(x, 0.78, 0.17), lit(colour, -0.8));
                brush.fill(disc(x, 0.78, 0.12), WHITE);
            }
        }
        Art::Ice(strength) => {
            brush.cut(square(0.97, 0.18), 0.1, colour.with_alpha(0.2 + 0.14 * f32::from(strength)));
            brush.fill(outline(square(0.95, 0.17), 0.025), WHITE.with_alpha(0.8));
            for streak in (0..strength).map(|streak| 0.3 * f32::from(streak) - 0.25) {
                brush.fill(stroke([-0.7, streak], [streak, -0.7], 0.04), WHITE.with_alpha(0.8));
            }
        }
        Art::Exit => {
            let corners =
                |at: Vec2| outline(square(0.9, 0.2), 0.06)(at).max(0.45 - at.abs().min_element());
            brush.fill(square(0.96, 0.2), GOLD.with_alpha(0.15));
            brush.fill(corners, Art::Gem(2).colour());
        }
        Art::Wall => {
            let stone = Color::from_hex(0x6a68b0);
            brush.fill(square(1.01, 0.06), lit(stone, -0.8));
            for (x, y, half) in
                [(-0.36, -0.5, 0.61), (0.64, -0.5, 0.33), (-0.64, 0.5, 0.33), (0.36, 0.5, 0.61)]
            {
                brush.cut(slab([x, y], [half, 0.47], 0.1), 0.1, lit(stone, 0.1 * y + 0.08 * x));
            }
        }
        Art::Floor => brush.fill(square(0.96, 0.2), MIST.with_alpha(0.13)),
        Art::Goal => {
            paint(Art::Floor, brush);
            brush.soft(disc(0.0, 0.0, 0.5), 0.7, GOLD.with_alpha(0.35));
            brush.fill(outline(disc(0.0, 0.0, 0.44), 0.055), GOLD);
            brush.fill(disc(0.0, 0.0, 0.17), GOLD);
        }
        Art::Keeper => keeper(brush),
        Art::Cannon => {
            brush.shadow(disc(0.0, 0.0, 0.55));
            brush.cut(slab([0.0, -0.55], [0.27, 0.42], 0.06), 0.12, STEEL);
            brush.cut(slab([0.0, -0.92], [0.33, 0.1], 0.06), 0.06, GOLD);
            brush.cut(disc(0.0, 0.0, 0.56), 0.1, STEEL);
            brush.fill(disc(0.0, 0.0, 0.43), INK);
        }
        Art::Dot => brush.fill(disc(0.0, 0.0, 0.95), WHITE),
        Art::Glow => brush.soft(disc(0.0, 0.0, 0.45), 1.2, WHITE.with_alpha(0.75)),
        Art::Spark => brush.fill(star(4, 1.0, 0.28), WHITE),
        Art::Frame => {
            brush.fill(square(0.95, 0.26), WHITE.with_alpha(0.16));
            brush.fill(outline(square(0.95, 0.26), 0.055), WHITE);
        }
        Art::Ring => brush.fill(outline(disc(0.0, 0.0, 0.88), 0.07), WHITE),
        Art::Chevron => {
            let shape = |at: Vec2| stroke([0.35, 0.0], [-0.25, 0.66], 0.2)(vec2(at.x, at.y.abs()));
            brush.fill(|at| shape(at) - 0.14, INK);
            brush.fill(shape, WHITE);
        }
        Art::Arrow => {
            let head = |at: Vec2| stroke([0.55, 0.0], [0.05, 0.5], 0.17)(vec2(at.x, at.y.abs()));
            let arrow = |at| head(at).min(stroke([-0.6, 0.0], [0.5, 0.0], 0.17)(at));
            brush.fill(|at| arrow(at) - 0.1, INK);
            brush.fill(arrow, WHITE);
        }
    }
}

fn gem(brush: &mut Brush, hue: usize, colour: Color) {
    let shape = |at| emblem(hue, at);
    brush.shadow(shape);
    brush.cut(shape, 0.24, colour);
    let gloss = |at| (shape(at) + 0.27).max(disc(-0.7, -1.5, 1.62)(at));
    brush.fill(gloss, WHITE.with_alpha(0.24));
    brush.fill(|at| star(4, 0.19, 0.05)(at - vec2(-0.27, -0.3)), WHITE.with_alpha(0.95));
}

fn rainbow(brush: &mut Brush, radius: f32) {
    brush.soft(disc(0.0, 0.0, radius + 0.08), 0.3, WHITE.with_alpha(0.7));
    brush.ball(Vec2::ZERO, radius, |on| {
        let turn = (on.y.atan2(on.x) / TAU + on.length() * 0.25 + 1.0) * 6.0;
        let hue = |step: usize| Art::Gem([0, 5, 3, 2, 1, 4][(turn as usize + step) % 6]).colour();
        mix(hue(0), hue(1), turn.fract())
    });
    brush.fill(star(4, 0.55 * radius, 0.16 * radius), WHITE);
}

/// Cuts a colour's emblem into a tile, `shrink` times smaller than a gem.
fn engrave(brush: &mut Brush, hue: usize, colour: Color, shrink: f32) {
    let mark = |drop: f32| move |at: Vec2| emblem(hue, (at - vec2(0.0, drop)) * shrink) / shrink;
    brush.fill(mark(0.1), lit(colour, -0.7));
    brush.fill(mark(0.04), lit(colour, 0.72));
}

fn tick(brush: &mut Brush) {
    brush.fill(stroke([-0.36, 0.02], [-0.1, 0.3], 0.11), WHITE);
    brush.fill(stroke([-0.1, 0.3], [0.38, -0.28], 0.11), WHITE);
}

/// An arrow with two heads, at each angle.
fn arrows(brush: &mut Brush, angles: &[f32]) {
    let arrow = |at: Vec2| {
        stroke([0.0, 0.0], [0.8, 0.0], 0.08)(at).min(stroke([0.85, 0.0], [0.58, 0.26], 0.08)(at))
    };
    let all = |at| {
        angles
            .iter()
            .map(|&angle| arrow(Vec2::from_angle(angle).rotate(at).abs()))
            .fold(f32::MAX, f32::min)
    };
    brush.soft(|at| all(at) - 0.07, 0.06, INK.with_alpha(0.75));
    brush.fill(all, WHITE);
}

/// Strength 0 is ticked off, and those above 1 have iron bands.
fn wooden_box(brush: &mut Brush, wood: Color, strength: u8) {
    brush.shadow(square(0.88, 0.12));
    for x in [-0.48, 0.0, 0.48] {
        brush.cut(slab([x, 0.0], [0.25, 0.75], 0.01), 0.03, lit(wood, -0.35));
    }
    if strength == 0 {
        tick(brush);
    } else {
        brush.cut(stroke([-0.68, 0.68], [0.68, -0.68], 0.14), 0.05, wood);
    }
    brush.cut(outline(square(0.76, 0.03), 0.13), 0.06, wood);
    for band in 1..strength {
        let half = if band == 1 { [0.92, 0.15] } else { [0.15, 0.92] };
        brush.cut(slab([0.0; 2], half, 0.04), 0.06, STEEL);
    }
    brush.fill(|at: Vec2| disc(0.75, 0.75, 0.045)(at.abs()), lit(wood, -0.8));
}

fn keeper(brush: &mut Brush) {
    let (coat, mirrored) = (Art::Gem(1).colour(), |at: Vec2| vec2(at.x.abs(), at.y));
    brush.shadow(slab([0.0, 0.75], [0.62, 0.16], 0.16));
    brush.cut(|at| slab([0.3, 0.74], [0.22, 0.14], 0.13)(mirrored(at)), 0.06, lit(coat, -0.5));
    brush.cut(|at| disc(0.7, 0.26, 0.17)(mirrored(at)), 0.08, coat);
    brush.ball(vec2(0.0, 0.08), 0.68, |_| coat);
    brush.fill(|at| disc(0.24, 0.06, 0.18)(mirrored(at)), PAPER);
    brush.fill(|at| disc(0.22, 0.08, 0.09)(mirrored(at)), INK);
    brush.fill(|at| outline(disc(0.0, 0.22, 0.22), 0.03)(at).max(0.35 - at.y), INK);
    brush.cut(|at| disc(0.0, -0.26, 0.6)(at).max(at.y + 0.24), 0.1, GOLD);
    brush.cut(slab([0.0, -0.26], [0.74, 0.08], 0.08), 0.05, GOLD);
}

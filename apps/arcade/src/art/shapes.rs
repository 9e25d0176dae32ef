//! Shapes as distances: negative inside, positive outside. A cell runs from -1 to 1, y downwards.

use std::f32::consts::{FRAC_1_SQRT_2, PI, TAU};

use macroquad::prelude::{Vec2, vec2};

pub trait DistanceField: Fn(Vec2) -> f32 {}

impl<F: Fn(Vec2) -> f32> DistanceField for F {}

pub fn disc(x: f32, y: f32, radius: f32) -> impl DistanceField + Copy {
    move |at: Vec2| at.distance(vec2(x, y)) - radius
}

/// A rounded box, by its centre and half its size.
pub fn slab(centre: [f32; 2], half: [f32; 2], radius: f32) -> impl DistanceField + Copy {
    move |at: Vec2| {
        let beyond = (at - Vec2::from(centre)).abs() - Vec2::from(half) + radius;
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius
    }
}

/// An ellipse, by its centre and half its size.
pub fn oval(centre: [f32; 2], half: [f32; 2]) -> impl DistanceField + Copy {
    let half = Vec2::from(half);
    move |at: Vec2| (((at - Vec2::from(centre)) / half).length() - 1.0) * half.min_element()
}

/// A shape on the right, and its mirror image on the left.
pub fn mirrored(shape: impl DistanceField + Copy) -> impl DistanceField + Copy {
    move |at: Vec2| shape(vec2(at.x.abs(), at.y))
}

/// A shape that is turned clockwise around the middle of the cell.
pub fn turned(shape: impl DistanceField + Copy, angle: f32) -> impl DistanceField + Copy {
    let back = Vec2::from_angle(-angle);
    move |at: Vec2| shape(back.rotate(at))
}

pub fn square(half: f32, radius: f32) -> impl DistanceField + Copy {
    slab([0.0; 2], [half; 2], radius)
}

pub fn stroke(from: [f32; 2], to: [f32; 2], radius: f32) -> impl DistanceField + Copy {
    let (from, along) = (Vec2::from(from), Vec2::from(to) - Vec2::from(from));
    move |at: Vec2| {
        let share = ((at - from).dot(along) / along.length_squared()).clamp(0.0, 1.0);
        at.distance(from + along * share) - radius
    }
}

pub fn outline(shape: impl DistanceField, half_width: f32) -> impl DistanceField {
    move |at| shape(at).abs() - half_width
}

/// A star with a point at the top. A deep enough `inner` radius makes it a polygon.
pub fn star(points: u8, outer: f32, inner: f32) -> impl DistanceField + Copy {
    let wedge = PI / f32::from(points);
    let (tip, notch) = (vec2(outer, 0.0), Vec2::from_angle(wedge) * inner);
    move |at: Vec2| {
        let angle = ((at.x.atan2(-at.y) + TAU + wedge) % (2.0 * wedge) - wedge).abs();
        let folded = Vec2::from_angle(angle) * at.length();
        stroke(tip.into(), notch.into(), 0.0)(folded).copysign((folded - tip).perp_dot(notch - tip))
    }
}

fn heart(at: Vec2) -> f32 {
    let turned = vec2(at.x.abs() + at.y, at.y - at.x.abs()) * FRAC_1_SQRT_2;
    let lobe = slab([0.06, -0.2], [0.47, 0.73], 0.47)(turned);
    lobe.min(slab([0.06, 0.1], [0.47, 0.43], 0.1)(turned))
}

/// The outline of a colour's gem, so that no two differ by colour alone.
pub fn emblem(hue: usize, at: Vec2) -> f32 {
    match hue {
        0 => heart((at - vec2(0.0, 0.06)) / 1.08) * 1.08,
        1 => star(2, 0.84, 0.7)(at) - 0.08,
        2 => square(0.74, 0.2)(at),
        3 => star(5, 0.8, 0.46)(at - vec2(0.0, 0.06)) - 0.13,
        4 => star(6, 0.8, 0.693)(at) - 0.07,
        5 => star(3, 0.82, 0.41)(at - vec2(0.0, 0.2)) - 0.16,
        6 => disc(0.0, 0.0, 0.8)(at),
        _ => slab([0.0; 2], [0.82, 0.36], 0.15)(at).min(slab([0.0; 2], [0.36, 0.82], 0.15)(at)),
    }
}

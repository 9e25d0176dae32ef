//! Pictures that fit any element: plain forms that carry its initials, and the cells of a body of
//! any shape.

use macroquad::prelude::{Color, Vec2, WHITE, vec2};

use super::brush::{Brush, TO_LIGHT, lit};
use super::shapes::{disc, outline, slab, square, star, stroke};
use super::{GOLD, INK, PAPER, mix};

/// The centre of the label in a corner, which leaves the tile in sight.
pub const TAG: Vec2 = vec2(-0.52, -0.64);
/// Duller than the tiles' hues, so that a stand-in does not seem to match.
const SHADES: [u32; 8] =
    [0xb5695e, 0x5b8fa8, 0x7d9a55, 0xb89a4e, 0x8d72b3, 0x4f9c8c, 0xb0688f, 0x7580b8];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Form {
    /// It stays in its cell.
    Block,
    /// It falls.
    Token,
    /// It lies over a tile.
    Grille,
    /// It lies under a tile.
    Mat,
    /// What shows of a floor in front of its tile.
    Corners,
    /// Only a label.
    Tag,
    /// The dial that a count is written on.
    Counter,
}

/// What a large blocker's body is made of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fabric {
    Slab,
    /// Folds of cloth, for one that hides tiles.
    Drape,
    /// For one that shortens.
    Tube,
    /// Only its edge, for one that shares its cells with tiles.
    Rim,
}

/// Which of the eight cells around one belong to the same body.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Joins([[bool; 3]; 3]);

impl Joins {
    pub fn new(is_joined: impl Fn(i32, i32) -> bool) -> Self {
        let is_reached = |x, y| (x, y) == (0, 0) || is_joined(x, y);
        // A corner counts only between two sides, so that cells which look alike share a picture.
        let has = |x, y| is_reached(x, y) && is_reached(x, 0) && is_reached(0, y);
        Self([-1, 0, 1].map(|y| [-1, 0, 1].map(|x| has(x, y))))
    }

    /// The distance to the edge of a body that keeps `margin` from the cells around it.
    fn distance(self, at: Vec2, margin: f32) -> f32 {
        let side = |n: f32| if n < 0.0 { 0 } else { 2 };
        let (x, y, out) = (side(at.x), side(at.y), at.abs() - 1.0 + margin);
        match (self.0[1][x], self.0[y][1], self.0[y][x]) {
            (_, _, true) => -1.0,
            (true, true, _) => margin - (at.abs() - 1.0).min(Vec2::ZERO).length(),
            (true, false, _) => out.y,
            (false, true, _) => out.x,
            _ => square(1.0 - margin, 0.2 + 1.6 * margin)(at),
        }
    }
}

/// The shade of an element that has no picture. It is always the same for one name.
pub fn shade_of(name: &str) -> u32 {
    let sum = name.bytes().fold(0_usize, |sum, byte| (sum * 31 + usize::from(byte)) % 8191);
    SHADES[sum % SHADES.len()]
}

/// The first letters of a name's first two words, or else its first two letters.
pub fn initials(name: &str) -> [char; 2] {
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    let mut words = words.filter(|word| !word.is_empty()).map(str::chars);
    let (mut first, second) = (words.next().unwrap_or("?".chars()), words.next());
    let capital = |letter: Option<char>| letter?.to_uppercase().next();
    let start = capital(first.next()).unwrap_or('?');
    [start, second.and_then(|mut word| capital(word.next())).or(first.next()).unwrap_or(' ')]
}

pub fn paint(form: Form, colour: Color, brush: &mut Brush) {
    match form {
        Form::Block => {
            brush.solid(square(0.9, 0.14), 0.16, colour);
            brush.fill(|at: Vec2| disc(0.62, 0.62, 0.06)(at.abs()), lit(colour, -0.7));
        }
        Form::Token => {
            let shape = |at| star(12, 0.8, 0.72)(at) - 0.06;
            brush.shadow(shape);
            brush.cut(shape, 0.1, colour);
            brush.fill(outline(disc(0.0, 0.0, 0.62), 0.03), lit(colour, 0.6));
        }
        Form::Grille => {
            let bars = |at: Vec2| stroke([0.9, 0.3], [0.3, 0.9], 0.05)(at.abs());
            brush.fill(square(0.92, 0.2), colour.with_alpha(0.25));
            brush.solid(|at| bars(at).min(outline(square(0.88, 0.2), 0.07)(at)), 0.05, colour);
            paint(Form::Tag, colour, brush);
        }
        Form::Mat => {
            let mat = square(0.99, 0.14);
            brush.fill(mat, lit(colour, -0.3));
            let stripes = |at: Vec2| mat(at).max(0.1 * (9.0 * (at.x + at.y)).sin().abs() - 0.05);
            brush.fill(stripes, colour);
        }
        Form::Corners => {
            let corners =
                |at: Vec2| square(0.99, 0.1)(at).max((1.5 - at.abs().element_sum()) * 0.7);
            brush.cut(corners, 0.05, lit(colour, 0.1));
        }
        Form::Tag => brush.solid(slab(TAG.into(), [0.43, 0.29], 0.16), 0.04, lit(colour, -0.3)),
        Form::Counter => {
            brush.fill(disc(0.0, 0.0, 1.0), INK);
            brush.fill(outline(disc(0.0, 0.0, 0.86), 0.08), GOLD);
        }
    }
}

pub fn paint_body(fabric: Fabric, joins: Joins, colour: Color, brush: &mut Brush) {
    let (margin, bevel) = match fabric {
        Fabric::Tube => (0.3, 0.5),
        Fabric::Slab => (0.06, 0.16),
        Fabric::Drape | Fabric::Rim => (0.0, 0.13),
    };
    let edge = |at| joins.distance(at, margin);
    let hollow = |at| if fabric == Fabric::Rim { -edge(at) - bevel } else { f32::MIN };
    let shape = |at| edge(at).max(hollow(at));
    // Where it is joined it reaches into the next cell, so that no seam shows.
    brush.shade(shape, 0.0, |at, _| {
        let depth = -edge(at);
        let slope = vec2(edge(at + Vec2::X * 0.01), edge(at + Vec2::Y * 0.01)) + depth;
        let light = 0.56 * slope.normalize_or_zero().dot(TO_LIGHT) - 0.08;
        let surface = match fabric {
            Fabric::Drape if depth < bevel => lit(GOLD, light),
            Fabric::Drape => lit(colour, 0.24 * (at.x * 3.0 * std::f32::consts::PI).cos() - 0.34),
            Fabric::Tube => lit(colour, light * (1.0 - depth / bevel).max(0.0)),
            _ if depth < bevel => lit(colour, light),
            _ => colour,
        };
        mix(INK, surface, depth / 0.05)
    });
    if fabric == Fabric::Tube {
        brush.fill(star(2, 0.42, 0.42), lit(colour, -0.55));
        brush.fill(star(2, 0.22, 0.22), mix(GOLD, PAPER, 0.3));
        brush.fill(disc(0.0, 0.0, 0.05), WHITE);
    }
}

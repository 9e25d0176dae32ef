//! The palette and the pictures, which are all painted in code.

mod atlas;
mod brush;
mod elements;
mod look;
mod pictures;
mod shapes;
mod stand_ins;

use macroquad::prelude::*;
use tilefall::Colour;

pub use atlas::Atlas;
pub use elements::{Element, Fit};
pub use look::{Look, Piece};
pub use stand_ins::{Fabric, Form, Joins, initials, shade_of};

pub const INK: Color = Color::from_hex(0x0d0b26);
pub const PAPER: Color = Color::from_hex(0xf6f2ff);
pub const MIST: Color = Color::from_hex(0xb9b2e6);
pub const GOLD: Color = Color::from_hex(0xffd25e);
pub const PLUM: Color = Color::from_hex(0x4b419b);
pub const ROSE: Color = Color::from_hex(0xd9467e);
const STEEL: Color = Color::from_hex(0x8e93c9);
pub const HUES: [u32; 8] =
    [0xff4468, 0x35a7ff, 0x3ed67c, 0xffcf33, 0xb067ff, 0xff8a30, 0x3fe3dc, 0xe4e0f5];

const HUE_NAMES: [&str; 8] =
    ["red", "blue", "green", "yellow", "purple", "orange", "cyan", "white"];

/// Which of the eight hues a tile's colour is painted in.
pub fn hue(colour: Colour) -> usize {
    colour.index() % HUES.len()
}

pub fn hue_name(colour: Colour) -> &'static str {
    HUE_NAMES[hue(colour)]
}

pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share.clamp(0.0, 1.0)))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Art {
    Gem(usize),
    Bubble(usize),
    Cube(usize),
    Bead(usize),
    // The level games.
    RowBadge,
    ColumnBadge,
    BombBadge,
    CrossBadge,
    DiamondBadge,
    HomingBadge,
    Rainbow,
    SmallRainbow,
    Cherries,
    /// These four come in strengths from 1 to 3.
    Crate(u8),
    Jelly(u8),
    /// The part of a jelly that is in front of its tile.
    Glaze(u8),
    Ice(u8),
    Exit,
    Hammer,
    /// The body of a special without a colour.
    Shell,
    Fence,
    /// An element's own picture, at one of its [stages](Element::stage).
    Element(Element, u8),
    /// For an element that has no picture, with its shade.
    StandIn(Form, u32),
    /// One cell of a large blocker, with its shade.
    Body(Fabric, Joins, u32),
    /// What an element with a colour stands on.
    Plaque(usize),
    // Sokoban.
    Wall,
    Floor,
    Goal,
    DoneCrate,
    Keeper,
    // The bubble shooter.
    Cannon,
    Bomb,
    // Results.
    Star,
    Tick,
    // White, to be tinted.
    Dot,
    Glow,
    Spark,
    Frame,
    Ring,
    Arrow,
    Chevron,
    Portal,
    Plate,
}

impl Art {
    /// Its main colour, which its sparks have too.
    pub fn colour(self) -> Color {
        Color::from_hex(self.shade())
    }

    /// The same as a number.
    pub fn shade(self) -> u32 {
        match self {
            Self::Gem(hue)
            | Self::Bubble(hue)
            | Self::Cube(hue)
            | Self::Bead(hue)
            | Self::Plaque(hue) => HUES[hue],
            Self::Element(element, stage) => element.shade(stage),
            Self::StandIn(_, shade) | Self::Body(.., shade) => shade,
            Self::Crate(_) => 0xd9964f,
            Self::DoneCrate => 0x52c97d,
            Self::Jelly(_) | Self::Glaze(_) => 0xff6fc0,
            Self::Ice(_) => 0xbfeaff,
            Self::Cherries => 0xf02d4f,
            _ => 0xffffff,
        }
    }

    /// The picture of this name at its first stage, or else a spark.
    pub fn named(name: &str) -> Self {
        Element::named(name).map_or(Self::Spark, |element| Self::Element(element, 0))
    }

    /// Those that most screens need.
    fn common() -> Vec<Self> {
        use Art::*;
        let mut all = vec![RowBadge, ColumnBadge, BombBadge, CrossBadge, Rainbow, Cherries, Exit];
        all.extend([
            Wall, Floor, Goal, DoneCrate, Keeper, Cannon, Dot, Glow, Spark, Frame, Ring, Arrow,
        ]);
        all.extend([DiamondBadge, HomingBadge, SmallRainbow, Shell, Hammer, Bomb]);
        all.extend([Fence, Portal, Plate, Star, Tick]);
        let tinted = |hue| [Gem(hue), Bubble(hue), Cube(hue), Bead(hue)];
        all.extend((0..HUES.len()).flat_map(tinted));
        all.extend(
            (1..=3).flat_map(|strength| [Crate, Jelly, Glaze, Ice].map(|art| art(strength))),
        );
        all
    }
}

/// A dusk sky, small enough to come out soft when it is stretched over the window.
pub fn backdrop() -> Texture2D {
    let mut image = Image::gen_image_color(128, 128, INK);
    for (x, y) in (0..128).flat_map(|x| (0..128).map(move |y| (x, y))) {
        let at = vec2(x as f32, y as f32) / 128.0;
        let mut colour = mix(Color::from_hex(0x191650), Color::from_hex(0x35206b), at.y);
        for (centre, light) in [(vec2(0.05, 0.0), 0x2462b8), (vec2(0.95, 1.05), 0xc2457f)] {
            colour = mix(
                colour,
                Color::from_hex(light),
                0.6 * (-3.5 * at.distance_squared(centre)).exp(),
            );
        }
        image.set_pixel(x, y, colour);
    }
    Texture2D::from_image(&image)
}

//! The palette and the pictures, all painted at the start into one texture.

mod blockers;
mod brush;
mod pictures;
mod shapes;

use macroquad::miniquad::MipmapFilterMode;
use macroquad::prelude::*;
use tilefall::Colour;

pub use blockers::Blocker;
use brush::{Brush, SIDE};

pub const INK: Color = Color::from_hex(0x0d0b26);
pub const PAPER: Color = Color::from_hex(0xf6f2ff);
pub const MIST: Color = Color::from_hex(0xb9b2e6);
pub const GOLD: Color = Color::from_hex(0xffd25e);
pub const PLUM: Color = Color::from_hex(0x4b419b);
pub const ROSE: Color = Color::from_hex(0xd9467e);
const HUES: [u32; 8] =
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

#[derive(Clone, Copy, PartialEq)]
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
    Blocker(Blocker),
    Lock(usize),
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
    Portal,
    Plate,
}

impl Art {
    /// Its main colour, which its sparks have too.
    pub fn colour(self) -> Color {
        Color::from_hex(match self {
            Self::Gem(hue)
            | Self::Bubble(hue)
            | Self::Cube(hue)
            | Self::Bead(hue)
            | Self::Lock(hue) => HUES[hue],
            Self::Blocker(blocker) => blocker.shade(),
            Self::Crate(_) => 0xd9964f,
            Self::DoneCrate => 0x52c97d,
            Self::Jelly(_) | Self::Glaze(_) => 0xff6fc0,
            Self::Ice(_) => 0xbfeaff,
            Self::Cherries => 0xf02d4f,
            _ => 0xffffff,
        })
    }

    /// What is drawn in front of all tiles for it, since one of them may hide it.
    pub fn glaze(self) -> Option<Self> {
        if let Self::Jelly(strength) = self { Some(Self::Glaze(strength)) } else { None }
    }

    fn all() -> Vec<Self> {
        use Art::*;
        let mut all = vec![RowBadge, ColumnBadge, BombBadge, CrossBadge, Rainbow, Cherries, Exit];
        all.extend([
            Wall, Floor, Goal, DoneCrate, Keeper, Cannon, Dot, Glow, Spark, Frame, Ring, Arrow,
        ]);
        all.extend([DiamondBadge, HomingBadge, SmallRainbow, Shell, Hammer, Bomb]);
        all.extend([Fence, Portal, Plate, Star, Tick]);
        all.extend(blockers::Blocker::ALL.map(Blocker));
        let tinted = |hue| [Gem(hue), Bubble(hue), Cube(hue), Bead(hue), Lock(hue)];
        all.extend((0..HUES.len()).flat_map(tinted));
        all.extend(
            (1..=3).flat_map(|strength| [Crate, Jelly, Glaze, Ice].map(|art| art(strength))),
        );
        all
    }
}

/// A tile's picture, and perhaps a second one and a number on top of it.
#[derive(Clone, Copy)]
pub struct Look {
    pub art: Art,
    pub badge: Option<Art>,
    pub number: Option<u8>,
}

impl Look {
    pub fn layers(self) -> impl Iterator<Item = Art> {
        [Some(self.art), self.badge].into_iter().flatten()
    }

    pub fn has_dial(self) -> bool {
        self.badge == Some(Art::Blocker(Blocker::Countdown))
    }

    /// Whether it is a countdown that is about to run out.
    pub fn is_urgent(self) -> bool {
        self.has_dial() && self.number.is_some_and(|moves| moves <= 3)
    }

    /// Where its number goes, from its centre, in its own size.
    pub fn number_at(self) -> Vec2 {
        if self.has_dial() { blockers::DIAL / 2.0 } else { Vec2::splat(0.3) }
    }
}

impl From<Art> for Look {
    fn from(art: Art) -> Self {
        Self { art, badge: None, number: None }
    }
}

pub struct Atlas {
    texture: Texture2D,
    slots: Vec<Art>,
}

impl Atlas {
    /// Powers of two, which WebGL 1 needs for mipmaps.
    const SIZE: [u16; 2] = [2048, 2048];

    fn slot(index: usize) -> Rect {
        let columns = usize::from(Self::SIZE[0]) / SIDE;
        let [x, y, side] = [index % columns, index / columns, 1].map(|n| (n * SIDE) as f32);
        Rect::new(x, y, side, side)
    }

    pub fn paint() -> Self {
        let mut image = Image::gen_image_color(Self::SIZE[0], Self::SIZE[1], BLANK);
        let slots = Art::all();
        for (index, &art) in slots.iter().enumerate() {
            let (mut brush, slot) = (Brush::new(), Self::slot(index));
            pictures::paint(art, &mut brush);
            for (pixel, &colour) in brush.pixels.iter().enumerate() {
                image.set_pixel(
                    slot.x as u32 + (pixel % SIDE) as u32,
                    slot.y as u32 + (pixel / SIDE) as u32,
                    colour,
                );
            }
        }
        let texture = Texture2D::from_image(&image);
        let id = texture.raw_miniquad_id();
        // SAFETY: nothing else uses macroquad's context while this borrow lasts.
        let gl = unsafe { get_internal_gl() }.quad_context;
        gl.texture_generate_mipmaps(id);
        gl.texture_set_min_filter(id, FilterMode::Linear, MipmapFilterMode::Nearest);
        Self { texture, slots }
    }

    /// `size` is that of the picture's cell. Its shadow may reach a little further.
    pub fn draw(&self, art: Art, centre: Vec2, size: Vec2, rotation: f32, tint: Color) {
        let source = self.slots.iter().position(|&slot| slot == art).map(Self::slot);
        let size = size * brush::REACH;
        let params =
            DrawTextureParams { dest_size: Some(size), source, rotation, ..Default::default() };
        draw_texture_ex(
            &self.texture,
            centre.x - size.x / 2.0,
            centre.y - size.y / 2.0,
            tint,
            params,
        );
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

//! The textures. The common pictures share one, which is painted at the start. Any other picture
//! gets its own when it is first drawn, since a level needs few of the many that there can be.

use std::cell::RefCell;
use std::collections::HashMap;

use macroquad::miniquad::MipmapFilterMode;
use macroquad::prelude::*;

use super::brush::{Brush, REACH};
use super::{Art, pictures};

/// In pixels. A texture's side is a power of two, which WebGL 1 needs for mipmaps.
const SHARED_SIDE: usize = 2048;
const SLOT_SIDE: usize = 160;

pub struct Atlas {
    /// Each picture's texture, and its place there.
    slots: RefCell<HashMap<Art, (Texture2D, Rect)>>,
}

/// Paints pictures in rows, `slot` pixels apart, into a new texture.
fn sheet(arts: &[Art], side: usize, slot: usize) -> Vec<(Art, (Texture2D, Rect))> {
    let mut image = Image::gen_image_color(side as u16, side as u16, BLANK);
    let corner = |index: usize| [index % (side / slot), index / (side / slot)].map(|n| n * slot);
    for (index, &art) in arts.iter().enumerate() {
        let (mut brush, [x, y]) = (Brush::new(slot), corner(index));
        pictures::paint(art, &mut brush);
        for (pixel, &colour) in brush.pixels.iter().enumerate() {
            image.set_pixel((x + pixel % slot) as u32, (y + pixel / slot) as u32, colour);
        }
    }
    let texture = Texture2D::from_image(&image);
    let id = texture.raw_miniquad_id();
    // SAFETY: nothing else uses macroquad's context while this borrow lasts.
    let gl = unsafe { get_internal_gl() }.quad_context;
    gl.texture_generate_mipmaps(id);
    gl.texture_set_min_filter(id, FilterMode::Linear, MipmapFilterMode::Nearest);
    let place = |[x, y]: [usize; 2]| Rect::new(x as f32, y as f32, slot as f32, slot as f32);
    let slots = arts.iter().enumerate();
    slots.map(|(index, &art)| (art, (texture.clone(), place(corner(index))))).collect()
}

impl Atlas {
    pub fn paint() -> Self {
        let common = sheet(&Art::common(), SHARED_SIDE, SLOT_SIDE);
        Self { slots: RefCell::new(common.into_iter().collect()) }
    }

    /// `size` is that of the picture's cell. Its shadow may reach a little further.
    pub fn draw(&self, art: Art, centre: Vec2, size: Vec2, rotation: f32, tint: Color) {
        self.draw_share(art, Rect::new(0.0, 0.0, 1.0, 1.0), centre, size * REACH, rotation, tint);
    }

    /// Draws a part of a picture at this `size`. Its cell runs from 0 to 1.
    pub fn draw_part(&self, art: Art, part: Rect, centre: Vec2, size: Vec2, tint: Color) {
        let (corner, share) = ((part.point() - 0.5) / REACH + 0.5, part.size() / REACH);
        let share = Rect::new(corner.x, corner.y, share.x, share.y);
        self.draw_share(art, share, centre, size, 0.0, tint);
    }

    fn draw_share(&self, art: Art, share: Rect, at: Vec2, size: Vec2, rotation: f32, tint: Color) {
        let mut slots = self.slots.borrow_mut();
        if !slots.contains_key(&art) {
            // An element may be drawn over several cells.
            let side = if matches!(art, Art::Element(..)) { 256 } else { 128 };
            slots.extend(sheet(&[art], side, side));
        }
        let (texture, slot) = &slots[&art];
        let corner = slot.point() + share.point() * slot.w;
        let source = Some(Rect::new(corner.x, corner.y, share.w * slot.w, share.h * slot.h));
        let params =
            DrawTextureParams { dest_size: Some(size), source, rotation, ..Default::default() };
        draw_texture_ex(texture, at.x - size.x / 2.0, at.y - size.y / 2.0, tint, params);
    }
}

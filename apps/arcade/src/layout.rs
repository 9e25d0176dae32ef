//! The window, and ways to divide it, in logical pixels.

use macroquad::prelude::{Rect, Vec2, screen_height, screen_width, vec2};

pub fn window() -> Rect {
    Rect::new(0.0, 0.0, screen_width(), screen_height())
}

pub fn is_wide() -> bool {
    screen_width() > screen_height() * 1.1
}

/// The length that all sizes are multiples of. It grows with the window.
///
/// A tall window has at least 360 by 640 units. A wide one has 820 by 560, unless that would make
/// a unit less than a pixel. So a phone on its side gets a lower page, of at least 640 by 320,
/// and not smaller text.
pub fn unit() -> f32 {
    let fit = |width, height| (window().size() / vec2(width, height)).min_element().max(0.1);
    if is_wide() { fit(820.0, 560.0).max(fit(640.0, 320.0).min(1.0)) } else { fit(360.0, 640.0) }
}

/// Whether the page is too low for a layout from top to bottom.
pub fn is_low() -> bool {
    screen_height() < 480.0 * unit()
}

pub fn around(centre: Vec2, size: Vec2) -> Rect {
    Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
}

pub fn grown(area: Rect, by: f32) -> Rect {
    around(area.center(), area.size() + 2.0 * by)
}

/// A page in the middle of the window: of this size in units, or as much as fits.
pub fn page(width: f32, height: f32) -> Rect {
    let largest = grown(window(), -8.0 * unit()).size();
    around(window().center(), (vec2(width, height) * unit()).min(largest))
}

/// Takes a strip off the top of `area`.
pub fn cut(area: &mut Rect, height: f32) -> Rect {
    let strip = Rect { h: height, ..*area };
    (area.y, area.h) = (area.y + height, area.h - height);
    strip
}

/// Takes a strip off the bottom of `area`.
pub fn cut_bottom(area: &mut Rect, height: f32) -> Rect {
    area.h -= height;
    Rect { y: area.bottom(), h: height, ..*area }
}

/// Takes a strip off the left of `area`.
pub fn cut_left(area: &mut Rect, width: f32) -> Rect {
    let strip = Rect { w: width, ..*area };
    (area.x, area.w) = (area.x + width, area.w - width);
    strip
}

/// Divides `area` into `count` boxes, in reading order.
pub fn boxes(area: Rect, count: usize, columns: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let columns = columns.max(1);
    let step = (area.size() + gap) / vec2(columns as f32, count.div_ceil(columns) as f32);
    (0..count).map(move |index| {
        let corner = area.point() + step * vec2((index % columns) as f32, (index / columns) as f32);
        Rect::new(corner.x, corner.y, step.x - gap, step.y - gap)
    })
}

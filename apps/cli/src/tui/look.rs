//! How tiles look: colours, symbols, and the forms that several games have, at any size.

use ratatui::style::{Color, Style};
use tilefall::Colour;

use super::Brush;

/// One of a terminal's 256 colours.
pub type Shade = u8;

pub const BLACK: Shade = 16;
pub const WHITE: Shade = 231;
pub const GREY: Shade = 244;
pub const GOLD: Shade = 220;
pub const RED: Shade = 203;
const MORTAR: Shade = 235;

/// All are light enough for a black symbol. Letters that start a colour's name get that colour.
#[rustfmt::skip]
const SHADES: [Shade; Colour::COUNT as usize] = [
    203, 77, 75, 220, 177, 208, 80, 218, 143, 248, // 0 to 9
    214, 33, 51, 137, 36, 205, 40, 186, 105, 72, 180, 154, 201, // A to M
    67, 202, 135, 152, 196, 110, 37, 173, 141, 250, 168, 226, 101, // N to Z
];

/// Shapes tell apart faster than digits do. Letters stay letters.
const SHAPES: [char; 10] = ['●', '▲', '■', '◆', '★', '♥', '+', '♣', '▼', '○'];

/// How a tile is drawn. Its characters and its form must be enough to tell it from the others.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// Draws its shape. Where that leaves a part of the cell alone, lower layers show.
    pub form: fn(&mut Brush, Self),
    pub symbol: char,
    pub shade: Shade,
    /// What to write left and right of the symbol, or spaces.
    pub sides: [char; 2],
    /// For a tile of several cells, which of the 3×3 cells around this one it fills, row by row.
    pub joins: [[bool; 3]; 3],
}

impl Look {
    pub const fn new(form: fn(&mut Brush, Self), symbol: char, shade: Shade) -> Self {
        Self { form, symbol, shade, sides: [' '; 2], joins: [[false; 3]; 3] }
    }
}

impl From<Colour> for Look {
    fn from(colour: Colour) -> Self {
        let symbol = SHAPES.get(colour.index()).copied().unwrap_or(colour.symbol());
        Self::new(block, symbol, SHADES[colour.index()])
    }
}

/// A shade as `0xRRGGBB`. From 16 on, they are a cube of six steps a side, and then 24 greys.
pub fn rgb(shade: Shade) -> u32 {
    let step = |place: u8| {
        [0, 95, 135, 175, 215, 255][usize::from(shade.saturating_sub(BLACK) / place % 6)]
    };
    match shade.checked_sub(WHITE + 1) {
        Some(grey) => 0x01_01_01 * (8 + 10 * u32::from(grey)),
        None => step(36) << 16 | step(6) << 8 | step(1),
    }
}

/// The style of text in a shade.
pub fn ink(shade: Shade) -> Style {
    Color::Indexed(shade).into()
}

/// Whether the user allows colour: `NO_COLOR` is unset or empty.
pub fn is_colour_wanted() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// A square with the symbol on it.
pub fn block(brush: &mut Brush, look: Look) {
    brush.fill(brush.view.tile_size(), look.shade);
    label(brush, look);
}

/// A block, rounded. Where that cannot be seen, it has round brackets.
pub fn ball(brush: &mut Brush, look: Look) {
    let (size @ [width, height], has_colour) = (brush.view.tile_size(), brush.has_colour);
    if has_colour && height == 3 {
        // Whole pixels off the corners would leave a cross, so quarter characters do it.
        brush.snap_to_row();
        brush.paint(size, look.shade, |x, _| !is_end(x, width));
        let corners = |x, y| corner([x, y], [width, 2], ['▟', '▙', '▝', '▘']);
        brush.write([width, 2], ink(look.shade), corners);
    } else {
        brush
            .paint(size, look.shade, |x, y| height <= 3 || !is_end(x, width) || !is_end(y, height));
    }
    let has_brackets = width > 2 && (height == 2 || !has_colour);
    label(brush, if has_brackets { Look { sides: ['(', ')'], ..look } } else { look });
}

/// Writes its symbol and its sides.
pub fn label(brush: &mut Brush, Look { symbol, sides: [left, right], .. }: Look) {
    let ([width, height], pen) = (brush.view.tile_size(), brush.pen());
    if brush.is_lit && !brush.has_colour {
        brush.write([width, height / 2], pen, |_, _| Some(' '));
    }
    for (shift, symbol) in [(-1, left), (0, symbol), (1, right)] {
        if symbol != ' ' {
            brush.mark(shift, symbol, pen);
        }
    }
}

/// Masonry, or without colour the symbol all over.
pub fn bricks(brush: &mut Brush, look: Look) {
    let size @ [width, rows] = brush.view.scale;
    brush.snap_to_row();
    brush.fill([width, rows * 2], look.shade);
    let joint = |x, y| if x == (y & 1) * width / 2 { '▏' } else { '▁' };
    match brush.has_colour {
        true => brush.write(size, ink(MORTAR), |x, y| (rows > 1).then(|| joint(x, y))),
        false => brush.write(size, brush.pen(), |_, _| Some(look.symbol)),
    }
}

/// A crate: a square with a double rim, which fills its cell.
pub fn rimmed(brush: &mut Brush, look: Look) {
    let size @ [width, rows] = brush.view.scale;
    brush.snap_to_row();
    brush.fill([width, rows * 2], look.shade);
    brush.write(size, brush.pen(), |x, y| Some(crate_piece([x, y], size, look.symbol)));
}

fn is_end(at: i32, length: i32) -> bool {
    at == 0 || at == length - 1
}

/// One of four `pieces` in reading order, if this is a corner.
pub fn corner([x, y]: [i32; 2], [width, height]: [i32; 2], pieces: [char; 4]) -> Option<char> {
    (is_end(x, width) && is_end(y, height))
        .then(|| pieces[usize::from(x > 0) + 2 * usize::from(y > 0)])
}

/// The rim gives way to the symbol where a crate is too small to have an inside.
fn crate_piece([x, y]: [i32; 2], [width, height]: [i32; 2], symbol: char) -> char {
    // A digit is written once, or it would read as a longer number.
    let is_middle = [x, y] == [(width - 1) / 2, (height - 1) / 2];
    let symbol = if symbol.is_ascii_digit() && !is_middle { ' ' } else { symbol };
    let is_plain = symbol == ' ';
    match (is_end(x, width), is_end(y, height)) {
        (true, _) if height == 1 && (width > 2 || is_plain) => ['[', ']'][usize::from(x > 0)],
        _ if height == 1 => symbol,
        (false, true) if height > 2 || is_plain => '═',
        (true, _) => corner([x, y], [width, height], ['╔', '╗', '╚', '╝']).unwrap_or('║'),
        (false, _) => symbol,
    }
}

//! Colours and symbols.

use ratatui::style::Color;
use tilefall::Colour;

use super::{Brush, forms};

/// One of a terminal's 256 colours.
pub type Shade = u8;

pub const BLACK: Shade = 16;
pub const WHITE: Shade = 231;
pub const GREY: Shade = 244;
pub const GOLD: Shade = 220;
pub const RED: Shade = 203;

/// All are light enough for a black symbol. Letters that start a colour's name get that colour.
#[rustfmt::skip]
const SHADES: [Shade; Colour::COUNT as usize] = [
    203, 77, 75, 220, 177, 208, 80, 218, 143, 248, // 0 to 9
    214, 33, 51, 137, 36, 205, 40, 186, 105, 72, 180, 154, 201, // A to M
    67, 202, 135, 152, 196, 110, 37, 173, 141, 250, 168, 226, 101, // N to Z
];

/// Shapes tell apart faster than digits do. Letters stay letters.
const SHAPES: [char; 10] = ['●', '▲', '■', '◆', '★', '♥', '+', '♣', '▼', '○'];

/// Draws the shape of a tile. Where it leaves a part of its cell alone, lower layers show.
pub type Form = fn(&mut Brush, Look);

/// How a tile is drawn. Its characters and its form must be enough to tell it from the others.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub form: Form,
    pub symbol: char,
    pub shade: Shade,
    /// What to write left and right of the symbol, or spaces.
    pub sides: [char; 2],
}

impl Look {
    pub const fn new(form: Form, symbol: char, shade: Shade) -> Self {
        Self { form, symbol, shade, sides: [' '; 2] }
    }
}

impl From<Colour> for Look {
    fn from(colour: Colour) -> Self {
        let symbol = SHAPES.get(colour.index()).copied().unwrap_or(colour.symbol());
        Self::new(forms::block, symbol, SHADES[colour.index()])
    }
}

/// The style of text in a shade.
pub fn ink(shade: Shade) -> ratatui::style::Style {
    Color::Indexed(shade).into()
}

/// Whether the user allows colour: `NO_COLOR` is unset or empty.
pub fn is_colour_wanted() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

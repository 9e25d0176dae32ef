//! Colours and symbols.

use tilefall::Colour;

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

/// The shape of a tile. The ones that leave a part of their cell alone let lower layers show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A square with the symbol on it.
    Block,
    /// A block with this character all round its symbol.
    Patterned(char),
    /// A block with these characters left and right of its symbol.
    Flanked(char, char),
    /// A block, rounded.
    Ball,
    /// A square with a double rim, which fills its cell.
    Crate,
    /// One cell of a crate that fills 2×2. Its symbol, unless a space, is next to their centre.
    Quarter { is_right: bool, is_low: bool },
    /// A background for the whole cell. The symbol is at its right, clear of a block.
    Ground,
    /// The same with the symbol in the top row only, so that one of the ground shows below it.
    Film,
    /// A background with its corners marked, or with the symbol if there is no room for that.
    Target,
    /// Masonry, or without colour the symbol all over.
    Bricks,
    /// The symbol on both sides of the tile below.
    Cover,
    /// A cover with this character on its left side, and the symbol on its right.
    Clamp(char),
    /// The first of these pictures that fits the cell, or else the symbol. Spaces are clear.
    Figure(&'static [&'static [&'static str]]),
}

/// How a tile is drawn. The symbol and the form must be enough to tell it from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub symbol: char,
    pub shade: Shade,
    pub form: Form,
}

impl Form {
    pub const fn look(self, symbol: char, shade: Shade) -> Look {
        Look { symbol, shade, form: self }
    }
}

impl From<Colour> for Look {
    fn from(colour: Colour) -> Self {
        let symbol = SHAPES.get(colour.index()).copied().unwrap_or(colour.symbol());
        Form::Block.look(symbol, SHADES[colour.index()])
    }
}

/// Whether the user allows colour: `NO_COLOR` is unset or empty.
pub fn is_colour_wanted() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

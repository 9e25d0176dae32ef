//! Painting on ratatui's buffer with symbols, and with pixels that are half a character high.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Style, Stylize};

use super::look::{BLACK, Shade, ink};
use super::{Look, Viewport};

/// Draws from the top left corner of one cell of the board.
pub struct Brush<'a> {
    pub buffer: &'a mut Buffer,
    /// Nothing is drawn outside its area.
    pub view: Viewport,
    pub has_colour: bool,
    /// A column and a half-row of the screen.
    pub corner: [i32; 2],
    /// Whether the tile is highlighted.
    pub is_lit: bool,
}

impl<'a> Brush<'a> {
    pub fn new(buffer: &'a mut Buffer, view: Viewport, has_colour: bool) -> Self {
        Self { buffer, view, has_colour, corner: [0; 2], is_lit: false }
    }

    /// Goes to `at`, in columns and rows of the board.
    pub fn at(&mut self, at: [f32; 2]) -> &mut Self {
        self.corner = self.view.place(at);
        self
    }

    /// Draws a tile. A lit one takes the shade of its light.
    pub fn tile(&mut self, look: Look, light: Option<Shade>) {
        self.is_lit = light.is_some();
        (look.form)(self, Look { shade: light.unwrap_or(look.shade), ..look });
    }

    /// The style of symbols on the tile. Without colour, a lit tile is reversed.
    pub fn pen(&self) -> Style {
        if self.is_lit && !self.has_colour { ink(BLACK).reversed() } else { ink(BLACK) }
    }

    /// Symbols cannot move by half a row, so neither may the pixels behind them.
    pub fn snap_to_row(&mut self) {
        self.corner[1] &= !1;
    }

    /// The character that is so many columns and rows from the corner.
    pub fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        let spot = [self.corner[0] + x, (self.corner[1] >> 1) + y].map(u16::try_from);
        let spot = (spot[0].ok()?, spot[1].ok()?);
        self.buffer.cell_mut(spot).filter(|_| self.view.area.contains(spot.into()))
    }

    /// Paints those pixels of so many columns and half-rows that `has` names, over any symbol.
    pub fn paint(&mut self, size: [i32; 2], shade: Shade, has: impl Fn(i32, i32) -> bool) {
        let (first, has_colour) = (self.corner[1] & 1, self.has_colour);
        for (x, y) in spots(size).filter(|&(x, y)| has(x, y)) {
            let Some(cell) = self.cell(x, (first + y) >> 1) else { continue };
            let mut halves = pixels(cell);
            halves[(first + y) as usize & 1] = Color::Indexed(shade);
            cell.reset();
            match halves {
                _ if !has_colour => cell,
                [top, bottom] if top == bottom => cell.set_bg(top),
                [Color::Reset, bottom] => cell.set_char('▄').set_fg(bottom),
                [top, bottom] => cell.set_char('▀').set_fg(top).set_bg(bottom),
            };
        }
    }

    /// Paints all the pixels of so many columns and half-rows.
    pub fn fill(&mut self, size: [i32; 2], shade: Shade) {
        self.paint(size, shade, |_, _| true);
    }

    /// Writes symbols over the pixels of so many columns and rows.
    pub fn write(&mut self, size: [i32; 2], pen: Style, symbol: impl Fn(i32, i32) -> Option<char>) {
        for (x, y) in spots(size) {
            symbol(x, y).inspect(|&symbol| self.put(x, y, symbol, pen));
        }
    }

    /// Writes a symbol `shift` columns from the middle of the tile.
    pub fn mark(&mut self, shift: i32, symbol: char, pen: Style) {
        let [width, height] = self.view.tile_size();
        self.put(width / 2 + shift, ((self.corner[1] & 1) + (height - 1) / 2) >> 1, symbol, pen);
    }

    fn put(&mut self, x: i32, y: i32, symbol: char, pen: Style) {
        let Some(cell) = self.cell(x, y) else { return };
        let paper = pixels(cell).into_iter().find(|&it| it != Color::Reset).unwrap_or_default();
        cell.reset();
        cell.set_char(symbol).set_style(pen).set_bg(paper);
        // Black is for writing on tiles. Off them, only the terminal's own ink is sure to show.
        if (cell.fg, paper) == (Color::Indexed(BLACK), Color::Reset) {
            cell.fg = Color::Reset;
        }
    }
}

/// Every column and row of a rectangle.
pub fn spots([columns, rows]: [i32; 2]) -> impl Iterator<Item = (i32, i32)> {
    (0..rows).flat_map(move |y| (0..columns).map(move |x| (x, y)))
}

/// The colours of the upper and the lower half of a character.
fn pixels(cell: &Cell) -> [Color; 2] {
    match cell.symbol() {
        "▀" => [cell.fg, cell.bg],
        "▄" => [cell.bg, cell.fg],
        _ => [cell.bg; 2],
    }
}

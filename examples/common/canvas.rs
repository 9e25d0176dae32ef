//! A picture of the screen, made of characters and half-character pixels.

use crossterm::style::{Attribute, Color, ContentStyle};

use super::look::{BLACK, Shade};

/// How text is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pen {
    pub ink: Option<Shade>,
    pub is_bold: bool,
    pub is_reversed: bool,
}

impl Pen {
    pub const PLAIN: Self = Self { ink: None, is_bold: false, is_reversed: false };
    pub const BOLD: Self = Self { is_bold: true, ..Self::PLAIN };

    pub const fn ink(self, shade: Shade) -> Self {
        Self { ink: Some(shade), ..self }
    }

    pub const fn reversed(self, is_reversed: bool) -> Self {
        Self { is_reversed, ..self }
    }
}

/// One character: two pixels, one above the other, and perhaps a symbol over them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Spot {
    pixels: [Option<Shade>; 2],
    text: Option<(char, Pen)>,
}

impl Spot {
    fn preview(self, has_colour: bool) -> (char, ContentStyle) {
        let pixels = if has_colour { self.pixels } else { [None; 2] };
        let (symbol, pen, paper) = match (self.text, pixels) {
            (Some((symbol, pen)), [top, bottom]) => (symbol, pen, top.or(bottom)),
            (None, [Some(top), bottom]) if bottom != Some(top) => {
                ('▀', Pen::PLAIN.ink(top), bottom)
            }
            (None, [None, Some(bottom)]) => ('▄', Pen::PLAIN.ink(bottom), None),
            (None, [both, _]) => (' ', Pen::PLAIN, both),
        };
        let mut style = ContentStyle::new();
        // Black is for writing on tiles. Off them, only the terminal's own ink is sure to show.
        let ink = pen.ink.filter(|&ink| has_colour && (ink != BLACK || paper.is_some()));
        style.foreground_color = ink.map(Color::AnsiValue);
        style.background_color = paper.map(Color::AnsiValue);
        if pen.is_bold {
            style.attributes.set(Attribute::Bold);
        }
        if pen.is_reversed {
            style.attributes.set(Attribute::Reverse);
        }
        (symbol, style)
    }
}

/// A frame being drawn. Whatever falls outside it is dropped.
#[derive(Debug)]
pub struct Canvas {
    pub columns: i32,
    pub rows: i32,
    pub has_colour: bool,
    spots: Vec<Spot>,
}

impl Canvas {
    pub fn new(columns: u16, rows: u16, has_colour: bool) -> Self {
        let spots = vec![Spot::default(); usize::from(columns) * usize::from(rows)];
        Self { columns: columns.into(), rows: rows.into(), has_colour, spots }
    }

    fn spot(&mut self, column: i32, row: i32) -> Option<&mut Spot> {
        let is_inside = (0..self.columns).contains(&column) && (0..self.rows).contains(&row);
        is_inside.then(|| &mut self.spots[row as usize * self.columns as usize + column as usize])
    }

    /// Paints half a character, covering any symbol there.
    pub fn pixel(&mut self, column: i32, half_row: i32, shade: Shade) {
        if let Some(spot) = self.spot(column, half_row >> 1) {
            spot.pixels[half_row as usize & 1] = Some(shade);
            spot.text = None;
        }
    }

    /// Paints a whole character, and keeps any symbol there.
    pub fn tint(&mut self, column: i32, row: i32, shade: Shade) {
        if let Some(spot) = self.spot(column, row) {
            spot.pixels = [Some(shade); 2];
        }
    }

    /// Paints the lower half of a character, and keeps any symbol there.
    pub fn underlay(&mut self, column: i32, row: i32, shade: Shade) {
        if let Some(spot) = self.spot(column, row) {
            spot.pixels[1] = Some(shade);
        }
    }

    /// Writes a symbol over the pixels.
    pub fn symbol(&mut self, column: i32, row: i32, symbol: char, pen: Pen) {
        if let Some(spot) = self.spot(column, row) {
            spot.text = Some((symbol, pen));
        }
    }

    /// Writes text on the terminal's own background.
    pub fn text(&mut self, column: i32, row: i32, text: &str, pen: Pen) {
        for (column, symbol) in (column..self.columns).zip(text.chars()) {
            if let Some(spot) = self.spot(column, row) {
                *spot = Spot { pixels: [None; 2], text: Some((symbol, pen)) };
            }
        }
    }

    /// Writes text in the middle of a row. If it is too long, its start is kept.
    pub fn centred(&mut self, row: i32, text: &str, pen: Pen) {
        let length = text.chars().take(self.columns as usize).count() as i32;
        self.text((self.columns - length) / 2, row, text, pen);
    }

    /// Each row as text with escape sequences, and whether it stops short of the last column.
    pub fn lines(&self) -> impl Iterator<Item = (String, bool)> {
        self.spots.chunks(self.columns.max(1) as usize).map(|row| {
            let used =
                row.iter().rposition(|spot| *spot != Spot::default()).map_or(0, |last| last + 1);
            let resolved: Vec<_> =
                row[..used].iter().map(|spot| spot.preview(self.has_colour)).collect();
            let runs = resolved.chunk_by(|a, b| a.1 == b.1).map(|run| {
                let text: String = run.iter().map(|(symbol, _)| symbol).collect();
                run[0].1.apply(text).to_string()
            });
            (runs.collect(), used < row.len())
        })
    }
}

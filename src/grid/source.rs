//! What a file says about a board of colours, besides its cells.

use alloc::string::String;

use super::{Colour, Palette};

/// A board's title, its place in its file, and the characters that it was written in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    pub title: Option<String>,
    pub line: usize,
    lower_case: Palette,
    empty: char,
}

impl Source {
    /// `symbols` are those of the board's cells.
    pub fn new(title: Option<&str>, line: usize, symbols: impl Iterator<Item = char>) -> Self {
        let (mut lower_case, mut upper_case, mut empty) =
            (Palette::default(), Palette::default(), '.');
        for symbol in symbols {
            match Colour::from_symbol(symbol) {
                Some(colour) if symbol.is_ascii_lowercase() => lower_case.insert(colour),
                Some(colour) if symbol.is_ascii_uppercase() => upper_case.insert(colour),
                None if !symbol.is_whitespace() => empty = symbol,
                _ => {}
            }
        }
        // Colours that come in later, by a refill, follow a board that is all in lower case.
        if !lower_case.is_empty() && upper_case.iter().all(|colour| lower_case.contains(colour)) {
            lower_case = Palette::first(Colour::COUNT);
        }
        Self { title: title.map(String::from), line, lower_case, empty }
    }

    pub fn symbol(&self, cell: Option<Colour>) -> char {
        match cell {
            None => self.empty,
            Some(colour) if self.lower_case.contains(colour) => {
                colour.symbol().to_ascii_lowercase()
            }
            Some(colour) => colour.symbol(),
        }
    }
}

//! The levels of files that hold boards of colours.

use alloc::vec::Vec;

use super::SetupError;
use crate::grid::{Colour, ColourBoard, Grid, Source};
use crate::text::FileError;
pub use crate::text::LevelError;

/// A valid level from a file: a board and its rules, with no seed. `Setup::from` makes the game's
/// setup `S` of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level<S> {
    pub(crate) setup: S,
    pub(crate) source: Source,
}

impl LevelError {
    /// The fault of a board whose first row is on this line.
    pub(crate) fn in_board(line: usize, cause: &SetupError) -> Self {
        let row = if let SetupError::Misplaced { at, .. } = cause { at.y as usize } else { 0 };
        Self::at(line + row, cause)
    }
}

impl<S> Level<S> {
    /// Its setup with seed 0. The rules are the default ones, unless the file names others.
    pub const fn setup(&self) -> &S {
        &self.setup
    }

    /// Its title, as written: pass it through [`harmless`](crate::text::harmless) to show it.
    pub fn title(&self) -> Option<&str> {
        self.source.title.as_deref()
    }

    /// The line of the file, from 1, where its board starts.
    pub const fn line(&self) -> usize {
        self.source.line
    }

    /// The character for `cell`, as the level was written: in its letter case, for example.
    pub fn symbol(&self, cell: Option<Colour>) -> char {
        self.source.symbol(cell)
    }

    /// Reads a text of [colour boards](ColourBoard::parse_all), and makes a setup of each.
    pub(crate) fn parse_boards(
        text: &str,
        setup_of: fn(Grid<Option<Colour>>) -> S,
        check: fn(&S) -> Result<(), SetupError>,
    ) -> Result<Vec<Result<Self, LevelError>>, FileError> {
        let level = |board: Result<ColourBoard, LevelError>| {
            let (cells, source) = board?.into_parts();
            let setup = setup_of(cells);
            check(&setup).map_err(|cause| LevelError::in_board(source.line, &cause))?;
            Ok(Self { setup, source })
        };
        Ok(ColourBoard::parse_all(text)?.into_iter().map(level).collect())
    }
}

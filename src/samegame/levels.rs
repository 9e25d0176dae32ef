//! Files of boards.

use alloc::string::String;
use alloc::vec::Vec;

use super::tatham::looks_like_id;
use super::{Board, Setup, SetupError, TathamError};
use crate::grid::{BoardError, Colour, ColourBoard};
use crate::region::Finder;
use crate::text::{self, FileBudget, FileError};

/// A valid setup from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    setup: Setup,
    title: Option<String>,
    line: usize,
    drawing: Option<ColourBoard>,
}

impl Level {
    /// The board, with the default rules or those that its ID names.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Its title, as written: pass it through [`text::harmless`] to show it.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The line of the file, from 1, where it starts.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The character for `cell`, in the letter case that the level was written in.
    pub fn symbol(&self, cell: Option<Colour>) -> char {
        match &self.drawing {
            Some(drawing) => drawing.symbol(cell),
            None => cell.map_or('.', Colour::symbol),
        }
    }

    fn checked(self) -> Result<Self, LevelError> {
        let line = self.line;
        match self.setup.build(&mut Finder::new()) {
            Ok(_) => Ok(self),
            Err(cause @ (SetupError::Floating { at } | SetupError::Gap { at }))
                if self.drawing.is_some() =>
            {
                Err(LevelError::Setup { line: line + at.y as usize, cause })
            }
            Err(cause) => Err(LevelError::Setup { line, cause }),
        }
    }
}

/// One level of a file is faulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// Its rows do not draw a board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// Its game ID is malformed.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Id {
        /// The line of the ID.
        line: usize,
        /// What is wrong with it.
        cause: TathamError,
    },
    /// Its board cannot start a game.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Setup {
        /// The line of the faulty row, or else where the board starts.
        line: usize,
        /// What is wrong with it.
        cause: SetupError,
    },
}

/// Reads a file of [colour boards](ColourBoard::read_all), or one of Tatham's game IDs, a line
/// each, in which any other line is a title. A faulty level is an error in its own place.
///
/// # Errors
/// If the file holds no level, or is past a [limit](crate::limits).
pub fn read_levels(bytes: &[u8]) -> Result<Vec<Result<Level, LevelError>>, FileError> {
    let (mut budget, text) = FileBudget::open(bytes)?;
    if !text::lines(&text).any(|line| looks_like_id(line.text) && line.text.contains([',', '#'])) {
        return Ok(ColourBoard::read_all(bytes)?.into_iter().map(|board| drawn(board?)).collect());
    }
    let (mut levels, mut title) = (Vec::new(), None);
    for text::Line { number: line, text } in text::lines(&text).filter(|line| !line.is_blank()) {
        if !looks_like_id(text) {
            title = Some(text.trim_start().trim_start_matches(';').trim_start());
            continue;
        }
        let title = title.take().map(String::from);
        let setup = Setup::from_tatham_id(text).map_err(|cause| LevelError::Id { line, cause });
        let cells = match &setup {
            Ok(Setup { board: Board::Cells(cells), .. }) => cells.len(),
            _ => 0,
        };
        budget.spend(line, cells)?;
        levels.push(setup.and_then(|setup| Level { setup, title, line, drawing: None }.checked()));
    }
    budget.close(levels)
}

fn drawn(board: ColourBoard) -> Result<Level, LevelError> {
    let (line, title) = (board.line(), board.title().map(String::from));
    Level { setup: Setup::from_cells(board.cells().clone()), title, line, drawing: Some(board) }
        .checked()
}

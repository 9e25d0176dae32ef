//! The levels of a file, by number.

use std::path::Path;

use tilefall::grid::ColourBoard;
use tilefall::play::Session;
use tilefall::{bubble, diamond_dash, samegame};

use super::app::{App, count};
use super::{Failure, files};

const SHOWN_WARNINGS: usize = 8;

/// One level of a file.
#[derive(Debug)]
pub struct Level<B> {
    /// As the file has it, so not yet harmless.
    pub title: Option<String>,
    /// Where it starts, from 1. A reader that checks levels against the rules need not say.
    pub line: Option<usize>,
    pub board: B,
}

/// A file's levels, each of which may be faulty.
pub type Entries<B> = Vec<Result<Level<B>, Failure>>;

/// Defines a reader of files from the library's, whose levels know their titles and lines.
macro_rules! reader {
    ($name:ident, $board:ty, $read:path) => {
        pub fn $name(bytes: &[u8]) -> Result<Entries<$board>, Failure> {
            let level = |board: $board| Level {
                title: board.title().map(String::from),
                line: Some(board.line()),
                board,
            };
            Ok($read(bytes)?.into_iter().map(|board| Ok(level(board?))).collect())
        }
    };
}

reader!(colour_boards, ColourBoard, ColourBoard::read_all);
reader!(samegame_boards, samegame::Level, samegame::read_levels);
reader!(diamond_dash_boards, diamond_dash::Level, diamond_dash::read_levels);
reader!(bubble_boards, bubble::Level, bubble::read_levels);

/// The levels to choose from. If there are none, games come from the seed.
#[derive(Debug)]
pub struct Levels<B> {
    file_name: String,
    entries: Entries<B>,
}

impl<B> Levels<B> {
    /// Reads the file as the game `A` does, or without one the game's own levels, if it has any.
    pub fn open<A: App<Board = B>>(app: &A, path: Option<&Path>) -> Result<Self, Failure> {
        Self::file_or_built_in(path, app.built_in_levels(), A::read_levels)
    }

    /// Reads the file, or without one the built-in levels, if there are any.
    pub fn file_or_built_in(
        path: Option<&Path>,
        built_in: Option<&[u8]>,
        reader: fn(&[u8]) -> Result<Entries<B>, Failure>,
    ) -> Result<Self, Failure> {
        match (path, built_in) {
            (None, Some(bytes)) => {
                Ok(Self { file_name: "the built-in set".into(), entries: reader(bytes)? })
            }
            _ => Self::read_with(path, reader),
        }
    }

    /// Reads the file, if there is one.
    pub fn read_with(
        path: Option<&Path>,
        reader: fn(&[u8]) -> Result<Entries<B>, Failure>,
    ) -> Result<Self, Failure> {
        let Some(path) = path else {
            return Ok(Self { file_name: String::new(), entries: Vec::new() });
        };
        Ok(Self::read_with_bytes(path, reader)?.0)
    }

    /// Reads the file, and keeps its bytes too.
    pub fn read_with_bytes(
        path: &Path,
        reader: fn(&[u8]) -> Result<Entries<B>, Failure>,
    ) -> Result<(Self, Vec<u8>), Failure> {
        let file_name = path.display().to_string();
        let bytes =
            files::read(path).map_err(|error| format!("cannot read {file_name}: {error}"))?;
        let entries = reader(&bytes).map_err(|error| format!("{file_name}: {error}"))?;
        Ok((Self { file_name, entries }, bytes))
    }

    /// How many there are, faulty ones included.
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// Every level in order.
    pub fn entries(&self) -> &Entries<B> {
        &self.entries
    }

    /// Level `number`, from 1. If there are none, level 1 is `None`.
    pub fn get(&self, number: usize) -> Result<Option<&Level<B>>, Failure> {
        match self.entries.get(number.wrapping_sub(1)) {
            Some(Ok(level)) => Ok(Some(level)),
            Some(Err(error)) => Err(self.fault(number, error)),
            None if self.entries.is_empty() && number == 1 => Ok(None),
            None if self.entries.is_empty() => Err("--level needs a FILE".into()),
            None => {
                let held = count(self.count() as i64, "level");
                Err(format!("{} holds {held}, so there is no level {number}", self.file_name)
                    .into())
            }
        }
    }

    /// The level of a round, if it has one here.
    pub fn find(&self, number: Option<usize>) -> Option<&Level<B>> {
        self.get(number?).ok()?
    }

    /// Names the file and the level that `error` is about.
    pub fn fault(&self, number: usize, error: &Failure) -> Failure {
        format!("{}: level {number}: {error}", self.file_name).into()
    }
}

impl<B> Level<B> {
    /// One line with its first few warnings, if it has any.
    pub fn warning<A: App<Board = B>>(&self) -> Option<String> {
        let mut warnings = A::warnings(&self.board);
        if warnings.len() > SHOWN_WARNINGS {
            let more = format!("and {} more", warnings.len() - SHOWN_WARNINGS);
            warnings.splice(SHOWN_WARNINGS.., [more]);
        }
        (!warnings.is_empty()).then(|| format!("warning: {}", warnings.join("; ")))
    }

    /// Starts a game on this level. If the rules refuse it, the error names its line.
    pub fn start<A: App<Board = B>>(
        &self,
        app: &A,
        seed: u64,
    ) -> Result<Session<A::Game>, Failure> {
        let setup = app.setup(Some(&self.board), seed).map_err(|error| self.locate(error))?;
        Session::new(setup).map_err(|error| self.locate(A::explain(&self.board, error)))
    }

    /// Adds its line to an error, if that is known.
    pub fn locate(&self, error: Failure) -> Failure {
        match self.line {
            Some(line) => format!("line {line}: {error}").into(),
            None => error,
        }
    }
}

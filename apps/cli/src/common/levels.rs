//! The levels of a file, by number.

use std::path::Path;

use tilefall::grid::ColourBoard;
use tilefall::{bubble, diamond_dash, samegame};

use super::{Failure, count, files};

/// One level of a file.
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

/// Fails if any level is faulty, so that a script can go by the exit code.
pub fn verdict(faulty: usize, all: usize) -> Result<(), Failure> {
    let (levels, have) = (count(all as i64, "level"), if faulty == 1 { "has" } else { "have" });
    match faulty {
        0 => Ok(()),
        _ => Err(format!("{faulty} of {levels} {have} an error or a warning").into()),
    }
}

/// The levels to choose from. If there are none, games come from the seed.
pub struct Levels<B> {
    file_name: String,
    pub entries: Entries<B>,
}

impl<B> Levels<B> {
    /// Reads the file, or without one the built-in levels, if there are any. Gives the bytes too.
    pub fn read(
        path: Option<&Path>,
        built_in: Option<&[u8]>,
        reader: fn(&[u8]) -> Result<Entries<B>, Failure>,
    ) -> Result<(Self, Vec<u8>), Failure> {
        let file_name = path.map_or("the built-in set".into(), |path| path.display().to_string());
        let file = path.map(files::read).transpose();
        let file = file.map_err(|error| format!("cannot read {file_name}: {error}"))?;
        let bytes = file.or_else(|| built_in.map(Vec::from));
        let entries = bytes.as_deref().map_or(Ok(Vec::new()), reader);
        let entries = entries.map_err(|error| format!("{file_name}: {error}"))?;
        Ok((Self { file_name, entries }, bytes.unwrap_or_default()))
    }

    /// Level `number`, from 1. If there are none, level 1 is `None`.
    pub fn get(&self, number: usize) -> Result<Option<&Level<B>>, Failure> {
        let (file, held) = (&self.file_name, count(self.entries.len() as i64, "level"));
        match self.entries.get(number.wrapping_sub(1)) {
            Some(Ok(level)) => Ok(Some(level)),
            Some(Err(error)) => Err(self.fault(number, error)),
            None if self.entries.is_empty() && number == 1 => Ok(None),
            None if self.entries.is_empty() => Err("--level needs a FILE".into()),
            None => Err(format!("{file} holds {held}, so there is no level {number}").into()),
        }
    }

    /// The level of a round, if it has one here.
    pub fn find(&self, number: Option<usize>) -> Option<&Level<B>> {
        self.entries.get(number? - 1)?.as_ref().ok()
    }

    /// Names the file and the level that `error` is about.
    pub fn fault(&self, number: usize, error: &Failure) -> Failure {
        format!("{}: level {number}: {error}", self.file_name).into()
    }
}

impl<B> Level<B> {
    /// Adds its line to an error, if that is known.
    pub fn locate(&self, error: Failure) -> Failure {
        self.line.map(|line| format!("line {line}: {error}").into()).unwrap_or(error)
    }
}

//! The levels of the user's files, by number.

pub mod bubble_file;
mod edits;
pub mod limits;
pub mod remarks;

use std::ops::Range;
use std::sync::Arc;

use tilefall::cascade::{self, FileLevel};
use tilefall::grid::ColourBoard;
use tilefall::text::decode_unicode;
use tilefall::{bubble, diamond_dash, samegame};
use tilefall_host::saves;

use crate::Failure;
use crate::output::count;
use crate::storage::inputs::{Input, Inputs};

const BUILT_IN: &str = "the built-in set";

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

pub type Reader<B> = fn(&[u8]) -> Result<Entries<B>, Failure>;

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

/// The errors of these levels name their own lines, so they need none here.
pub fn level_files(bytes: &[u8]) -> Result<Entries<FileLevel>, Failure> {
    let level =
        |board: FileLevel| Level { title: board.title().map(String::from), line: None, board };
    Ok(cascade::read_levels(bytes)?.into_iter().map(|board| Ok(level(board?))).collect())
}

impl<B> Level<B> {
    /// Adds its line to an error, if that is known.
    pub fn locate(&self, error: Failure) -> Failure {
        self.line.map(|line| format!("line {line}: {error}").into()).unwrap_or(error)
    }
}

/// Where some of the levels came from.
pub struct Source {
    /// The built-in levels have none.
    pub input: Option<Input>,
    path: Option<Arc<str>>,
    pub bytes: Vec<u8>,
    /// Its part of the entries. A file that cannot be read has one, which says why.
    pub entries: Range<usize>,
    pub is_read: bool,
}

/// Where an entry is.
#[derive(Clone)]
pub struct Place {
    /// Not yet harmless. Built-in and new levels have none.
    pub file: Option<Arc<str>>,
    /// Its number in the file, from 1. Without one, the entry is about the whole file.
    pub number: Option<usize>,
    is_among_others: bool,
}

impl Place {
    /// Of a level that is in no file yet.
    pub const fn new(number: usize) -> Self {
        Self { file: None, number: Some(number), is_among_others: false }
    }

    /// The file, if the output has to name it.
    pub fn file_among_others(&self) -> Option<&str> {
        self.file.as_deref().filter(|_| self.is_among_others)
    }

    /// What a line about it starts with: the file if need be, and the number after `noun`.
    pub fn prefix(&self, noun: &str) -> String {
        let file = self.file_among_others().map(|file| format!("{file}: "));
        file.into_iter().chain(self.number.map(|number| format!("{noun}{number}: "))).collect()
    }
}

/// The levels to choose from, one file after another. If there are none, games come from the seed.
pub struct Levels<B> {
    pub entries: Entries<B>,
    pub sources: Vec<Source>,
    pub is_batch: bool,
}

impl<B> Levels<B> {
    /// Reads the files, or without any the built-in levels, if there are any. A file that cannot be
    /// read is a failure only if there is no other.
    pub fn read(
        inputs: &Inputs,
        built_in: Option<&[u8]>,
        reader: Reader<B>,
    ) -> Result<Self, Failure> {
        let mut levels =
            Self { entries: Vec::new(), sources: Vec::new(), is_batch: inputs.is_batch };
        if let Some(bytes) = built_in.filter(|_| inputs.files.is_empty()) {
            levels.add(None, bytes.into(), Ok(reader(bytes)?));
        }
        for input in &inputs.files {
            let (name, is_alone) = (input.path.display(), inputs.files.len() == 1);
            let bytes = match input.read() {
                Ok(bytes) => bytes,
                Err(error) if is_alone => return Err(format!("cannot read {name}: {error}").into()),
                Err(error) => {
                    levels.add(Some(input), Vec::new(), Err(error));
                    continue;
                }
            };
            match or_other_kind(reader(&bytes), input, &bytes) {
                Err(error) if is_alone => return Err(format!("{name}: {error}").into()),
                entries => levels.add(Some(input), bytes, entries),
            }
        }
        Ok(levels)
    }

    fn add(&mut self, input: Option<&Input>, bytes: Vec<u8>, entries: Result<Entries<B>, Failure>) {
        let (first, is_read) = (self.entries.len(), entries.is_ok());
        match entries {
            // A file may have a million levels, which need not be moved.
            Ok(entries) if first == 0 => self.entries = entries,
            Ok(entries) => self.entries.extend(entries),
            Err(error) => self.entries.push(Err(error)),
        }
        let path = input.map(|input| input.path.to_string_lossy().into());
        let entries = first..self.entries.len();
        self.sources.push(Source { input: input.cloned(), path, bytes, entries, is_read });
    }

    /// Of the entry with this index.
    pub fn place(&self, index: usize) -> Place {
        let source = &self.sources[self.sources.partition_point(|it| it.entries.end <= index)];
        let number = source.is_read.then_some(index - source.entries.start + 1);
        Place { file: source.path.clone(), number, is_among_others: self.is_batch }
    }

    /// Level `number`, from 1. If there are none, level 1 is `None`.
    pub fn get(&self, number: usize) -> Result<Option<&Level<B>>, Failure> {
        match self.entries.get(number.wrapping_sub(1)) {
            Some(Ok(level)) => Ok(Some(level)),
            Some(Err(error)) => Err(self.fault(number, error)),
            None if self.entries.is_empty() && number == 1 => Ok(None),
            None if self.entries.is_empty() => Err("--level needs a FILE".into()),
            None => {
                let holder = match &self.sources[..] {
                    [only] => format!("{} holds", only.path.as_deref().unwrap_or(BUILT_IN)),
                    all => format!("the {} files hold", all.len()),
                };
                let held = count(self.entries.len() as i64, "level");
                Err(format!("{holder} {held}, so there is no level {number}").into())
            }
        }
    }

    /// The level of a round, if it has one here.
    pub fn find(&self, number: Option<usize>) -> Option<&Level<B>> {
        self.entries.get(number? - 1)?.as_ref().ok()
    }

    /// Names the file and the level that `error` is about.
    pub fn fault(&self, number: usize, error: &Failure) -> Failure {
        let Place { file, number, .. } = self.place(number - 1);
        let level = number.map(|number| format!("level {number}: ")).unwrap_or_default();
        format!("{}: {level}{error}", file.as_deref().unwrap_or(BUILT_IN)).into()
    }

    /// Why each file that could not be read is of no use.
    pub fn unread(&self) -> Vec<Failure> {
        let unread = self.sources.iter().filter(|source| !source.is_read);
        unread.filter_map(|source| self.get(source.entries.start + 1).err()).collect()
    }

    /// Fails if any entry is faulty, so that a script can go by the exit code. The files that could
    /// not be read are among the `faulty`.
    pub fn verdict(&self, faulty: usize) -> Result<(), Failure> {
        let unread = self.sources.iter().filter(|source| !source.is_read).count();
        let mut parts = Vec::new();
        if unread > 0 {
            parts.push(format!("{unread} of {} files cannot be read", self.sources.len()));
        }
        if faulty > unread {
            let have = if faulty - unread == 1 { "has" } else { "have" };
            let all = count((self.entries.len() - unread) as i64, "level");
            parts.push(format!("{} of {all} {have} an error or a warning", faulty - unread));
        }
        if parts.is_empty() { Ok(()) } else { Err(parts.join(", and ").into()) }
    }
}

/// If no level could be read from a file that is meant for something else, that is the cause to name.
fn or_other_kind<B>(
    read: Result<Entries<B>, Failure>,
    input: &Input,
    bytes: &[u8],
) -> Result<Entries<B>, Failure> {
    let first_fault = match &read {
        Err(fault) => fault,
        Ok(entries) => match entries.first() {
            Some(Err(fault)) if entries.iter().all(Result::is_err) => fault,
            _ => return read,
        },
    };
    if let Some(game) = decode_unicode(bytes).ok().and_then(|text| saves::game_of_save(&text)) {
        let open = format!("tilefall play {game} --load FILE");
        return Err(format!("this is a save, not a file of levels; `{open}` opens it").into());
    }
    match input.other_games {
        Some(games) => {
            Err(format!("by its ending it is for {games}; read for this game: {first_fault}")
                .into())
        }
        None => read,
    }
}

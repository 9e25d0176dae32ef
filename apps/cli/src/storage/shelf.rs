//! Unfinished games that the player has left, each an ordinary save in the data directory.
//!
//! A file is named by when its game was last played, and never gets other moves. So games that run
//! at the same time cannot overwrite each other, and need no lock.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;
use std::{fs, process};

use tilefall::play::Record;

use super::stored::{self, Storable};
use super::{files, scores};
use crate::{Failure, output};

/// The most games that are kept. The one that has rested longest gives way.
const PLACES: usize = 20;

/// Any thread may have to put the game in play on it.
pub struct Shelf<G: Storable> {
    folder: PathBuf,
    state: Mutex<State<G>>,
}

struct State<G: Storable> {
    /// The game in play, if it is under way.
    game: Option<Record<G>>,
    /// The file that it came from, and the moves in that.
    origin: Option<(PathBuf, Vec<G::Move>)>,
    /// The file that was offered last.
    offered: Option<PathBuf>,
}

impl<G: Storable> Shelf<G> {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, state: Mutex::new(State { game: None, origin: None, offered: None }) }
    }

    pub fn in_data_directory() -> Option<Self> {
        Some(Self::new(scores::path::<G>().ok()?.with_extension("unfinished")))
    }

    fn state(&self) -> MutexGuard<'_, State<G>> {
        // A panic is one of the ways out on which the game is kept.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The games' files, the latest first.
    fn files(&self) -> Vec<PathBuf> {
        let is_game = |path: &PathBuf| {
            let stem = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".json"));
            stem.is_some_and(|stem| stem.split('-').all(|part| part.parse::<u128>().is_ok()))
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut files = Vec::from_iter(entries.map(|entry| entry.path()).filter(is_game));
        files.sort_unstable_by(|a, b| b.cmp(a));
        files
    }

    pub fn is_empty(&self) -> bool {
        self.files().is_empty()
    }

    /// Notes how the game in play stands. With `None` there is nothing of it to keep.
    pub fn update(&self, game: Option<Record<G>>) {
        self.state().game = game;
    }

    /// The file to resume in place of the game in play. Asking again and again reaches each.
    pub fn next(&self) -> Option<PathBuf> {
        let (mut files, mut state) = (self.files(), self.state());
        files.retain(|file| state.origin.as_ref().is_none_or(|(own, _)| own != file));
        let older =
            files.iter().find(|&file| state.offered.as_ref().is_none_or(|last| file < last));
        state.offered = older.or(files.first()).cloned();
        state.offered.clone()
    }

    /// Notes that the game in play has come from this file.
    pub fn resumed(&self, file: &Path, game: Record<G>) {
        let (origin, offered) = (Some((file.into(), game.moves.clone())), Some(file.into()));
        *self.state() = State { game: Some(game), origin, offered };
    }

    /// Stores the game in play in place of its earlier self, and says whether there was one.
    pub fn put_away(&self) -> Result<bool, Failure> {
        let mut state = self.state();
        let (game, mut origin) = (state.game.take(), state.origin.take());
        state.offered = None;
        if let Some(game) = &game {
            let file = match origin.take_if(|(_, moves)| *moves == game.moves) {
                Some((file, _)) => file,
                None => self.new_file()?,
            };
            let write = || Ok::<_, Failure>(files::replace(&file, &stored::to_bytes(game)?)?);
            write().map_err(|cause| format!("{}: {cause}", self.folder.display()))?;
        }
        // A file that cannot be removed is only offered once more.
        origin.into_iter().for_each(|(file, _)| _ = fs::remove_file(file));
        self.files().into_iter().skip(PLACES).for_each(|file| _ = fs::remove_file(file));
        Ok(game.is_some())
    }

    fn new_file(&self) -> Result<PathBuf, Failure> {
        let folder = &self.folder;
        fs::create_dir_all(folder).map_err(|cause| format!("{}: {cause}", folder.display()))?;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        Ok(folder.join(format!("{now:020}-{}.json", process::id())))
    }

    /// Puts the game away as the program ends. The player did not ask for that, so it is only news
    /// if it fails.
    pub fn close(&self) {
        match self.put_away() {
            Ok(false) => {}
            Ok(true) => output::warn("Your game is kept. To resume it, press c next time."),
            Err(fault) => output::warn(&format!("Your game is not kept: {fault}")),
        }
    }
}

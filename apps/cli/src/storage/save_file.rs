//! The file of `--save`. Writing it never loses a game, or a file of another kind.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tilefall::play::Record;

use super::files;
use super::stored::{self, Storable};
use crate::{Failure, output};

/// A file that this run may replace. Any thread may have to write it.
pub struct SaveFile<G: Storable> {
    path: PathBuf,
    /// What it held when this run began. Anything else in it is the work of another program.
    first_seen: Vec<u8>,
    games: Mutex<Games<G>>,
}

/// The game as it stood after the last complete turn, and those that the player has left by a
/// restart or for another level.
type Games<G> = (Option<Record<G>>, Vec<Record<G>>);

impl<G: Storable> SaveFile<G> {
    /// Checks that the file can be written, and is missing, empty or a save of this game.
    pub fn claim(path: &Path) -> Result<Arc<Self>, Failure> {
        let fault = |cause: Failure| format!("cannot save {}: {cause}", path.display());
        files::check_replaceable(path).map_err(|cause| fault(cause.into()))?;
        let first_seen = contents(path).map_err(|cause| fault(cause.into()))?;
        game_in::<G>(&first_seen).map_err(|cause| {
            fault(format!("it is not a {} save, so it stays as it is ({cause})", G::NAME).into())
        })?;
        Ok(Arc::new(Self { path: path.to_owned(), first_seen, games: Mutex::default() }))
    }

    fn games(&self) -> MutexGuard<'_, Games<G>> {
        // A panic is one of the ways out on which the game is saved.
        self.games.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes how the game stands.
    pub fn update(&self, game: Record<G>) {
        self.games().0 = Some(game);
    }

    /// Remembers a game that the player leaves, to keep it when the file is written.
    pub fn leave(&self, game: Record<G>) {
        let left = &mut self.games().1;
        if !game.moves.is_empty() && !left.iter().any(|kept| holds(kept, &game)) {
            left.retain(|kept| !holds(&game, kept));
            left.push(game);
        }
    }

    /// Saves the game. Whatever that would lose goes to a file beside it, whose name is printed.
    pub fn write(&self) -> Result<(), Failure> {
        let mut news = Vec::new();
        let written = self.write_in_turn(&mut news);
        news.iter().for_each(|line| output::warn(line));
        written.map_err(|cause| format!("cannot save {}: {cause}", self.path.display()).into())
    }

    fn write_in_turn(&self, news: &mut Vec<String>) -> Result<(), Failure> {
        let (Some(game), left) = &*self.games() else { return Ok(()) };
        let (path, name, bytes) = (&*self.path, self.path.display(), stored::to_bytes(game)?);
        if files::is_stream(path) {
            return Ok(files::replace(path, &bytes)?);
        }
        // Some file systems have no locks. The comparison below is then the only guard.
        let lock = files::lock_folder(files::folder_of(&files::follow_links(path)?));
        let is_busy = lock.as_ref().is_err_and(|error| error.kind() == ErrorKind::TimedOut);
        let mut keep = |what: &str, bytes: &[u8]| {
            files::write_beside(path, bytes).map(|it| news.push(format!("{what} {}", it.display())))
        };
        for left in left.iter().filter(|left| !holds(game, left)) {
            keep("A game that you left is kept as", &stored::to_bytes(left)?)?;
        }
        let found = contents(path).ok().filter(|_| !is_busy);
        match found.and_then(|old| Some((game_in::<G>(&old).ok()?, old))) {
            Some((None, _)) => {}
            Some((Some(saved), _)) if holds(game, &saved) => {}
            Some((Some(saved), old)) if old == self.first_seen => {
                if !saved.moves.is_empty() && !left.iter().any(|left| holds(left, &saved)) {
                    keep(&format!("The game that was in {name} is kept as"), &old)?;
                }
            }
            _ => {
                let why = if is_busy { "is using" } else { "has changed" };
                let what = format!("Another program {why} {name}, so this game is saved as");
                return Ok(keep(&what, &bytes)?);
            }
        }
        Ok(files::replace(path, &bytes)?)
    }
}

/// The bytes of a file. A missing one has none, and a pipe or a device is not read.
fn contents(path: &Path) -> io::Result<Vec<u8>> {
    if files::is_stream(path) || !path.try_exists()? { Ok(Vec::new()) } else { files::read(path) }
}

fn game_in<G: Storable>(bytes: &[u8]) -> Result<Option<Record<G>>, Failure> {
    (!bytes.is_empty()).then(|| stored::parse::<G, _>(bytes)).transpose()
}

/// Whether undo or redo leads from `game` to every position of `other`.
fn holds<G: Storable>(game: &Record<G>, other: &Record<G>) -> bool {
    game.setup == other.setup && game.moves.starts_with(&other.moves)
}

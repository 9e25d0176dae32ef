//! The game to save if the program has to stop now, shared between threads.

use std::sync::{Arc, Mutex, PoisonError};

use tilefall::play::Record;

use super::save_file::SaveFile;
use super::stored::Storable;
use super::{Failure, output};

/// The file of `--save`, with the game as it stood after the last complete turn.
pub struct Autosave<G: Storable>(Arc<Mutex<(SaveFile<G>, Record<G>)>>);

impl<G: Storable> Autosave<G> {
    pub fn new(file: SaveFile<G>, game: Record<G>) -> Self {
        Self(Arc::new(Mutex::new((file, game))))
    }

    /// Notes how the game stands.
    pub fn update(&self, game: Record<G>) {
        self.with(|_, latest| *latest = game);
    }

    /// Notes that the player leaves one game for another.
    pub fn switch(&self, left: Record<G>, game: Record<G>) {
        self.with(|file, latest| {
            file.leave(left);
            *latest = game;
        });
    }

    /// Writes the file, and names any other files that this took.
    pub fn write(&self) -> Result<(), Failure> {
        let mut news = Vec::new();
        let written = self.with(|file, latest| file.write(latest, &mut news));
        news.iter().for_each(|line| output::warn(line));
        written
    }

    fn with<T>(&self, work: impl FnOnce(&mut SaveFile<G>, &mut Record<G>) -> T) -> T {
        // A panic is one of the ways out on which the game is saved.
        let (file, latest) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        work(file, latest)
    }
}

impl<G: Storable> Clone for Autosave<G> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

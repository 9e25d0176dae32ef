//! A level's unfinished games. Each is stored as it is played, so a restart, a reload or a crash
//! loses none.

use std::io;

use tilefall::play::Record;

use crate::cabinet::Playable;
use crate::storage;

/// The most games that one level keeps. The one that has rested longest gives way.
const PLACES: usize = 5;

pub struct Shelf<G: Playable> {
    name: String,
    /// The games, the one played last first, as they were when this was last opened or written.
    games: Vec<Record<G>>,
    /// The game in play, as it is stored.
    own: Option<Record<G>>,
}

fn is_same<G: Playable>(a: &Record<G>, b: &Record<G>) -> bool {
    a.cursor == b.cursor && a.moves == b.moves && a.setup == b.setup
}

impl<G: Playable> Shelf<G> {
    /// `own` is the game in play, if that came off this shelf.
    pub fn open(level: &str, own: Option<Record<G>>) -> Self {
        // It becomes the name of a file.
        let level = level.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "-");
        let name = format!("{}-unfinished-{level}", G::NAME);
        Self { games: storage::read(&name), name, own }
    }

    /// The game to resume in place of the one in play. Resuming again and again reaches each.
    pub fn next(&self) -> Option<&Record<G>> {
        let is_own = |game: &Record<G>| self.own.as_ref().is_some_and(|own| is_same(own, game));
        let start = self.games.iter().position(is_own).map_or(0, |index| index + 1);
        let (before, after) = self.games.split_at(start);
        after.iter().chain(before).find(|game| !is_own(game))
    }

    /// Stores how the game in play now stands, or with `None` takes it off the shelf.
    pub fn keep(&mut self, game: Option<Record<G>>) -> io::Result<()> {
        if game.is_none() && self.own.is_none() {
            return Ok(());
        }
        let is_like = |one: &Option<_>, kept: &_| one.as_ref().is_some_and(|it| is_same(it, kept));
        self.games = storage::update(&self.name, |games: &mut Vec<Record<G>>| {
            // A game in which only time has passed keeps its place, so that `next` goes round.
            let place = games.iter().position(|kept| is_like(&game, kept)).unwrap_or(0);
            games.retain(|kept| !is_like(&self.own, kept) && !is_like(&game, kept));
            let place = place.min(games.len());
            games.splice(place..place, game.clone());
            games.truncate(PLACES);
            games.clone()
        })?;
        self.own = game;
        Ok(())
    }
}

//! What lasts between visits, as JSON: each game's high scores, and which of its levels are won.

use std::collections::BTreeMap;
use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tilefall::Status;
use tilefall::play::{Entry, HighScores};

use crate::cabinet::Playable;
use crate::platform;

/// The most stars of each level that has been won. A high-score table would not do for this, since
/// a win may drop out of it.
type Wins = BTreeMap<String, usize>;

fn wins_name<G: Playable>() -> String {
    format!("{}-wins", G::NAME)
}

/// The stored value, or `None` if it cannot be understood.
fn read<T: DeserializeOwned + Default>(name: &str) -> io::Result<Option<T>> {
    Ok(match platform::load(name)? {
        Some(json) => serde_json::from_slice(&json).ok(),
        None => Some(T::default()),
    })
}

/// Reads the value afresh, since another window may have added to it.
fn update<T: Serialize + DeserializeOwned + Default, R>(
    name: &str,
    change: impl FnOnce(&mut T) -> R,
) -> io::Result<R> {
    let mut value = match read(name)? {
        Some(value) => value,
        None => platform::set_aside(name).map(|()| T::default())?,
    };
    let result = change(&mut value);
    platform::save(name, &serde_json::to_vec(&value)?)?;
    Ok(result)
}

/// All that the player has done in one game.
pub struct Results<G: Playable> {
    pub tables: HighScores<G>,
    wins: Wins,
}

impl<G: Playable> Results<G> {
    pub fn load() -> Self {
        Self {
            tables: read(G::NAME).ok().flatten().unwrap_or_default(),
            wins: read(&wins_name::<G>()).ok().flatten().unwrap_or_default(),
        }
    }

    /// A level's stars, if it has been won. The first release stored only the high scores.
    pub fn stars(&self, level: &str) -> Option<usize> {
        let has_win = self.tables.table(level).iter().any(|entry| entry.status == Status::Won);
        self.wins.get(level).map(|&stars| stars.min(3)).or(has_win.then_some(0))
    }
}

/// Stores a finished game, which competes with its own `earlier` ending for one place.
/// Returns that place.
pub fn enter<G: Playable>(
    level: &str,
    entry: Entry<G>,
    stars: usize,
    earlier: Option<&Entry<G>>,
) -> io::Result<Option<usize>> {
    if entry.status == Status::Won {
        update(&wins_name::<G>(), |wins: &mut Wins| {
            let best = wins.entry(level.into()).or_default();
            *best = stars.max(*best);
        })?;
    } else if entry.score <= 0 {
        return Ok(None);
    }
    update(G::NAME, |tables: &mut HighScores<G>| tables.insert_or_improve(level, entry, earlier))
}

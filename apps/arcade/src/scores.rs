//! Each game's high scores, and which of its levels are won.

use std::collections::BTreeMap;
use std::io;

use tilefall::Status;
use tilefall::play::{Entry, HighScores};

use crate::cabinet::Playable;
use crate::storage::{read, update};

/// The most stars of each level that has been won. A high-score table would not do for this, since
/// a win may drop out of it.
type Wins = BTreeMap<String, usize>;

fn wins_name<G: Playable>() -> String {
    format!("{}-wins", G::NAME)
}

/// All that the player has done in one game.
pub struct Results<G: Playable> {
    pub tables: HighScores<G>,
    wins: Wins,
}

impl<G: Playable> Results<G> {
    pub fn load() -> Self {
        Self { tables: read(G::NAME), wins: read(&wins_name::<G>()) }
    }

    /// The score to list for a level: that of its best win if it has been won, and else its best.
    pub fn best(&self, level: &str) -> Option<i64> {
        let is_won = self.stars(level).is_some();
        let mut entries = self.tables.table(level).iter();
        entries.find(|entry| !is_won || entry.status == Status::Won).map(|entry| entry.score)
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

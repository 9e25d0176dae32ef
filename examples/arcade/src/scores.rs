//! High scores that last, as JSON.

use std::io;

use tilefall::game::Recordable;
use tilefall::play::{Entry, HighScores};

use crate::controls::Playable;
use crate::platform;

/// The stored tables, or `None` if they cannot be understood.
fn read<G: Playable>() -> io::Result<Option<HighScores<G>>> {
    Ok(match platform::load(<G as Recordable>::NAME)? {
        Some(json) => serde_json::from_slice(&json).ok(),
        None => Some(HighScores::new()),
    })
}

pub fn load<G: Playable>() -> HighScores<G> {
    read().ok().flatten().unwrap_or_default()
}

/// A level's table after a game, and that game's place in it.
pub struct Standing {
    pub scores: Vec<i64>,
    pub place: Option<usize>,
}

/// Reads the tables afresh, since another window may have added to them.
pub fn enter<G: Playable>(level: &str, entry: Entry<G>) -> io::Result<Standing> {
    let mut tables = match read()? {
        Some(tables) => tables,
        None => platform::set_aside(G::NAME).map(|()| HighScores::new())?,
    };
    let place = tables.insert(level, entry);
    platform::save(G::NAME, &serde_json::to_vec(&tables)?)?;
    Ok(Standing { scores: tables.table(level).iter().map(|entry| entry.score).collect(), place })
}

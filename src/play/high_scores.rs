//! Ranked tables.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Entry;
use crate::game::{Ranking, Recordable, Status};

/// One game's high scores: a ranked table for each level, under a name of the host's choosing.
///
/// Tables follow the game's [`Ranking`]. Of equal entries, the earlier stays ahead.
///
/// ```
/// use tilefall::play::{Entry, HighScores};
/// use tilefall::samegame::SameGame;
/// use tilefall::Status;
///
/// let mut scores = HighScores::<SameGame>::new();
/// scores.insert("daily", Entry::new("first", 900, Status::Lost));
/// assert_eq!(scores.insert("daily", Entry::new("equal", 900, Status::Lost)), Some(1));
/// assert_eq!(scores.insert("daily", Entry::new("best", 2400, Status::Won)), Some(0));
/// assert_eq!(scores.table("daily")[1].name, "first");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct HighScores<G: Recordable> {
    pub(super) places: u32,
    pub(super) tables: BTreeMap<String, Vec<Entry<G>>>,
}

/// Less is better. `None` is an entry that does not count.
pub(super) fn rank_key<G: Recordable>(entry: &Entry<G>) -> Option<(Reverse<i64>, u64)> {
    match G::RANKING {
        Ranking::Score => Some((Reverse(entry.score), 0)),
        Ranking::WinsByScoreThenTime => {
            (entry.status == Status::Won).then_some((Reverse(entry.score), entry.time_ms))
        }
    }
}

impl<G: Recordable> HighScores<G> {
    /// Empty tables of ten places.
    pub const fn new() -> Self {
        Self::with_places(10)
    }

    /// Empty tables that keep this many entries each.
    pub const fn with_places(places: u32) -> Self {
        Self { places, tables: BTreeMap::new() }
    }

    /// How many entries a table keeps.
    pub const fn places(&self) -> u32 {
        self.places
    }

    /// The entries of a level, best first.
    pub fn table(&self, level: &str) -> &[Entry<G>] {
        self.tables.get(level).map_or(&[], Vec::as_slice)
    }

    /// The names of the levels that have a table, in order.
    pub fn levels(&self) -> impl Iterator<Item = &str> + Clone {
        self.tables.keys().map(String::as_str)
    }

    /// The index that `entry` would take in a level's table, or `None` if it would not get in.
    pub fn rank(&self, level: &str, entry: &Entry<G>) -> Option<usize> {
        let key = Some(rank_key(entry)?);
        let index = self.table(level).partition_point(|other| rank_key(other) <= key);
        (index < self.places as usize).then_some(index)
    }

    /// Adds `entry` if it gets in, and returns its index. The last one may drop out. A game that a
    /// player has entered already, with the same level, seed and moves, keeps its one place.
    pub fn insert(&mut self, level: &str, entry: Entry<G>) -> Option<usize> {
        self.insert_or_improve(level, entry, None)
    }

    /// Like [`insert`](Self::insert), but a game takes only one place, however often it ends. Use
    /// it where the player can undo the last move and finish again.
    ///
    /// `entry` competes with `earlier`, which is what this game entered before, and with any entry
    /// of the same player, level, seed and moves. The best of them stays, and its index is returned.
    pub fn insert_or_improve(
        &mut self,
        level: &str,
        entry: Entry<G>,
        earlier: Option<&Entry<G>>,
    ) -> Option<usize> {
        let is_rival = |old: &Entry<G>| {
            old.is_same_game(&entry) || earlier.is_some_and(|earlier| old.is_same_game(earlier))
        };
        let held = self.table(level).iter().position(is_rival);
        if self.rank(level, &entry).is_none_or(|rank| held.is_some_and(|held| held < rank)) {
            return held;
        }
        if let Some(table) = self.tables.get_mut(level) {
            table.retain(|old| !is_rival(old));
        }
        let index = self.rank(level, &entry)?;
        let table = self.tables.entry(level.into()).or_default();
        table.insert(index, entry);
        table.truncate(self.places as usize);
        Some(index)
    }

    /// Takes out a level's table, and returns its entries.
    pub fn remove(&mut self, level: &str) -> Vec<Entry<G>> {
        self.tables.remove(level).unwrap_or_default()
    }
}

impl<G: Recordable> Default for HighScores<G> {
    fn default() -> Self {
        Self::new()
    }
}

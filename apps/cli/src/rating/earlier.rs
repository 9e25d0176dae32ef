//! What has changed since an earlier report.

use std::collections::{HashMap, VecDeque};
use std::path::Path;

use serde::{Deserialize, Serialize};
use tilefall::bot::{self, Rate};
use tilefall::text::decode_unicode;

use super::{Row, Terms};
use crate::Failure;
use crate::games::Kind;
use crate::storage::files;

/// As `rate --json` prints it.
#[derive(Deserialize)]
pub struct Earlier {
    game: String,
    #[serde(flatten)]
    terms: Terms,
    levels: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    file: Option<String>,
    level: Option<usize>,
    title: String,
    fingerprint: Option<String>,
    #[serde(default)]
    games: u64,
    #[serde(default)]
    wins: u64,
    /// Only a tuning has this.
    wanted: Option<f64>,
}

/// A level whose rate has moved by more than chance, or that only one of the reports has rated.
#[derive(Serialize)]
pub struct Change {
    /// Its place in the list of levels, from 0, unless it is gone.
    pub index: Option<usize>,
    /// Not yet harmless.
    pub title: String,
    pub file: Option<String>,
    /// Its number in its file.
    pub level: Option<usize>,
    pub before: Option<f64>,
    pub after: Option<f64>,
}

impl Change {
    pub const fn has_moved(&self) -> bool {
        self.before.is_some() && self.after.is_some()
    }
}

/// What a level is known by: its rules, its title, its file and its number there.
type Key<'a> = (Option<&'a str>, Option<&'a str>, Option<&'a str>, Option<usize>);

/// From the surest way to know a level again to the least sure. An edit changes its rules, and may come
/// with a new title or a new place.
const WAYS: [fn(Key<'_>) -> Option<Key<'_>>; 6] = [
    |(rules, title, ..)| rules.map(|_| (rules, title, None, None)),
    |(_, title, file, _)| title.map(|_| (None, title, file, None)),
    |(_, title, ..)| title.map(|_| (None, title, None, None)),
    |(rules, ..)| rules.map(|_| (rules, None, None, None)),
    |(.., file, number)| Some((None, None, file, number)),
    |(_, title, ..)| title.is_none().then_some((None, None, None, None)),
];

impl Earlier {
    /// Fails unless it is a rating of this game by the same player.
    pub fn read(path: &Path, game: Kind, terms: &Terms) -> Result<Self, Failure> {
        let read = || -> Result<Self, Failure> {
            let bytes = files::read(path)?;
            let earlier: Self = serde_json::from_str(&decode_unicode(&bytes)?)
                .map_err(|error| format!("it is not what `rate --json` prints: {error}"))?;
            if earlier.levels.iter().any(|it| it.wanted.is_some()) {
                Err("it is from `tune` or `generate`, and not from `rate`".into())
            } else if earlier.game != game.to_string() {
                Err(format!("it is a report of {:.40}", earlier.game).into())
            } else if earlier.terms.arguments() != terms.arguments() {
                Err(format!(
                    "it was made with `{}`, and this with `{}`",
                    earlier.terms.arguments(),
                    terms.arguments()
                )
                .into())
            } else {
                Ok(earlier)
            }
        };
        read().map_err(|cause| format!("cannot compare with {}: {cause}", path.display()).into())
    }

    /// `are_all` says whether the rows are all the levels, so that any other is gone.
    pub fn changes(&self, rows: &[Row], are_all: bool) -> Vec<Change> {
        let twins = self.twins(rows);
        let before = |entry: &Entry| Rate::new(entry.wins, entry.games);
        let pair = |(row, twin): (&Row, &Option<usize>)| {
            [twin.map_or(row.rate(), |it| before(&self.levels[it])), row.rate()]
        };
        let moved = bot::changes(&Vec::from_iter(rows.iter().zip(&twins).map(pair)));
        let (mut changes, mut is_kept) = (Vec::new(), vec![!are_all; self.levels.len()]);
        for (index, (row, twin)) in rows.iter().zip(twins).enumerate() {
            twin.into_iter().for_each(|twin| is_kept[twin] = true);
            let (before, after) =
                (twin.and_then(|it| before(&self.levels[it]).share()), row.rate().share());
            if moved[index] || before.is_some() != after.is_some() {
                changes.push(Change {
                    index: Some(index),
                    title: row.title.clone(),
                    file: row.place.file.as_deref().map(String::from),
                    level: row.place.number,
                    before,
                    after,
                });
            }
        }
        let gone =
            self.levels.iter().zip(is_kept).filter(|(entry, is_kept)| !is_kept && entry.games > 0);
        changes.extend(gone.map(|(entry, _)| Change {
            index: None,
            title: entry.title.clone(),
            file: entry.file.clone(),
            level: entry.level,
            before: before(entry).share(),
            after: None,
        }));
        changes
    }

    /// For each row, the entry that it was.
    fn twins(&self, rows: &[Row]) -> Vec<Option<usize>> {
        fn named(title: &str) -> Option<&str> {
            Some(title).filter(|it| !it.is_empty())
        }
        let (mut twins, mut is_taken) = (vec![None; rows.len()], vec![false; self.levels.len()]);
        for way in WAYS {
            let mut free = HashMap::<Key<'_>, VecDeque<usize>>::new();
            for (index, it) in self.levels.iter().enumerate().filter(|(index, _)| !is_taken[*index])
            {
                let key = way((
                    it.fingerprint.as_deref(),
                    named(&it.title),
                    it.file.as_deref(),
                    it.level,
                ));
                key.into_iter().for_each(|key| free.entry(key).or_default().push_back(index));
            }
            for (row, twin) in rows.iter().zip(&mut twins).filter(|(_, twin)| twin.is_none()) {
                let rules = row.rating().and_then(|it| it.fingerprint.as_deref());
                let key =
                    way((rules, named(&row.title), row.place.file.as_deref(), row.place.number));
                *twin = key.and_then(|key| free.get_mut(&key)?.pop_front());
                twin.iter().for_each(|&twin| is_taken[twin] = true);
            }
        }
        twins
    }
}

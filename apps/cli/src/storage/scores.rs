//! One game's file of high scores, which several running games may share.

use std::path::{Path, PathBuf};
use std::{env, fs};

use tilefall::game::Recordable;
use tilefall::play::{Entry, Fingerprint, HighScores};
use tilefall::text::harmless;

use super::files;
use super::stored::{self, Storable};
use crate::Failure;

/// The file of the game `G`, in the user's data directory.
pub fn path<G: Recordable>() -> Result<PathBuf, Failure> {
    // `dirs` heeds this variable only on Linux.
    let chosen = env::var_os("XDG_DATA_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let data = chosen.or_else(dirs::data_dir).ok_or("there is no data directory")?;
    Ok(data.join("tilefall").join(format!("{}.json", G::NAME)))
}

/// The name of a setup's table, which no release changes.
pub fn table_name<G: Storable>(setup: &G::Setup) -> Result<String, Failure> {
    Ok(Fingerprint::of::<G>(setup)?.to_string())
}

/// Release 0.2 named its tables otherwise, and began a new one when a level's stars were edited. This
/// moves their entries to the tables of their levels. One that finds no place there stays behind.
fn gather<G: Storable>(scores: &mut HighScores<G>) {
    for old in Vec::from_iter(scores.levels().map(String::from)) {
        let record = scores.table(&old).iter().find_map(|entry| entry.record.as_ref());
        let name = record.and_then(|it| table_name::<G>(&it.setup).ok());
        let Some(name) = name.filter(|name| *name != old) else { continue };
        for entry in scores.remove(&old) {
            let full = scores.table(&name).len() == scores.places() as usize;
            let last = scores.table(&name).last().filter(|_| full).cloned();
            let left_out = scores.insert(&name, entry.clone()).map_or(Some(entry), |_| last);
            left_out.into_iter().for_each(|entry| _ = scores.insert(&old, entry));
        }
    }
}

/// Reads the file. If there is none yet, the tables are empty.
pub fn read<G: Storable>(path: &Path) -> Result<HighScores<G>, Failure> {
    let bytes = path.try_exists()?.then(|| files::read(path)).transpose()?;
    let mut scores = bytes.map_or(Ok(HighScores::new()), |bytes| stored::parse::<G, _>(&bytes))?;
    gather(&mut scores);
    Ok(scores)
}

/// Enters a result in its level's table. It competes with the `earlier` one of the same round for a
/// single place. Gives the table and the place. If the file has to be set aside, `news` says so.
pub fn enter<G: Storable>(
    path: &Path,
    entry: Entry<G>,
    earlier: Option<&Entry<G>>,
    news: &mut Vec<String>,
) -> Result<(Vec<Entry<G>>, Option<usize>), Failure> {
    let table = &table_name::<G>(&entry.record.as_ref().ok_or("there is no record")?.setup)?;
    path.parent().map(fs::create_dir_all).transpose()?;
    // The lock is on a file beside the scores, whose own file is replaced at each write.
    let _lock = files::lock(&path.with_extension("lock"))?;
    if files::is_stream(path) || path.is_dir() {
        return Err("it is not a regular file".into());
    }
    let mut scores = read::<G>(path).or_else(|fault| {
        let aside = set_aside(path)?;
        news.push(format!("The old high scores are unreadable: {fault}"));
        news.push(format!("They are set aside as {}", aside.display()));
        Ok::<_, Failure>(HighScores::new())
    })?;
    let place = scores.insert_or_improve(table, entry, earlier);
    if place.is_some() {
        files::replace(path, &stored::to_bytes(&scores)?)?;
    }
    Ok((scores.remove(table), place))
}

/// Moves the file to a name that is free. The lock keeps other games from taking that name.
fn set_aside(path: &Path) -> Result<PathBuf, Failure> {
    let target = files::follow_links(path)?;
    let mut names = (1..u32::MAX).map(|n| target.with_extension(format!("unreadable-{n}.json")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).ok_or("no name is free")?;
    fs::rename(target, &aside)?;
    Ok(aside)
}

/// A heading and a row for each entry. The numbers are padded to line up at the right. Names come
/// last, so that no width of theirs can shift a column.
pub fn rows<G: Recordable>(entries: &[Entry<G>]) -> Vec<[String; 5]> {
    let mut rows = vec![["#", "score", "moves", "time", "name"].map(String::from)];
    rows.extend((1..).zip(entries).map(|(place, entry): (usize, _)| {
        let seconds = entry.time_ms / 1000;
        let time = format!("{}:{:02}.{}", seconds / 60, seconds % 60, entry.time_ms % 1000 / 100);
        let name = harmless(&entry.name).to_string();
        [place.to_string(), entry.score.to_string(), entry.moves.to_string(), time, name]
    }));
    for column in 0..4 {
        let width = rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
        rows.iter_mut().for_each(|row| row[column] = format!("{:>width$}", row[column]));
    }
    rows
}

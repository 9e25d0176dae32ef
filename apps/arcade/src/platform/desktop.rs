//! The desktop: one file for each stored text, in the user's data directory.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};
use std::{env, fs};

use tempfile::NamedTempFile;

use crate::ui::Ui;

fn folder() -> io::Result<PathBuf> {
    let data = dirs::data_dir().ok_or_else(|| io::Error::other("there is no data directory"))?;
    Ok(data.join("tilefall-arcade"))
}

fn file(name: &str) -> io::Result<PathBuf> {
    Ok(folder()?.join(format!("{name}.json")))
}

pub fn load(name: &str) -> io::Result<Option<Vec<u8>>> {
    match fs::read(file(name)?) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        bytes => bytes.map(Some),
    }
}

/// Replaces the file in one step, so that a crash leaves the old one or the new.
pub fn save(name: &str, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder()?)?;
    let mut draft = NamedTempFile::new_in(folder()?)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(file(name)?)?;
    Ok(())
}

pub fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

const LEVELS_OPTION: &str = "--levels";

/// The first argument on the command line that is not about levels.
pub fn seed_asked() -> Option<String> {
    let place = if env::args_os().nth(1)? == LEVELS_OPTION { 3 } else { 1 };
    env::args_os().nth(place).map(|seed| seed.to_string_lossy().into())
}

/// The level file that the command line names.
pub fn levels_asked() -> Option<io::Result<Vec<u8>>> {
    let mut rest = env::args_os().skip_while(|argument| argument != LEVELS_OPTION);
    rest.next()?;
    Some(rest.next().ok_or_else(|| io::Error::other("--levels needs a file")).and_then(fs::read))
}

pub fn fresh_seed() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64
}

/// macroquad has no way to a desktop's screen reader.
pub fn announce(_: &str) {}

/// Only the page's scripts ask.
pub fn report(_: &Ui, _: Duration) {}

/// A window has no address, and no Back button.
pub fn route_asked() -> Option<String> {
    None
}

pub fn show_route(_: &str) {}

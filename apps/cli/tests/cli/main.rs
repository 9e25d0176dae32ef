//! The program, run as a user runs it.

mod bots;
mod exit_codes;
mod high_scores;
mod kept_files;
mod large_files;
mod level_files;
mod level_games;
mod new_levels;
mod pictures;
mod play;
#[cfg(unix)]
mod quick_input;
mod saves;
#[cfg(unix)]
mod terminal;
mod tuned_files;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use tilefall_cli::storage::{files, scores, stored};

const PROGRAM: &str = env!("CARGO_BIN_EXE_tilefall");
const GAMES: [&str; 7] =
    ["match3", "collapse", "link", "bubble", "samegame", "diamond_dash", "sokoban"];

/// The program with the first words of its arguments. A game's name alone stands for `play GAME`.
fn tilefall(name: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(GAMES.contains(&name).then_some("play")).args(name.split_whitespace());
    command.stdin(Stdio::null()).env("XDG_DATA_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

/// What a successful run prints.
#[track_caller]
fn output(name: &str, args: &[&str]) -> String {
    let run = tilefall(name).args(args).output().unwrap();
    assert_eq!((run.status.code(), &*String::from_utf8_lossy(&run.stderr)), (Some(0), ""));
    String::from_utf8(run.stdout).unwrap()
}

/// What a run prints that finds a level with an error or a warning, and so exits with 1.
#[track_caller]
fn findings(name: &str, args: &[&str]) -> String {
    let run = tilefall(name).args(args).output().unwrap();
    let message = String::from_utf8(run.stderr).unwrap();
    assert_eq!(run.status.code(), Some(1), "{name} {args:?}: {message}");
    assert!(message.ends_with("an error or a warning\n"), "{name} {args:?}: {message}");
    String::from_utf8(run.stdout).unwrap()
}

/// Checks that a run prints only an error that holds `cause`, and exits with 1.
#[track_caller]
fn assert_refused(name: &str, args: &[&str], cause: &str) {
    let run = tilefall(name).args(args).output().unwrap();
    let message = String::from_utf8(run.stderr).unwrap();
    assert_eq!(run.status.code(), Some(1), "{name} {args:?}: {message}");
    assert!(message.contains(cause) && !message.contains('\x1b'), "{name} {args:?}: {message}");
    assert!(run.stdout.is_empty());
}

fn file(name: &str, contents: impl AsRef<[u8]>) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("cli-{name}.txt"));
    fs::write(&path, contents).unwrap();
    path.to_str().unwrap().to_owned()
}

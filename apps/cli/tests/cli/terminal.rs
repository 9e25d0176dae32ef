//! Games in a real terminal: two at once, a restart, Ctrl-C and a signal.

use std::fs;
use std::path::Path;
use std::process::Command;

use rexpect::process::signal::Signal;
use rexpect::process::wait::WaitStatus;
use rexpect::session::{PtySession, spawn_command};
use tempfile::tempdir;

use super::kept_files::saved_moves;
use super::{PROGRAM, file, output};

/// Only a run that hangs waits this long.
const PATIENCE_MS: u64 = 60_000;
const CTRL_C: &str = "\x03";
const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";

/// Starts a game in a folder, and waits for its first screen.
pub fn open(name: &str, folder: &Path, args: &[&str]) -> PtySession {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"stty rows 40 cols 120; exec "$@""#, "sh"]);
    shell.arg(PROGRAM).args(["play", name]).args(args);
    shell.current_dir(folder).env("XDG_DATA_HOME", folder);
    let mut game = spawn_command(shell, Some(PATIENCE_MS)).unwrap();
    game.exp_string("quit").unwrap();
    game
}

/// Types the keys, of which the last ends the game. Gives all that it printed.
pub fn finish(mut game: PtySession, keys: &str) -> String {
    game.send(keys).unwrap();
    game.flush().unwrap();
    game.exp_eof().unwrap()
}

/// A folder with the save `s`, of one step along a corridor.
fn corridor() -> tempfile::TempDir {
    let folder = tempdir().unwrap();
    let (level, save) = (folder.path().join("level"), folder.path().join("s"));
    fs::write(&level, "#@        $.#").unwrap();
    output("sokoban", &[level.to_str().unwrap(), "--moves", "r", "--save", save.to_str().unwrap()]);
    folder
}

const RESUME: [&str; 4] = ["--load", "s", "--save", "s"];
pub const RIGHT: &str = "\x1b[C";

#[test]
fn of_two_games_with_one_save_neither_is_lost() {
    let folder = corridor();
    let [first, second, idle] = [(); 3].map(|()| open("sokoban", folder.path(), &RESUME));
    finish(first, &format!("{}q", RIGHT.repeat(3)));
    assert!(finish(second, "\x1b[Dq").contains("s.kept-1"));
    assert!(finish(idle, "q").contains("Another program has changed s"));
    let expected = [("s".into(), 4), ("s.kept-1".into(), 2), ("s.kept-2".into(), 1)];
    assert_eq!(saved_moves(folder.path()), expected);
}

#[test]
fn a_restart_keeps_the_earlier_game() {
    let folder = corridor();
    let said = finish(open("sokoban", folder.path(), &RESUME), &format!("{RIGHT}rq"));
    assert!(said.contains("s.kept-1"), "{said}");
    assert_eq!(saved_moves(folder.path()), [("s".into(), 0), ("s.kept-1".into(), 2)]);
}

#[test]
fn ctrl_c_saves_the_moves_before_it() {
    let folder = corridor();
    finish(open("sokoban", folder.path(), &RESUME), &format!("{RIGHT}{CTRL_C}"));
    assert_eq!(saved_moves(folder.path()), [("s".into(), 2)]);
}

#[test]
fn ctrl_c_stops_a_game_that_is_busy_for_hours() {
    // Level 2 deals a large board of two colours again and again, in search of one with no match.
    let board = format!("{}\\n", "?".repeat(256)).repeat(256);
    let slow = format!(
        "board = \"{board}\"\ncolours = 2\nrules = {{ max_deals = 100000, squares = true }}"
    );
    let levels =
        file("busy", format!("[[level]]\nboard = \"????\\n????\\n????\"\n[[level]]\n{slow}"));
    let folder = tempdir().unwrap();
    finish(open("match3", folder.path(), &[&levels, "--save", "s"]), &format!("n{CTRL_C}"));
    assert_eq!(saved_moves(folder.path()), [("s".into(), 0)]);
}

#[test]
fn a_signal_restores_the_terminal_saves_and_ends_the_program_as_that_signal_does() {
    let folder = corridor();
    let mut game = open("sokoban", folder.path(), &RESUME);
    // The refusal of the second step shows that the first was made.
    game.send(&format!("{RIGHT}w")).unwrap();
    game.flush().unwrap();
    game.exp_string("blocked").unwrap();
    game.process.signal(Signal::SIGTERM).unwrap();
    assert!(game.exp_eof().unwrap().contains(LEAVE_ALTERNATE_SCREEN));
    assert!(matches!(game.process.wait().unwrap(), WaitStatus::Signaled(_, Signal::SIGTERM, _)));
    assert_eq!(saved_moves(folder.path()), [("s".into(), 2)]);
}

/// The number of moves in each game of sokoban that is kept for `c`, the oldest first.
fn unfinished(folder: &Path) -> Vec<usize> {
    let games = saved_moves(&folder.join("tilefall/sokoban.unfinished"));
    games.into_iter().map(|(_, moves)| moves).collect()
}

#[test]
fn a_game_that_is_restarted_left_or_quit_without_a_save_can_be_resumed() {
    for way_out in ["r", "n", "p", "q", CTRL_C] {
        let folder = corridor();
        let play = |keys: &str| finish(open("sokoban", folder.path(), &["level"]), keys);
        play(&format!("dd{way_out}q"));
        assert_eq!(unfinished(folder.path()), [2], "{way_out:?}");
        assert!(play("cdq").contains("Your game is kept"));
        assert_eq!(unfinished(folder.path()), [3], "{way_out:?}");
        play(&format!("c{}q", "d".repeat(6)));
        assert_eq!(unfinished(folder.path()), [0; 0], "it is solved");
    }
}

#[test]
fn resuming_again_reaches_each_game_and_loses_none() {
    let folder = corridor();
    finish(open("sokoban", folder.path(), &["level"]), "drddrdddrcccddddq");
    assert_eq!(unfinished(folder.path()), [2, 3, 5]);
}

#[test]
fn a_kept_game_that_is_damaged_stays_and_hides_no_other() {
    let folder = corridor();
    finish(open("sokoban", folder.path(), &["level"]), "dq");
    let damaged = folder.path().join("tilefall/sokoban.unfinished/9.json");
    fs::write(&damaged, "{torn").unwrap();
    finish(open("sokoban", folder.path(), &["level"]), "ccdq");
    assert_eq!(unfinished(folder.path()), [2]);
    assert_eq!(fs::read_to_string(damaged).unwrap(), "{torn");
}

#[test]
fn the_scores_mark_this_ending_though_a_better_one_of_the_game_holds_its_place() {
    let folder = corridor();
    let mut game = open("sokoban", folder.path(), &["level"]);
    game.send(&format!("{}uadd", "d".repeat(9))).unwrap();
    game.flush().unwrap();
    game.exp_regex(r"> - +-11 +11 ").unwrap();
    finish(game, "q");
}

#[test]
fn the_next_level_may_be_in_the_next_file_which_the_heading_names() {
    let folder = corridor();
    fs::write(folder.path().join("zzz"), "#@$ .#").unwrap();
    let mut game = open("sokoban", folder.path(), &["level", "gone", "zzz"]);
    game.send("n").unwrap();
    game.flush().unwrap();
    game.exp_string("zzz").unwrap();
    assert!(finish(game, "q").contains("1 of 3 files cannot be read"));
}

//! Long work shows on a terminal that it is under way, and nowhere else.

use std::process::Command;

use rexpect::process::signal::Signal;
use rexpect::session::spawn_command;

use super::{Folder, LEVEL, PROGRAM};

/// Only a run that shows nothing waits this long.
const PATIENCE_MS: u64 = 60_000;

#[test]
fn long_work_shows_progress_on_standard_error() {
    let endless = LEVEL.replace("moves = 30", "").replace("900", "1000000000000");
    let folder = Folder::with(&[("a.toml", LEVEL), ("endless.toml", &endless)]);
    // Nothing writes to this pipe, so reading it takes for ever.
    assert!(Command::new("mkfifo").arg(folder.path("slow.json")).status().unwrap().success());
    folder.write("many.toml", format!("[[level]]\n{LEVEL}").repeat(20_000));
    for (line, doing) in [
        ("check link many.toml", "checking"),
        ("rate link a.toml --seeds 100000000", "rating"),
        ("tune link a.toml --rate 0.5 --seeds 1000000 --out o", "tuning"),
        ("generate link --count 9999", "generating"),
        ("generate sokoban --count 9999", "generating"),
        ("play match3 endless.toml --auto --seconds 600", "solving"),
        ("verify link a.toml slow.json --seed 1", "verifying"),
    ] {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", r#"stty cols 80; exec "$@" > printed"#, "sh", PROGRAM])
            .args(line.split(' '));
        shell.current_dir(folder.path("")).env("TERM", "xterm");
        let mut run = spawn_command(shell, Some(PATIENCE_MS)).unwrap();
        run.exp_string(doing).unwrap();
        run.process.kill(Signal::SIGKILL).unwrap();
        assert!(!folder.read("printed").contains(doing), "{line}");
    }
}

#[test]
fn without_a_terminal_standard_error_has_no_progress() {
    let endless = LEVEL.replace("moves = 30", "").replace("900", "1000000000000");
    let run = Folder::with(&[("a.toml", &endless)]).run("play match3 a.toml --auto --seconds 1");
    assert!(run.errors.ends_with("The time ran out before the game ended\n"), "{run:?}");
    assert!(!run.errors.contains("solving"));
}

//! A file that is sound, but not of the kind that the command takes.

use super::{Folder, GAMES, LEVEL};

#[test]
fn a_save_in_place_of_levels_is_called_a_save() {
    let folder = Folder::with(&[("w/a.toml", LEVEL)]);
    folder.output("play link w/a.toml --layers --save w/s.json");
    let cause = "this is a save, not a file of levels; `tilefall play link --load FILE`";
    for game in GAMES {
        folder.assert_refused(&format!("play {game} w/s.json --auto"), cause);
    }
    for line in ["verify link w/s.json w/a.toml --seed 0", "rate link w/s.json", "fill w/s.json"] {
        folder.assert_refused(line, cause);
    }
    let run = folder.run("check link w");
    assert!(run.code == 1 && run.out.starts_with("w/a.toml: 1: 5x4") && run.out.contains(cause));
}

#[test]
fn levels_in_place_of_a_save_are_called_no_save() {
    let folder = Folder::with(&[("a.toml", LEVEL), ("b.toml", &format!("[[level]]\n{LEVEL}"))]);
    for line in [
        "play link --layers --load a.toml",
        "play link --layers --save b.toml",
        "verify link a.toml b.toml --seed 0",
    ] {
        folder.assert_refused(line, "a save is JSON");
    }
}

#[test]
fn the_levels_of_another_game_name_that_game() {
    let folder = Folder::with(&[
        ("a.toml", LEVEL),
        ("b.XSB", "#####\n#@$.#\n#####\n"),
        ("board.sok", "00\n11\n"),
    ]);
    for game in ["bubble", "samegame", "diamond_dash", "sokoban"] {
        folder.assert_refused(&format!("check {game} a.toml"), "for match3, collapse or link;");
    }
    for game in ["match3", "bubble", "samegame"] {
        folder.assert_refused(&format!("check {game} b.XSB"), "it is for sokoban;");
    }
    assert_eq!(folder.output("check samegame board.sok"), "1: 2x2\n");
}

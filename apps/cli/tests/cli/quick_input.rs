//! Keys and clicks that come all at once, before anything has moved on the screen.

use std::fs;

use serde_json::Value;
use tempfile::tempdir;
use tilefall::bubble::{self, Bubble};

use super::terminal::{RIGHT, finish, open};
use super::{file, output};

const UP: &str = "\x1b[A";

/// Types the keys into a game, and gives the moves that it has played, and its report.
fn play(name: &str, args: &[&str], keys: &str) -> (Vec<String>, String) {
    let folder = tempdir().unwrap();
    finish(open(name, folder.path(), &[args, &["--save", "s"]].concat()), &format!("{keys}q"));
    let save = folder.path().join("s");
    let record: Value = serde_json::from_slice(&fs::read(&save).unwrap()).unwrap();
    let report = output(name, &["--load", save.to_str().unwrap(), "--moves", ""]);
    (serde_json::from_value(record["moves"].clone()).unwrap(), report)
}

#[test]
fn diamond_dash_takes_the_groups_that_are_drawn() {
    let keys = format!("{}{} {RIGHT}{} ", RIGHT.repeat(3), UP.repeat(2), UP.repeat(4));
    let (moves, report) = play("diamond_dash", &["--seed", "1"], &keys);
    assert!(report.contains("score=72 moves=2"), "{moves:?} {report}");
}

#[test]
fn a_group_that_the_fall_changes_is_not_taken_and_any_other_is() {
    // When the 0s go, the 1s lose a tile.
    let board = file("quick-groups", "113\n013\n024\n");
    for name in ["samegame", "collapse"] {
        let (moves, _) =
            play(name, &[&board, "--seed", "1"], &format!(" {UP}{UP}{RIGHT} {RIGHT} "));
        assert_eq!(moves, ["0,2", "2,0"], "{name}");
    }
}

#[test]
fn a_second_press_does_not_fire_the_special_that_the_first_makes() {
    let keys = format!("{}{}  ", UP.repeat(12), RIGHT.repeat(3));
    assert_eq!(play("collapse", &["--level", "2", "--seed", "7"], &keys).0, ["3,0"]);
}

#[test]
fn a_bubble_is_not_shot_before_it_is_seen_to_change_colour() {
    const BOARD: &str = "1 1 0 0 0 0 1 1\n . . . . . . .\n";
    let level = bubble::parse_levels(BOARD).unwrap().remove(0).unwrap();
    let seed_of = |wanted: [usize; 2]| {
        let queue = |seed| Bubble::new(level.setup().clone().seed(seed)).unwrap().queue().to_vec();
        (0..100).find(|&seed| queue(seed).iter().take(2).map(|it| it.index()).eq(wanted)).unwrap()
    };
    let board = file("quick-bubble", BOARD);
    for (queue, shots) in [([0, 0], 1), ([0, 1], 2)] {
        let (moves, _) = play("bubble", &[&board, "--seed", &seed_of(queue).to_string()], "  ");
        assert_eq!(moves.len(), shots, "{queue:?}");
    }
}

#[test]
fn the_hammer_stays_in_hand_until_it_hits() {
    let level = "board = \"1122\\n3344\\n#001\"\nmoves = 5\nboosters = { hammer = 2 }";
    let keys = format!("h {RIGHT} {RIGHT}{RIGHT}{UP} ");
    let (moves, _) = play("collapse", &[&file("quick-hammer", level), "--seed", "1"], &keys);
    assert_eq!(moves, ["hammer:1,2", "3,1"]);
}

#[test]
fn a_player_who_is_out_of_moves_or_stuck_can_go_on() {
    let goal = "goals = [{ score = 9000 }]\nrefill = false";
    let out = format!("board = \"011\\n022\"\nmoves = 1\nboosters = {{ extra = 1 }}\n{goal}");
    let stuck = format!("board = \"013\\n012\"\nmoves = 9\nboosters = {{ hammer = 2 }}\n{goal}");
    for (level, keys, last) in
        [(out, " e".into(), "extra"), (stuck, format!(" {RIGHT} {RIGHT}h "), "hammer:2,1")]
    {
        let (moves, _) = play("collapse", &[&file("quick-waits", level), "--seed", "1"], &keys);
        assert_eq!(moves.last().unwrap(), last);
    }
}

#[test]
fn a_drag_that_is_broken_off_plays_no_path() {
    // A press and a drag along the middle of the window, as a terminal reports them.
    const DRAG: &str = "\x1b[<0;52;20M\x1b[<32;60;20M\x1b[<32;68;20M";
    const RELEASE: &str = "\x1b[<0;68;20m";
    let level = file("quick-link", "board = \"00000\\n00000\\n00000\"\ncolours = 3\nmoves = 5");
    let paths = |ending| play("link", &[&level], &format!("{DRAG}{ending}{RELEASE} ")).0.len();
    assert_eq!(paths(""), 1);
    let endings = [
        ("a release outside the window", "\x1b[<0;120;20m"),
        ("a release that was not reported", "\x1b[<35;68;20M"),
        ("another button", "\x1b[<2;68;20M"),
        ("another window", "\x1b[O"),
    ];
    for (name, ending) in endings {
        assert_eq!(paths(ending), 0, "{name}");
    }
}

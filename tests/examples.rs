//! The examples, played through standard input.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

/// Each example, a move that it refuses with the reason, and a move that it takes with its result.
const MOVES: [(&str, [&str; 2], [&str; 2]); 10] = [
    ("samegame", ["0,5", "1 of the 2 tiles"], ["0,4", "5  g g r g r r g b\nScore 4\n"]),
    ("diamond_dash", ["0,5", "2 of the 3 tiles"], ["1,4", "Score 16 of 1000"]),
    ("match3", ["0,0-2,0", "are not"], ["3,0-4,0", " of 700, moves left: 9"]),
    ("collapse", ["0,0", "1 of the 2 tiles"], ["0,5", "Score 20 of 600, moves left: 9"]),
    ("link", ["0,2-1,2", "2 of the 3 tiles"], ["0,2-1,2-2,2", "Score 30 of 600, moves left: 9"]),
    ("bubble", ["86", "from -85 to 85"], ["-10", " 1   . . . r g b r\n 2  . . . r r b g g\n"]),
    ("sokoban", ["l", "blocked by another box"], ["u", "1  #   @ #\n2  # $$  #\n"]),
    ("mechanic", ["0,0", "1 of the 2 tiles"], ["0,3", " of 500, moves left: 9"]),
    ("own_game", ["4,0", "no light to press at 4,0"], ["0,0", "0 ....\n1 ..*.\n2 .***\n"]),
    ("flood_fill", ["10,0", "outside the board"], ["0,0", "2  oo#.#.#...    oo#.#.#...\n"]),
];

/// Builds the examples once, and gives the command for one of them.
fn example(name: &str) -> Command {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    let folder = FOLDER.get_or_init(|| {
        // This test is TARGET/PROFILE/deps/NAME. Using its profile reuses what `cargo test` built.
        let this_test = std::env::current_exe().unwrap();
        let output = this_test.ancestors().nth(2).unwrap();
        let profile = output.file_name().unwrap().to_str().unwrap().replace("debug", "test");
        let build = Command::new(env!("CARGO"))
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .args(["build", "--examples", "--profile", &profile, "--target-dir"])
            .arg(output.parent().unwrap())
            .output()
            .unwrap();
        assert!(build.status.success(), "{}", String::from_utf8_lossy(&build.stderr));
        output.join("examples")
    });
    Command::new(folder.join(name))
}

/// What an example prints when it is given these lines.
#[track_caller]
fn play(name: &str, lines: &[&str]) -> String {
    let mut command = example(name);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let input: String = lines.iter().flat_map(|line| [line, "\r\n"]).collect();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let run = child.wait_with_output().unwrap();
    assert!(run.status.success(), "{name}");
    String::from_utf8(run.stdout).unwrap()
}

/// The move that the last line offers as an example.
fn offered(printed: &str) -> Option<String> {
    Some(printed.lines().last()?.split_once("such as ")?.1.into())
}

#[test]
fn without_input_each_shows_its_board_and_asks_for_a_move() {
    for (name, ..) in MOVES {
        let printed = play(name, &[]);
        assert!(printed.lines().last().unwrap().contains("Type "), "{printed}");
        assert!(printed.lines().any(|line| line.trim_start().starts_with("3 ")), "{printed}");
    }
}

#[test]
fn a_bad_move_gets_its_reason_and_the_game_goes_on() {
    for (name, [bad, reason], [good, result]) in MOVES {
        assert!(!play(name, &[]).contains(result), "{name}");
        let printed = play(name, &["what?", "", bad, good]);
        let refusals: Vec<_> = printed.lines().filter(|it| it.starts_with("Refused: ")).collect();
        assert_eq!(refusals.len(), 3, "{printed}");
        assert!(refusals[0].contains("expected") && refusals[2].contains(reason), "{printed}");
        assert!(printed.contains(result), "{printed}");
    }
}

#[test]
fn the_moves_that_a_game_offers_lead_to_its_end() {
    for name in ["samegame", "match3", "collapse", "link", "mechanic"] {
        let (mut moves, mut printed) = (Vec::new(), play(name, &[]));
        while let Some(mv) = offered(&printed) {
            moves.push(mv);
            printed = play(name, &Vec::from_iter(moves.iter().map(String::as_str)));
            assert!(!printed.contains("Refused"), "{printed}");
        }
        assert!(printed.ends_with("You won.\n") || printed.ends_with("You lost.\n"), "{printed}");
    }
}

#[test]
fn a_game_that_is_over_reads_no_more_moves() {
    let solution: Vec<_> = "u l d u l l d r r u r d what?".split(' ').collect();
    let printed = play("sokoban", &solution);
    assert!(
        printed.ends_with("Steps 12, pushes 4\nYou won: every box is on a goal.\n"),
        "{printed}"
    );
    let printed = play("own_game", &["2,2", "0,0", "what?"]);
    assert!(printed.ends_with("You won: all 16 lights are off.\n"), "{printed}");
    let printed = play("bubble", &["0"; 200]);
    assert!(printed.ends_with("You lost: the bubbles reached the last row.\n"), "{printed}");
}

#[test]
fn sokoban_says_when_the_player_is_stuck() {
    assert!(play("sokoban", &["d", "l", "u"]).contains("You are stuck: "));
}

#[test]
fn the_wind_moves_its_row_and_then_turns_to_the_next() {
    // The group is in the right half of the bottom rows, so `g y y b` at the top left do not fall.
    let printed = play("mechanic", &["4,3"]);
    let board = printed.rsplit_once("0 1 2 3 4 5 6\n").unwrap().1;
    assert!(board.starts_with("0  b g y y b "), "{printed}");
    assert!(board.lines().nth(1).unwrap().ends_with("the wind blows here next"), "{printed}");
}

#[test]
fn each_is_one_short_file_that_needs_no_other_crate() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    assert_eq!(paths.filter(|path| path.is_file()).count(), MOVES.len());
    for (name, ..) in MOVES {
        let text = fs::read_to_string(format!("{folder}/{name}.rs")).unwrap();
        assert!(text.lines().count() <= 70, "{name}");
        for path in text.lines().filter_map(|line| line.strip_prefix("use ")) {
            assert!(path.starts_with("std::") || path.starts_with("tilefall::"), "{name}: {path}");
        }
    }
}

//! `play` without a terminal: each game's arguments, moves and report.

use std::fs;
use std::process::Stdio;

use super::{assert_refused, file, findings, output, tilefall};

const GAMES: [&str; 2] = ["samegame", "diamond_dash"];

#[test]
fn the_report_is_the_board_in_its_own_symbols_then_the_result() {
    let path = file("report", "rgB\nrgB\nrBB\n");
    let report = |moves| output("samegame", &[&path, "--moves", moves]);
    assert_eq!(report(""), "rgB\nrgB\nrBB\nstatus=playing score=0 moves=0\n");
    assert_eq!(report("0,0"), "gB.\ngB.\nBB.\nstatus=playing score=1 moves=1\n");
    assert_eq!(report("0,0  1,0\n0,2"), "...\n...\n...\nstatus=won score=1005 moves=3\n");
}

#[test]
fn a_bad_move_is_named_by_its_number() {
    let path = file("moves", "rgb\nrgb\nrbb\n");
    assert_refused("samegame", &[&path, "--moves", "0,0 2,0"], "move 2 (2,0)");
    assert_refused("samegame", &[&path, "--moves", "-1,0"], "move 1 (-1,0)");
    assert_refused("samegame", &[&path, "--moves", "0,0 1,0 0,2 0,2"], "move 4");
    assert_refused("samegame", &[&path, "--moves", "0,0 \x1b[2J"], "move 2");
    assert_refused("diamond_dash", &["--moves", "@500 @400"], "move 2 (@400)");
}

#[test]
fn moves_use_seed_0_unless_told_otherwise() {
    for game in GAMES {
        let board = |seed| output(game, &["--moves", "", "--seed", seed]);
        assert_eq!(output(game, &["--moves", ""]), board("0"));
        assert_ne!(board("1"), board("0"));
    }
}

#[test]
fn a_faulty_level_keeps_its_number_and_names_its_line() {
    let path = file("list", "; First \x1b[31m\n000\n111\n\n012\n01\n\n000\n.11\n\n2222\n1111\n");
    for game in GAMES {
        let list = findings(game, &[&path, "--list"]);
        let lines: Vec<_> = list.lines().collect();
        assert_eq!(lines.len(), 4, "{list}");
        assert_eq!(lines[0], r"1: 3x2 First \u{1b}[31m");
        assert!(lines[1].starts_with("2: error: line 6"), "{list}");
        assert!(lines[2].starts_with("3: error: line 8"), "{list}");
        assert_eq!(lines[3], "4: 4x2");
        assert!(output(game, &[&path, "--level", "4", "--moves", ""]).starts_with("2222\n1111\n"));
        assert_refused(game, &[&path, "--level", "2", "--moves", ""], "level 2: line 6");
        assert_refused(game, &[&path, "--level", "5", "--moves", ""], "4 levels");
    }
}

#[test]
fn bad_arguments_and_files_exit_with_1() {
    let empty = file("empty", "\n");
    for game in GAMES {
        assert_refused(game, &[], "needs a terminal");
        assert_refused(game, &["--list"], "needs a FILE");
        assert_refused(game, &["--level", "0"], "--level");
        assert_refused(game, &["--size", "7"], "15x10");
        assert_refused(game, &["--size", "2000x2", "--moves", ""], "1024");
        assert_refused(game, &["--what\x1b[2J"], "--what");
        assert_refused(game, &["no such\x1b[2J file", "--list"], "cannot read no such");
        assert_refused(game, &[&empty, "--list"], "no level");
        assert!(output(game, &["--help"]).contains("--moves"));
    }
}

#[test]
#[cfg(unix)]
fn an_endless_file_is_refused() {
    assert_refused("samegame", &["/dev/zero", "--list"], "past the limit");
}

#[test]
fn a_closed_pipe_is_no_failure() {
    // The report is larger than a pipe holds, so the write fails whichever side is quicker.
    let mut command = tilefall("samegame");
    command.args(["--size", "600x600", "--moves", ""]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let run = child.wait_with_output().unwrap();
    assert_eq!((run.status.code(), run.stderr), (Some(0), Vec::new()));
}

#[test]
fn samegame_flags_choose_the_board_and_the_rules() {
    let one_colour = ["--size", "3x2", "--colours", "1", "--moves", "0,0"];
    assert_eq!(output("samegame", &one_colour), "...\n...\nstatus=won score=1016 moves=1\n");
    let with = |flags: &[&str]| output("samegame", &[&one_colour, flags].concat());
    assert!(with(&["--scoring", "clickomania"]).ends_with("score=6 moves=1\n"));
    assert_refused("samegame", &[&one_colour[..], &["--min-group", "7"]].concat(), "min_group: 7");
    let by_id = output("samegame", &["--id", "3x2c3s2:1,1,2,1,1,2", "--moves", "0,0 0,0"]);
    assert!(by_id.ends_with("status=won score=4 moves=2\n"), "{by_id}");
    assert_ne!(
        output("samegame", &["--soluble", "--moves", ""]),
        output("samegame", &["--moves", ""])
    );
}

#[test]
fn diamond_dash_is_judged_against_the_target_at_the_limit() {
    let path = file("dash", "012\n120\n333\n");
    let result = |target, moves| {
        let report =
            output("diamond_dash", &[&path, "--limit", "2", "--target", target, "--moves", moves]);
        report.lines().last().unwrap().to_owned()
    };
    assert_eq!(result("8", "0,2@10 @1999"), "status=playing score=8 moves=2");
    assert_eq!(result("8", "0,2@10 @2000"), "status=won score=8 moves=2");
    assert_eq!(result("9", "0,2@10 @2000"), "status=lost score=8 moves=2");
}

#[test]
fn fill_draws_the_region_of_every_strategy() {
    let path = file("fill", "0010\n1101\n");
    let four = output("fill", &[&path]);
    assert_eq!(four.matches("@#.+").count(), tilefall::region::Strategy::ALL.len());
    assert!(four.ends_with("agree=true cells=2\n"));
    assert!(output("fill", &[&path, "--neighbourhood", "8"]).ends_with("agree=true cells=4\n"));
    assert_refused("fill", &[&path, "--at", "-1,0"], "outside the 4x2 board");
}

#[test]
fn fill_patterns_have_the_regions_that_their_names_promise() {
    for (pattern, cells) in
        [("solid", 2025), ("serpentine", 1057), ("comb", 1057), ("checkers", 1), ("maze", 1057)]
    {
        let shown = output("fill", &["--pattern", pattern, "--size", "45x45"]);
        assert!(shown.ends_with(&format!("agree=true cells={cells}\n")), "{shown}");
    }
}

#[test]
fn sokoban_reports_the_board_as_xsb_with_its_pushes() {
    let path = file("sokoban", "#######\n#@ $ .#\n#######\n");
    let report = |moves| output("sokoban", &[&path, "--moves", moves]);
    assert_eq!(
        report("rr"),
        "#######\n#  @$.#\n#######\nstatus=playing score=-2 moves=2 pushes=1\n"
    );
    for moves in ["rlrRR", "RLRRR", "rl3r", "1(rl) r\n2R"] {
        assert_eq!(
            report(moves),
            "#######\n#   @*#\n#######\nstatus=won score=-5 moves=5 pushes=2\n"
        );
    }
    assert_refused("sokoban", &[&path, "--moves", "2ru"], "move 3 (u): the player is blocked");
    assert_refused("sokoban", &[&path, "--moves", "4r"], "move 4 (r): the game is over");
    assert_refused("sokoban", &[&path, "--moves", "rx"], "--moves");
}

#[test]
fn sokoban_names_a_faulty_level_and_plays_the_next() {
    let path = file("sokoban-faulty", "#####\n# $.#\n#####\n\n#####\n#@$.#\n#####\n");
    let list = findings("sokoban", &[&path, "--list"]);
    assert!(list.starts_with("1: error: ") && list.contains("\n2: 5x3"), "{list}");
    assert_refused("sokoban", &[&path, "--moves", ""], "no player");
    assert!(output("sokoban", &[&path, "--level", "2", "--moves", "R"]).contains("status=won"));
}

#[test]
fn without_a_file_the_built_in_levels_are_listed_and_chosen() {
    for game in ["match3", "collapse", "link", "sokoban", "bubble"] {
        let list = output(game, &["--list"]);
        let count = list.lines().count();
        assert!(count >= 10 && !list.contains("error"), "{list}");
        let level = |number: usize| output(game, &["--level", &number.to_string(), "--moves", ""]);
        assert_eq!(level(1), output(game, &["--moves", ""]));
        assert_ne!(level(1), level(count));
        assert_refused(game, &["--level", "99", "--moves", ""], "so there is no level 99");
    }
}

#[test]
fn bubble_takes_angles_and_swaps_and_counts_the_bubbles() {
    let path = file("bubble", "- - - R R - - -\n");
    let report = |moves| output("bubble", &[&path, "--moves", moves]);
    assert!(report("").starts_with("- - - R R - - -\n"));
    assert!(report("").ends_with("\nstatus=playing score=0 moves=0 bubbles=2\n"));
    assert!(report("-15.5").ends_with("\nstatus=playing score=0 moves=1 bubbles=3\n"));
    assert!(report("swap 0").ends_with("\nstatus=won score=1030 moves=2 bubbles=0\n"));
    let limited = |shots| output("bubble", &[&path, "--shots", shots, "--moves", "-15.5"]);
    assert!(limited("1").ends_with("\nstatus=lost score=0 moves=1 bubbles=3 shots=0\n"));
    assert!(limited("3").ends_with("\nstatus=playing score=0 moves=1 bubbles=3 shots=2\n"));
    assert_refused("bubble", &[&path, "--shots", "0", "--moves", ""], "shots: 0 is outside");
    assert_refused("bubble", &[&path, "--frozen-bubble", "--moves", "swap"], "no swap");
    assert_refused("bubble", &[&path, "--moves", "swap 85.1"], "move 2 (85.1)");
    assert_refused("bubble", &[&path, "--moves", "0 0"], "move 2 (0): the game is over");
}

#[test]
fn bubble_flags_deal_a_board_from_the_seed_and_choose_the_pressure() {
    let deal = |flags: &[&str]| output("bubble", &[&["--random", "--size", "6x2"], flags].concat());
    assert!(deal(&["--moves", ""]).ends_with(" bubbles=11\n"));
    assert_eq!(deal(&["--moves", ""]), deal(&["--moves", "", "--seed", "0"]));
    assert_ne!(deal(&["--moves", ""]), deal(&["--moves", "", "--seed", "1"]));
    assert_ne!(deal(&["--moves", "0"]), deal(&["--moves", "0", "--new-rows", "1"]));
    assert_refused("bubble", &["--size", "6x2", "--moves", ""], "--random");
    assert_refused("bubble", &["--random", "--list"], "--list");
    assert_refused("bubble", &["--random", "--colours", "0", "--moves", ""], "colour");
}

const MATCH3_BOARD: &str = "board = \"\"\"\nrgrr\nbryw\nyrwb\n\"\"\"\n";

#[test]
fn match3_reports_a_bare_board_in_its_own_symbols() {
    let path = file("match3-bare", "; Bare\nrgrr\nbryW\nyrWb\n");
    assert_eq!(output("match3", &[&path, "--list"]), "1: 4x3 Bare\n");
    let report = |moves| output("match3", &[&path, "--moves", moves]);
    assert_eq!(report(""), "rgrr\nbryW\nyrWb\nstatus=playing score=0 moves=0\n");
    let after = report("0,0-1,0");
    let (board, result) = after.split_once("status=").unwrap();
    assert!(board.chars().all(|symbol| "rgbyW\n".contains(symbol)), "{after}");
    assert!(result.ends_with(" moves=1\n") && !result.contains("score=0"), "{after}");
    assert_refused(
        "match3",
        &[&path, "--moves", "2,0-3,2"],
        "move 1 (2,0-3,2): 2,0 and 3,2 are not",
    );
    assert_refused("match3", &[&path, "--moves", "shuffle"], "no booster");
}

#[test]
fn match3_shows_a_special_as_its_colour_and_an_empty_cell_as_a_dot() {
    let rules = "refill = false\nslides = false\ngoals = [{ score = 50 }]\n";
    let path = file("match3-single", [rules, MATCH3_BOARD].concat());
    assert_eq!(
        output("match3", &[&path, "--moves", "0,0-1,0"]),
        "g...\nb.yw\nyrwb\nstatus=won score=50 moves=1\n"
    );
}

#[test]
fn match3_boosters_are_moves_from_a_stock() {
    let play = |moves| ["--level", "10", "--moves", moves];
    assert!(output("match3", &play("extra shuffle hammer:7,3")).ends_with(" moves=3\n"));
    assert_refused("match3", &play("extra extra"), "move 2 (extra): no booster");
}

#[test]
fn a_faulty_toml_level_keeps_its_number_and_names_its_line() {
    // Each level takes seven lines.
    let level = |field: &str| format!("[[level]]\n{field}\n{MATCH3_BOARD}");
    for (faulty, error) in [
        (level("movse = 3"), "line 9: unknown field `movse`"),
        (level("moves = \"many\""), "line 9: `moves` takes a whole number"),
        (level("moves = 0"), "line 9: moves: 0 is outside"),
        (level("title = \"Open"), "line 9: "),
        (level("").replace("bryw", "br!w"), "line 12, column 3: '!'"),
        (level("").replace("yrwb", "yrw"), "line 13: the row is 3 wide"),
        (level("").replace("rgrr", "rrrg"), "line 11: board: the tile at 0,0"),
    ] {
        let path = file("match3-faulty", [level(""), faulty, level("title = 'Last'")].concat());
        let list = findings("match3", &[&path, "--list"]);
        assert!(list.starts_with(&format!("1: 4x3\n2: error: {error}")), "{list}");
        assert!(list.ends_with("\n3: 4x3 Last\n") && list.lines().count() == 3, "{list}");
        assert_refused("match3", &[&path, "--level", "2", "--moves", ""], error);
    }
    let stray = file("match3-stray", format!("moves = 3\n{}", level("")));
    assert_refused("match3", &[&stray, "--list"], "line 1: `moves` is outside every [[level]]");
}

#[test]
fn toml_reads_alike_however_it_was_saved() {
    let text = format!("[[level]]\ntitle = \"Café\"\n{MATCH3_BOARD}");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.replace('\n', "\r").into_bytes(), windows.into_bytes(), utf16] {
        assert_eq!(output("match3", &[&file("match3-saved", bytes), "--list"]), "1: 4x3 Café\n");
    }
}

#[test]
fn a_warning_is_in_the_list_or_on_standard_error() {
    let path = file("match3-warning", ["goals = [{ items = 1 }]\n", MATCH3_BOARD].concat());
    let warning = "warning: the goal \"bring an item to an exit\" can never be met: none is on the board, and none ever comes";
    assert_eq!(findings("match3", &[&path, "--list"]), format!("1: 4x3 ({warning})\n"));
    let run = tilefall("match3").args([&path, "--moves", ""]).output().unwrap();
    assert_eq!(String::from_utf8(run.stderr).unwrap().trim_end(), warning);
    assert!(run.status.success() && run.stdout.starts_with(b"rgrr\n"));
}

#[test]
fn saving_never_overwrites_the_level_file() {
    let path = file("precious", "#@$ .#\n");
    let run = tilefall("sokoban").args([&path, "--moves", "r", "--save", &path]).output().unwrap();
    assert_eq!(
        (run.status.code(), fs::read_to_string(&path).unwrap().as_str()),
        (Some(1), "#@$ .#\n")
    );
}

#[test]
fn a_floating_tile_is_blamed_on_its_own_line() {
    let path = file("floating-row", "; title\n.1\n.2\n01\n.3\n");
    for game in ["samegame", "diamond_dash", "match3", "collapse", "link"] {
        let listed = findings(game, &[&path, "--list"]);
        assert!(listed.contains("line 4: "), "{game}: {listed}");
    }
}

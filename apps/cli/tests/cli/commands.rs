//! The names of commands and games, completions, `--json`, and where new levels go.

use std::process::Stdio;

use serde_json::{Value, json};

use super::{Folder, GAMES, LEVEL, assert_refused, output, tilefall};

#[test]
fn a_game_is_known_by_any_spelling_in_every_command() {
    let folder = Folder::with(&[("a.toml", LEVEL), ("b.txt", "001\n011\n")]);
    for (line, plain, others) in [
        ("play GAME a.toml --hint", "match3", ["Match-3", "MATCH3"]),
        ("check GAME b.txt", "diamond_dash", ["diamond-dash", "Diamond_Dash"]),
        ("rate GAME b.txt --seeds 1", "samegame", ["SameGame", "same-game"]),
        ("rate --seeds 1 GAME a.toml", "match3", ["match-3", "MATCH-3"]),
        ("generate GAME --count 1 --boxes 1 --seed 1", "sokoban", ["Sokoban", "SOKOBAN"]),
    ] {
        let printed = |name| folder.output(&line.replace("GAME", name));
        assert!(others.iter().all(|other| printed(other) == printed(plain)), "{line}");
    }
}

#[test]
fn a_missing_game_or_command_gets_the_choices() {
    assert_refused(
        "check",
        &["levels.toml"],
        "levels.toml is not a game; after `check` comes one of match3,",
    );
    assert_refused("play", &["\x1b[2J"], "is not a game");
    assert_refused("play", &[], "diamond_dash");
    assert_refused("", &["Match-3"], "`tilefall play match3`");
    assert_refused("", &[], "verify");
    assert_refused("rate sokoban", &[], "--auto");
    assert!(output("--version", &[]).starts_with("tilefall 0."));
}

#[test]
fn check_prints_what_list_does_and_takes_the_games_rules() {
    for (game, file) in [("bubble", "levels/bubble.txt"), ("sokoban", "levels/sokoban.sok")] {
        assert_eq!(output("check", &[game, file]), output(game, &["--list"]));
    }
    let folder = Folder::with(&[("a.txt", "001\n110\n")]);
    assert_eq!(folder.run("check samegame a.txt").code, 0);
    assert!(folder.run("check samegame a.txt --min-group 3").out.contains("no group"));
    folder.assert_refused("play samegame --list", "needs a FILE");
}

#[test]
fn an_empty_list_of_files_passes_no_script() {
    let folder = Folder::with(&[]);
    for game in GAMES {
        folder.assert_refused(&format!("check {game}"), "not provided:\n  <FILE>");
        folder.assert_refused(&format!("verify {game} --no-file --seed 1"), "no SAVE");
        folder.assert_refused(&format!("verify {game} a.txt --seed 1"), "not provided:\n  <SAVE>");
    }
    folder.assert_refused("tune link --rate 0.5 --out a.toml", "not provided:\n  <FILE>");
    assert!(!folder.path("a.toml").exists());
}

#[test]
fn a_games_own_arguments_are_refused_where_they_would_do_nothing() {
    for (line, other) in [
        ("samegame a.txt --size 3x3", "--size"),
        ("samegame --load a --min-group 3", "--load"),
        ("diamond_dash --load a --limit 3", "--load"),
        ("bubble --load a --random", "--load"),
        ("bubble --random --level 2", "--level"),
        ("sokoban --boxes 2", "--generate"),
        ("sokoban a.txt --generate 1", "--generate"),
    ] {
        assert_refused(&format!("play {line}"), &[], other);
    }
}

#[test]
fn completions_name_every_command_and_game() {
    for shell in ["bash", "zsh", "fish", "PowerShell", "elvish"] {
        let script = output("completions", &[shell]);
        let words = GAMES.iter().chain(&["verify", "generate", "frozen-bubble"]);
        assert!(words.into_iter().all(|word| script.contains(word)), "{shell}");
    }
    // Of `rate` and `tune`, which have no subcommand for each game.
    assert_eq!(output("completions", &["zsh"]).matches(":(match3 collapse link ").count(), 2);
    assert_refused("completions", &["cmd"], "bash");
}

#[test]
fn no_command_minds_a_closed_pipe() {
    for line in [
        "completions zsh",
        "check sokoban levels/sokoban.sok",
        "rate link --seeds 1 --json",
        "fill",
        "generate sokoban --count 1 --boxes 1",
    ] {
        let mut child =
            tilefall(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let run = child.wait_with_output().unwrap();
        assert_eq!((run.status.code(), run.stderr), (Some(0), Vec::new()), "{line}");
    }
}

#[test]
fn a_rating_as_json_has_the_figures_the_errors_and_the_titles_whole() {
    let folder = Folder::with(&[("a.txt", "; \"Easy\" \x1b 名\n00\n00\n\n00\n.1\n")]);
    let run = folder.run("rate samegame a.txt none.txt --seeds 5..15 --json");
    let data: Value = serde_json::from_str(&run.out).unwrap();
    assert!(run.code == 1 && !run.out.contains('\x1b'));
    assert_eq!(
        [&data["game"], &data["bot"], &data["seeds"]],
        [&json!("samegame"), &json!("casual"), &json!({"start": 5, "end": 15})]
    );
    let [easy, floating, missing] = [0, 1, 2].map(|index| &data["levels"][index]);
    assert_eq!(easy["title"], "\"Easy\" \x1b 名");
    assert_eq!([&easy["games"], &easy["wins"], &easy["score"]["p90"]], [10, 10, 1004]);
    assert!(easy["win_rate"] == 1.0 && easy["error"].is_null() && easy["file"] == "a.txt");
    assert!(floating["level"] == 2 && floating["error"].as_str().unwrap().starts_with("line "));
    assert!(
        missing["file"] == "none.txt" && missing["level"].is_null() && missing["error"].is_string()
    );
}

#[test]
fn a_tuning_as_json_has_the_numbers_that_were_written() {
    let folder =
        Folder::with(&[("a.toml", LEVEL), ("b.toml", &LEVEL.replace("score = 900", "items = 1"))]);
    let printed = folder.output("tune collapse a.toml --rate 0.5 --seeds 8 --out c.toml --json");
    let level = &serde_json::from_str::<Value>(&printed).unwrap()["levels"][0];
    let written: Value = toml::from_str(&folder.read("c.toml")).unwrap();
    assert_eq!(
        [&level["limit"], &level["stars"], &level["wanted"]],
        [&written["moves"], &written["stars"], &json!(0.5)]
    );
    let warned = folder.run("rate collapse b.toml --seeds 1 --json").out;
    assert!(warned.contains("can never be met"), "{warned}");
}

#[test]
fn without_a_file_new_levels_are_all_that_is_printed() {
    let folder = Folder::with(&[]);
    for line in [
        "generate collapse --count 2 --size 6x6 --seeds 8 --seed 3 --rate 0.7",
        "generate bubble --count 1 --size 7x5 --seeds 8",
        "generate sokoban --count 2 --boxes 1 --seed 3",
    ] {
        folder.write("new.txt", "");
        folder.output(&format!("{line} --out new.txt"));
        assert_eq!(folder.output(line), folder.read("new.txt"));
    }
    assert_eq!(
        folder.output("play sokoban --generate 2 --boxes 1 --seed 3"),
        folder.read("new.txt")
    );
}

#[test]
fn a_game_without_a_generator_says_so() {
    for line in ["samegame", "samegame --count 3 --seed 1 --out new.txt", "diamond-dash --help"] {
        assert_refused(&format!("generate {line}"), &[], "has no generator of levels");
    }
}

#[test]
fn a_dash_is_not_taken_for_the_name_of_a_file() {
    let folder = Folder::with(&[("a.toml", LEVEL), ("b.toml", LEVEL)]);
    for line in [
        "generate sokoban --count 1 --out -",
        "generate link --count 1 --out -",
        "tune link a.toml --rate 0.5 --out -",
        "tune link a.toml b.toml --rate 0.5 --out -",
        "rate link a.toml --svg -",
        "play link --layers --save -",
        "fill --png -",
    ] {
        folder.assert_refused(line, "`-` is not standard output");
    }
    for line in ["check link -", "play link --layers --load -", "verify link a.toml - --seed 0"] {
        folder.assert_refused(line, "`-` is not standard input");
    }
    assert!(!folder.path("-").exists());
    folder.write("-", LEVEL);
    folder.output("check link ./-");
}

#[test]
fn a_number_that_does_nothing_or_is_zero_is_explained() {
    let folder = Folder::with(&[("a.toml", LEVEL)]);
    for line in ["rate link a.toml", "tune collapse a.toml --rate 0.5 --out b.toml"] {
        let run = folder.run(&format!("{line} --seeds 8 --work 5"));
        assert_eq!(run.errors, "warning: --work does nothing without --bot search\n");
    }
    assert!(folder.output("rate link a.toml --seeds 1 --bot search --work 5").contains("5 work"));
    folder.assert_refused("fill --level 2", "<FILE>");
    for line in
        ["play link --level", "verify link a b --level", "fill a --level", "generate link --count"]
    {
        folder.assert_refused(&format!("{line} 0"), "counted from 1");
    }
}

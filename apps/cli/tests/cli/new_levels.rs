//! Tuning and generating files of levels.

use std::fs;

use tilefall::sokoban::{self, Sokoban};
use tilefall::{Game, Status};

use super::{assert_refused, file, findings, output, tilefall};

const BOARD: &str = r#""?????\n?????\n?????\n?????""#;

/// The table, and the file that was written.
fn write(name: &str, game: &str, args: &[&str]) -> (String, String) {
    let out = file(&format!("{name}-out"), "");
    let table = output("generate", &[&[game, "--seeds", "8", "--out", &out], args].concat());
    (table, fs::read_to_string(out).unwrap())
}

#[test]
fn tuning_changes_only_limits_and_stars() {
    let text = format!(
        "# Mine\n[[level]]\nmoves = 99 # a guess\ngoals = [{{ score = 900 }}]\nboard = {BOARD}\n\n\
         [level.rules]\nmin_group = 2\n\n[[level]]\nmoves = 7\nboard = {BOARD}\n"
    );
    let (path, out) = (file("tune-toml", &text), file("tune-toml-out", ""));
    let args = ["collapse", &path, "--seeds", "8", "--rate", "0.5", "--out", &out];
    let (table, tuned) = (findings("tune", &args), fs::read_to_string(&out).unwrap());
    let limit = table.lines().nth(3).unwrap().split_whitespace().nth(3).unwrap();
    let (stars, rest): (Vec<_>, Vec<_>) =
        tuned.lines().partition(|line| line.starts_with("stars = ["));
    assert_eq!(stars.len(), 1);
    assert_eq!(rest.join("\n") + "\n", text.replace("99", limit));
    assert!(table.contains("error: no limit reaches that win rate"), "{table}");
    assert_eq!(
        output("collapse", &[&file("tuned-toml", tuned), "--list"]).matches("error").count(),
        0
    );
}

#[test]
fn a_campaign_can_be_made_of_ready_made_elements_and_your_own() {
    let urn = format!("board = {BOARD}\nblockers = [{{ name = \"urn\", at = [\"1,3\"] }}]");
    let model = file("campaign-model", urn);
    let args = ["--count", "2", "--size", "7x7", "--with", "chest,chest", "--like", &model];
    let (table, text) = write("campaign-elements", "collapse", &args);
    assert_eq!(table.matches("urn, chest").count(), 2, "{table}");
    let list = output("collapse", &[&file("campaign-elements", &text), "--list"]);
    assert!(text.contains("key") && !list.contains("warning") && !list.contains("error"), "{list}");
}

#[test]
fn a_generated_campaign_reads_back_with_no_warning() {
    for game in ["match3", "collapse", "link", "bubble"] {
        let args = ["--count", "3", "--size", "7x6", "--colours", "4"];
        let (_, text) = write(&format!("campaign-{game}"), game, &args);
        let list = output(game, &[&file(&format!("campaign-{game}"), text), "--list"]);
        assert_eq!(list.lines().count(), 3);
        assert!(!list.contains("warning") && !list.contains("error"), "{list}");
    }
}

#[test]
fn a_file_in_the_way_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let [notes, kept] = ["notes.txt", "notes.kept-1.txt"].map(|name| folder.path().join(name));
    fs::write(&notes, "mine").unwrap();
    let args = ["collapse", "--count", "1", "--seeds", "4", "--out"];
    assert!(tilefall("generate").args(args).arg(&notes).output().unwrap().status.success());
    assert_eq!(fs::read_to_string(kept).unwrap(), "mine");
    assert!(fs::read_to_string(notes).unwrap().starts_with("[[level]]"));
}

#[test]
fn the_chart_has_a_dot_for_each_level_and_titles_stay_text() {
    let (levels, chart) = (file("charted", "; <b>&\n00\n00\n\n01\n10\n"), file("chart", ""));
    output("rate", &["samegame", &levels, "--seeds", "2", "--svg", &chart]);
    let chart = fs::read_to_string(chart).unwrap();
    assert_eq!(chart.matches("<circle").count(), 2);
    assert!(chart.contains("1 &lt;b&gt;&amp;: 100.0%") && chart.contains("2 : 0.0%"), "{chart}");
}

#[test]
fn arguments_that_make_no_sense_are_refused() {
    let out = file("refused-out", "");
    for (command, args, cause) in [
        ("tune match3", &["--rate", "60", "--out", &out][..], "from 0 to 1"),
        ("tune match3", &["--rate", "0.5"], "--out"),
        ("tune match3", &["--out", &out], "--rate"),
        ("tune samegame", &[&out, "--rate", "0.5", "--out", &out], "no limit on moves"),
        ("generate link", &["--count", "1", "--size", "3x3", "--out", &out], "width"),
        ("generate link", &["--count", "1", "--out", "."], "cannot write"),
        ("generate link", &["--count", "1", "--out", &format!("{out}-none/")], "is a directory"),
        ("generate link", &["--count", "1", "--out", &out, "--svg", &out], "--svg names the file"),
        ("rate link", &[&out, "--svg", &out], "--svg names the file"),
        (
            "tune link levels/link.toml",
            &["--rate", "0.5", "--max-moves", "0", "--out", &out],
            "--max-moves",
        ),
    ] {
        assert_refused(command, args, cause);
    }
    assert_refused("sokoban", &["--generate", "1", "--boxes", "99"], "boxes");
    assert_refused("sokoban", &["--generate", "1", "--size", "6x6"], "6x6: boxes");
}

#[test]
fn sokoban_prints_only_levels_which_their_solutions_solve() {
    let generate = |seed| output("sokoban", &["--generate", "3", "--boxes", "2", "--seed", seed]);
    let text = generate("5");
    assert!(text == generate("5") && text != generate("6"));
    let levels = sokoban::parse_levels(&text).unwrap();
    assert_eq!(levels.len(), 3);
    for level in levels.into_iter().map(Result::unwrap) {
        let mut game = Sokoban::new(level.setup().clone()).unwrap();
        level.solutions()[0].iter().for_each(|&step| game.play(step, &mut ()).unwrap());
        assert_eq!(game.status(), Status::Won);
    }
}

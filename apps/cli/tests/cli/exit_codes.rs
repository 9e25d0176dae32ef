//! What a script can rely on: the exit code, and that no output takes the place of an input.

use std::fs;

use tempfile::tempdir;

use super::{assert_refused, file, findings, output, tilefall};

fn level() -> String {
    format!("moves = 30\ngoals = [{{ score = 900 }}]\nboard = {:?}\n", ["?????"; 4])
}

#[test]
fn one_faulty_level_fails_the_list_and_the_rating_in_every_game() {
    let path = file("one-faulty", "0100\n1011\n\n; Ragged\n0101\n1011\n10\n");
    for game in ["match3", "collapse", "link", "bubble", "samegame", "diamond_dash"] {
        assert!(findings(game, &[&path, "--list"]).contains("\n2: error: line "), "{game}");
        assert!(findings("rate", &[game, &path, "--seeds", "1"]).contains("error: line "));
    }
}

#[test]
fn a_warning_fails_the_list_and_the_rating() {
    let (sound, warned) =
        (file("sound", level()), file("warned-items", level().replace("score = 900", "items = 1")));
    for game in ["match3", "collapse", "link"] {
        assert!(findings(game, &[&warned, "--list"]).contains("warning"));
        findings("rate", &[game, &warned, "--seeds", "1"]);
        assert_eq!(output(game, &[&sound, "--list"]), "1: 5x4\n");
        output("rate", &[game, &sound, "--seeds", "1"]);
    }
}

#[test]
fn a_level_that_cannot_be_won_fails_the_list_in_the_other_games_too() {
    let bubble = file("bubble-warned", "1 1 2 2\n 1 2 2\ngoals = pop 5 8\n");
    assert!(findings("bubble", &[&bubble, "--list"]).contains("colour 8 never appears"));
    findings("rate", &["bubble", &bubble, "--seeds", "1"]);
    let sokoban = file("sokoban-warned", "######\n#.@ $#\n######\n");
    assert!(findings("sokoban", &[&sokoban, "--list"]).contains("the box at 4,1"));
    assert!(findings("samegame", &[&file("no-tap", "01\n10\n"), "--list"]).contains("no group"));
    let for_points = output("samegame", &[&file("lone-tile", "011\n002\n"), "--list"]);
    assert!(for_points.contains("note: the board cannot be cleared"), "{for_points}");
}

#[test]
fn tuning_nothing_fails_and_writes_nothing() {
    let folder = tempdir().unwrap();
    let no_goal = level().replace("{ score = 900 }", "");
    for (game, text) in
        [("link", &*no_goal), ("collapse", "rrg\ngbb\n"), ("bubble", "0 0\n. .\n1 1\n")]
    {
        let mut command = tilefall("tune");
        command.args([game, &file("tunes-nothing", text), "--rate", "0.5", "--seeds", "4"]);
        let run =
            command.args(["--out", "out", "--svg", "svg"]).current_dir(&folder).output().unwrap();
        let said = String::from_utf8(run.stderr).unwrap();
        assert!(said.contains("no level could be tuned"), "{game}: {said}");
        assert_eq!((run.status.code(), fs::read_dir(&folder).unwrap().count()), (Some(1), 0));
    }
}

#[test]
#[cfg(unix)]
fn no_file_is_lost_when_two_paths_name_it() {
    use std::os::unix::fs::symlink;

    for other in ["./in", "sub/../in", "soft", "hard", "here/in"] {
        let folder = tempdir().unwrap();
        let at = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
        fs::write(at("in"), level()).unwrap();
        fs::create_dir(at("sub")).unwrap();
        fs::hard_link(at("in"), at("hard")).unwrap();
        for (target, link) in [("in", "soft"), (".", "here"), ("new", "dangling")] {
            symlink(target, at(link)).unwrap();
        }
        let (input, other, new) = (at("in"), at(other), at("new"));
        let tune = ["collapse", &input, "--seeds", "8", "--rate", "0.5", "--out"];
        for (out, svg) in [(&new, other.clone()), (&new, at("dangling")), (&new, at("sub/../new"))]
        {
            let args = [&tune[..], &[out, "--svg", &svg]].concat();
            assert_refused("tune", &args, "--svg names the file");
        }
        assert!(tilefall("tune").args(tune).arg(&other).output().unwrap().status.success());
        assert!(fs::read_to_string(&other).unwrap().contains("stars"));
        let kept = fs::read(at("in.kept-1")).or_else(|_| fs::read(at("hard.kept-1")));
        assert_eq!(kept.unwrap(), level().as_bytes());
    }
}

#[test]
fn fill_keeps_a_picture_of_its_own_that_is_the_input() {
    let folder = tempdir().unwrap();
    let name = folder.path().to_str().unwrap();
    output("fill", &["--size", "3x3", "--png", name]);
    let input = format!("{name}/./labels.png");
    assert_refused("fill", &[&input, "--png", name], "would replace the input");
}

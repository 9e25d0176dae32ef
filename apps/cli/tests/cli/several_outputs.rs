//! Where `tune` and `fill` write, and in which format.

use serde_json::Value;

use super::{Folder, LEVEL};

const TUNE: &str = "tune collapse --seeds 8 --rate 0.5";

#[test]
fn each_tuned_file_keeps_its_name_below_the_folder() {
    let folder = Folder::with(&[
        ("w/1.toml", LEVEL),
        ("w/deep/1.toml", LEVEL),
        ("x/b.toml", LEVEL),
        ("w/bad.toml", "="),
    ]);
    let run = folder.run(&format!("{TUNE} w x/b.toml --out new/o"));
    assert!(run.code == 1 && run.out.contains("w/bad.toml: "), "{run:?}");
    folder.output(&format!("{TUNE} w/1.toml --out alone.toml"));
    for name in ["new/o/1.toml", "new/o/deep/1.toml", "new/o/b.toml"] {
        assert_eq!(folder.read(name), folder.read("alone.toml"));
    }
    assert!(folder.read("w/1.toml") == LEVEL && !folder.path("new/o/bad.toml").exists());
    // A pattern of the shell may match only one file.
    folder.output(&format!("{TUNE} x/b.toml --out one/"));
    assert_eq!(folder.read("one/b.toml"), folder.read("alone.toml"));
}

#[test]
fn a_curve_runs_through_all_the_files() {
    let folder = Folder::with(&["w/1.toml", "w/2.toml", "w/10.toml"].map(|name| (name, LEVEL)));
    let printed = folder.output("tune collapse w --seeds 8 --rate 1..0.5 --out o --json");
    let levels = &serde_json::from_str::<Value>(&printed).unwrap()["levels"];
    assert_eq!([0, 1, 2].map(|index| &levels[index]["wanted"]), [1.0, 0.75, 0.5]);
}

#[test]
fn no_output_lands_on_an_input_or_on_another_output() {
    let folder = Folder::with(&[("w/a.toml", LEVEL), ("x/A.toml", LEVEL), ("y/b.toml", LEVEL)]);
    for (args, cause) in [
        ("w --out w", "would replace the input w/a.toml"),
        ("w --out new/../w", "would replace the input"),
        ("y/b.toml w/a.toml --out w", "would replace the input"),
        ("w/a.toml --out w/", "would replace the input"),
        ("w x --out new", "w/a.toml and x/A.toml would both be written to new/A.toml"),
        ("w y --out x/A.toml", "--out is a folder"),
        ("w y --out x/A.toml/new", "cannot write"),
        ("w y --out new --svg new/b.toml", "--svg names the file"),
    ] {
        folder.assert_refused(&format!("{TUNE} {args}"), cause);
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../w/a.toml", folder.path("x/b.toml")).unwrap();
        folder.assert_refused(&format!("{TUNE} w y --out x"), "would replace the input");
    }
    assert!(folder.read("w/a.toml") == LEVEL && !folder.path("new").exists());
}

#[test]
fn results_inside_the_input_folder_are_no_input_the_next_time() {
    let folder = Folder::with(&[("w/a.toml", LEVEL), ("p/a.txt", "01\n11\n")]);
    let line = format!("{TUNE} w --out w/tuned");
    assert_eq!(folder.output(&line), folder.output(&line));
    for _ in 0..2 {
        assert_eq!(folder.output("fill p --png p/plots").matches("strategies=").count(), 1);
    }
}

#[test]
fn each_filled_file_gets_a_folder_of_pictures() {
    let folder = Folder::with(&[("p/a.txt", "01\n11\n"), ("p/deep/a.txt", "00\n00\n")]);
    folder.output("fill p --png o");
    assert!(
        folder.path("o/a/labels.png").is_file() && folder.path("o/deep/a/labels.png").is_file()
    );
    folder.assert_refused("fill p/a.txt p/deep/a.txt --png new", "would both be written");
    assert!(!folder.path("new").exists());
}

#[test]
fn tuned_levels_are_in_the_format_that_the_name_of_their_file_says() {
    let blocker = "title = \"Two\\nlines\"\nblockers = [{ like = 'countdown', symbol = '!', at = ['0,0'] }]\n";
    let folder = Folder::with(&[("a.toml", &format!("# Mine\n{LEVEL}{blocker}"))]);
    for (from, to) in [("a.toml", "same.toml"), ("a.toml", "b.JSON"), ("b.JSON", "c.toml")] {
        folder.output(&format!("{TUNE} {from} --out {to}"));
        for line in ["play collapse FILE --layers", "check collapse FILE"] {
            assert_eq!(
                folder.output(&line.replace("FILE", to)),
                folder.output(&line.replace("FILE", "same.toml"))
            );
        }
    }
    assert!(folder.read("same.toml").starts_with("# Mine"));
    assert!(
        serde_json::from_str::<Value>(&folder.read("b.JSON")).unwrap()["level"][0]["stars"]
            .is_array()
    );
    assert!(folder.read("c.toml").starts_with("[[level]]\n"));
}

#[test]
fn a_format_that_would_lose_a_level_or_belie_its_name_is_refused() {
    let folder = Folder::with(&[("a.toml", &format!("[[level]]\n{LEVEL}[[level]]\nmovse = 3\n"))]);
    folder.assert_refused(
        &format!("{TUNE} a.toml --out b.json"),
        "level 2 is faulty, and would be lost in JSON",
    );
    folder.write("a.txt", "rrb\nrb\n");
    for line in
        ["tune bubble a.txt --rate 0.5", "generate bubble --count 1", "generate sokoban --count 1"]
    {
        folder.assert_refused(&format!("{line} --out b.json"), "plain text");
    }
    assert!(!folder.path("b.json").exists());
}

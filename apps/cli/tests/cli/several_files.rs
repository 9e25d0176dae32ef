//! Several files or a folder, in place of one file.

use super::{Folder, LEVEL};

const BOARD: &str = "00\n00\n";

/// The file that each line names.
fn files_in(listing: &str) -> Vec<&str> {
    listing.lines().map(|line| line.split(": ").next().unwrap()).collect()
}

#[test]
fn a_folder_is_read_in_natural_order_and_arguments_in_their_own() {
    let names =
        ["w/10.txt", "w/2.txt", "w/B.TXT", "w/b-2.txt", "w/a 10/1.txt", "w/a 9/1.txt", "z.any"];
    let folder = Folder::with(&names.map(|name| (name, BOARD)));
    let listing = folder.output("check samegame z.any w w/2.txt");
    assert_eq!(
        files_in(&listing),
        ["z.any", "w/2.txt", "w/10.txt", "w/a 9/1.txt", "w/a 10/1.txt", "w/B.TXT", "w/b-2.txt"]
    );
    assert!(listing.starts_with("z.any: 1: 2x2\n"));
    assert_eq!(folder.output("check samegame z.any"), "1: 2x2\n");
    assert_eq!(folder.output("play samegame z.any w --list"), listing);
}

#[test]
fn hidden_files_backups_and_files_of_other_kinds_are_left_out() {
    let folder = Folder::with(&[("w/a.toml", LEVEL), ("w/old.toml", LEVEL)]);
    for name in [
        ".a.toml",
        ".git/b.toml",
        "a.toml~",
        "a.toml.bak",
        "a.bak.toml",
        "a.kept-12.toml",
        "#a.toml#",
        "~$a.txt",
        "__MACOSX/a.toml",
        "README.txt",
        "notes.md",
        "a.png",
        "a.sok",
        "Makefile",
    ] {
        folder.write(&format!("w/{name}"), "no level");
    }
    assert_eq!(files_in(&folder.output("check link w")), ["w/a.toml", "w/old.toml"]);
    assert_eq!(
        folder.run("check link w/a.kept-12.toml w/a.toml").code,
        1,
        "a named file is always read"
    );
}

#[test]
fn a_folder_with_nothing_to_take_is_an_error_in_every_command() {
    let folder = Folder::with(&[("w/notes.md", ""), ("w/.a.txt", BOARD), ("a.toml", LEVEL)]);
    for line in [
        "check link w",
        "rate link w",
        "tune link w --rate 0.5 --out o",
        "play link w --hint",
        "fill w",
        "verify link a.toml w --seed 1",
        "verify link w a.toml --seed 1",
    ] {
        folder.assert_refused(line, "w: the folder has no file to take");
    }
    let run = folder.run("check link a.toml w");
    assert!(run.code == 1 && run.out.contains("\nw: error: the folder has no file"), "{run:?}");
}

#[test]
fn a_bad_file_fails_the_run_and_hides_no_other() {
    let folder =
        Folder::with(&[("w/1.txt", ""), ("w/2.txt", "00\n.1\n\n00\n00\n"), ("w/3.txt", BOARD)]);
    let run = folder.run("check samegame none.txt w");
    assert_eq!(files_in(&run.out), ["none.txt", "w/1.txt", "w/2.txt", "w/2.txt", "w/3.txt"]);
    assert!(
        run.out.contains("w/2.txt: 1: error: line 1") && run.out.ends_with("w/3.txt: 1: 2x2\n"),
        "{run:?}"
    );
    let verdict =
        "error: 2 of 4 files cannot be read, and 1 of 3 levels has an error or a warning\n";
    assert_eq!((run.code, &*run.errors), (1, verdict));

    let run = folder.run("rate samegame none.txt w --seeds 2");
    assert_eq!((run.code, &*run.errors), (1, verdict));
    assert!(
        run.out.lines().any(|row| row.starts_with("w/3.txt:  1") && row.contains("100.0%")),
        "{run:?}"
    );

    let run = folder.run("fill w");
    assert!(run.code == 1 && run.errors.starts_with("error: w/1.txt: "), "{run:?}");
    assert!(
        run.out.contains("w/2.txt: strategies=") && run.out.ends_with("agree=true cells=4\n"),
        "{run:?}"
    );
}

#[test]
fn a_warning_of_a_rating_names_its_file() {
    let folder =
        Folder::with(&[("a.toml", LEVEL), ("b.toml", &LEVEL.replace("score = 900", "items = 1"))]);
    let run = folder.run("rate link a.toml b.toml --seeds 1 --svg c.svg");
    assert!(run.code == 1 && run.errors.starts_with("b.toml: level 1: warning: "), "{run:?}");
    assert!(folder.read("c.svg").contains("b.toml: 1 "));
}

#[test]
fn play_counts_levels_through_all_the_files() {
    let folder =
        Folder::with(&[("w/1.txt", "00\n00\n\n11\n11\n"), ("w/2.txt", "22\n22\n\n00\n.1\n")]);
    assert!(folder.output("play samegame w --moves= --level 3").starts_with("22\n22\n"));
    folder.assert_refused("play samegame w --moves= --level 4", "w/2.txt: level 2: line 4");
    folder.assert_refused("play samegame w --moves= --level 5", "the 2 files hold 4 levels");
    let run = folder.run("play samegame none.txt w --moves=");
    assert!(
        run.code == 1 && run.out.starts_with("00\n00\n") && run.errors.contains("none.txt: "),
        "{run:?}"
    );
}

#[test]
#[cfg(unix)]
fn links_are_followed_once_and_a_broken_one_is_an_error() {
    use std::os::unix::fs::symlink;

    let folder = Folder::with(&[("w/a.txt", BOARD), ("far/b.txt", BOARD)]);
    for (target, link) in [
        (".", "w/loop"),
        ("../w", "far/back"),
        ("../far", "w/near"),
        ("a.txt", "w/same.txt"),
        ("self", "w/self"),
    ] {
        symlink(target, folder.path(link)).unwrap();
    }
    assert_eq!(files_in(&folder.output("check samegame w")), ["w/a.txt", "w/near/b.txt"]);
    symlink("gone", folder.path("w/z.txt")).unwrap();
    let run = folder.run("check samegame w");
    assert!(run.code == 1 && run.out.contains("w/z.txt: error: "), "{run:?}");
}

#[test]
#[cfg(unix)]
fn a_files_name_is_shown_as_harmless_text() {
    let folder = Folder::with(&[("w/a\x1b[2J\n.txt", BOARD), ("w/b\x1b.txt", "")]);
    for line in ["check samegame w", "rate samegame w --seeds 1", "fill w"] {
        let super::Run { out, errors, .. } = folder.run(line);
        assert!(out.contains(r"w/a\u{1b}[2J") && !(out + &errors).contains('\x1b'), "{line}");
    }
}

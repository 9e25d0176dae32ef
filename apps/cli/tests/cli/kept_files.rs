//! The program destroys no file that is not their save, and no game that was saved.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::tempdir;

use super::{assert_refused, files, output, tilefall};

/// The moves of every save in a folder, in the order of the files' names.
pub fn saved_moves(folder: &Path) -> Vec<(String, usize)> {
    let describe = |entry: std::io::Result<fs::DirEntry>| {
        let entry = entry.unwrap();
        let record: Value = serde_json::from_slice(&fs::read(entry.path()).ok()?).ok()?;
        Some((entry.file_name().into_string().unwrap(), record["moves"].as_array()?.len()))
    };
    let mut saves: Vec<_> = fs::read_dir(folder).unwrap().filter_map(describe).collect();
    saves.sort();
    saves
}

#[test]
fn a_file_that_is_no_save_of_this_game_is_left_alone() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("notes.txt");
    let name = path.to_str().unwrap();
    output("samegame", &["--moves", "", "--save", name]);
    let other_game = fs::read(&path).unwrap();
    let newer = br#"{"format":99,"game":"sokoban"}"#;
    for contents in [&b"Dear diary"[..], b"{}", b"\xff\0", b"\n", &other_game, newer] {
        fs::write(&path, contents).unwrap();
        assert_refused("sokoban", &["--moves", "", "--save", name], "stays as it is");
        assert_eq!(fs::read(&path).unwrap(), contents);
    }
    fs::write(&path, "").unwrap();
    output("sokoban", &["--moves", "", "--save", name]);
}

#[test]
fn a_new_game_saved_over_an_old_one_keeps_the_old_one_beside_it() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("s.json");
    let save = |moves| {
        let run = tilefall("diamond_dash").args(["--moves", moves, "--save"]).arg(&path).output();
        String::from_utf8(run.unwrap().stderr).unwrap()
    };
    assert_eq!([save("@1"), save("@1 @2")], ["", ""]);
    assert!(save("@5").contains("s.kept-1.json"));
    assert_eq!(saved_moves(folder.path()), [("s.json".into(), 1), ("s.kept-1.json".into(), 2)]);
}

#[test]
fn the_lock_is_on_a_file_that_is_open_for_reading() {
    // Windows locks no file that is open only to append.
    let folder = tempdir().unwrap();
    let path = folder.path().join("scores.lock");
    fs::write(&path, "kept").unwrap();
    assert_eq!(std::io::read_to_string(files::lock(&path).unwrap()).unwrap(), "kept");
    files::lock_folder(folder.path()).unwrap();
}

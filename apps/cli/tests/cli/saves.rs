//! `--save` and `--load`.

use std::fmt::Display;
use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};
use tilefall::play::Record;
use tilefall::{bubble, collapse, diamond_dash, link, match3, samegame, sokoban};

use super::stored::{self, Storable};
use super::{assert_refused, output, tilefall};

fn folder_with_save() -> (TempDir, String) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("save.json").to_str().unwrap().to_owned();
    (folder, path)
}

fn json_in(path: &str) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// Plays one move a run through one file, and compares each report with an unbroken game's.
fn assert_goes_on_identically<G: Storable<Move: Display>>() {
    let (_folder, save) = folder_with_save();
    output(G::NAME, &["--seed", "7", "--moves", "", "--save", &save]);
    let mut all = String::new();
    for turn in 0..3 {
        let record: Record<G> = stored::parse::<G, _>(&fs::read(&save).unwrap()).unwrap();
        assert_eq!(record.cursor, turn);
        let mut legal = Vec::new();
        record.replay().unwrap().game().legal_moves(&mut legal);
        let mv = legal[0].to_string();
        all += &format!("{mv} ");
        let unbroken = output(G::NAME, &["--seed", "7", "--moves", &all]);
        assert_eq!(output(G::NAME, &["--load", &save, "--save", &save, "--moves", &mv]), unbroken);
        assert_eq!(output(G::NAME, &["--load", &save, "--moves", ""]), unbroken);
    }
}

#[test]
fn every_loaded_game_goes_on_as_if_unbroken() {
    assert_goes_on_identically::<samegame::SameGame>();
    assert_goes_on_identically::<diamond_dash::DiamondDash>();
    assert_goes_on_identically::<match3::Match3>();
    assert_goes_on_identically::<collapse::Collapse>();
    assert_goes_on_identically::<link::Link>();
    assert_goes_on_identically::<sokoban::Sokoban>();
    assert_goes_on_identically::<bubble::Bubble>();
}

#[test]
fn undone_moves_the_clock_and_the_name_survive_even_in_utf16() {
    let (_folder, save) = folder_with_save();
    output("sokoban", &["--moves", "3r", "--save", &save]);
    let mut record = json_in(&save);
    assert_eq!(record["level"], "First delivery");
    (record["cursor"], record["time_ms"], record["level"]) = (json!(1), json!(4200), json!("Été"));
    let text = format!("\u{feff}{record}");
    fs::write(&save, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let report = output("sokoban", &["--load", &save, "--save", &save, "--moves", ""]);
    assert!(report.contains("moves=1 "), "{report}");
    assert_eq!(json_in(&save), record);
}

#[test]
fn a_faulty_record_says_what_is_wrong() {
    let (_folder, save) = folder_with_save();
    output("sokoban", &["--moves", "3r", "--save", &save]);
    let sound = json_in(&save);
    let refused = |text: &str, cause| {
        fs::write(&save, text).unwrap();
        assert_refused("sokoban", &["--load", &save, "--moves", ""], cause);
    };
    let with = |key: &str, value| {
        let mut record = sound.clone();
        record[key] = value;
        record.to_string()
    };
    refused(&sound.to_string()[..60], "truncated");
    refused("", "truncated");
    refused(&with("cursor", json!(4)), "truncated");
    refused(&with("moves", json!(vec![&sound["moves"][0]; 4])), "move 4 is illegal");
    refused(r#"{"setup": 1, "format": 1, "game": "bubble"}"#, "another game");
    refused(r#"{"novelty": 1, "game": "sokoban", "format": 3}"#, "newer format 3");
}

#[test]
fn a_save_with_a_damaged_byte_is_refused_and_not_guessed_at() {
    let (_folder, save) = folder_with_save();
    output("sokoban", &["--moves", "3r", "--save", &save]);
    let named = fs::read_to_string(&save).unwrap().replace("First delivery", "Château #");
    fs::write(
        &save,
        named.bytes().map(|byte| if byte == b'#' { 0xe9 } else { byte }).collect::<Vec<_>>(),
    )
    .unwrap();
    assert_refused("sokoban", &["--load", &save, "--moves", ""], "UTF-8");
}

#[test]
fn a_save_that_takes_too_much_work_loads_only_on_trust() {
    let (_folder, save) = folder_with_save();
    let waits = vec![diamond_dash::Move::Wait { ms: 0 }; 1_000];
    let setup = diamond_dash::Setup::random(300, 300, 5);
    let record = Record::<diamond_dash::DiamondDash>::new(setup, waits);
    fs::write(&save, stored::to_bytes(&record).unwrap()).unwrap();
    assert_refused("diamond_dash", &["--load", &save, "--moves", ""], "add --trust");
    assert!(
        output("diamond_dash", &["--load", &save, "--trust", "--moves", ""]).contains("moves=1000")
    );
}

#[test]
fn a_loaded_game_takes_no_other_setup() {
    let setups: [(_, &[_]); 5] = [
        ("sokoban", &["levels.txt"]),
        ("match3", &["--seed", "1"]),
        ("samegame", &["--min-group", "3"]),
        ("diamond_dash", &["--limit", "5"]),
        ("bubble", &["--new-rows", "3"]),
    ];
    for (game, setup) in setups {
        assert_refused(game, &[&["--load", "save.json"], setup].concat(), "cannot be used with");
    }
}

#[test]
fn a_refused_move_saves_nothing() {
    let (folder, save) = folder_with_save();
    assert_refused("sokoban", &["--moves", "4r", "--save", &save], "move 4");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    assert_refused("sokoban", &["--save", &format!("{save}/deeper")], "cannot save");
}

#[test]
#[cfg(unix)]
fn saving_keeps_links_pipes_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, link) = folder_with_save();
    let [real, plain, pipe] = ["real", "plain", "pipe"].map(|name| folder.path().join(name));
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    symlink("real", &link).unwrap();
    fs::write(&plain, "").unwrap();
    output("sokoban", &["--moves", "", "--save", &link]);
    assert_eq!(mode(&real), mode(&plain));
    fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
    output("sokoban", &["--moves", "r", "--save", &link]);
    assert!(Path::new(&link).is_symlink());
    assert_eq!((mode(&real), &json_in(&link)["cursor"]), (0o640, &json!(1)));

    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let source = pipe.clone();
    let reader = std::thread::spawn(|| fs::read(source).unwrap());
    output("sokoban", &["--moves", "r", "--save", pipe.to_str().unwrap()]);
    assert!(!pipe.is_file());
    assert_eq!(reader.join().unwrap(), fs::read(real).unwrap());
}

#[test]
fn a_kill_while_saving_leaves_the_old_file_or_the_new() {
    let (folder, save) = folder_with_save();
    output("sokoban", &["--moves", "", "--save", &save]);
    let old = fs::read(&save).unwrap();
    let args = ["--moves", "50000(ud)", "--save", &save];
    output("sokoban", &args);
    let new = fs::read(&save).unwrap();
    let sizes = || -> u64 {
        let files = fs::read_dir(&folder).unwrap().flatten();
        files.filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum()
    };
    for round in 0..30 {
        fs::write(&save, &old).unwrap();
        let before = sizes();
        let mut child = tilefall("sokoban").args(args).stdout(Stdio::null()).spawn().unwrap();
        // The delay counts from the first byte that changes, so that kills land in the save.
        while sizes() == before && child.try_wait().unwrap().is_none() {}
        let start = Instant::now();
        while start.elapsed().as_micros() < round * round * 5 {}
        child.kill().unwrap();
        child.wait().unwrap();
        let found = fs::read(&save).unwrap();
        assert!(found == old || found == new, "round {round} left {} bytes", found.len());
    }
    println!("{} of 30 kills left a draft", fs::read_dir(&folder).unwrap().count() - 1);
}

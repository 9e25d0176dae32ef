//! The file of high scores, and `--scores`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, thread};

use tempfile::{TempDir, tempdir};
use tilefall::play::{Entry, HighScores, Record};
use tilefall::samegame::{SameGame, Setup};
use tilefall::{Pos, Status};

use super::{scores, tilefall};

fn data_directory() -> (TempDir, PathBuf) {
    let data = tempdir().unwrap();
    let path = data.path().join("tilefall/samegame.json");
    (data, path)
}

/// Entries with different scores have different moves.
fn entry(name: &str, score: i32) -> Entry<SameGame> {
    let mut entry = Entry::new(name, score.into(), Status::Lost);
    entry.record = Some(Record::new(Setup::standard(), vec![Pos::new(score, 0)]));
    entry
}

/// Gives the entry's place, and the news.
fn enter(
    path: &Path,
    entry: Entry<SameGame>,
    earlier: Option<&Entry<SameGame>>,
) -> (Option<usize>, Vec<String>) {
    let mut news = Vec::new();
    (scores::enter(path, entry, earlier, &mut news).unwrap().1, news)
}

fn table() -> String {
    scores::table_name::<SameGame>(&Setup::standard()).unwrap()
}

fn stored_scores(path: &Path) -> Vec<i64> {
    scores::read::<SameGame>(path).unwrap().table(&table()).iter().map(|it| it.score).collect()
}

fn printed(data: &TempDir, args: &[&str]) -> String {
    let run = tilefall("samegame").env("XDG_DATA_HOME", data.path()).args(args).output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap()
}

#[test]
fn games_that_end_together_all_keep_their_entries() {
    let (_data, path) = data_directory();
    thread::scope(|scope| {
        for score in 0..10 {
            let path = &path;
            scope.spawn(move || enter(path, entry("me", score), None));
        }
    });
    assert_eq!(stored_scores(&path), [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
}

#[test]
fn a_round_holds_one_place_with_its_best_ending() {
    let (_data, path) = data_directory();
    enter(&path, entry("other", 6), None);
    enter(&path, entry("me", 5), None);
    assert_eq!(enter(&path, entry("me", 5), None).0, Some(1));
    assert_eq!(enter(&path, entry("me", 4), Some(&entry("me", 5))).0, Some(1));
    assert_eq!(stored_scores(&path), [6, 5]);
    assert_eq!(enter(&path, entry("me", 7), Some(&entry("me", 5))).0, Some(0));
    assert_eq!(stored_scores(&path), [7, 6]);
}

#[test]
fn each_unreadable_file_is_set_aside_under_a_fresh_name() {
    let (_data, path) = data_directory();
    fs::create_dir(path.parent().unwrap()).unwrap();
    let faulty = [("{\"form", "truncated"), (r#"{"format":3,"game":"samegame"}"#, "newer format")];
    for (text, cause) in faulty {
        fs::write(&path, text).unwrap();
        let news = enter(&path, entry("me", 1), None).1.concat();
        assert!(news.contains(cause) && news.contains("samegame.unreadable-"), "{news}");
        assert_eq!(stored_scores(&path), [1]);
    }
    for (number, (text, _)) in (1..).zip(faulty) {
        let aside = path.with_extension(format!("unreadable-{number}.json"));
        assert_eq!(fs::read_to_string(aside).unwrap(), text);
    }
}

#[test]
fn any_name_is_stored_whole_and_shown_as_harmless_text() {
    let (data, path) = data_directory();
    let name = "\"a\"\n\x1b[2J";
    let mut hostile = entry(name, 5);
    hostile.record.as_mut().unwrap().level = "\x1b[31m".into();
    enter(&path, hostile, None);
    enter(&path, entry("名前", 1_000_000), None);
    assert_eq!(scores::read::<SameGame>(&path).unwrap().table(&table())[1].name, name);
    let text = printed(&data, &["--scores"]);
    let lines: Vec<_> = text.trim_end().lines().collect();
    assert!(lines.len() == 4 && !text.contains('\x1b'), "{text}");
    assert_eq!(lines[0], format!(r"\u{{1b}}[31m ({})", table()));
    assert_eq!(lines[2], "  1  1000000      0  0:00.0  名前");
    assert!(lines[3].starts_with("  2        5      0  0:00.0  \"a\""), "{text}");
}

#[test]
fn runs_with_moves_leave_the_scores_alone() {
    let (data, _) = data_directory();
    assert!(printed(&data, &["--id", "2x1c3s2:1,1", "--moves", "0,0"]).contains("status=won"));
    assert_eq!(printed(&data, &["--scores"]), "There are no high scores yet.\n");
    assert_eq!(fs::read_dir(&data).unwrap().count(), 0);
}

fn written_by_0_2(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("../../tests/play/release-0.2/terminal-{name}.json"))
}

#[test]
fn a_new_result_joins_the_table_that_release_0_2_kept_for_its_level() {
    let (_data, path) = data_directory();
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::copy(written_by_0_2("samegame"), &path).unwrap();
    assert!(fs::read_to_string(&path).unwrap().contains("7de13a746029a17f"));
    assert_eq!(enter(&path, entry("me", 0), None), (Some(0), vec![]));
    assert_eq!(scores::read::<SameGame>(&path).unwrap().levels().count(), 1);
    assert_eq!(stored_scores(&path).len(), 2);
}

#[test]
fn old_tables_of_one_level_become_one_and_other_rules_keep_their_own() {
    use tilefall::cascade::Level;
    use tilefall::collapse::Collapse;

    let read = scores::read::<Collapse>(&written_by_0_2("collapse")).unwrap();
    let names = |level: Level| {
        let table = read.table(&scores::table_name::<Collapse>(&level.into()).unwrap());
        BTreeSet::from_iter(table.iter().map(|entry| entry.name.as_str()))
    };
    let level = Level::random(4, 4, 3).title("Renamed").stars([1, 2]);
    assert_eq!(names(level.clone().moves(3)), ["one", "starred", "two"].into());
    assert_eq!(names(level.moves(4)), ["longer"].into());
}

#[test]
fn an_entry_that_no_longer_fits_its_levels_table_is_not_lost() {
    let (_data, path) = data_directory();
    let mut old = HighScores::with_places(2);
    for (table, score) in [("a", 1), ("a", 4), ("b", 2), ("b", 3)] {
        old.insert(table, entry("me", score));
    }
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, serde_json::to_vec(&old).unwrap()).unwrap();
    let read = scores::read::<SameGame>(&path).unwrap();
    assert_eq!(stored_scores(&path), [4, 3]);
    assert_eq!(read.levels().map(|level| read.table(level).len()).sum::<usize>(), 4);
}

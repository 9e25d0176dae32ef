//! Sokoban files that are easy to misread: whose a note is, and what is no square board.

use tilefall::sokoban::{Collection, Level, LevelError, parse_levels, read_levels, read_lurd};

const BOARD: &str = "######\n#@ $.#\n######";

/// Reads a file that is drawn with `/` between its lines.
fn read(drawing: &str) -> Vec<Result<Level, LevelError>> {
    parse_levels(&drawing.replace('/', "\n").replace("BOARD", BOARD)).unwrap()
}

fn only(drawing: &str) -> Level {
    let [level] = read(drawing).try_into().unwrap();
    level.unwrap()
}

fn titles(drawing: &str) -> Vec<String> {
    read(drawing).into_iter().map(|level| level.unwrap().title().unwrap_or("").into()).collect()
}

fn error(drawing: &str) -> String {
    read(drawing).remove(0).expect_err(drawing).to_string()
}

#[test]
fn numbered_rows_are_not_taken_for_counts() {
    let rows = ["#####", "#@  #", "#$  #", "#.  #", "#####"];
    for (numbers, separator) in [
        ([1, 2, 3, 4, 5], "|"),
        ([1, 2, 3, 4, 5], " "),
        ([1, 2, 3, 4, 5], ""),
        ([0, 1, 2, 3, 4], " | "),
        ([5, 4, 3, 2, 1], "\t"),
        ([8, 9, 10, 11, 12], "|"),
    ] {
        let lines =
            numbers.iter().zip(rows).map(|(number, row)| format!("{number}{separator}{row}"));
        let message = error(&lines.collect::<Vec<_>>().join("/"));
        assert!(message.starts_with("line 1: ") && message.contains("number"), "{message}");
    }
    assert_eq!(only("3#/4#/5#/#@$.#").setup().cells.width(), 5);
}

#[test]
fn a_game_in_reverse_mode_is_skipped_whole() {
    for moves in
        ["SaveGame/[]llrrllrr/lrlrlrlr", "[rr]llrrllrr/lrlrlrlr", "Solution/lrlrlrlr/[r]ll"]
    {
        let level = only(&format!("BOARD//{moves}"));
        assert_eq!((level.solutions().len(), level.comment()), (0, None), "{moves}");
    }
    assert_eq!(only("BOARD//SaveGame/[]ll//Solution/rR").solutions(), [read_lurd("rr").unwrap()]);
}

#[test]
fn a_numbered_title_is_no_board() {
    for title in ["#2 (3)", "#2 (b)", "#12 - 3", "# 2 (3.)", "#2(3)"] {
        assert_eq!(titles(&format!("BOARD//{title}//BOARD")), ["", title]);
        assert_eq!(titles(&format!("BOARD//{title}/BOARD")), ["", title]);
    }
}

#[test]
fn a_title_that_touches_the_board_above_is_still_the_next_one() {
    assert_eq!(titles("; 1//BOARD/; 2//BOARD//; 3//BOARD"), ["1", "2", "3"]);
    assert_eq!(titles("Maze 1//BOARD/Maze 2//BOARD/Maze 3//BOARD"), ["Maze 1", "Maze 2", "Maze 3"]);
}

#[test]
fn notes_under_moves_belong_to_the_moves() {
    for gap in ["/", "//"] {
        let level = only(&format!("Hall//BOARD//Solution/rR{gap}Title: My try/Author: Solver"));
        assert_eq!((level.title(), level.author()), (Some("Hall"), None));
    }
    let level = only("BOARD/Title: Hall/Author: Me//Solution/rR/Author: Solver/Date: today");
    assert_eq!((level.title(), level.author(), level.comment()), (Some("Hall"), Some("Me"), None));
}

#[test]
fn moves_may_be_spaced_and_have_any_title() {
    let moves = [read_lurd("rlrlrlrR").unwrap()];
    for game in ["/First try/r l r l r l r R", "First try/rlrlrlrR", "/Solution/rlrl rlrR"] {
        let level = only(&format!("BOARD/{game}"));
        assert_eq!((level.solutions(), level.title(), level.comment()), (&moves[..], None, None));
    }
    assert_eq!(only("BOARD//Dull Rudd").comment(), Some("Dull Rudd"));
}

#[test]
fn a_faulty_solution_spares_its_level() {
    for (moves, cause) in [("2(rl", "no partner"), ("0r", "zero"), ("99999999r", "10000000")] {
        let level = only(&format!("BOARD//Solution/{moves}//Solution/rR"));
        let [fault] = level.faults() else { panic!("{level:?}") };
        let message = fault.to_string();
        assert!(message.starts_with("line 6: ") && message.contains(cause), "{message}");
        assert_eq!(level.solutions(), [read_lurd("rr").unwrap()]);
    }
}

#[test]
fn another_variant_of_the_game_is_named() {
    let hexagons = " # # # #/# @ $ . #/ # # # #";
    for (file, variant) in [
        (format!("Game: Hexoban//{hexagons}"), "Hexoban"),
        (format!("These are some of the first hexoban levels that I made//{hexagons}"), "Hexoban"),
        (format!("{hexagons}/Comment: HEXOBAN"), "Hexoban"),
        ("Game=Trioban//BOARD".into(), "Trioban"),
    ] {
        assert!(error(&file).contains(variant), "{file}");
    }
    assert!(read("BOARD/Comment: made for Hexoban first, and then drawn again")[0].is_ok());
}

#[test]
fn titles_in_older_encodings_are_read_as_they_were_written() {
    for (saved, title) in [
        (&b"Ann\x92s"[..], "Ann’s"),
        (b"\x93Caf\xe9\x94 \x96 5 \x80", "“Café” – 5 €"),
        (b"\x91\x71\x8c\xc9\x94\xd4\x82\xcc\x96\xe2\x91\xe8", "倉庫番の問題"),
        (b"\xcf\xe5\xf0\xe2\xfb\xe9 \xf3\xf0\xee\xe2\xe5\xed\xfc", "Первый уровень"),
    ] {
        let levels = read_levels(&[b"; ", saved, b"\n", BOARD.as_bytes()].concat()).unwrap();
        assert_eq!(levels[0].as_ref().unwrap().title(), Some(title));
    }
}

#[test]
fn the_collection_key_names_the_file() {
    let set = Collection::parse(&format!(":: hidden\nCollection: Mine\n\nOne\n{BOARD}")).unwrap();
    assert_eq!((set.title(), set.description()), (Some("Mine"), None));
}

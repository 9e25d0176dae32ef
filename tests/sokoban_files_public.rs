//! Public sokoban collections and their published solutions.

mod common;

use std::collections::BTreeMap;

use tilefall::sokoban::{
    Cell, Collection, Deadlocks, Level, Sokoban, read_lurd, write_lurd, write_lurd_run_length,
};
use tilefall::{Direction, Game, Neighbourhood, Status, region};

fn bytes(file: &str) -> Vec<u8> {
    common::data(&format!("sokoban/{file}"))
}

fn table(name: &str) -> Vec<Vec<String>> {
    let mut rows = common::table(&format!("sokoban/{name}"));
    rows.retain(|row| cfg!(feature = "slc") || !row[0].ends_with(".slc"));
    rows
}

fn collections() -> BTreeMap<String, Collection> {
    let read = |row: Vec<String>| (row[0].clone(), Collection::read(&bytes(&row[0])).unwrap());
    table("expected.tsv").into_iter().map(read).collect()
}

fn number(text: &str) -> usize {
    text.parse().unwrap()
}

#[test]
#[ignore = "needs TILEFALL_DATA"]
fn every_file_gives_its_levels_and_only_the_known_fault() {
    let (collections, mut faults) = (collections(), Vec::new());
    for row in table("expected.tsv") {
        let levels = collections[&row[0]].levels();
        assert_eq!(levels.len(), number(&row[1]), "{}", row[0]);
        let errors = levels.iter().filter_map(|level| level.as_ref().err());
        faults.extend(errors.map(|error| format!("{}: {error}", row[0])));
    }
    let known = "unclear-terms/Patera.slc: line 130: unexpected '|' at column 1 of the row";
    assert_eq!(faults, Vec::from_iter(cfg!(feature = "slc").then_some(known)));
}

#[test]
#[ignore = "needs TILEFALL_DATA"]
fn every_solution_wins_and_passes_no_dead_position() {
    let collections = collections();
    assert_eq!(common::table("sokoban/solutions.tsv").len(), 1849);
    for row in table("solutions.tsv").into_iter().chain(table("solutions_rle.tsv")) {
        let name = &row[..2];
        let level = collections[&row[0]].levels()[number(&row[1]) - 1].as_ref().unwrap();
        let start = Sokoban::new(level.setup().clone()).unwrap();
        let (mut game, deadlocks) = (start.clone(), Deadlocks::new(&start));
        let moves = read_lurd(&row[4]).unwrap();
        assert_eq!(deadlocks.find(&game), None, "{name:?}");
        for &direction in &moves {
            if game.step(direction, &mut ()).unwrap().is_push() {
                assert_eq!(deadlocks.find(&game), None, "{name:?} after {}", game.steps());
            }
        }
        let counts = (game.steps() as usize, game.pushes() as usize);
        assert_eq!((game.status(), counts), (Status::Won, (number(&row[2]), number(&row[3]))));
        let written = write_lurd(&start, &moves).unwrap();
        assert_eq!(written.matches(char::is_uppercase).count(), counts.1, "{name:?}");
        assert_eq!(read_lurd(&write_lurd_run_length(&start, &moves).unwrap()).unwrap(), moves);
    }
}

#[test]
#[ignore = "needs TILEFALL_DATA"]
fn every_level_and_collection_reads_back_as_written() {
    for (file, collection) in collections() {
        let again = Collection::read(collection.to_xsb().as_bytes()).unwrap();
        assert_eq!(again.title(), collection.title(), "{file}");
        assert_eq!(again.description(), collection.description(), "{file}");
        let [written, read] =
            [&again, &collection].map(|it| it.levels().iter().map(|level| level.as_ref().ok()));
        assert!(written.eq(read), "{file}");
        for level in collection.levels().iter().flatten() {
            let alone = Collection::read(level.to_xsb().as_bytes()).unwrap();
            assert_eq!(alone.levels(), [Ok(level.clone())], "{file}");
        }
    }
}

fn shows(level: &Level, oddity: &str) -> bool {
    let cells = &level.setup().cells;
    let game = Sokoban::new(level.setup().clone()).unwrap();
    let mut marks = cells.map(|&cell| u8::from(cell == Cell::Wall));
    region::flood_fill(&mut marks, game.player(), Neighbourhood::Four, 2);
    let is_at_edge = |at| Direction::ALL.into_iter().any(|way| !cells.contains(at + way));
    match oddity {
        "outside-box-on-goal" => {
            cells.enumerate().any(|(at, &cell)| cell == Cell::BoxOnGoal && marks[at] == 0)
        }
        "over-255-boxes" => cells.iter().filter(|cell| cell.has_box()).count() > 255,
        "starts-solved" => game.boxes_off_goal() == 0 && game.status() == Status::Playing,
        "empty-interior-row" => cells.rows().any(|row| row.iter().all(|&cell| cell == Cell::Floor)),
        "row-without-wall" => cells.rows().any(|row| !row.contains(&Cell::Wall)),
        "open" => marks.enumerate().any(|(at, &mark)| mark == 2 && is_at_edge(at)),
        _ => panic!("unknown oddity {oddity}"),
    }
}

#[test]
#[ignore = "needs TILEFALL_DATA"]
fn odd_levels_keep_their_oddities() {
    let collections = collections();
    for row in table("oddities.tsv") {
        match &collections[&row[0]].levels()[number(&row[1]) - 1] {
            Ok(level) => assert!(shows(level, &row[2]), "{row:?}"),
            Err(_) => assert!(["foreign-char", "row-edge-not-wall"].contains(&&*row[2]), "{row:?}"),
        }
    }
}

#[test]
#[ignore = "needs TILEFALL_DATA"]
fn titles_go_to_the_right_boards() {
    let collections = collections();
    for (file, number, title) in [
        ("free/Microban.txt", 1, "1"),
        ("free/Microban.txt", 155, "155 'The Dungeon'"),
        ("free/sasquatch.xsb", 1, "1"),
        ("free/sasquatch.xsb", 50, "50"),
        ("free/boxoban_hard_003.txt", 1, "0"),
        ("free/david_hollands_dh1.txt", 1, "Spade"),
        ("free/david_hollands_dh1.txt", 10, "Storm (in a teacup) v6"),
        ("free/GrigrSpecial_40.xsb", 2, "Jump in Depth"),
        ("free/YASGen.sok", 28, "Hera"),
        ("unclear-terms/nabokosmos.txt", 1, "NABOKOSMOS 01"),
    ] {
        assert_eq!(collections[file].levels()[number - 1].as_ref().unwrap().title(), Some(title));
    }
}

#[test]
#[ignore = "needs TILEFALL_DATA"]
fn every_text_file_survives_an_editor_that_makes_tabs() {
    for (file, clean) in collections().into_iter().filter(|(file, _)| !file.ends_with(".slc")) {
        for tab_stop in [8, 4] {
            let text = common::with_tabs(&tilefall::text::decode(&bytes(&file)), tab_stop);
            let tabbed = Collection::read(text.as_bytes()).unwrap();
            let setups = |from: &Collection| -> Vec<_> {
                from.levels().iter().flatten().map(|level| level.setup().clone()).collect()
            };
            assert!(setups(&tabbed) == setups(&clean), "{file} with stops of {tab_stop}");
        }
    }
}

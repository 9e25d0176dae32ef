//! Files that format 1 wrote. They are never rewritten: every later release must open them.

use tilefall::Grid;
use tilefall::bot::Difficulty;
use tilefall::bubble::Bubble;
use tilefall::cascade::Puzzle;
use tilefall::diamond_dash::DiamondDash;
use tilefall::match3::{Match3, SwapInput};
use tilefall::play::{HighScores, Record};
use tilefall::samegame::SameGame;
use tilefall::sokoban::Sokoban;

use crate::Stored;

fn read(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/play/format-1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn open<G: Stored>() -> String {
    let record: Record<G> = serde_json::from_slice(&read(&format!("{}.json", G::NAME))).unwrap();
    assert_eq!(postcard::from_bytes(&read(&format!("{}.postcard", G::NAME))).as_ref(), Ok(&record));
    scores_and_status(&record)
}

/// The score where the game was saved, and the score and status once all is redone.
pub fn scores_and_status<G: Stored>(record: &Record<G>) -> String {
    let mut session = record.replay().unwrap();
    let saved = session.game().score();
    session.seek(usize::MAX);
    format!("{saved} then {} {}", session.game().score(), session.game().status())
}

#[test]
fn each_games_record_opens_and_replays() {
    let ends = [
        open::<SameGame>(),
        open::<DiamondDash>(),
        open::<Match3>(),
        open::<Bubble>(),
        open::<Sokoban>(),
    ];
    assert_eq!(
        ends,
        [
            "404 then 422 lost",
            "89 then 91 won",
            "4852 then 4950 lost",
            "41 then 173 won",
            "-3 then -5 won"
        ]
    );
}

#[test]
fn a_match3_record_also_opens_as_a_puzzle() {
    assert_eq!(open::<Puzzle<SwapInput>>(), open::<Match3>());
}

#[test]
fn the_high_scores_open_and_verify() {
    let scores: HighScores<Sokoban> = serde_json::from_slice(&read("high-scores.json")).unwrap();
    assert_eq!(postcard::from_bytes(&read("high-scores.postcard")).as_ref(), Ok(&scores));
    let table = scores.table("corridor");
    let allowed = table[0].record.clone().unwrap().setup;
    let lines: Vec<_> = table
        .iter()
        .map(|entry| (entry.name.as_str(), entry.score, entry.moves, entry.time_ms))
        .collect();
    assert_eq!(lines, [("\"quick\"\n", -2, 2, 900), ("é", -2, 2, 4200), ("unproven", -4, 4, 1)]);
    assert_eq!(
        table.iter().map(|entry| entry.verify(&allowed).is_ok()).collect::<Vec<_>>(),
        [true, true, false]
    );
}

#[test]
fn a_grid_and_a_difficulty_open() {
    let grid: Grid<u8> = serde_json::from_str(r#"{"width":1,"height":2,"cells":[7,8]}"#).unwrap();
    assert_eq!(Ok(grid), Grid::try_from([[7], [8]]));

    let text = r#"{"wins":2,"unfinished":1,"scores":[[-5,1],[9,3]],"moves":[[4,4]]}"#;
    let rated: Difficulty = serde_json::from_str(text).unwrap();
    assert_eq!((rated.games(), rated.wins(), rated.unfinished()), (4, 2, 1));
    assert_eq!((rated.scores().mean(), rated.moves().mean()), (Some(5.5), Some(4.0)));
}

//! Whole frames of levels with invented elements, boosters, screens and a clock.

use std::time::Duration;

use tilefall::{Direction, Pos};

use super::screens::{frame, text, wait};
use crate::games::app::{NoDeal, NoRules, Setups};
use crate::games::cascade::app::LevelApp;
use crate::games::collapse::Tapping;
use crate::levels::{Levels, level_files};
use crate::round::Round;
use crate::storage::inputs::Inputs;
use crate::tui::{Input, Stage};

type Collapse = Stage<LevelApp<Tapping>>;

/// No test finishes a game, so none writes a high score.
fn stage(fields: &str) -> Collapse {
    let file = format!("refill = false\nslides = false\n{fields}");
    let levels = Levels::read(&Inputs::default(), Some(file.as_bytes()), level_files).unwrap();
    let app = LevelApp::new(NoRules {}, NoDeal {});
    let round = Round::start(&app, &levels, 1, 0).unwrap();
    Stage { has_colour: false, notice: None, ..Stage::new(app, levels, round) }
}

#[track_caller]
fn assert_shows(stage: &mut Collapse, parts: &[&str]) {
    let shown = text(&frame(stage, 120, 24));
    assert!(!shown.contains(char::is_control), "{shown:?}");
    parts.iter().for_each(|part| assert!(shown.contains(part), "{part} is not in {shown}"));
}

fn played(stage: &Collapse) -> Vec<String> {
    stage.round.session.played().iter().map(ToString::to_string).collect()
}

#[test]
fn an_invented_element_is_outlined_named_and_explained_harmlessly() {
    let mut stage = stage(
        r#"board = ["%11", "%%%"]
        blockers = [{ name = "hi\u001bve", symbol = "%", joined = true, hit_points = 4 }]"#,
    );
    stage.cursor = Pos::new(0, 0);
    let words = [r"hi\u{1b}ve 4", r"hi\u{1b}ve: Takes 4 hits"];
    assert_shows(&mut stage, &[&words[..], &["║ ╚═══════╗", "╚═════════╝"]].concat());
}

#[test]
fn a_hidden_tile_is_neither_drawn_nor_named() {
    let level = |board: &str| {
        let fog = "blockers = [{ name = 'fog', layer = 'over', hides = true, at = ['0,0'] }]";
        let shown = text(&frame(&mut stage(&format!("{fog}\n{board}")), 80, 24));
        // The clock may have moved.
        shown.replace(|symbol: char| symbol.is_ascii_digit(), "")
    };
    let special = "board = '211'\njelly = '1..'\nplaced = [{ at = '0,0', special = 'bomb' }]";
    assert_eq!(level("board = '011'"), level(special));
}

#[test]
fn any_booster_has_a_key_and_one_that_swaps_takes_two_cells() {
    let mut stage = stage("board = ['0123', '4455']\nboosters = { row = 1, free_swap = 2 }");
    assert_shows(&mut stage, &["1 free_swap ×2 · 2 row ×1"]);
    let select = |x| Input::Select(Pos::new(x, 0));
    let swaps = [select(0), Input::Arrow(Direction::Right), Input::Key('1'), select(3), select(2)];
    for input in [Input::Key('1')].into_iter().chain(swaps).chain([Input::Key('2')]) {
        stage.take(input);
        wait(&mut stage, 5_000);
    }
    assert_shows(&mut stage, &["2 puts the row back · 4 cells", "row: Blasts its row."]);
    stage.take(select(0));
    assert_eq!(played(&stage), ["free_swap:0,0-1,0", "free_swap:3,0-2,0", "row:0,0"]);
}

#[test]
fn a_screen_keeps_its_shapes_until_the_next_comes_and_the_cursor_stays_on_the_board() {
    let mut stage = stage(
        r#"board = ["%%%11="]
        goals = ["crates"]
        blockers = [{ name = "log", symbol = "%", joined = true, hit_points = 0 }]
        screens = [{ board = ["%22", "%3="] }]"#,
    );
    stage.cursor = Pos::new(4, 0);
    stage.select();
    assert_shows(&mut stage, &["╚═════════╝"]);
    wait(&mut stage, 5_000);
    assert_shows(&mut stage, &["screen 2/2", "On to screen 2", "╚═╝"]);
    assert_eq!(stage.cursor, Pos::new(0, 1));
}

#[test]
fn a_move_of_a_timed_level_carries_its_time() {
    let mut stage = stage("board = '1122'\ntime_limit_ms = 3600000");
    stage.select();
    let time = stage.round.session.played()[0].ms().unwrap();
    assert!(stage.is_timed() && Duration::from_millis(time.into()) <= stage.round.elapsed());
    assert!((1..=3600).contains(&stage.round.clock()));
}

//! One level, typed in the ways that people type it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tilefall::cascade::{Axis, Blast, Blocker, Goal, Level, SetupError, Shape};
use tilefall::collapse::Collapse;
use tilefall::{Direction, Pos, samegame};

const BRITISH: &str = r#"
    board = "???\n???\n"
    colours = 4
    max_items = 1
    gravity = "left"
    starters = ["colour"]
    placed = [{ at = "0,0", special = "bomb" }]
    goals = ["jelly", { collect = { colour = "r", count = 1 } }, { blocker = { name = "stone" } }]
    spawners = [{ weights = { r = 1, item = 1 }, keep = { stone = 1 } }]
    [[blockers]]
    like = "stone"
    coloured = true
    layer = "over"
    hit_by = [{ colour = "r" }, "blast"]
    releases = ["row"]
    [rules]
    finale = ["column"]
    specials = [{ name = "star", blasts = ["colour", { rows = 1 }], colourless = true }]
    recipes = [{ shape = "l", axis = "vertical", special = "star" }]
    sizes = [{ tiles = 5, special = "colour" }]
    combos = [{ pair = ["star", "homing"], blasts = ["board"] }]
"#;

const AMERICAN: &str = r#"
    Board = ["???", "???"]
    COLORS = 4
    maxItems = 1
    Gravity = "Left"
    starters = ["color"]
    placed = [{ At = "0,0", special = "Bomb" }]
    goals = ["JELLY", { Collect = { Color = "R", Count = 1 } }, { blocker = { name = "Stone" } }]
    spawners = [{ weights = { r = 1, Item = 1 }, keep = { STONE = 1 } }]
    [[Blockers]]
    Like = "Stone"
    colored = true
    layer = "Over"
    hit-by = [{ color = "r" }, "Blast"]
    releases = ["Row"]
    [RULES]
    finale = ["Column"]
    specials = [{ name = "star", blasts = ["Color", { Rows = 1 }], colorless = true }]
    recipes = [{ shape = "L", axis = "Vertical", special = "Star" }]
    sizes = [{ tiles = 5, special = "Color" }]
    combos = [{ pair = ["STAR", "Homing"], blasts = ["Board"] }]
"#;

#[test]
fn spelling_and_letter_case_do_not_change_a_level_in_any_format() {
    let level: Level = toml::from_str(BRITISH).unwrap();
    assert_eq!(level, toml::from_str(AMERICAN).unwrap());
    let mut typed: toml::Table = toml::from_str(AMERICAN).unwrap();
    assert_eq!(level, serde_json::from_str(&serde_json::to_string(&typed).unwrap()).unwrap());
    typed["Board"] = level.board.as_str().into();
    assert_eq!(level, rmp_serde::from_slice(&rmp_serde::to_vec(&typed).unwrap()).unwrap());
}

#[test]
fn the_setups_of_other_games_take_the_same_spellings() {
    let read = |text| serde_json::from_str::<samegame::Setup>(text).unwrap();
    assert_eq!(
        read(r#"{"Board": {"Random": {"Width": 3, "height": 4, "colors": 2}}}"#),
        read(r#"{"board": {"random": {"width": 3, "height": 4, "colours": 2}}}"#),
    );
}

#[test]
fn two_spellings_of_one_field_are_an_error() {
    for (fields, message) in [
        ("colours = 4\ncolors = 4", "duplicate field `colours`"),
        ("moves = 4\nMoves = 5", "duplicate field `moves`"),
        (
            "goals = [{ collect = { color = 1, colour = 2, count = 1 } }]",
            "duplicate field `colour`",
        ),
        ("spawners = [{ weights = { item = 1, Item = 2 } }]", "duplicate name \"item\""),
    ] {
        let error = toml::from_str::<Level>(&format!("board = '?'\n{fields}")).unwrap_err();
        assert_eq!(error.message(), message);
    }
}

#[test]
fn names_that_a_level_defines_in_two_cases_stay_apart() {
    let text = r#"
        board = "?"
        starters = ["Bomb", "bomb", "BOMB"]
        rules.specials = [{ name = "Bomb", blasts = [] }]
    "#;
    assert_eq!(toml::from_str::<Level>(text).unwrap().starters, ["Bomb", "bomb", "BOMB"]);
}

fn assert_survives<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(all: &[T]) {
    let bytes = postcard::to_allocvec(all).unwrap();
    assert_eq!(postcard::from_bytes::<Vec<T>>(&bytes).unwrap(), all);
    for bytes in [rmp_serde::to_vec(all).unwrap(), rmp_serde::to_vec_named(all).unwrap()] {
        assert_eq!(rmp_serde::from_slice::<Vec<T>>(&bytes).unwrap(), all);
    }
    assert_eq!(ron::from_str::<Vec<T>>(&ron::to_string(all).unwrap()).unwrap(), all);
    assert_eq!(serde_json::from_value::<Vec<T>>(serde_json::to_value(all).unwrap()).unwrap(), all);
}

#[test]
fn every_variant_is_read_as_it_is_written() {
    use Blast::*;
    let (name, colour) = (String::from("name"), tilefall::Colour::new(1).unwrap());
    assert_survives(&[
        Goal::Score(i64::MAX),
        Goal::Collect { colour, count: 2 },
        Goal::Jelly,
        Goal::Covers,
        Goal::Crates,
        Goal::Items(3),
        Goal::Own { name: name.clone(), count: 4 },
        Goal::Blocker { name: name.clone(), count: None },
        Goal::Blocker { name: name.clone(), count: Some(5) },
        Goal::Special { name, count: 6 },
    ]);
    assert_survives(&[Row, Column, Rows(1), Columns(2), Square(3), Diamond(4), Diagonals]);
    assert_survives(&[Cells(vec![Pos::new(1, 2)]), Colour, Spread, Board, Homing]);
    assert_survives(&[Shape::Three, Shape::Four, Shape::Five, Shape::L, Shape::T]);
    assert_survives(&[Shape::Cross, Shape::Square]);
    assert_survives(&[Axis::Horizontal, Axis::Vertical]);
    assert_survives(&Direction::ALL);
}

#[test]
fn even_gaps_between_cells_do_not_change_a_drawing() {
    let start = |board: &str, jelly: &str| {
        let game = Collapse::new(Level::new(board).jelly(jelly).into()).unwrap();
        game.board().clone()
    };
    for gap in [" ", "  ", "\t", ",", "; ", "\u{a0}"] {
        let spaced = |drawing: &str| drawing.replace('|', gap);
        assert!(
            start(&spaced("  ?|?|?\n  r|r|_"), &spaced("1|.|2\n.|.|."))
                == start("???\nrr_", "1.2\n..."),
            "{gap:?}"
        );
    }
}

#[test]
fn gaps_that_could_be_holes_are_an_error_on_their_line() {
    for (board, expected) in
        [("?? ??\n?????", 1), ("? ? ?\n???", 2), ("? ? ?\n?   ? ?", 2), ("?,?\n,?", 2)]
    {
        let error = tilefall::match3::Match3::check(&Level::new(board).into()).unwrap_err();
        assert!(
            matches!(error, SetupError::UnevenGaps { line, .. } if line == expected),
            "{error}"
        );
    }
}

#[test]
fn a_comma_that_draws_a_blocker_is_a_cell() {
    let level = Level::new("r,r\nr,r").blockers([Blocker::stone().symbol(',')]);
    assert_eq!(Collapse::new(level.into()).unwrap().board().cells().width(), 3);
}

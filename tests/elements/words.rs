//! Each word of the manual's tables, on a drawn board.

use tilefall::cascade::{Level, Loss, Note, Phase, Puzzle};
use tilefall::collapse::TapInput;
use tilefall::event::Layer;
use tilefall::match3::SwapInput;
use tilefall::{Game, Status};

use crate::drawn::*;
use crate::written::*;

/// The last column is a pair to tap, which touches nothing of the rest.
const ROOM: &str = "12345#0 6789a#0 bc%de#z fghij#z";

fn with_reactions(reactions: &str, drawing: &str) -> Level {
    let blocker = r#"name = "imp", symbol = "%", hit_points = 3"#;
    written(&format!("moves = 9\nblockers = [{{ {blocker}, on = [{reactions}] }}]"), drawing)
}

fn after_a_move(actions: &str) -> Puzzle<TapInput> {
    let reaction = format!(r#"{{ when = "move", do = [{actions}] }}"#);
    let mut game = start(with_reactions(&reaction, ROOM));
    play(&mut game, "6,0");
    game
}

/// The cells left of the wall in which `put` leaves jelly.
fn chosen(cells: &str) -> String {
    let game = after_a_move(&format!(r#"{{ put = "jelly", {cells} }}"#));
    Vec::from_iter(layer(game.board(), Layer::UNDER).split(' ').map(|row| &row[..5])).join(" ")
}

#[test]
fn each_area_has_the_cells_that_the_manual_says() {
    for (cells, expected) in [
        (r#"at = "here""#, "..... ..... ..J.. ....."),
        (r#"at = "beside""#, "..... ..J.. .J.J. ..J.."),
        (r#"at = { beside = ["1", "j"] }"#, ".J... J.... ....J ...J."),
        ("at = { square = 1 }", "..... .JJJ. .JJJ. .JJJ."),
        ("at = { diamond = 2 }", "..J.. .JJJ. JJJJJ .JJJ."),
        (r#"at = "row""#, "..... ..... JJJJJ ....."),
        (r#"at = "column""#, "..J.. ..J.. ..J.. ..J.."),
        (r#"at = "diagonals""#, "J...J .J.J. ..J.. .J.J."),
        (r#"at = { offsets = ["0,1", "-2,-2", "9,9"] }"#, "J.... ..... ..... ..J.."),
        (r#"at = ["0,0", "4,3"]"#, "J.... ..... ..... ....J"),
        (r#"at = "upstream""#, "..... ..J.. ..... ....."),
        (r#"at = "ahead""#, "..... ..... ..... ..J.."),
        (r#"at = "board", on = [7, "self"]"#, "..... .J... ..J.. ....."),
        (r#"at = "column", except = "blocker""#, "..J.. ..J.. ..... ..J.."),
        (r#"at = "diagonals", pick = "lowest""#, "..... ..... ..... .J.J."),
        (r#"at = "diagonals", pick = "highest""#, "J...J ..... ..... ....."),
        (r#"at = "board", on = "plain", pick = { nearest = 2 }"#, "..... ..J.. .J... ....."),
    ] {
        assert_eq!(chosen(cells), expected, "{cells}");
    }
}

#[test]
fn a_random_pick_takes_different_cells_that_have_room() {
    let count = |cells| chosen(cells).matches('J').count();
    assert_eq!(count("at = { square = 1 }, pick = 4"), 4);
    assert_eq!(count("at = { square = 1 }, pick = 4, times = 2"), 8);
    assert_eq!(count(r#"at = { beside = [7, 9] }, pick = 99"#), 7);
}

#[test]
fn each_verb_changes_the_board_as_the_manual_says() {
    for (actions, expected) in [
        (r#"{ put = "crate", at = "row" }"#, "12345 6789a CC%CC fghij"),
        (r#"{ put = "x", at = "row", on = "self" }"#, "12345 6789a bcxde fghij"),
        (r#"{ become = "bomb" }"#, "12345 6789a bc+de fghij"),
        (r#"{ become = "crate", at = "board", on = 7 }"#, "12345 6C89a bc%de fghij"),
        (r#"{ release = ["x", "y"] }"#, "12345 67x9a by%de fghij"),
        (r#""remove""#, "12.45 6739a bc8de fghij"),
        (r#"{ remove = "beside" }"#, "1...5 6234a b7%9e fg.ij"),
        (r#"{ hit = "row" }"#, "..3.. 12845 67%9a fghij"),
        (r#"{ blast = "column" }"#, "12.45 67.9a bc%de fg.ij"),
        (r#"{ step = "upstream" }"#, "12345 67%9a bc8de fghij"),
        (r#"{ step = "upstream" }, { put = "x", at = "same" }"#, "12345 67%9a bcxde fghij"),
        (r#"{ paint = "x", at = "beside" }"#, "12345 67x9a bx%xe fgxij"),
        (r#"{ paint = "next", at = "upstream" }"#, "12345 6799a bc%de fghij"),
        (r#"{ paint = "own", at = "upstream" }"#, "12345 6709a bc%de fghij"),
    ] {
        let board = tiles(after_a_move(actions).board());
        let left = Vec::from_iter(board.split(' ').map(|row| &row[..5])).join(" ");
        assert_eq!(left, expected, "{actions}");
    }
}

#[test]
fn actions_change_the_counters() {
    assert_eq!(after_a_move("{ moves = 3 }, { moves = -1 }").moves_left(), Some(10));
    assert_eq!(after_a_move("{ points = -5 }").score(), 15);
    assert_eq!(after_a_move(r#"{ points = 100, at = "beside" }"#).score(), 420);
    assert_eq!(
        points(after_a_move(r#""hit", "hit""#).board(), Layer::TILE).matches('1').count(),
        1
    );
}

#[test]
fn a_win_comes_before_a_loss() {
    assert_eq!(after_a_move(r#""lose""#).phase(), Phase::Lost(Loss::Reaction));
    assert_eq!(after_a_move(r#""lose", "win""#).phase(), Phase::Won);
    assert_eq!(after_a_move(r#""win", "lose""#).phase(), Phase::Won);
}

#[test]
fn a_level_that_a_reaction_wins_is_lost_when_the_moves_run_out() {
    let level = with_reactions(r#"{ when = "broken", do = "win" }"#, ROOM).goals([]).moves(1);
    let mut game = start::<TapInput>(level);
    play(&mut game, "6,0");
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn a_cue_comes_after_the_note_of_its_reaction() {
    let mut game =
        start::<TapInput>(with_reactions(r#"{ when = "move", do = { note = "roar" } }"#, ROOM));
    let told = Vec::from_iter(notes(&play(&mut game, "6,0")));
    let cue = told.iter().position(|it| matches!(it, Note::Cue { index: 0, .. })).unwrap();
    let imp = game.board().tile(at("2,2"));
    assert!(matches!(told[cue - 1], Note::Reacted { owner, .. } if owner == imp));
    assert_eq!(game.board().cues(), ["roar"]);
}

#[test]
fn each_trigger_runs_as_often_as_the_manual_says() {
    // The swap makes four of colour 0, which hit the imp. The hammer fires the special that they make.
    for (when, by_swap, by_hammer) in [
        (r#""move""#, 1, 0),
        (r#""spared""#, 0, 0),
        (r#"{ spared = "crate" }"#, 1, 0),
        (r#""hit""#, 1, 0),
        (r#""broken""#, 0, 0),
        ("{ broken = 0 }", 4, 1),
        (r#"{ hit = "plain" }"#, 4, 1),
        (r#""clear""#, 1, 0),
        ("{ clear = 1 }", 0, 0),
        ("{ swapped = 1 }", 1, 0),
        (r#"{ made = "special" }"#, 1, 0),
        (r#"{ fired = "column" }"#, 0, 1),
        (r#""settled""#, 1, 1),
    ] {
        let reaction = format!(r#"{{ when = {when}, do = {{ note = "run" }} }}"#);
        let mut game = start::<SwapInput>(with_reactions(&reaction, "0010%7 230456"));
        let mut runs =
            |mv| notes(&play(&mut game, mv)).filter(|it| matches!(it, Note::Cue { .. })).count();
        assert_eq!([runs("2,1-2,0"), runs("hammer:2,0")], [by_swap, by_hammer], "{when}");
    }
}

#[test]
fn conditions_hold_a_reaction_back() {
    for (condition, score) in [
        (r#"if = { at = "beside", on = 8 }"#, 21),
        (r#"if = { at = "beside", on = 1 }"#, 20),
        (r#"unless = { at = "board", on = "crate" }"#, 21),
        (r#"unless = { at = "board", on = "empty" }"#, 20),
    ] {
        let reaction = format!(r#"{{ when = "move", {condition}, do = {{ points = 1 }} }}"#);
        let mut game = start::<TapInput>(with_reactions(&reaction, ROOM));
        play(&mut game, "6,0");
        assert_eq!(game.score(), score, "{condition}");
    }
}

#[test]
fn the_level_stands_in_for_the_tile_that_it_reacts_to() {
    let fields = r#"on = [{ when = { broken = "crate" }, every = 2, do = { become = "bomb" } }]"#;
    let mut game = start::<TapInput>(written(fields, "=00=11=22=33"));
    play(&mut game, "1,0");
    assert_eq!(tiles(game.board()), "...+11C22C33");
    play(&mut game, "7,0");
    assert_eq!(tiles(game.board()), "...+11...+33");
}

#[test]
fn each_shorthand_plays_as_the_reaction_that_it_stands_for() {
    let level = |fields: &str| {
        written(
            &format!("refill = true\nslides = true\n{fields}"),
            "?????? ??!??? ?????? ?????? %???&?",
        )
    };
    let short = level(
        r#"blockers = [
            { name = "mould", symbol = "%", hit_points = 3, spreads = true },
            { like = "countdown", symbol = "!", count = 14 },
            { name = "pod", symbol = "&", hit_points = 5, releases = ["row", "1"] },
        ]"#,
    );
    let long = level(
        r#"on = { when = { spared = "mould" }, do = { put = "mould", at = { beside = "mould" }, except = "empty", pick = 1 } }
        blockers = [
            { name = "mould", symbol = "%", hit_points = 3 },
            { like = "key", symbol = "!", on = { when = "move", every = 14, do = "lose" } },
            { name = "pod", symbol = "&", hit_points = 5, on = { when = "hit", do = { release = ["row", "1"] } } },
        ]"#,
    );
    for seed in 0..10 {
        let begin = |level: &Level| {
            Puzzle::<TapInput>::new(tilefall::cascade::Setup::from(level.clone()).seed(seed))
        };
        let (mut one, mut other) = (begin(&short).unwrap(), begin(&long).unwrap());
        for _ in 0..30 {
            let Some(mv) = listed(&one).pop() else { break };
            assert_eq!(play(&mut one, &mv), play(&mut other, &mv));
            assert_eq!(one.phase(), other.phase());
        }
    }
}

#[test]
fn the_level_stands_in_for_a_whole_clear_wherever_it_was_tapped() {
    let fields =
        r#"on = { when = "clear", do = [{ put = "jelly" }, { put = "x", at = "beside" }] }"#;
    for tap in ["1,0", "3,0"] {
        let mut game = start::<TapInput>(written(fields, "1000233"));
        play(&mut game, tap);
        assert_eq!(
            [tiles(game.board()), layer(game.board(), Layer::UNDER)],
            ["x...x33", ".JJJ..."]
        );
    }
}

#[test]
fn the_cells_of_a_clear_tell_which_colour_hit_the_owner() {
    let reaction = r#"{ when = "hit", if = { at = "swept", on = 1 }, do = { points = 1000 } }"#;
    let mut game = start::<TapInput>(with_reactions(reaction, "00%1122"));
    play(&mut game, "0,0");
    assert_eq!(game.score(), 70);
    play(&mut game, "3,0");
    assert_eq!(game.score(), 1140);
}

//! A report points to a flaw that is planted in a sound level, and to nothing in that level itself.

use tilefall::bot::{Advice, Panel, Report};
use tilefall::collapse::Collapse;
use tilefall::match3::Match3;

use crate::{FAIR, OPEN, level};

fn advice(fields: &str, board: &str) -> Vec<Advice> {
    let advice =
        Report::measure::<Match3>(&level(fields, board), Panel::default().ladder(0), 0..120)
            .unwrap()
            .advice();
    advice.iter().for_each(|it| println!("{it}"));
    advice
}

fn named(advice: &Advice) -> Vec<String> {
    advice.cells().1.iter().map(ToString::to_string).collect()
}

const JELLY: &str = "moves = 12
goals = ['jelly']
jelly = ['.......', '.......', '.22222.', '.22222.', '.22222.', '.......', '.......']";

#[test]
fn sound_levels_get_no_advice() {
    assert_eq!([advice(FAIR, OPEN), advice(JELLY, OPEN)], [[], []]);
}

#[test]
fn a_corner_that_is_hard_to_reach() {
    let in_corner = JELLY.replace(".......']", "......2']").replace("moves = 12", "moves = 18");
    let found = advice(&in_corner, "??????? ??????? ??????? ??????? ??????? ??????? ?????_?");
    assert!(
        matches!(found[0], Advice::HardCells { .. }) && named(&found[0]) == ["6,6"],
        "{found:?}"
    );
}

#[test]
fn a_pocket_that_play_never_reaches() {
    let board = "???????__ ???????__ ???????__ ???????__ ???????__ ???????__ ???????__ ________?";
    let found = advice(FAIR, board);
    assert!(
        matches!(found[..], [Advice::DeadCells { .. }]) && named(&found[0]) == ["8,7"],
        "{found:?}"
    );
}

#[test]
fn one_goal_that_is_far_harder_than_the_other() {
    let found = advice(&FAIR.replacen("28", "12", 1).replace("28", "38"), OPEN);
    assert!(
        matches!(found[..], [Advice::Bottleneck { goal: 1, shortfall: 10..20, .. }]),
        "{found:?}"
    );
    assert!(found[0].to_string().starts_with("\"collect 38 of colour 1\" holds back"));
}

#[test]
fn a_fuse_that_is_too_short() {
    let fields = format!("{FAIR}\nblockers = [{{ like = 'countdown', symbol = '!', count = 3 }}]");
    let found = advice(&fields, "??????? ??????? ??????? ??????? ??????? ??????? ?!???!?");
    let is_it =
        |it: &_| matches!(it, Advice::SuddenLosses { cause, .. } if cause.contains("countdown"));
    assert!(found.iter().any(is_it), "{found:?}");
}

#[test]
fn a_board_that_keeps_running_out_of_moves() {
    let found =
        advice("moves = 20\ncolours = 7\ngoals = [{ score = 900 }]", "????? ????? ????? ?????");
    assert!(found.iter().any(|it| matches!(it, Advice::Reshuffles { .. })), "{found:?}");
}

#[test]
fn games_that_were_stopped_give_no_advice_on_the_limit() {
    for max_moves in [5, 12] {
        let panel = Panel::default().ladder(0).max_moves(max_moves);
        assert_eq!(
            Report::measure::<Match3>(&level(FAIR, OPEN), panel, 0..60).unwrap().advice(),
            []
        );
    }
}

#[test]
fn stars_that_are_out_of_reach_too_close_or_free() {
    let with = |stars| {
        advice(&format!("{}\nstars = {stars}", FAIR.replace("moves = 12", "moves = 21")), OPEN)
    };
    assert!(matches!(with("[500, 2000, 90000]")[..], [Advice::StarOutOfReach { star: 3, .. }]));
    assert!(matches!(with("[500, 3001, 3002]")[..], [Advice::SkippedStar { star: 2, .. }]));
    assert!(matches!(with("[100, 200, 300]")[..], [Advice::FreeStars { .. }]));
}

#[test]
fn a_limit_that_is_far_too_low_or_too_high() {
    let with = |moves: u32| advice(&FAIR.replace("12", &moves.to_string()), OPEN);
    assert!(matches!(with(3)[..], [Advice::TooHard { limit: Some(12..18), .. }]));
    assert!(matches!(with(60)[..], [Advice::SpareMoves { limit: 16..26, .. }]));
}

#[test]
fn losses_that_are_not_close() {
    let fields = "moves = 30\ncolours = 6\ngoals = [{ special = { name = 'colour', count = 1 } }]";
    let found = advice(fields, OPEN);
    assert!(found.iter().any(|it| matches!(it, Advice::FarMisses { .. })), "{found:?}");
}

#[test]
fn a_level_that_luck_decides() {
    let report = |fields, board| {
        Report::measure::<Collapse>(&level(fields, board), Panel::default().ladder(1), 0..40)
            .unwrap()
    };
    // One column leaves nothing to choose.
    let forced = report(
        "moves = 12\ncolours = 4\ngoals = [{ collect = { colour = '0', count = 6 } }]",
        "? ? ?",
    );
    assert!(
        forced.advice().iter().any(|it| matches!(it, Advice::Luck { .. })),
        "{:?}",
        forced.skill()
    );
    assert!(report(FAIR, OPEN).skill() > Some(0.6));
}

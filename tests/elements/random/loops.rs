//! Reactions that feed each other for ever.

use tilefall::cascade::{Goal, Level, Move, Note};
use tilefall::collapse::{Collapse, TapInput};
use tilefall::game::{Budget, WorkError};
use tilefall::{Game, Grid, Pos};

use crate::drawn::{notes, play, start};
use crate::written::written;

/// The fields of the blocker `%`, and any further ones of the level. A hammer on one starts each.
const LOOPS: &[(&str, &str)] = &[
    (r#"hit_points = 0, on = [{ when = "hit", do = ["hit"] }]"#, ""),
    (
        r#"hit_points = 0, on = [{ when = { hit = "self" }, do = [{ hit = "board", on = "self", times = 255 }] }]"#,
        "",
    ),
    (
        r#"hit_points = 0, each_hit = true, on = [{ when = "hit", do = [{ blast = ["row", "column", "board"] }] }]"#,
        "",
    ),
    (
        r#"hit_points = 0, on = [{ when = "hit", do = [{ blast = ["homing", "colour", { square = 8 }], at = "beside" }] }]"#,
        "rules.each_blast_counts = true",
    ),
    (r#"on = [{ when = "broken", do = [{ become = "self" }, "hit"] }]"#, ""),
    (
        r#"on = [{ when = "broken", do = [{ release = ["self", "self"] }, { hit = "board", on = "self" }] }]"#,
        "",
    ),
    (
        r#"on = [{ when = "settled", do = [{ become = "rock" }] }] }, { name = "rock", on = [{ when = "settled", do = [{ become = "imp" }] }]"#,
        "",
    ),
    (
        r#"hit_points = 0, on = [{ when = "settled", do = [{ step = "beside" }, { remove = "same" }] }]"#,
        "",
    ),
    (
        r#"hit_points = 0"#,
        r#"on = [{ when = "settled", do = [{ put = "bomb", at = "board" }, { hit = "board" }] }]"#,
    ),
    (
        r#"hit_points = 0"#,
        r#"on = [{ when = "settled", do = [{ put = "item", at = "board", on = "exit" }] }]"#,
    ),
    (
        "hit_points = 0",
        r#"on = [{ when = "settled", do = [{ gravity = "clockwise", times = 255 }, { remove = "board", on = 0 }] }]"#,
    ),
    (
        r#"hit_points = 0, on = [{ when = "hit", do = [{ gravity = "reverse", at = "beside" }, "hit"] }]"#,
        "",
    ),
];

const WAVES: u64 = 4;
const HAMMER: Pos = Pos::new(1, 1);

/// The most work of one wave, in the units of a budget.
fn allowance(side: usize) -> u64 {
    12 * (side * side) as u64 + 8_000
}

fn game(&(blocker, more): &(&str, &str), side: usize) -> Collapse {
    let cell = |at: Pos| if at.x % 4 == 1 && at.y % 4 == 1 { '%' } else { '?' };
    let board = Grid::from_fn(side, side, cell).unwrap().to_text(|&cell| cell);
    let blockers = format!(r#"blockers = [{{ name = "imp", symbol = "%", {blocker} }}]"#);
    let fields = format!("refill = true\nslides = true\n{blockers}\n{more}");
    let mut level: Level = written(&fields, &board);
    level.rules.max_waves = WAVES as u32;
    level.goals = vec![Goal::Score(i64::MAX)];
    start::<TapInput>(level)
}

#[test]
fn a_loop_ends_at_a_limit_and_keeps_the_laws() {
    for fields in LOOPS {
        let events = play(&mut game(fields, 6), &format!("hammer:{HAMMER}"));
        let is_limit = |note| matches!(note, Note::ReactionLimit | Note::CascadeLimit);
        assert!(notes(&events).any(is_limit), "the host is not told of the limit: {fields:?}");
    }
}

#[test]
fn a_loop_takes_no_more_than_the_allowance_of_each_wave() {
    for (fields, side) in LOOPS.iter().flat_map(|it| [(it, 6), (it, 64)]) {
        let mut budget = Budget::new(u64::MAX);
        game(fields, side).play_within(Move::Hammer(HAMMER), &mut budget).unwrap();
        assert!(budget.spent() <= WAVES * allowance(side), "{budget:?} at {side}: {fields:?}");
    }
}

#[test]
fn a_loop_stops_soon_after_its_budget_has_run_out() {
    for (fields, side) in LOOPS.iter().flat_map(|it| [(it, 6), (it, 64)]) {
        let (mut game, mut budget) = (game(fields, side), Budget::new((side * side) as u64 / 8));
        let outcome = game.play_within(Move::Hammer(HAMMER), &mut budget);
        assert_eq!(outcome, Err(WorkError::OverBudget), "{fields:?}");
        assert!(budget.spent() <= allowance(side), "{budget:?} at {side}: {fields:?}");
    }
}

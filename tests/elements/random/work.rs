//! What the ready-made elements cost as the board grows, and their number with it.

use tilefall::cascade::{Blast, Blocker, Goal, Level, Move, Note, Placement, Special, Tile};
use tilefall::collapse::TapInput;
use tilefall::game::Budget;
use tilefall::{Game, Pos};

use crate::drawn::{notes, start};

/// Each square of this side has one of the element.
const SPACING: i32 = 4;

fn level(name: &str, side: i32) -> Level {
    let spots = |x: i32| {
        let steps = move |first| (first..side).step_by(SPACING as usize);
        Vec::from_iter(steps(1).flat_map(|y| steps(x).map(move |x| Pos::new(x, y))))
    };
    let mut level = Level::random(side as usize, side as usize, 4).goals([Goal::Score(i64::MAX)]);
    level.blockers.extend(Blocker::ready_made(name).map(|it| it.at(spots(1))));
    level.rules.specials.extend([Special::wrapped(), Special::new("quake", [Blast::Board])]);
    match name {
        "chest" => level.blockers.push(Blocker::key().at(spots(3))),
        "bear" => level.blockers.push(Blocker::jelly().at(spots(1))),
        "wrapped" => level.placed.extend(spots(1).into_iter().map(|at| Placement::new(at, name))),
        _ => {}
    }
    level.rules.tap_specials = true;
    level.starters(["quake"])
}

/// The work for each 100 cells of three taps, and of a blast on the whole board.
fn work(name: &str, side: i32) -> Result<u64, String> {
    let (mut game, mut moves) = (start::<TapInput>(level(name, side)), Vec::new());
    let mut budget = Budget::new(u64::MAX);
    for turn in 0..4 {
        game.legal_moves(&mut moves);
        let is_quake = |at| match game.board().tile(at) {
            Some(Tile::Special(kind, _)) => game.special(kind).unwrap().name == "quake",
            _ => false,
        };
        let quake = game.cells().positions().find(|&at| turn == 3 && is_quake(at));
        let (mv, mut events) = (quake.map_or(moves[0], Move::Fire), Vec::new());
        game.clone().play(mv, &mut events).unwrap();
        if notes(&events).any(|note| note == Note::ReactionLimit) {
            return Err(format!("{name} meets the limit at {side}x{side}"));
        }
        game.play_within(mv, &mut budget).unwrap();
    }
    Ok(100 * budget.spent() / (side * side) as u64)
}

#[test]
fn work_grows_in_step_with_the_board_and_meets_no_limit() {
    let fault = |name: &&str| {
        let sizes = work(name, 16).and_then(|small| Ok((small, work(name, 96)?)));
        sizes.map_or_else(Some, |(small, large)| {
            (large > 2 * small).then(|| format!("{name} takes {small}, and then {large}"))
        })
    };
    let faults = Vec::from_iter(Blocker::READY_MADE.iter().chain(&["wrapped"]).filter_map(fault));
    assert!(faults.is_empty(), "{faults:#?}");
}

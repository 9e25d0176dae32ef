//! Scripts, and spawners that give blockers.

use tilefall::bot::Bot;
use tilefall::cascade::{Blocker, Goal, Level, Puzzle, Setup, Spawner};
use tilefall::collapse::TapInput;
use tilefall::{Game, Rng};

use crate::drawn::*;

fn refilled(drawing: &str, spawner: Spawner) -> Level {
    with(Blocker::balloon(), drawing).refill(true).spawners([spawner])
}

#[test]
fn a_script_comes_first_lane_by_lane_and_then_the_weights() {
    let spawner = |script| Spawner::default().script(script).weight("7", 1);
    assert_eq!(after::<TapInput>(refilled("00 00", spawner("123")), "0,0"), "27 13");
    assert_eq!(after::<TapInput>(refilled("00 00 12", spawner("% ?\n*3")), "0,0"), "73 %* 12");
}

#[test]
fn a_script_goes_on_over_moves_and_is_not_used_by_the_deal() {
    let level = refilled("00..", Spawner::default().script("1123")).goals([Goal::Score(40)]);
    assert!(after::<TapInput>(level.blockers([]).colours(9), "0,0").starts_with("11"));
    let level = refilled("00", Spawner::default().script("1123")).goals([Goal::Score(40)]);
    assert_eq!(after::<TapInput>(level, "0,0 0,0"), "23");
}

#[test]
fn a_spawner_gives_blockers_by_weight() {
    assert_eq!(
        after::<TapInput>(refilled("00", Spawner::default().weight("balloon", 1)), "0,0"),
        "%%"
    );
}

#[test]
fn a_spawner_keeps_a_number_of_blockers_on_the_board() {
    let level = Level::random(7, 7, 4).blockers([Blocker::balloon()]).moves(30);
    let mut game = Puzzle::<TapInput>::new(Setup::from(
        level
            .spawners([Spawner::default().keep("balloon", 2)])
            .goals([Goal::Blocker { name: "balloon".into(), count: Some(999) }]),
    ))
    .unwrap();
    while let Some(mv) = Bot::Hint.choose(&game, &mut Rng::new(0)) {
        game.play(mv, &mut ()).unwrap();
        assert_eq!(game.board().blockers("balloon").count(), 2);
    }
    assert!(game.goals().next().unwrap().done > 5);
}

#[test]
fn what_a_spawner_cannot_give_is_refused() {
    let error = |spawner| setup_error(still("00").blockers([Blocker::stone()]).spawners([spawner]));
    let fixed = "blockers: \"stone\" comes from a spawner, so it must fall and be 1x1";
    assert_eq!(error(Spawner::default().weight("stone", 1)), fixed);
    assert_eq!(error(Spawner::default().keep("stone", 1)), fixed);
    assert_eq!(
        error(Spawner::default().keep("bomb", 1)),
        "keep: there is no blocker named \"bomb\""
    );
    assert_eq!(
        error(Spawner::default().script("01 ,2")),
        "script: tile 3 is ',', which is no colour, blocker, * or ?"
    );
}

#[test]
fn a_large_board_behind_a_narrow_inlet_is_refilled_as_far_as_tiles_can_slide() {
    let (walls, row) = ("#".repeat(50), "0".repeat(101));
    let level = Level::new(lines(&format!("{walls}0{walls}{}", format!(" {row}").repeat(80))));
    let mut game = start::<TapInput>(level.colours(4).goals([Goal::Score(1)]));
    game.play(at("50,0").into(), &mut ()).unwrap();
    let mut under_inlet =
        game.board().cells().enumerate().filter(|(at, _)| (at.x - 50).abs() <= at.y);
    assert_eq!(under_inlet.find(|(_, tile)| tile.is_none()), None);
}

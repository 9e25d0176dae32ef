//! Winning and losing.

use tilefall::cascade::{Loss, Phase};
use tilefall::match3::{Goal, Level, Note};
use tilefall::{Colour, Game, Status};

use crate::drawn::{lines, play, still};

#[test]
fn each_goal_wins_when_it_is_met_and_not_before() {
    let collect = |count| Goal::Collect { colour: Colour::new(0).unwrap(), count };
    let plain = || still("abc 001 de0");
    let (one, two) = (lines("... 1.. ..."), lines("... 2.. ..."));
    let crated = |points| still("=bc 001 de0").crates(lines(points));
    let items = || still("*bc 001 de0").exits([(0, 1).into()]);
    let check = |after, (won, met): (Level, Goal), (lost, unmet): (Level, Goal)| {
        let played = play(won.goals([met.clone()]).moves(2), "2,2-2,1");
        assert_eq!((&*played.after, played.game.status()), (after, Status::Won), "{met}");
        assert!(played.met_goal(0));
        let game = play(lost.goals([unmet.clone()]).moves(1), "2,2-2,1").game;
        let progress = game.goals().next().unwrap();
        assert_eq!((game.status(), progress.needed - progress.done), (Status::Lost, 1), "{unmet}");
    };
    check("... abc de1", (plain(), Goal::Score(30)), (plain(), Goal::Score(31)));
    check("... abc de1", (plain(), collect(3)), (plain(), collect(4)));
    check("... abc de1", (plain().jelly(&one), Goal::Jelly), (plain().jelly(&two), Goal::Jelly));
    check(
        "a.. 0bc de1",
        (plain().covers(&one), Goal::Covers),
        (plain().covers(&two), Goal::Covers),
    );
    check("... .bc de1", (crated(""), Goal::Crates), (crated("2.. ... ..."), Goal::Crates));
    check("... .bc de1", (items(), Goal::Items(1)), (items(), Goal::Items(2)));
}

#[test]
fn the_move_limit_is_judged_after_the_last_cascade() {
    let end = |goals: &[Goal]| play(still("2ab 2cd 001 2e0").moves(1).goals(goals), "2,3-2,2");
    assert_eq!(end(&[Goal::Score(90)]).game.status(), Status::Won);
    assert_eq!(end(&[]).game.status(), Status::Won);
    let lost = end(&[Goal::Score(91), Goal::Score(90)]);
    assert_eq!(lost.game.phase(), Phase::Lost(Loss::OutOfMoves));
    assert!(lost.met_goal(1) && !lost.met_goal(0));
}

#[test]
fn a_board_that_cannot_be_played_is_dealt_anew_or_without_refill_lost() {
    let level = still("abc 001 de0").goals([]).boosters(Default::default());
    let lost = play(level.clone(), "2,2-2,1");
    assert_eq!((&*lost.after, lost.game.status()), ("... abc de1", Status::Lost));
    assert_eq!(lost.game.phase(), Phase::Lost(Loss::Unplayable));
    let items = [tilefall::match3::Spawner::default().weight("item", 1)];
    let dealt = play(level.refill(true).spawners(items), "2,2-2,1");
    assert!(dealt.has(Note::Redealt) && dealt.game.status() == Status::Playing);
}

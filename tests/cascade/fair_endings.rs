//! A game ends only when the player cannot go on, and takes nothing from them that they earned.

use tilefall::cascade::{
    Blocker, Boosters, Edit, Goal, Level, Loss, Mechanic, Note, Phase, Puzzle, Rules, Setup,
    Spawner,
};
use tilefall::collapse::{Collapse, TapInput};
use tilefall::{Colour, Game, Status};

use crate::drawn::*;

fn small(goal: Goal) -> Level {
    Level::new("rrg\ngbb\nbgr").goals([goal]).moves(1)
}

fn two_red() -> Goal {
    Goal::Collect { colour: Colour::from_symbol('r').unwrap(), count: 2 }
}

fn played(level: Level, moves: &str) -> Collapse {
    let mut game = start::<TapInput>(level);
    moves.split(' ').for_each(|mv| drop(play(&mut game, mv)));
    game
}

fn counts<M: Mechanic>(game: &Collapse<M>) -> Vec<[u64; 2]> {
    game.goals().map(|goal| [goal.done, goal.needed]).collect()
}

#[test]
fn extra_moves_in_stock_are_offered_when_the_moves_run_out() {
    let (level, one) = (small(Goal::Score(9_000)), Boosters::default().extra(1));
    let mut game = start::<TapInput>(level.clone().boosters(one));
    play(&mut game, "0,0");
    assert_eq!(game.phase(), Phase::Offer);
    assert!(matches!(
        notes(&play(&mut game, "extra")).nth(1),
        Some(Note::MovesChanged { by: 5, left: 5, .. })
    ));
    assert_eq!((game.phase(), game.boosters().extra), (Phase::Playing, 0));

    assert_eq!(played(level.clone().grants(one), "0,0 grant:extra extra").moves_left(), Some(5));
    for setup in [Setup::from(level.clone()).boosters(one), Setup::from(level.clone()).continues(1)]
    {
        let mut game = Collapse::new(setup).unwrap();
        play(&mut game, "0,0");
        assert_eq!(game.phase(), Phase::Offer);
    }
    let useless = level.clone().boosters(one).rules(Rules::default().extra_moves(0));
    for level in [level, useless] {
        assert_eq!(played(level, "0,0").phase(), Phase::Lost(Loss::OutOfMoves));
    }
}

#[test]
fn a_win_earns_a_star_and_a_loss_does_not() {
    let stars = |level: Level| {
        let game = played(level, "0,0");
        (game.status(), game.board().stars())
    };
    assert_eq!(stars(small(two_red()).stars([500, 600, 700])), (Status::Won, 1));
    assert_eq!(stars(small(two_red()).stars([10, 20, 700])), (Status::Won, 2));
    assert_eq!(stars(small(two_red())), (Status::Won, 0));
    assert_eq!(stars(small(Goal::Score(9_000)).stars([500])), (Status::Lost, 0));
}

fn every_balloon() -> Goal {
    Goal::Blocker { name: "balloon".into(), count: None }
}

#[test]
fn a_goal_that_is_met_stays_met_whatever_comes_in_later() {
    let spawner =
        ["0", "1", "2"].into_iter().fold(Spawner::default(), |it, tile| it.weight(tile, 3));
    let level = Level::new("????\n????\n?%??\n????")
        .colours(3)
        .moves(12)
        .blockers([Blocker::balloon().symbol('%')])
        .spawners([spawner.weight("balloon", 1)])
        .rules(Rules::default().finale(["row"]));
    let mut with_new_balloons = [0, 0];
    for (index, goals) in
        [vec![every_balloon()], vec![every_balloon(), Goal::Score(9_000)]].iter().enumerate()
    {
        for seed in 0..30 {
            let setup = Setup::from(level.clone().goals(goals.clone())).seed(seed);
            let (mut game, mut is_met) = (Collapse::new(setup).unwrap(), false);
            while let Some(mv) = game.hint() {
                let events = play(&mut game, &mv.to_string());
                is_met |= notes(&events).any(|it| matches!(it, Note::GoalMet { index: 0, .. }));
                let [done, needed] = counts(&game)[0];
                assert_eq!(done == needed, is_met, "seed {seed}");
            }
            with_new_balloons[index] +=
                u32::from(is_met && game.board().blockers("balloon").count() > 0);
        }
    }
    assert!(with_new_balloons.iter().all(|&games| games > 2), "{with_new_balloons:?}");
}

#[test]
fn a_goal_to_break_what_has_yet_to_come_is_not_met_in_advance() {
    let level = Level::new("0011\n2233")
        .moves(9)
        .blockers([Blocker::balloon().symbol('%')])
        .spawners([Spawner::default().script("45%6")])
        .goals([every_balloon(), Goal::Score(9_000)]);
    assert_eq!(counts(&played(level, "0,0 2,0"))[0], [0, 1]);
}

#[derive(Clone, Debug, PartialEq)]
struct Toll;

impl Mechanic for Toll {
    fn on_move(&mut self, board: &mut Edit<'_>, _: &[tilefall::Pos]) {
        _ = board.add_points(-board.score() * 9, None);
        _ = board.add_moves(-2);
    }
}

#[test]
fn a_score_goal_stays_met_and_each_change_of_moves_is_told() {
    let level = still("001122").goals([Goal::Score(20), two_red()]).moves(9);
    let mut game = Puzzle::<TapInput, _>::new(Setup::from(level).mechanic(Toll)).unwrap();
    let first = notes(&play(&mut game, "0,0")).nth(1);
    assert!(matches!(first, Some(Note::MovesChanged { by: -2, left: 6, .. })));
    play(&mut game, "2,0");
    assert_eq!((game.score(), counts(&game)[0]), (-140, [20, 20]));
}

fn walled_chest(hit_points: u8) -> Level {
    let chest = Blocker::new("chest").symbol('%').hit_points(hit_points).releases(["item"]);
    Level::new("#####rr\n#####gg\n##%##bb")
        .blockers([chest])
        .boosters(Boosters::default().hammer(9))
}

#[test]
fn a_release_waits_for_room() {
    let level = |hits: u8| walled_chest(hits).goals([Goal::Items(hits.into())]);
    assert_eq!(counts(&played(level(2), "hammer:2,2")), [[0, 2]]);
    assert_eq!(played(level(2), "hammer:2,2 hammer:2,2").status(), Status::Won);
    assert_eq!(played(level(5), ["hammer:2,2"; 5].join(" ").as_str()).status(), Status::Won);
}

#[test]
fn a_waiting_release_lands_when_a_neighbour_breaks() {
    let mailbox = Blocker::new("mailbox").symbol('%').hit_points(0).releases(["7", "8"]);
    let level = still("00###%==").blockers([mailbox]).goals([Goal::Score(9_000)]);
    let board = |moves| after::<TapInput>(level.clone(), moves);
    assert_eq!(board("hammer:5,0"), "00###%==");
    assert_eq!(board("hammer:5,0 hammer:6,0").matches(['7', '8']).count(), 1);
}

#[test]
fn an_item_leaves_even_at_the_limit_of_waves() {
    let level = |board, items| {
        Level::new(board).moves(10).goals([Goal::Items(items)]).rules(Rules::default().max_waves(1))
    };
    assert_eq!(played(level("gbg\n*gb\nrrb", 1), "0,2").status(), Status::Won);
    assert_eq!(played(level("*bg\n*gb\nrrb", 2), "0,2").status(), Status::Won);

    let endless = level("gbg\n*gb\nrrb", 1_000).spawners([Spawner::default().weight("item", 1)]);
    assert!((1..10).contains(&counts(&played(endless, "0,2"))[0][0]));
}

#[test]
fn a_last_move_that_wins_is_not_out_of_moves() {
    let end = |level| played(level, "0,0").phase();
    assert_eq!(end(small(two_red())), Phase::Won);
    assert_eq!(end(small(two_red()).goals([])), Phase::Won);
    assert_eq!(end(small(Goal::Score(9_000))), Phase::Lost(Loss::OutOfMoves));
}

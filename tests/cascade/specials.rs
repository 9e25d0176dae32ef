//! The homing special, and firing by a tap.

use tilefall::bot::Bot;
use tilefall::cascade::{Blocker, Goal, Level, Move, Note, Placement, Recipe, Rules, Shape};
use tilefall::collapse::TapInput;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::{Colour, Game, Rng, Status};

use crate::drawn::*;

/// Puts a homing special at 0,0.
fn homing(mut level: Level) -> Level {
    level.placed.push(Placement::new(at("0,0"), "homing"));
    level
}

fn targets(level: Level) -> Vec<String> {
    let events = play(&mut start::<TapInput>(homing(level)), "0,0");
    let target = |note| if let Note::Homed { to, .. } = note { Some(to.to_string()) } else { None };
    notes(&events).filter_map(target).collect()
}

#[test]
fn a_square_can_make_a_homing_special() {
    let rules = Rules::default().squares(true).recipes([Recipe::new(Shape::Square, "homing")]);
    assert_eq!(after::<SwapInput>(still("002 010").rules(rules), "1,1-2,1"), "..2 .!1");
}

#[test]
fn a_homing_special_seeks_what_the_goals_need() {
    let level =
        |goal| with(Blocker::stone(), "9*56 12=3 4%78").jelly("....\n1...\n....").goals([goal]);
    let five = Goal::Collect { colour: Colour::new(5).unwrap(), count: 1 };
    assert_eq!(targets(level(Goal::Jelly)), ["0,1"]);
    assert_eq!(targets(level(Goal::Crates)), ["2,1"]);
    assert_eq!(targets(level(Goal::Items(1))), ["1,1"]);
    assert_eq!(targets(level(five)), ["2,0"]);
    assert_eq!(targets(level(Goal::Blocker { name: "stone".into(), count: None })), ["1,2"]);
    assert_eq!(targets(still("9=1 234")), ["1,0"]);
    assert_eq!(targets(still("912")), ["2,0"]);
    assert!(targets(still("9#")).is_empty());
    let bomb = Blocker::countdown().at([at("1,0")]);
    assert_eq!(targets(still("91=").goals([Goal::Crates]).blockers([bomb])), ["1,0"]);
}

#[test]
fn a_homing_special_carries_its_partner_and_two_make_three() {
    assert_eq!(after::<TapInput>(homing(still("9|12 34=5")), "1,0"), "...2 34.5");
    let two = still("9912 =3=4").placed([Placement::new(at("1,0"), "homing")]);
    assert_eq!(targets(two), ["2,1", "0,1", "3,1"]);
}

#[test]
fn a_large_board_of_homing_specials_hits_each_cell_once() {
    let cells = (0..100).flat_map(|y| (0..200).map(move |x| tilefall::Pos::new(x, y)));
    let placed = Vec::from_iter(cells.map(|at| Placement::new(at, "homing")));
    let mut game = start::<TapInput>(Level::random(200, 200, 5).placed(placed).refill(false));
    game.play(at("0,0").into(), &mut ()).unwrap();
    assert!(game.cells().iter().all(Option::is_none));
}

fn tappable(drawing: &str) -> Level {
    still(drawing).rules(Rules::default().tap_specials(true)).moves(3)
}

#[test]
fn a_tap_fires_a_special_for_one_move() {
    let mut game = start::<SwapInput>(tappable("1-2 345"));
    assert_eq!(listed(&game), ["fire:1,0"]);
    play(&mut game, "fire:1,0");
    assert_eq!((draw(game.board()).as_str(), game.moves_left()), ("... 345", Some(2)));
    assert_eq!(after::<PathInput>(tappable("1@2 341"), "fire:1,0"), "... 342");
    assert_eq!(after::<TapInput>(tappable("|+2 341"), "fire:0,0"), ".+2 .41");
}

#[test]
fn only_a_free_special_fires_and_only_if_the_rules_allow() {
    assert_eq!(
        refusal::<TapInput>(still("00-"), "fire:2,0"),
        "specials do not fire by a tap in this level"
    );
    assert_eq!(refusal::<TapInput>(tappable("00-"), "fire:1,0"), "there is no special at 1,0");
    assert_eq!(refusal::<TapInput>(tappable("00-"), "fire:3,0"), "3,0 is outside the board");
    assert_eq!(
        refusal::<TapInput>(tappable("00-").covers("..1"), "fire:2,0"),
        "the tile at 2,0 is locked"
    );
}

#[test]
fn bots_fire_specials_by_a_tap() {
    let game = start::<SwapInput>(tappable("0010 -23=").goals([Goal::Crates]));
    for bot in [Bot::Hint, Bot::Greedy, Bot::Search(50)] {
        assert_eq!(bot.choose(&game, &mut Rng::new(1)), Some(Move::Fire(at("0,1"))), "{bot:?}");
    }
}

#[test]
fn goals_count_specials_and_blockers_by_name() {
    let done = |level: Level, goal, moves: &str| {
        let mut game = start::<TapInput>(level.goals([goal]));
        moves.split(' ').for_each(|mv| drop(play(&mut game, mv)));
        let progress = game.goals().next().unwrap();
        (progress.done, progress.needed, game.status() == Status::Won)
    };
    let rows = Goal::Special { name: "row".into(), count: 3 };
    assert_eq!(done(still("-|1- 0023"), rows, "0,0"), (2, 3, false));
    let boxes = |count| Goal::Blocker { name: "box".into(), count };
    let level = |points| with(Blocker::big_box().hit_points(points), "%%0%% %%0%%");
    assert_eq!(done(level(2), boxes(None), "hammer:0,0 hammer:1,1"), (1, 2, false));
    assert_eq!(done(level(1), boxes(None), "2,0"), (2, 2, true));
    assert_eq!(done(level(1), boxes(Some(1)), "hammer:0,0"), (1, 1, true));
    assert_eq!(done(level(0), boxes(Some(9)), "hammer:0,0 2,0"), (3, 9, false));
    assert_eq!(
        setup_error(still("00").goals([boxes(None)])),
        "goals: there is no blocker named \"box\""
    );
}

#[test]
fn a_homing_special_passes_over_the_tiles_of_a_goal_that_is_met() {
    let collect = |index, count| Goal::Collect { colour: Colour::new(index).unwrap(), count };
    let level = homing(still("9#222#0#00")).goals([collect(2, 3), collect(0, 2)]);
    assert_eq!(after::<TapInput>(level, "8,0 0,0"), ".#22.#0#..");
}

#[test]
fn a_special_under_a_cover_is_no_move() {
    let level = still("-#000").rules(Rules::default().tap_specials(true));
    let fires = |level| listed(&start::<PathInput>(level)).contains(&"fire:0,0".into());
    assert!(fires(level.clone()) && !fires(level.covers("1....")));
}

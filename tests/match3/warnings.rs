//! Warnings. Those of generated levels are checked in play as well.

use tilefall::match3::{Boosters, Goal, Level, Match3, Recipe, Rules, Shape, Spawner};
use tilefall::{Colour, Game, Status};

use crate::drawn::{lines, play, still};

fn warnings(level: &Level) -> Vec<String> {
    Match3::check(&level.clone().into()).unwrap().iter().map(ToString::to_string).collect()
}

fn collect(colour: char, count: u32) -> Goal {
    Goal::Collect { colour: Colour::from_symbol(colour).unwrap(), count }
}

#[test]
fn a_cell_that_nothing_falls_or_slides_into_is_named() {
    let level = Level::new(lines("???? #??? ????")).moves(9);
    assert_eq!(warnings(&level), [""; 0]);
    assert_eq!(warnings(&level.slides(false)), ["no new tile can reach 0,2"]);
}

#[test]
fn a_mistyped_cell_that_changes_the_colours_is_named() {
    let level = |board| Level::new(lines(board)).moves(9);
    let odd =
        |colours| [format!("the tiles drawn on the board make the level's colours {colours}")];
    assert_eq!(warnings(&level("???? ?x?? ????")), odd("A B C D X"));
    assert_eq!(warnings(&level("012? 345? ????")), odd("0 1 2 3 4 5"));
    assert_eq!(warnings(&level("rgb? ???? ????").colours(3)), [""; 0]);
    assert_eq!(warnings(&level("01?? ???? ????")), [""; 0]);
}

#[test]
fn a_goal_that_is_impossible_or_met_already_is_named() {
    let level = Level::random(4, 4, 5).moves(1);
    for (goal, message) in [
        (collect('7', 1), "\"collect 1 of colour 7\" can never be met: colour 7 never appears"),
        (
            Goal::Items(1),
            "\"bring an item to an exit\" can never be met: none is on the board, and none ever comes",
        ),
        (
            Goal::Score(1 << 40),
            "\"score 1099511627776\" can never be met: it is out of reach, since no game can get more than 1616000",
        ),
        (Goal::Jelly, "\"clear the jelly\" is met from the start"),
    ] {
        assert_eq!(warnings(&level.clone().goals([goal])), [format!("the goal {message}")]);
    }
}

#[test]
fn an_obstacle_that_no_match_touches_is_named_unless_a_blast_could() {
    let level = Level::new(lines("????#? ????## ????##")).jelly(lines(".....1 ...... ......"));
    let level = level.goals([Goal::Jelly]);
    assert_eq!(warnings(&level), [""; 0]);
    let bare = level.rules(Rules::default().built_in_recipes(false));
    assert_eq!(
        warnings(&bare),
        [
            "the goal \"clear the jelly\" can never be met: nothing can hit 5,0, since no clear has room there, and no blast hits it"
        ]
    );
    assert_eq!(warnings(&bare.boosters(Boosters::default().hammer(1))), [""; 0]);
}

#[test]
fn a_colour_that_only_dealing_anew_brings_is_not_called_impossible() {
    let level = Level::random(4, 4, 5).spawners([Spawner::default().weight("0", 1)]);
    let found = Match3::check(&level.goals([collect('1', 100)]).into()).unwrap();
    let text = "the goal \"collect 100 of colour 1\" needs a colour that no spawner gives";
    assert!(found[0].to_string() == text && !found.iter().any(|it| it.cannot_be_won()));
}

#[test]
fn specials_made_between_covers_count_as_tiles_to_collect() {
    // The one free cell matches again and again, and makes a new tile each time.
    let rules = Rules::default()
        .specials([tilefall::match3::Special::new("dud", [])])
        .recipes([Recipe::new(Shape::Three, "dud")]);
    let level = still("0010").covers("99..").rules(rules).goals([collect('0', 9)]);
    assert_eq!(play(level.clone(), "3,0-2,0").game.status(), Status::Won);
    assert_eq!(warnings(&level), [""; 0]);
}

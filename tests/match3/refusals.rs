//! Every refused level and move, with its message.

use tilefall::match3::{
    Blast, Boosters, Combo, Goal, Level, Match3, Move, Placement, Recipe, Rules, Shape, Spawner,
    Special, Swap,
};
use tilefall::{Game, Pos};

use crate::drawn::{lines, play, start, still};

#[track_caller]
fn refused(level: Level, message: &str) {
    assert_eq!(Match3::check(&level.into()).unwrap_err().to_string(), message);
}

fn drawn(board: &str) -> Level {
    Level::new(lines(board))
}

fn level() -> Level {
    drawn("???? ???? #_=?").slides(false)
}

#[test]
fn a_faulty_drawing_is_refused_with_its_place() {
    refused(drawn(""), "a board of 0x0 is outside the limit of 1 to 1024 cells a side");
    refused(
        Level::random(usize::MAX, 1, 5),
        "a board of 1025x1 is outside the limit of 1 to 1024 cells a side",
    );
    refused(drawn("??? ?%?"), "board: line 2, column 2: '%' does not stand for a cell");
    refused(drawn("??? ??"), "board: line 2: the row is 2 wide, but the first row is 3 wide");
    refused(level().covers("x"), "covers: line 1, column 1: 'x' does not stand for a cell");
    refused(level().jelly("11"), "jelly: the drawing is 2x1, but the board is 4x3");
    refused(drawn("?a? ?.?"), "board: the tile at 1,0 floats");
    refused(drawn("???? ?111"), "board: the tile at 1,1 is part of a ready match");
    refused(
        drawn("?? ??"),
        "no start with a move and without a match was found; the board needs more room or other colours",
    );
}

#[test]
fn a_misplaced_thing_is_refused_with_its_cell() {
    let [corner, wall, hole, crate_] = [(0, 0), (0, 2), (1, 2), (2, 2)].map(Pos::from);
    let first_of_last_row = lines(".... .... 1...");
    refused(level().jelly(&first_of_last_row), "jelly: 0,2 is a hole or a wall");
    refused(level().covers(&first_of_last_row), "covers: 0,2 has no tile to cover");
    refused(level().crates(&first_of_last_row), "crates: 0,2 has no crate (=) on the board");
    refused(level().exits([Pos::new(-1, 0)]), "exits: -1,0 is outside the board");
    refused(level().exits([hole]), "exits: 1,2 is a hole or a wall");
    refused(level().spawners([Spawner::default().at([wall])]), "spawners: 0,2 is a hole or a wall");
    refused(
        level().spawners([Spawner::default().at([corner; 2])]),
        "spawners: 0,0 is listed twice",
    );
    refused(
        level().placed([Placement::new(crate_, "row")]),
        "placed: 2,2 has no plain tile to turn into a special",
    );
    refused(drawn("???? *???"), "board: 0,1 has an item that is on an exit already");
}

#[test]
fn a_number_past_its_limit_is_refused() {
    let rules = |rules| level().rules(rules);
    let blasts =
        |blasts: Vec<Blast>| rules(Rules::default().specials([Special::new("ab", blasts)]));
    for (level, field, value, limits) in [
        (level().colours(37), "colours", 37, "1 to 36"),
        (level().moves(0), "moves", 0, "1 to 4294967295"),
        (level().goals(vec![Goal::Jelly; 65]), "goals", 65, "0 to 64"),
        (level().spawners(vec![Spawner::default(); 251]), "spawners", 251, "0 to 250"),
        (level().spawners(vec![Spawner::default(); 2]), "spawners without `at`", 2, "0 to 1"),
        (
            level().spawners([Spawner::default().weight("0", 0)]),
            "the sum of a spawner's weights",
            0,
            "1 to 4294967295",
        ),
        (rules(Rules::default().max_waves(0)), "max_waves", 0, "1 to 1000"),
        (rules(Rules::default().max_deals(0)), "max_deals", 0, "1 to 100000"),
        (
            rules(Rules::default().recipes(vec![Recipe::nothing(Shape::L); 251])),
            "recipes",
            251,
            "0 to 250",
        ),
        (blasts(vec![Blast::Row; 9]), "blasts", 9, "0 to 8"),
        (blasts(vec![Blast::Square(8); 2]), "the area of a list of blasts", 578, "0 to 300"),
        (blasts(vec![Blast::Square(9)]), "the reach of a blast", 9, "0 to 8"),
        (
            blasts(vec![Blast::Cells(vec![Pos::new(0, 0); 65])]),
            "the cells of a blast",
            65,
            "0 to 64",
        ),
    ] {
        refused(level, &format!("{field}: {value} is outside the limit of {limits}"));
    }
}

#[test]
fn an_unknown_or_unfit_name_is_refused() {
    for (level, field) in [
        (level().placed([Placement::new(Pos::new(0, 0), "fish")]), "placed"),
        (level().spawners([Spawner::default().weight("fish", 1)]), "weights"),
        (level().rules(Rules::default().recipes([Recipe::new(Shape::L, "fish")])), "recipes"),
        (level().rules(Rules::default().combos([Combo::new(["row", "fish"], [])])), "combos"),
    ] {
        refused(level, &format!("{field}: there is no special named \"fish\""));
    }
    for names in [&["x"][..], &["item"], &["fish", "fish"]] {
        let specials = Vec::from_iter(names.iter().map(|&name| Special::new(name, [])));
        let message =
            format!("specials: the name {:?} must be new, and have 2 to 64 characters", names[0]);
        refused(level().rules(Rules::default().specials(specials)), &message);
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let check = |game: &Match3, mv: &str, message: &str| {
        let (mut copy, mut events) = (game.clone(), Vec::new());
        assert_eq!(copy.play(mv.parse().unwrap(), &mut events).unwrap_err().to_string(), message);
        assert!(copy == *game && events.is_empty());
    };
    let level = still("abc# 001f de0g").covers(lines("1... .... ...."));
    let game = start(level.clone().boosters(Boosters::default().hammer(1).extra(1)));
    check(&game, "2,0-3,2", "2,0 and 3,2 are not neighbours");
    check(&game, "2,0-2,0", "2,0 and 2,0 are not neighbours");
    check(&game, "0,1--1,1", "-1,1 is outside the board");
    check(&game, "2,0-3,0", "there is no tile to swap at 3,0");
    check(&game, "1,0-0,0", "the tile at 0,0 is locked");
    check(&game, "0,1-1,1", "swapping 0,1 with 1,1 matches nothing");
    check(&game, "hammer:4,0", "4,0 is outside the board");
    check(&game, "hammer:3,0", "there is nothing to break at 3,0");
    check(&game, "shuffle", "no booster of this kind is left");
    check(&game, "extra", "the level has no move limit");
    check(&play(level, "2,2-2,1").game, "hammer:1,2", "the game is over");

    // One try is unlikely to find another order of so many colours that has a move.
    let scarce = still("00a0bc defghi jklmno pqrstu").rules(Rules::default().max_deals(1));
    let game = start(scarce.boosters(Boosters::default().shuffle(1)));
    check(&game, "shuffle", "these tiles cannot be reshuffled");
}

#[test]
fn moves_survive_their_text_form() {
    let cells = [(0, 0), (12, 3), (-1, -2), (i32::MIN, i32::MAX)].map(Pos::from);
    let swaps = cells.into_iter().flat_map(|from| cells.map(|to| Move::Play(Swap { from, to })));
    for mv in swaps.chain(cells.map(Move::Hammer)).chain([Move::Shuffle, Move::Extra]) {
        assert_eq!(mv.to_string().parse(), Ok(mv));
        assert_eq!(mv.to_string().to_uppercase().parse(), Ok(mv));
    }
    for text in ["", "-", "1,2", "1,2-", "1,2-3,4-5,6", "hammer", "hammer:", "saw:1", "é-é"] {
        let message = text.parse::<Move>().unwrap_err().to_string();
        assert_eq!(message, "expected x,y-x,y, hammer:x,y, shuffle or extra");
    }
}

#[test]
fn a_mistyped_move_is_told_its_form() {
    let fault = |text: &str| text.parse::<tilefall::match3::Move>().unwrap_err().to_string();
    assert_eq!(fault("Fire 1,2"), "expected fire:x,y");
    assert_eq!(fault("giveup"), "expected give-up");
}

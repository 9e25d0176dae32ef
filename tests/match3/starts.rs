//! Starts, and the bounds on impossible or endless work.

use tilefall::match3::{
    Blast, Boosters, Level, Match3, Note, Placement, Rules, Setup, SetupError, Spawner, Special,
};
use tilefall::{Game, Pos, Status};

use crate::at_rest::assert_at_rest;
use crate::detection::slow_matches;
use crate::drawn::{lines, play, start};

fn assert_starts(side: usize, colours: u8, squares: bool, seeds: u64) {
    let level = Level::random(side, side, colours).rules(Rules::default().squares(squares));
    let mut moves = Vec::new();
    for seed in 0..seeds {
        let case = || format!("side {side}, {colours} colours, squares {squares}, seed {seed}");
        let game = Match3::new(Setup::from(level.clone()).seed(seed));
        let game = game.unwrap_or_else(|error| panic!("{}: {error}", case()));
        let grid = game.cells().map(|tile| tile.unwrap().colour());
        game.legal_moves(&mut moves);
        assert!(!moves.is_empty() && slow_matches(&grid, squares).is_empty(), "{}", case());
    }
}

#[test]
fn ten_thousand_seeds_start_with_a_move_and_without_a_match() {
    [5, 8, 9].into_iter().for_each(|side| assert_starts(side, 5, false, 10_000));
}

#[test]
fn so_do_starts_with_few_or_many_colours_and_with_squares() {
    let seeds = crate::common::seeded(100).cases.into();
    for side in [5, 8, 9] {
        for colours in [2, 3, 36] {
            [false, true]
                .into_iter()
                .for_each(|squares| assert_starts(side, colours, squares, seeds));
        }
    }
}

#[test]
fn impossible_setups_are_refused() {
    let one_colour = [8, 1024].map(|side| Level::random(side, side, 1));
    for level in one_colour.into_iter().chain([Level::random(2, 2, 5), Level::random(3, 1, 5)]) {
        assert_eq!(Match3::new(Setup::from(level)).err(), Some(SetupError::Unplayable));
    }
}

#[test]
fn an_endless_cascade_stops_says_so_and_is_dealt_anew() {
    let level = Level::new(lines("0010 abcd efgh")).spawners([Spawner::default().weight("0", 1)]);
    let played = play(level.rules(Rules::default().max_waves(7)), "3,0-2,0");
    let mut notes = played.notes().filter(|note| !matches!(note, Note::Matched { .. }));
    assert!(
        (1..=7)
            .all(|wave| matches!(notes.next(), Some(Note::Wave { number, .. }) if number == wave))
    );
    assert_eq!(Vec::from_iter(notes), [Note::CascadeLimit, Note::Redealt]);
    assert!(
        slow_matches(&played.game.cells().map(|tile| tile.unwrap().colour()), false).is_empty()
    );
    assert_eq!(played.game.status(), Status::Playing);
}

#[test]
fn a_large_board_behind_a_narrow_inlet_fills_up() {
    let side = 121;
    let inlet = Pos::new(60, 0);
    let dry = Spawner::default().at([Pos::new(58, 0)]).weight("item", 1);
    let level = Level::random(side, side, 36)
        .spawners([dry, Spawner::default().at([inlet])])
        .placed([Placement::new(inlet, "all")])
        .boosters(Boosters::default().hammer(1))
        .rules(Rules::default().specials([Special::new("all", [Blast::Board])]));
    let game = play(level.clone(), "hammer:60,0").game;
    assert_at_rest(&level, game.board());
    let under_inlet = |at: &Pos| (at.x - inlet.x).abs() < at.y - 1 && at.x > inlet.x;
    assert!(game.cells().positions().filter(under_inlet).all(|at| game.cells()[at].is_some()));
    assert!(start(level).cells().iter().all(Option::is_some));
}

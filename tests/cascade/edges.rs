//! Walls between cells.

use tilefall::cascade::{Blocker, Boosters, Edge, Level, Move, Note, PathRules, Puzzle, Setup};
use tilefall::collapse::TapInput;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::{Game, Pos};

use crate::drawn::*;

pub fn walled(level: Level, walls: &str) -> Level {
    level.edges(Vec::from_iter(walls.split(' ').map(|wall| wall.parse().unwrap())))
}

#[test]
fn no_swap_crosses_a_wall_but_a_line_does() {
    let level = || walled(still("0100 1011"), "0,0-1,0 2,1-3,1");
    assert_eq!(refusal::<SwapInput>(level(), "1,0-0,0"), "there is a wall between 1,0 and 0,0");
    assert_eq!(listed(&start::<SwapInput>(level())), ["1,0-1,1", "0,1-1,1"]);
    assert_eq!(after::<SwapInput>(level(), "0,1-1,1"), "0... 0100");
}

#[test]
fn no_group_or_path_crosses_a_wall() {
    let level = || walled(still("0000 1212"), "1,0-2,0");
    assert_eq!(after::<TapInput>(level(), "0,0"), "..00 1212");
    let level = || walled(still("00000 12121"), "1,0-2,0");
    assert_eq!(refusal::<PathInput>(level(), "0,0-1,0-2,0"), "there is a wall between 1,0 and 2,0");
    assert_eq!(listed(&start::<PathInput>(level())).len(), 1);
}

#[test]
fn a_diagonal_step_needs_one_open_way_round_the_corner() {
    let level = |walls| {
        walled(still("0133 2033").link(PathRules::default().diagonals(true).min_path(2)), walls)
    };
    assert_eq!(after::<PathInput>(level("0,0-1,0"), "0,0-1,1"), "..33 2133");
    for walls in ["0,0-1,0 0,0-0,1", "0,0-1,0 0,1-1,1", "1,0-1,1 0,1-1,1"] {
        assert!(refusal::<PathInput>(level(walls), "0,0-1,1").contains("wall"), "{walls}");
        assert!(refusal::<PathInput>(level(walls), "1,1-0,0").contains("wall"), "{walls}");
    }
}

#[test]
fn a_wall_shields_from_a_clear_but_not_from_a_blast() {
    let level = || walled(with(Blocker::balloon(), "00%-"), "1,0-2,0 2,0-3,0");
    assert_eq!(after::<TapInput>(level(), "0,0"), "..%-");
    assert_eq!(after::<TapInput>(level(), "3,0"), "....");
}

#[test]
fn a_tile_rests_on_a_wall_and_others_slide_round_it() {
    let level = || walled(still("12 03 04"), "0,0-0,1");
    assert_eq!(after::<TapInput>(level().slides(false), "0,1"), "12 .3 .4");
    assert_eq!(after::<TapInput>(level(), "0,1"), "1. .2 34");
    let boxed_in = walled(still("12 03 04"), "0,0-0,1 0,1-1,1 0,2-1,2");
    assert_eq!(after::<TapInput>(boxed_in, "0,1"), "12 .3 .4");
}

#[test]
fn a_reshuffle_finds_a_move_that_no_wall_bars() {
    // Each swap but those in the bottom row is barred.
    let cells = (0..3).flat_map(|y| (0..5).map(move |x| Pos::new(x, y)));
    let walls =
        cells.flat_map(|at| [Edge::new(at, at.offset(0, 1)), Edge::new(at, at.offset(1, 0))]);
    let walls = Vec::from_iter(walls.filter(|wall| wall.between[1].x < 5));
    let level = Level::random(5, 4, 4).edges(walls).boosters(Boosters::default().shuffle(1));
    for seed in 0..40 {
        let mut game = Puzzle::<SwapInput>::new(Setup::from(level.clone()).seed(seed)).unwrap();
        let notes = Vec::from_iter(notes(&play(&mut game, "shuffle")));
        assert!(matches!(notes[..], [Note::Reshuffled, Note::StockChanged { .. }]), "{notes:?}");
        let mut moves = Vec::new();
        game.legal_moves(&mut moves);
        let is_open = |mv: &Move<_>| matches!(*mv, Move::<tilefall::match3::Swap>::Play(swap) if swap.from.y == 3 && swap.to.y == 3);
        assert!(!moves.is_empty() && moves.iter().all(is_open), "{moves:?}");
    }
}

#[test]
fn a_wall_must_be_between_neighbours_on_the_board() {
    let error = |walls| setup_error(walled(still("00 12"), walls));
    assert_eq!(error("0,0-1,1"), "edges: 1,1 does not touch the other cell of its wall");
    assert_eq!(error("1,0-2,0"), "edges: 2,0 is outside the board");
    assert_eq!(error("-2147483648,0-2147483647,0"), "edges: -2147483648,0 is outside the board");
    assert_eq!("2,3".parse::<Edge>().unwrap_err().to_string(), "expected two cells, as in 2,3-3,3");
}

#[test]
fn the_board_lists_its_walls() {
    let game = start::<tilefall::collapse::TapInput>(walled(still("001 234"), "1,0-2,0 0,1-1,1"));
    let walls = game.board().edges().iter().map(ToString::to_string);
    assert_eq!(Vec::from_iter(walls), ["1,0-2,0", "0,1-1,1"]);
}

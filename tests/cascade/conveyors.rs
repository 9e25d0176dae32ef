//! Conveyors.

use std::time::Duration;

use tilefall::View;
use tilefall::cascade::{Blocker, Conveyor, Goal, Level, Note};
use tilefall::collapse::TapInput;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::play::{Motion, Timeline};

use crate::drawn::*;

fn belted(level: Level, path: &str) -> Level {
    one_move(level).conveyors([Conveyor::new(Vec::from_iter(path.split(' ').map(at)))])
}

#[test]
fn a_conveyor_moves_one_cell_after_each_move_under_every_way_to_play() {
    assert_eq!(after::<TapInput>(belted(still("00.. 123="), "0,1 3,1"), "0,0"), ".... =123");
    assert_eq!(
        after::<PathInput>(belted(still("000. 1234"), "3,1 0,1"), "0,0-1,0-2,0"),
        ".... 2341"
    );
    assert_eq!(after::<SwapInput>(belted(still("0050 1234"), "0,1 3,1"), "2,0-3,0"), "...5 4123");
}

#[test]
fn a_booster_moves_no_conveyor() {
    assert_eq!(after::<TapInput>(belted(still("005 123"), "0,1 2,1"), "hammer:2,0"), "00. 123");
}

#[test]
fn a_conveyor_turns_corners_and_may_be_a_ring() {
    let ring = |path| after::<TapInput>(belted(still("120 340"), path), "2,0");
    assert_eq!(ring("0,0 1,0 1,1 0,1"), "31. 42.");
    assert_eq!(ring("0,0 1,0 1,1 0,1 0,0"), "31. 42.");
}

#[test]
fn a_match_that_a_conveyor_makes_clears_in_the_same_move() {
    let mut game = start::<SwapInput>(belted(still("0050 1121 3434"), "0,1 3,1"));
    let events = play(&mut game, "2,0-3,0");
    assert!(notes(&events).any(|note| matches!(note, Note::Wave { number: 2, .. })));
    assert_eq!(draw(game.board()), "...5 ...2 3434");
}

#[test]
fn a_conveyor_stands_still_after_a_win_and_while_it_is_jammed() {
    let won = belted(still("00. 123"), "0,1 2,1").goals([Goal::Score(1)]);
    assert_eq!(after::<TapInput>(won, "0,0"), "... 123");
    assert_eq!(
        after::<TapInput>(belted(still("00. 123").covers("...\n..1"), "0,1 2,1"), "0,0"),
        "... 123"
    );
    let boxed = belted(with(Blocker::big_box(), "00.%% 123%%"), "0,1 3,1");
    assert_eq!(after::<TapInput>(boxed, "0,0"), "...%% 123%%");
}

#[test]
fn a_timeline_slides_the_belt_and_does_not_fly_its_last_tile_back() {
    let mut game = start::<TapInput>(belted(still("00... 12345"), "0,1 4,1"));
    let mut timeline = Timeline::new(game.scene().unwrap());
    timeline.start(&play(&mut game, "0,0")).unwrap();
    let mut motions = std::collections::HashSet::new();
    for _ in 0..500 {
        timeline.advance(Duration::from_millis(1));
        for sprite in timeline.sprites() {
            let is_last = sprite.tile.colour().is_some_and(|colour| colour.symbol() == '5');
            assert!(!is_last || sprite.at[0] >= 4.0 || sprite.at[0] <= 0.0);
            motions.insert(sprite.motion);
        }
    }
    use Motion::{Arriving, Leaving, Popping, Resting, Sliding};
    assert_eq!(motions, [Arriving, Leaving, Popping, Resting, Sliding].into());
}

#[test]
fn a_broken_conveyor_names_its_cell() {
    let error = |path| setup_error(belted(still("00_1 2345"), path));
    assert_eq!(error("0,0 1,1"), "conveyors: 1,1 is not in line with the cell before it");
    assert_eq!(error("0,0 3,0"), "conveyors: 2,0 is a hole or a wall");
    assert_eq!(error("0,1 9,1"), "conveyors: 9,1 is outside the board");
    assert_eq!(error("0,1 3,1 1,1"), "conveyors: 2,1 is on a conveyor twice");
    assert_eq!(error("0,1"), "conveyors: 0,1 is the only cell of its conveyor");
    let walled = crate::edges::walled(belted(still("00_1 2345"), "0,1 3,1"), "1,1-2,1");
    assert_eq!(setup_error(walled), "conveyors: 1,1 has a wall between it and the next cell");
}

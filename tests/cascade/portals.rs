//! Portals.

use std::time::Duration;

use tilefall::cascade::{
    Blast, Goal, GroupRules, Level, Placement, Portal, Rules, Spawner, Special,
};
use tilefall::collapse::TapInput;
use tilefall::play::{Motion, Timeline};
use tilefall::{Direction, Event, Game, Pos, Status, View};

use crate::at_rest::assert_at_rest;
use crate::drawn::*;

fn joined(level: Level, portals: &str) -> Level {
    let portal = |text: &str| text.split_once('>').map(|(from, to)| Portal::new(at(from), at(to)));
    level.portals(Vec::from_iter(portals.split(' ').filter_map(portal)))
}

#[test]
fn what_falls_out_of_a_portal_comes_in_at_its_other_end() {
    assert_eq!(after::<TapInput>(joined(still("1_4 2_0 3_0"), "0,2>2,0"), "2,2"), "._2 ._3 1_4");
    let sideways = joined(still("321 ___ 004").gravity(Direction::Left), "0,0>2,2");
    assert_eq!(after::<TapInput>(sideways, "0,2"), "1.. ___ 432");
}

#[test]
fn new_tiles_pass_through_portals_and_none_starts_at_an_end() {
    let level = joined(Level::new("1_0\n2_0").goals([Goal::Score(1)]), "0,1>2,0");
    let mut game = start::<TapInput>(level.spawners([Spawner::default().script("34")]));
    play(&mut game, "2,0");
    assert_eq!(draw(game.board()), "4_1 3_2");
}

#[test]
fn an_item_leaves_at_the_end_of_its_last_lane() {
    let mut game = start::<TapInput>(joined(still("1_0 *_0").goals([Goal::Items(1)]), "0,1>2,0"));
    play(&mut game, "2,0");
    assert_eq!((draw(game.board()).as_str(), game.status()), ("._. ._1", Status::Won));
}

#[test]
fn a_tile_slides_on_after_a_portal_and_into_the_lane_of_one() {
    assert_eq!(
        after::<TapInput>(
            joined(
                still("1_0# 2_#0")
                    .boosters(Default::default())
                    .collapse(GroupRules::default().min_group(1))
                    .goals([Goal::Score(20)]),
                "0,1>2,0"
            ),
            "2,0 3,1"
        ),
        "._1# ._#2"
    );
    assert_eq!(after::<TapInput>(joined(still("1#_0 23_0"), "1,1>3,0"), "3,0"), ".#_1 2._3");
}

#[test]
fn a_cell_that_a_portal_feeds_takes_no_slide() {
    assert_eq!(after::<TapInput>(joined(still("1_03 2_04"), "0,1>2,0"), "2,0"), "._13 ._24");
}

#[test]
fn slides_and_portals_never_take_a_tile_round_in_a_circle() {
    // From 1,0 a tile could slide to 0,1 and so come back to 1,0.
    let level = joined(still("#1 02 03"), "0,2>1,0");
    assert_eq!(after::<TapInput>(level, "0,1"), "#1 .2 .3");
    // Below a spawner that is safe, so the lane fills.
    let level =
        joined(Level::new("#?#\n???\n???"), "0,2>2,1").collapse(GroupRules::default().min_group(1));
    let mut game = start::<TapInput>(level.moves(9));
    for tap in ["2,2", "0,1", "1,2", "2,1"] {
        play(&mut game, tap);
        assert!(!draw(game.board()).contains('.'));
    }
}

#[test]
fn a_timeline_shows_a_tile_leaving_and_arriving() {
    let mut game = start::<TapInput>(joined(still("1_____0 2_____0"), "0,1>6,0"));
    let mut timeline = Timeline::new(game.scene().unwrap());
    let two = |timeline: &Timeline<_, _>| {
        let is_two =
            |tile: &tilefall::cascade::Tile| tile.colour().is_some_and(|it| it.symbol() == '2');
        timeline
            .sprites()
            .find(|sprite| is_two(sprite.tile))
            .map(|it| (it.id, it.motion, it.at))
            .unwrap()
    };
    let (events, id) = (play(&mut game, "6,0"), two(&timeline).0);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Portal { .. })).count(), 2);
    timeline.start(&events).unwrap();
    let mut motions = Vec::new();
    for _ in 0..1_000 {
        timeline.advance(Duration::from_millis(1));
        let (same, motion, [x, y]) = two(&timeline);
        assert!(same == id && (x == 0.0 && y >= 1.0 || x == 6.0), "it is at {x},{y}");
        motions.push(motion);
    }
    motions.dedup();
    use Motion::{Arriving, Falling, Landing, Leaving, Resting};
    assert_eq!(motions, [Resting, Leaving, Arriving, Falling, Landing, Resting]);
}

#[test]
fn long_lanes_with_portals_and_walls_fill_up() {
    let level = joined(Level::random(12, 150, 4), "0,149>1,0 1,149>5,70 9,20>9,90");
    let level = crate::edges::walled(level, "3,5-3,6 7,100-7,101")
        .placed([Placement::new(Pos::new(2, 2), "all")])
        .rules(Rules::default().specials([Special::new("all", [Blast::Board])]));
    let mut game = start::<TapInput>(level.clone());
    play(&mut game, "2,2");
    assert_at_rest(&level, game.board());
    assert!(game.cells().iter().all(Option::is_some));
}

#[test]
fn a_loop_or_a_misplaced_portal_names_its_cell() {
    let error = |portals| setup_error(joined(still("00# 123"), portals));
    let in_a_loop = "is in a loop: what falls out of it comes back to it";
    assert_eq!(error("0,1>0,0"), format!("portals: 0,1 {in_a_loop}"));
    assert_eq!(error("1,1>1,1"), format!("portals: 1,1 {in_a_loop}"));
    assert_eq!(error("0,1>1,0 1,1>0,0"), format!("portals: 0,1 {in_a_loop}"));
    assert_eq!(error("0,1>2,0"), "portals: 2,0 is a hole or a wall");
    assert_eq!(error("0,2>1,0"), "portals: 0,2 is outside the board");
    assert_eq!(error("0,1>1,0 0,1>2,1"), "portals: 0,1 leads into two portals");
    assert_eq!(error("0,1>1,0 2,1>1,0"), "portals: 1,0 is the end of two portals");
    let long = joined(Level::random(3, 1_000, 4), "0,999>1,0 1,999>2,0");
    assert!(setup_error(long).ends_with("joins over 2,048 cells"));
}

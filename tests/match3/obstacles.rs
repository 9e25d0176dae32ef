//! Obstacles, gravity, spawners and items.

use tilefall::event::Layer;
use tilefall::match3::{Blast, Level, Placement, Rules, Spawner, Special, SpecialId, Tile};
use tilefall::{Direction, Event, Game, Pos};

use crate::drawn::{board, lines, play, start, still};

#[test]
fn tiles_fall_through_holes() {
    assert_eq!(play(still("abc _d_ 001 ef0"), "2,3-2,2").after, "... _b_ adc ef1");
}

#[test]
fn a_wall_holds_tiles_up_and_others_may_slide_under_it() {
    let after = |slides| play(still("abc #de 001 fg0").slides(slides), "2,3-2,2").after;
    assert_eq!([after(false), after(true)], ["a.. #bc .de fg1", "a.. #.c bde fg1"]);
}

#[test]
fn a_blast_passes_walls_holes_and_items_and_wears_crates() {
    assert_eq!(play(still("-#_*=a 00b0cd"), "hammer:0,0").struck, ".#_*.. 00b0cd");
}

#[test]
fn jelly_loses_a_hit_point_when_its_cell_is_hit() {
    let played = play(still("abc 001 de0").jelly(lines("1.. 12. ...")), "2,2-2,1");
    let left =
        [(0, 0), (0, 1), (1, 1)].map(|(x, y)| played.hit_points(Layer::UNDER, Pos::new(x, y)));
    assert_eq!((&*played.after, left, played.game.score()), ("... abc de1", [1, 0, 1], 130));
}

#[test]
fn a_cover_takes_the_hit_for_its_tile_and_jelly() {
    let both = lines("... 1.. ...");
    let played = play(still("abc 001 de0").covers(&both).jelly(&both), "2,2-2,1");
    let left = (
        played.hit_points(Layer::COVER, Pos::new(0, 1)),
        played.hit_points(Layer::UNDER, Pos::new(0, 1)),
    );
    assert_eq!((&*played.after, left), ("a.. 0bc de1", (0, 1)));
}

#[test]
fn a_covered_tile_falls_only_when_its_last_hit_point_is_gone() {
    let level = still("abcd 00e0 fghi j11k 1lmn").slides(false).goals([]);
    let hung = play(level.covers(lines("2... .... .... .... ....")), "hammer:0,1");
    assert_eq!(hung.after, "abcd .0e0 fghi j11k 1lmn");
    let cracked = hung.then("hammer:0,0");
    assert_eq!(
        (&cracked.after, cracked.hit_points(Layer::COVER, Pos::new(0, 0))),
        (&hung.after, 1)
    );
    assert_eq!(cracked.then("hammer:0,0").after, ".bcd a0e0 fghi j11k 1lmn");
}

#[test]
fn a_match_beside_a_crate_takes_one_hit_point() {
    let played = play(still("abc 001 ==0").crates(lines("... ... 12.")), "2,2-2,1");
    assert_eq!(played.after, "... .bc a=1");
    assert_eq!(played.hit_points(Layer::TILE, Pos::new(1, 2)), 1);
    // Two tiles of this L touch the crate.
    let played = play(still("0ab 0=d 100 0ef").crates(lines("... .3. ... ...")), "0,3-0,2");
    assert_eq!(played.hit_points(Layer::TILE, Pos::new(1, 1)), 2);
}

#[test]
fn tiles_fall_and_come_in_along_the_pull() {
    for (pull, after) in [
        (Direction::Down, "a...e fbcdj kln1m"),
        (Direction::Up, "abcde fln1j k...m"),
        (Direction::Left, "abcde fj... kln1m"),
        (Direction::Right, "abcde ...fj kln1m"),
    ] {
        let level = still("abcde f001j kln0m").gravity(pull);
        assert_eq!(play(level.clone(), "3,2-3,1").after, after);
        let items = level.refill(true).spawners([Spawner::default().weight("item", 1)]);
        assert_eq!(play(items.max_items(3), "3,2-3,1").after, after.replace('.', "*"));
    }
}

#[test]
fn each_spawner_gives_its_own_tiles() {
    let spawner = |x, name| Spawner::default().at([Pos::new(x, 0)]).weight(name, 1);
    let level = still("abc 001 de0").refill(true).spawners([spawner(0, "x"), spawner(2, "bomb")]);
    assert_eq!(play(level, "2,2-2,1").after, "x.+ abc de1");
}

#[test]
fn new_tiles_follow_their_weights() {
    let spawner = Spawner::default().weight("0", 1).weight("1", 3).weight("2", 0).weight("row", 4);
    let rules = Rules::default().specials([Special::new("all", [Blast::Board])]).max_waves(1);
    let mut level = still("?").refill(true).spawners([spawner]).rules(rules);
    level.board = Level::random(40, 40, 5).board;
    let mut counts = [0_u32; 3];
    for event in play(level.placed([Placement::new(Pos::new(0, 0), "all")]), "hammer:0,0").events {
        match event {
            Event::Spawn { from, .. } if from.y >= 0 => {}
            Event::Spawn { tile: Tile::Special(SpecialId::ROW, _), .. } => counts[2] += 1,
            Event::Spawn { tile, .. } => counts[..2][tile.colour().unwrap().index()] += 1,
            _ => {}
        }
    }
    let mut pairs = counts.into_iter().zip([200, 600, 800]);
    assert!(pairs.all(|(count, expected)| count.abs_diff(expected) < 60), "{counts:?}");
}

#[test]
fn empty_cells_that_a_spawner_reaches_are_dealt() {
    let dealt = board(&start(Level::new(lines("....# ....# ##### .00a0")).slides(false)));
    assert_eq!((dealt.matches('.').count(), &dealt[18..]), (1, ".00a0"));
}

#[test]
fn an_item_leaves_when_it_rests_on_an_exit() {
    let played = play(still("*b0 001"), "2,0-2,1");
    assert_eq!((&*played.after, played.game.score()), ("... .b1", 30 + 2 * 500));
    assert_eq!(play(still("*b0 001").exits([Pos::new(1, 1)]), "2,0-2,1").after, "... *b1");
}

#[test]
fn no_item_comes_while_the_board_has_the_most() {
    let level = still("abc 001 de0").refill(true).spawners([Spawner::default().weight("item", 1)]);
    assert_eq!(play(level, "2,2-2,1").after, "**. abc de1");
}

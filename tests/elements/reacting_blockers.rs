//! The gallery's blockers that react.

use std::collections::BTreeMap;

use tilefall::cascade::{Board, Tile};
use tilefall::collapse::TapInput;
use tilefall::event::{Event, Layer};
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::{Game, Status};

use crate::drawn::*;
use crate::gallery::*;
use crate::written::*;

/// The tiles, and how much of the goal is done.
fn tiles_and_goal(board: &Board) -> String {
    format!("{} goal {}", tiles(board), done(board))
}

/// The tiles, and the hit points and the count of the first blocker of a kind.
fn tiles_and(name: &str) -> impl Fn(&Board) -> String {
    move |board| match board.blockers(name).next() {
        Some((_, it)) => format!("{} hp {} count {}", tiles(board), it.hit_points, it.count),
        None => tiles(board),
    }
}

#[test]
fn e01_a_fountain_pours_after_a_move_on_which_no_chocolate_was_hit() {
    let mut game = start::<SwapInput>(element("Fountain", "", "%1_&2232_4454_|"));
    let steps = [
        ("6,0-7,0", "%1_....3_4454_|"),
        ("hammer:0,0", "%1_....3_4454_|"),
        ("11,0-12,0", "%&_....3_...5_|"),
    ];
    assert_shows(&mut game, tiles, &steps);

    // It takes one tile, and only a plain one.
    let mut game = start::<SwapInput>(element("Fountain", "", "1%2_+%=_4454"));
    play(&mut game, "10,0-11,0");
    assert!(["&%2_+%C_...5", "1%&_+%C_...5"].contains(&&*tiles(game.board())));
}

#[test]
fn e02_a_mixer_makes_two_swirls_every_third_move_unless_a_hit_restarts_it() {
    let mut game = start::<TapInput>(element("Mixer", "", "%001122334455_67_|"));
    let steps = [
        ("3,0", "%00..22334455_67_| hp 5 count 2"),
        ("5,0", "%00....334455_67_| hp 5 count 1"),
        ("1,0", "%......334455_67_| hp 4 count 3"),
        ("7,0", "%........4455_67_| hp 4 count 2"),
        ("9,0", "%..........55_67_| hp 4 count 1"),
        ("11,0", "%............_SS_| hp 4 count 3"),
        ("hammer:0,0", "%............_SS_| hp 3 count 3"),
        ("hammer:0,0", "%............_SS_| hp 2 count 3"),
        ("hammer:0,0", "%............_SS_| hp 1 count 3"),
        ("hammer:0,0", "............._SS_|"),
    ];
    assert_shows(&mut game, tiles_and("mixer"), &steps);

    let mut game = start::<TapInput>(element("Mixer", "", "%_001122_345678_|"));
    ["2,0", "4,0", "6,0"].into_iter().for_each(|tap| _ = play(&mut game, tap));
    assert_eq!(game.board().blockers("swirl").count(), 2);
}

#[test]
fn e03_each_key_takes_a_hit_point_from_every_chest_and_nothing_else_does() {
    let level = element("Key and chest", "", "000111_%222%+_|");
    let mut game = start::<PathInput>(placing(level, "key", "0,0 3,0 4,0"));
    assert_eq!(tiles(game.board()), "&00&&1_%222%+_|");
    let steps = [
        ("8,0-9,0-10,0", "1..11..3...3..."),
        ("fire:12,0", "1..11..3...3..."),
        ("0,0-1,0-2,0", "...11..2...2..."),
        ("3,0-4,0-5,0", "..............."),
    ];
    assert_shows(&mut game, hit_points, &steps);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn e04_a_curtain_hides_and_freezes_its_area_until_enough_of_its_colour_is_cleared() {
    let level = element("Curtain", ENDLESS, "2232+_1141_0010_0010_0010_05_|");
    let mut game = start::<SwapInput>(placing(level, "curtain", "0,0 1,0 2,0 3,0"));
    assert!(cells("0,0 3,0").iter().all(|&cell| game.board().is_hidden(cell)));
    assert!(try_play(&mut game, "2,0-3,0").is_err());
    let draw = |board: &Board| format!("{} {}", tiles(board), &points(board, Layer::COVER)[..4]);
    let steps = [
        ("fire:4,0", "2232._1141_0010_0010_0010_05_| aaaa"),
        ("8,0-9,0", "2232._...4_0010_0010_0010_05_| aaaa"),
        ("13,0-14,0", "2232._...4_...1_0010_0010_05_| 7777"),
        ("18,0-19,0", "2232._...4_...1_...1_0010_05_| 4444"),
        ("23,0-24,0", "2232._...4_...1_...1_...1_05_| 1111"),
        ("hammer:26,0", "2232._...4_...1_...1_...1_.5_| ...."),
        ("2,0-3,0", "...3._...4_...1_...1_...1_.5_| ...."),
    ];
    assert_shows(&mut game, draw, &steps);
    assert!(!game.board().is_hidden(at("3,0")));
}

#[test]
fn e05_a_mailbox_counts_each_clear_and_each_blast_even_in_one_wave() {
    let mut game = start::<SwapInput>(element("Mailbox", "", "001%3_# 45011_|"));
    assert_shows(&mut game, tiles_and_goal, &[("2,0-2,1", "...%._# 45..3_| goal 2")]);

    // One clear counts once, on however many sides it touches.
    let mut game = start::<TapInput>(element("Mailbox", "", "-%-# 0%1# 001|"));
    let steps = [("0,0", ".%.# 0%1# 001| goal 2"), ("0,1", ".%.# .%1# ..1| goal 3")];
    assert_shows(&mut game, tiles_and_goal, &steps);
}

#[test]
fn e06_every_third_hit_on_a_hat_counts() {
    let mut game = start::<PathInput>(element("Hat", "", "000%111_|"));
    let steps = [
        ("0,0-1,0-2,0", "...%111_| goal 0"),
        ("4,0-5,0-6,0", "...%..._| goal 0"),
        ("hammer:3,0", "...%..._| goal 1"),
        ("hammer:3,0", "...%..._| goal 1"),
        ("hammer:3,0", "...%..._| goal 1"),
        ("hammer:3,0", "...%..._| goal 2"),
    ];
    assert_shows(&mut game, tiles_and_goal, &steps);
}

#[test]
fn e07_popcorn_falls_and_three_blasts_turn_it_into_a_colour_special() {
    let mut game = start::<SwapInput>(element("Popcorn", ENDLESS, "%##### 0010_|"));
    let steps = [
        ("2,1-3,1", ".##### %..1_| hp 3 count 0"),
        ("hammer:0,1", ".##### %..1_| hp 2 count 0"),
        ("hammer:0,1", ".##### %..1_| hp 1 count 0"),
        ("hammer:0,1", ".##### @..1_|"),
    ];
    assert_shows(&mut game, tiles_and("popcorn"), &steps);
}

#[test]
fn e08_a_mystery_clears_with_its_colour_and_becomes_one_of_a_weighted_list() {
    let level = placing(element("Mystery", "", "001_|"), "mystery", "1,0");
    let mut seen = BTreeMap::<_, u32>::new();
    for seed in 0..240 {
        let mut game = seeded::<TapInput>(&level, seed);
        assert_eq!(tiles(game.board()), "0%1_|");
        play(&mut game, "0,0");
        *seen.entry(tiles(game.board())).or_default() += 1;
    }
    let expected = [(".+1_|", 40), (".-1_|", 60), (".@1_|", 20), (".S1_|", 60), (".|1_|", 60)];
    assert!(seen.keys().eq(expected.map(|it| it.0)), "{seen:?}");
    assert!(expected.iter().all(|&(board, times)| seen[board].abs_diff(times) < 16), "{seen:?}");
}

#[test]
fn e09_a_chameleon_takes_its_next_colour_after_each_move() {
    let level = element("Chameleon", "colours = [0, 1, 2, 3]", "011_222_3_2_|");
    let mut game = start::<PathInput>(placing(level, "chameleon", "0,0 8,0"));
    let colours =
        |board: &Board| picture(board, |at| board.colour(at).map_or('.', |it| it.symbol()));
    assert!(try_play(&mut game, "0,0-1,0-2,0").is_err());
    let steps = [
        ("hammer:10,0", "011.222.3...9"),
        ("4,0-5,0-6,0", "111.....0...9"),
        ("0,0-1,0-2,0", "........1...9"),
    ];
    assert_shows(&mut game, colours, &steps);
}

#[test]
fn e10_a_mole_can_be_hit_only_on_every_other_move() {
    let mut game = start::<SwapInput>(element("Mole", "", "1211%0010_3343_|"));
    let steps = [("12,0-13,0", "1211&0010_...4_|"), ("7,0-8,0", "1211%...1_...4_|")];
    assert_shows(&mut game, tiles, &steps);
    assert_eq!(game.status(), Status::Playing);
    assert_shows(&mut game, tiles, &[("0,0-1,0", "2.......1_...4_|")]);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn e11_a_monster_steps_to_a_plain_tile_after_each_move_and_eats_it() {
    let mut game = start::<TapInput>(element("Monster", "", "%12+_001122_|"));
    let steps = [("5,0", ".%2+_..1122_|"), ("7,0", "..%+_....22_|"), ("9,0", "..%+_......_|")];
    assert_shows(&mut game, tiles, &steps);
    assert_eq!(game.score(), 60, "what it eats earns nothing");
}

#[test]
fn e12_a_hit_turns_a_lamp_on_and_all_leave_when_the_last_is_on() {
    let mut game = start::<PathInput>(element("Lamp", "", "000%111_222%_|"));
    let steps = [
        ("0,0-1,0-2,0", "...&111_222%_| goal 0"),
        ("4,0-5,0-6,0", "...&..._222%_| goal 0"),
        ("8,0-9,0-10,0", "......._...._| goal 2"),
    ];
    assert_shows(&mut game, tiles_and_goal, &steps);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn e13_each_layer_of_honey_shows_and_the_last_frees_a_bee_for_the_goal() {
    let mut game = start::<SwapInput>(element("Honey", "", "1211%0010_|"));
    let steps = [("0,0-1,0", "2...%0010_| hp 2 count 0"), ("7,0-8,0", "2...%...1_| hp 1 count 0")];
    assert_shows(&mut game, tiles_and("honey"), &steps);
    assert_eq!(done(game.board()), 0);

    let bee = game.board().blocker_id("bee").unwrap();
    let frees_bee = |event: &_| matches!(*event, Event::Spawn { tile: Tile::Blocker(kind, _), .. } if kind == bee);
    assert!(play(&mut game, "hammer:4,0").iter().any(frees_bee));
    assert_eq!(tiles_and_goal(game.board()), "2.......1_| goal 1");
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn e14_a_boss_loses_hit_points_to_any_clear_strikes_back_and_is_the_goal() {
    let mut game = start::<TapInput>(element("Boss", "", "%%############ %%_11002234_|#"));
    let steps = [
        ("3,1", "%%############ %%_..002234_|# hp 19 count 2"),
        ("5,1", "%%############ %%_....2234_|# hp 16 count 1"),
        ("7,1", "%%############ %%_......CC_|# hp 15 count 3"),
    ];
    assert_shows(&mut game, tiles_and("boss"), &steps);

    let mut level = element("Boss", "", "%%##### %%_00_|");
    level.blockers[0].hit_points = 3;
    let mut game = start::<TapInput>(level);
    assert_shows(&mut game, tiles, &[("3,1", "..##### .._.._|")]);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn e15_a_time_tile_gives_moves_when_it_is_cleared_even_by_the_last() {
    let level = element("Time tile", "moves = 2", "000111_|");
    let mut game = start::<PathInput>(placing(level, "clock", "4,0"));
    let draw = |board: &Board| format!("{} moves {}", tiles(board), board.moves_left().unwrap());
    let steps = [("0,0-1,0-2,0", "...1%1_| moves 1"), ("3,0-4,0-5,0", "......_| moves 3")];
    assert_shows(&mut game, draw, &steps);
    assert_eq!(game.status(), Status::Playing);
}

//! The gallery's large blockers, and what lies under and over tiles.

use tilefall::cascade::Board;
use tilefall::collapse::TapInput;
use tilefall::event::Layer;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::{Game, Status};

use crate::drawn::*;
use crate::gallery::*;
use crate::written::*;

/// The tiles, and after a slash one other layer, in which holes and walls do not show.
fn tiles_and(other: Layer) -> impl Fn(&Board) -> String {
    move |board| format!("{} / {}", tiles(board), layer(board, other).replace('_', "."))
}

#[test]
fn e16_each_quarter_of_a_cake_takes_two_hits_and_the_last_hits_the_whole_board() {
    let mut game = start::<SwapInput>(element("Cake", "", "%%####4 %%0010|"));
    let steps = [
        ("4,1-5,1", "22..... 21....."),
        ("hammer:1,1", "22..... 20....."),
        ("hammer:0,0", "12..... 20....."),
        ("hammer:0,0", "02..... 20....."),
        ("hammer:1,0", "01..... 20....."),
        ("hammer:1,0", "00..... 20....."),
        ("hammer:0,1", "00..... 10....."),
    ];
    assert_shows(&mut game, hit_points, &steps);
    assert_eq!(tiles(game.board()), "%%####4 %%...1|");
    assert_shows(&mut game, tiles, &[("hammer:0,1", "..####. .......")]);

    // One clear hits each quarter that it touches.
    let mut game = start::<TapInput>(element("Cake", "", "%%0# %%0|"));
    assert_shows(&mut game, hit_points, &[("2,0", "21.. 21..")]);
}

#[test]
fn e17_a_potion_needs_one_clear_of_each_of_its_colours() {
    // Pairs come down on it one by one.
    let drawing = "33# 22# 11# 00# 44# 00# %%# %%|";
    let mut game = start::<TapInput>(element("Potion", "", drawing));
    let draw = |board: &Board| {
        let left = board.blockers("potion").map(|(_, it)| it.hit_points).sum::<u8>();
        format!("{} needs {left}", tiles(board))
    };
    let steps = [
        ("0,5", "..# 33# 22# 11# 00# 44# %%# %%| needs 3"),
        ("0,5", "..# ..# 33# 22# 11# 00# %%# %%| needs 3"),
        ("0,5", "..# ..# ..# 33# 22# 11# %%# %%| needs 3"),
        ("0,5", "..# ..# ..# ..# 33# 22# %%# %%| needs 2"),
        ("0,5", "..# ..# ..# ..# ..# 33# %%# %%| needs 1"),
        ("0,5", "..# ..# ..# ..# ..# ..# ..# ..| needs 0"),
    ];
    assert_shows(&mut game, draw, &steps);
}

#[test]
fn e18_a_bush_spreads_grass_around_it_when_it_breaks() {
    let drawing = "12345_# 21213_# 3%%14_# 1%%25_# 00034_# 12121_|";
    let mut game = start::<PathInput>(element("Bush", "", drawing));
    play(&mut game, "0,4-1,4-2,4");
    play(&mut game, "hammer:1,2");
    assert_eq!(game.board().blockers("grass").count(), 0);
    play(&mut game, "hammer:1,2");
    assert_eq!(tiles(game.board()), "...45_# 1..13_# 2..14_# 32325_# 11234_# 12121_|");
    assert_eq!(
        layer(game.board(), Layer::UNDER),
        "....._. GGGG._. GGGG._. GGGG._. GGGG._. ....._."
    );
    // The goal has waited for the bush, and now needs all the grass.
    assert_eq!(game.goals().map(|it| (it.done, it.needed)).next(), Some((0, 16)));
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn e19_a_hit_anywhere_shortens_a_snake_from_its_tail() {
    let mut game = start::<SwapInput>(element("Snake", "", "1211%#### ####%%%_|"));
    let steps = [
        ("0,0-1,0", "2...%#### ####%%._|"),
        ("hammer:5,1", "2...%#### ####%.._|"),
        ("hammer:4,0", "2...%#### ####..._|"),
        ("hammer:4,0", "2....#### ####..._|"),
    ];
    assert_shows(&mut game, tiles, &steps);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn e21_a_clear_that_touches_jam_spreads_it_to_all_its_cells() {
    let level = placing(element("Jam", "", "11200_|"), "jam", "2,0 4,0");
    let steps = [("0,0", "..200_| / ..%.%.."), ("3,0", "..2.._| / ..%%%..")];
    assert_shows(&mut start::<TapInput>(level), tiles_and(Layer::FLOORING), &steps);
}

#[test]
fn e21_a_special_that_is_fired_from_jam_spreads_it() {
    let fired_with_jam_at = |cell, expected| {
        let level = placing(element("Jam", "", "1234# 5+67# 8123|"), "jam", cell);
        let steps = [("fire:1,1", expected)];
        assert_shows(&mut start::<PathInput>(level), tiles_and(Layer::FLOORING), &steps);
    };
    fired_with_jam_at("1,1", "...4# ...7# ...3| / %%%.. %%%.. %%%..");
    fired_with_jam_at("0,0", "...4# ...7# ...3| / %.... ..... .....");
}

#[test]
fn e21_a_line_blast_spreads_jam_from_the_first_that_it_crosses() {
    let level = placing(element("Jam", "", "1234-5678 ########|"), "jam", "1,0 6,0");
    let steps = [("fire:4,0", "......... ########| / %%....%%% .........")];
    assert_shows(&mut start::<SwapInput>(level), tiles_and(Layer::FLOORING), &steps);
}

#[test]
fn e21_the_goal_is_met_when_jam_is_in_every_cell_but_holes_and_walls() {
    let mut game = start::<TapInput>(placing(element("Jam", "", "000_11#"), "jam", "0,0 5,0"));
    assert_shows(&mut game, tiles_and(Layer::FLOORING), &[("0,0", "..._11# / %%%..%.")]);
    assert_eq!((done(game.board()), game.status()), (4, Status::Playing));
    assert_shows(&mut game, tiles_and(Layer::FLOORING), &[("4,0", "..._..# / %%%.%%.")]);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn e22_a_bear_is_collected_when_no_jelly_is_left_on_it() {
    let level = element("Bear", "jelly = ['1111..', '1111..']", "0012_# 0012_|");
    let mut game = start::<TapInput>(placing(level, "bear", "0,0 1,0 2,0 0,1 1,1 2,1"));
    let steps = [
        ("0,0", "..12_# ..12_| / %%%... %%%..."),
        ("hammer:2,0", "...2_# ..12_| / %%%... %%%..."),
        ("hammer:2,1", "...2_# ...2_| / ...... ......"),
    ];
    assert_shows(&mut game, tiles_and(Layer::FLOORING), &steps);
    assert_eq!((done(game.board()), game.status()), (1, Status::Won));
}

#[test]
fn e23_a_tile_in_marmalade_does_not_match_and_a_clear_beside_it_frees_it() {
    let level = placing(element("Marmalade", ENDLESS, "000111_|"), "marmalade", "2,0");
    let mut game = start::<PathInput>(level);
    assert!(try_play(&mut game, "0,0-1,0-2,0").is_err());
    let steps = [("3,0-4,0-5,0", "000..._| / ........"), ("0,0-1,0-2,0", "......_| / ........")];
    assert_shows(&mut game, tiles_and(Layer::COVER), &steps);

    let level = placing(element("Marmalade", "", "0010_|"), "marmalade", "0,0");
    assert!(try_play(&mut start::<SwapInput>(level), "2,0-3,0").is_err());
}

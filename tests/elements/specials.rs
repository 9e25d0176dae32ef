//! The gallery's specials, and what changes a blast.

use std::collections::BTreeSet;

use tilefall::cascade::{Level, Note, SpecialId};
use tilefall::collapse::TapInput;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;

use crate::drawn::*;
use crate::gallery::*;
use crate::written::*;

#[test]
fn e24_a_swirl_swaps_and_falls_and_a_clear_beside_it_breaks_it() {
    let mut game = start::<SwapInput>(element("Swirl", "", "%#%### 1#2### 00%0_|"));
    assert_shows(&mut game, tiles, &[("2,2-3,2", ".#.### %#%### 1.2._|")]);
}

#[test]
fn e24_a_row_or_a_column_blast_breaks_a_swirl_and_stops_there() {
    let mut game = start::<TapInput>(element("Swirl", "", "1%2-3%%4 #######|"));
    assert_shows(&mut game, tiles, &[("3,0", "1.....%4 #######|")]);

    let mut game = start::<PathInput>(element("Swirl", ENDLESS, "1# %# |# 2# %# 3-"));
    assert_shows(&mut game, tiles, &[("fire:0,2", ".# .# .# .# 1# 3-")]);
}

#[test]
fn e24_a_swirl_stops_each_line_of_a_combo() {
    let mut game = start::<SwapInput>(element("Swirl", ENDLESS, "#1### #%### -|2%3 #%### #4##|"));
    assert_shows(&mut game, tiles, &[("0,2-1,2", "#.### #.### ....3 #1### #4##|")]);

    let mut game = start::<SwapInput>(element("Swirl", ENDLESS, "1234%5 -+6%78 2341%2 #####|"));
    assert_shows(&mut game, tiles, &[("0,1-1,1", ".....5 .....8 ....72 #####|")]);
}

#[test]
fn e25_a_wrapped_special_fires_falls_and_fires_again() {
    let drawing = "1234# 4561# 7082# 1233# 4564# 7815|";
    let steps = [("fire:1,2", "...4# ...1# ...2# ...3# ...4# 7815|")];
    let level = placing(element("Wrapped", "", drawing), "wrapped", "1,2");
    assert_shows(&mut start::<PathInput>(level), tiles, &steps);

    let as_bomb = "rules.recipes = []\nrules.specials = [{ like = 'wrapped', name = 'bomb' }]";
    let level =
        placing(element("Wrapped", &format!("{ENDLESS}\n{as_bomb}"), drawing), "bomb", "1,2");
    assert_shows(&mut start::<TapInput>(level), tiles, &steps);
}

#[test]
fn e26_six_tiles_make_a_painter_which_recolours_the_colour_that_it_is_swapped_with() {
    let mut game = start::<SwapInput>(element("Painter", "", "##0## 0010# ##0## 1302|"));
    let steps = [("2,0-2,1", "##.## ....# ##1## 13!2|"), ("2,3-2,2", "##.## ....# ##.## 0302|")];
    assert_shows(&mut game, tiles, &steps);

    let mut game = start::<SwapInput>(element("Painter", "", "##0## 0012# ##0## 1302|"));
    assert_shows(&mut game, tiles, &[("2,0-2,1", "##.## ...2# ##1## 13+2|")]);
}

#[test]
fn e26_a_painter_is_not_wasted_on_a_colourless_special() {
    let level = placing(element("Painter", "", "012030_|"), "painter", "0,0");
    let mut game = start::<SwapInput>(placing(level, "colour", "1,0"));
    assert_shows(&mut game, tiles, &[("0,0-1,0", "..2.3._|")]);
}

#[test]
fn e27_a_wheel_rolls_the_way_of_its_swap_and_fires_three_line_specials() {
    let drawing = "123456780 ########|";
    let level = placing(element("Wheel", "", drawing), "wheel", "4,0");
    for (mv, line) in [("4,0-5,0", "6,0 7,0 8,0"), ("3,0-4,0", "2,0 1,0 0,0")] {
        let events = play(&mut start::<SwapInput>(level.clone()), mv);
        let fired = notes(&events).filter_map(|note| match note {
            Note::Fired { special: SpecialId::ROW | SpecialId::COLUMN, at, .. } => Some(at),
            _ => None,
        });
        assert_eq!(Vec::from_iter(fired), cells(line), "{mv}");
    }

    // A row special takes the whole row, and a column special only its own cell.
    let level = placing(element("Wheel", "", drawing), "wheel", "0,0");
    let boards = boards_after::<SwapInput>(&level, "0,0-1,0");
    assert!(boards.iter().eq(["......... ########|", "2....6780 ########|"]), "{boards:?}");
}

/// Each board that the move gives with some seed.
fn boards_after<I: Written>(level: &Level, mv: &str) -> BTreeSet<String> {
    let after = |seed| {
        let mut game = seeded::<I>(level, seed);
        play(&mut game, mv);
        tiles(game.board())
    };
    (0..40).map(after).collect()
}

#[test]
fn e28_a_rocket_gets_a_random_direction_when_it_is_made() {
    let boards = boards_after::<SwapInput>(&element("Rocket", "", "##0## 00102"), "2,0-2,1");
    assert!(boards.iter().eq(["##1## ..-.2", "##1## ..|.2"]), "{boards:?}");

    let level = element("Rocket", "rules.sizes = [{ tiles = 5, special = 'rocket' }]", "000001");
    let boards = boards_after::<TapInput>(&level, "1,0");
    assert!(boards.iter().eq([".-...1", ".|...1"]), "{boards:?}");
}

#[test]
fn e29_each_blast_of_a_wave_takes_a_hit_point() {
    for (counts, expected) in [(true, ".1. ..."), (false, ".2. ...")] {
        let mut level = element("Each blast counts", "crates = ['.3.', '...']", "-=- ##|");
        level.rules.each_blast_counts &= counts;
        assert_shows(&mut start::<TapInput>(level), hit_points, &[("0,0", expected)]);
    }
}

#[test]
fn e29_three_homing_specials_break_one_crate() {
    let level = element("Each blast counts", "crates = ['....', '3...']", "-012 =##3");
    let mut game = start::<PathInput>(placing(level, "homing", "1,0 2,0 3,0"));
    assert_shows(&mut game, tiles, &[("fire:0,0", ".... .##3")]);

    let level = element("Each blast counts", "crates = ['....3.']", "012_=3");
    let mut game = start::<SwapInput>(placing(level, "homing", "0,0 1,0"));
    assert_shows(&mut game, tiles, &[("0,0-1,0", "..2_.3")]);
}

//! Ropes, loops, cannons and linked belts.

use tilefall::cascade::{Board, MoveError, Note};
use tilefall::collapse::TapInput;
use tilefall::event::Event;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;

use crate::drawn::*;
use crate::flow_gravity::{SEVENS, flat, moved, ways};
use crate::gallery::{assert_shows, seeded};
use crate::written::*;

fn with_edges(board: &Board) -> String {
    board.edges().iter().fold(tiles(board), |text, edge| format!("{text} {edge}"))
}

#[test]
fn e20_a_clear_on_either_side_wears_a_rope_down_and_then_tiles_fall_through() {
    let rope = r#"edges = ["0,2-0,1:2"]"#;
    let mut game = start::<TapInput>(flat(rope, "1.| 002 334"));
    assert_shows(
        &mut game,
        with_edges,
        &[("0,1", "..| 1.2 334 0,1-0,2:1"), ("0,2", "..| ..2 1.4")],
    );

    let rope = r#"edges = ["0,0-0,1:1"]"#;
    assert_eq!(after::<PathInput>(flat(rope, "1..| 0002"), "0,1-1,1-2,1"), "...| 1..2");
    assert_eq!(after::<SwapInput>(flat(rope, "1..| 0020"), "2,1-3,1"), "...| 1..2");
}

#[test]
fn a_rope_is_a_wall_for_swaps_groups_and_paths_until_it_snaps() {
    let level = |drawing| flat(r#"edges = ["2,0-3,0:1"]"#, drawing);
    assert!(matches!(
        try_play(&mut start::<SwapInput>(level("0010|")), "2,0-3,0"),
        Err(MoveError::Walled { .. })
    ));
    assert!(matches!(
        try_play(&mut start::<PathInput>(level("1000|")), "1,0-2,0-3,0"),
        Err(MoveError::Walled { .. })
    ));
    assert_eq!(after::<TapInput>(level("1000|"), "1,0"), "1..0|");

    let level = |drawing| flat(r#"edges = ["2,1-3,1:1"]"#, drawing);
    assert_eq!(after::<TapInput>(level("..1.. 2001|"), "1,1 2,1"), "..... 2...|");
    assert_eq!(after::<PathInput>(level(".11.. 0001|"), "0,1-1,1-2,1 1,1-2,1-3,1"), "..... ....|");
    let level = flat(r#"edges = ["2,2-3,2:1"]"#, "..... 012.. 1001|");
    assert_eq!(after::<SwapInput>(level, "0,1-0,2 2,2-3,2"), "..... ..... ...2|");
}

#[test]
fn a_rope_loses_one_hit_point_in_a_wave_and_none_to_a_blast() {
    let level = flat(r#"edges = ["0,0-1,0:3", "1,0-2,0", "3,0-4,0:1"]"#, "0010-|");
    let mut game = start::<SwapInput>(level);
    let events = play(&mut game, "2,0-3,0");
    let worn = Vec::from_iter(notes(&events).filter(|it| matches!(it, Note::RopeWorn { .. })));
    assert!(
        matches!(worn[..], [Note::RopeWorn { between, left: 2, .. }] if between == [at("0,0"), at("1,0")])
    );
    assert_shows(&mut game, with_edges, &[("hammer:3,0", "....-| 0,0-1,0:2 1,0-2,0 3,0-4,0:1")]);
    assert!(game.board().terrain_can_change());
}

#[test]
fn a_rope_shields_a_blocker_from_the_clear_that_snaps_it() {
    assert_eq!(after::<TapInput>(flat(r#"edges = ["1,0-2,0:1"]"#, "00=|"), "0,0"), "..=|");
}

const LOOP: &str = "0,0-1,0-2,0-2,1-2,2-1,2-0,2-0,1-0,0";

#[test]
fn e30_a_loop_turns_the_tiles_inside_it_into_bombs() {
    let level = |rules| flat(&format!("rules.built_in_recipes = false\n{rules}"), "000| 0103 0004");
    assert_eq!(after::<PathInput>(level("rules.loop_bombs = true"), LOOP), "...| ...3 .+.4");
    assert_eq!(after::<PathInput>(level(""), LOOP), "...| ...3 .1.4");
}

#[test]
fn only_what_a_loop_encloses_becomes_a_bomb_and_one_of_its_own_colour_fires() {
    let rules = "rules.built_in_recipes = false\nrules.loop_bombs = true\nrules.diagonals = true";
    let diamond = "1,0-2,1-1,2-0,1-1,0";
    assert_eq!(after::<PathInput>(flat(rules, "203| 0105 4067"), diamond), "...| 2.35 4+67");
    assert_eq!(after::<PathInput>(flat(rules, "203| 0005 4067"), diamond), "...| ...5 ...7");
}

#[test]
fn e30_a_loops_colour_stays_out_of_that_refill_alone() {
    let level = |more| {
        flat(
            &format!(
                "refill = true\nrules.built_in_recipes = false\nrules.loop_withholds = true\n{more}"
            ),
            "000| 010# 000#",
        )
    };
    for seed in 0..8 {
        let mut game =
            seeded::<PathInput>(&level("spawners = [{ weights = { 0 = 60000, 2 = 1 } }]"), seed);
        assert_shows(
            &mut game,
            tiles,
            &[(LOOP, "222| 222# 212#"), ("0,0-1,0-2,0", "000| 222# 212#")],
        );
    }
    assert_eq!(
        after::<PathInput>(level("spawners = [{ weights = { 0 = 1 } }]"), LOOP),
        "000| 000# 010#"
    );
}

#[test]
fn e35_a_cannon_repeats_its_tiles_in_each_game() {
    let cannon = r#"refill = true
        spawners = [{ weights = { 7 = 1 }, script = "5", cannon = { tiles = [1, "Bomb", "?"] } }]"#;
    let mut game = start::<TapInput>(flat(cannon, "000022|"));
    assert_shows(&mut game, tiles, &[("0,0", "51+722|"), ("4,0", "51+71+|")]);
    assert_eq!(after::<PathInput>(flat(cannon, "000|"), "0,0-1,0-2,0"), "51+|");
    assert_eq!(after::<SwapInput>(flat(cannon, "0020|"), "2,0-3,0"), "51+2|");
}

#[test]
fn e35_a_cannon_gives_a_blocker_every_few_moves_and_waits_for_room() {
    let cannon = r#"refill = true
        spawners = [{ weights = { 7 = 1 } }, { at = ["0,0"], weights = { 7 = 1 }, cannon = { tiles = "swirl", every = 2 } }]"#;
    let mut game = start::<TapInput>(flat(cannon, "77#00|"));
    let steps = [
        ("0,0", "77#00|"),
        ("hammer:0,0", "77#00|"),
        ("0,0", "S7#00|"),
        ("3,0", "S7#77|"),
        ("3,0", "S7#77|"),
        ("3,0", "S7#77|"),
        ("hammer:0,0", "S7#77|"),
        ("hammer:0,0", "77#77|"),
    ];
    assert_shows(&mut game, tiles, &steps);
}

const BELTS: &str =
    r#"conveyors = [{ path = ["0,0", "2,0"], leads_to = "2,2" }, { path = ["2,2", "0,2"] }]"#;

#[test]
fn e36_one_belt_leads_into_another_through_a_portal_in_each_game() {
    let mut game = start::<TapInput>(flat(BELTS, "123#... ####|.. 456#000"));
    let events = play(&mut game, "4,2");
    assert_eq!(tiles(game.board()), "412#... ####... 563#|..");
    let ways = ways(&events);
    let portals = ways.windows(2).filter(|pair| matches!(pair[1], Event::Portal { .. }));
    assert!(portals.map(|pair| pair[0]).eq([moved("2,0", "2,2"), moved("0,2", "0,0")]));

    let level = flat(BELTS, "123#.... ####|... 456#0001");
    assert_eq!(after::<PathInput>(level, "4,2-5,2-6,2"), "412#.... ####.... 563#|..1");
    let level = flat(BELTS, "123#.... ####|... 456#0010");
    assert_eq!(after::<SwapInput>(level, "6,2-7,2"), "412#.... ####.... 563#|..1");
}

#[test]
fn linked_belts_that_touch_need_no_portal_and_a_cover_on_one_stops_all() {
    let belts = r#"conveyors = [{ path = ["1,1", "0,1"], leads_to = "0,0" }, { path = ["0,0", "1,0"], leads_to = "1,1" }]"#;
    let mut game = start::<TapInput>(flat(belts, "12|. 3400"));
    assert!(!play(&mut game, "2,1").iter().any(|it| matches!(it, Event::Portal { .. })));
    assert_eq!(tiles(game.board()), "31.. 42|.");
    assert_eq!(
        after::<TapInput>(flat(belts, "12|. 3400").covers("1...\n...."), "2,1"),
        "12.. 34|."
    );
}

#[test]
fn e36_a_spreading_blocker_stays_off_belts() {
    let fields = r#"
        conveyors = [{ path = ["0,0", "2,0"] }]
        blockers = [{ name = "mould", symbol = "%" }]
        on = [{ when = { spared = "mould" }, do = [{ put = "mould", at = { beside = "mould" }, on = "plain", except = "belt", pick = 1 }] }]"#;
    for seed in 0..8 {
        let mut game = seeded::<TapInput>(&flat(fields, "123#|... #%4#0055"), seed);
        assert_shows(
            &mut game,
            tiles,
            &[("4,1", "312#.... #%%#|.55"), ("6,1", "231#.... #%%#|...")],
        );
    }
}

#[test]
fn faulty_fixtures_are_refused_with_their_cause() {
    let two = |a, b| {
        format!(
            r#"conveyors = [{{ path = ["0,0", "1,0"], leads_to = "{a}" }}, {{ path = ["0,1", "1,1"], leads_to = "{b}" }}]"#
        )
    };
    for (fields, why) in [
        (&*two("1,1", "0,0"), "conveyors: 1,1 is not the first cell of a conveyor"),
        (&two("0,1", "0,1"), "conveyors: 0,1 has two conveyors that lead to it"),
        (r#"edges = ["0,0-1,0:2", "1,0-0,0"]"#, "edges: 0,0 has one of its edges listed twice"),
        (
            r#"spawners = [{ cannon = { tiles = "nut" } }]"#,
            r#"cannon: "nut" is no colour, special, blocker or `item`"#,
        ),
        (
            r#"spawners = [{ cannon = { tiles = "crate" } }]"#,
            "comes from a spawner, so it must fall",
        ),
        ("spawners = [{ cannon = { tiles = [] } }]", "the tiles of a cannon"),
    ] {
        let error = setup_error(flat(fields, "00 12"));
        assert!(error.contains(why), "{error}");
    }
    assert!("0,0-1,0:256".parse::<tilefall::cascade::Edge>().is_err());
}

#[test]
fn an_item_finds_its_way_out_along_linked_belts() {
    let level = flat(
        &format!("{BELTS}\n{SEVENS}\ngoals = [{{ items = 1 }}]\nexits = [\"2,2\"]"),
        "12*#|0 ####10 456#23",
    );
    let mut game = start::<TapInput>(level);
    play(&mut game, "5,0");
    assert_eq!(crate::gallery::done(game.board()), 1);
}

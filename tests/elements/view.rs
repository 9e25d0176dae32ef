//! The view that describes itself, and the causes of events.

use std::collections::HashSet;
use std::fmt::Debug;
use std::mem::discriminant;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tilefall::cascade::view::{Sort, with_causes};
use tilefall::cascade::{
    Blocker, Booster, Edit, Input, Level, Mechanic, Move, Note, Puzzle, Setup, Special, Tile,
};
use tilefall::collapse::{Collapse, TapInput};
use tilefall::event::{Cause, Layer};
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::{Direction, Event, Game, Pos, Rng, View};

use crate::drawn::*;
use crate::written::*;

fn game(fields: &str, drawing: &str) -> Collapse {
    start(written(fields, drawing))
}

/// The JSON of a value that reads back from that and from postcard.
fn sent<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> Value {
    let json = serde_json::to_value(value).unwrap();
    let read: [T; 2] = [
        serde_json::from_value(json.clone()).unwrap(),
        postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap(),
    ];
    read.iter().for_each(|read| assert_eq!(read, value));
    json
}

fn top(game: &Collapse, cell: &str) -> Value {
    sent(game.cell(at(cell)).unwrap().tiles.last().unwrap())
}

#[test]
fn a_tile_says_all_that_it_takes_to_draw_it() {
    let fields = r###"blockers = [{ name = "hive", symbol = "%", footprint = ["#.", "##"], hit_points = 3,
        on = [{ when = "move", every = 4, do = [{ points = 1 }] }] }]"###;
    let state = json!({
        "hit_points": 3, "count": 4, "colour": null, "part": { "footprint": 1, "index": 2 }, "colours_met": 0,
    });
    let expected = json!({
        "tile": { "blocker": [0, state] }, "name": "hive", "sort": "blocker", "layer": 0, "symbol": "%",
        "colour": null, "hit_points": 3, "count": 4, "is_fuse": false, "needs": [], "footprint": ["0,0", "0,1", "1,1"],
        "part": 2, "has_parts": false, "hides": false,
    });
    let game = game(fields, "%11 %%+");
    assert_eq!(top(&game, "1,1"), expected);
    assert_eq!(top(&game, "1,0")["tile"], json!({ "plain": "1" }));
    assert_eq!(top(&game, "2,1")["name"], "bomb");
    let corner = game.describe(game.board().tile(at("0,1")).unwrap());
    assert_eq!(Direction::ALL.map(|way| corner.continues(way)), [true, true, false, false]);
}

#[test]
fn a_tile_shows_its_wear() {
    let fields = r#"blockers = [
        { name = "lock", symbol = "%", wear = "colours", hit_by = [{ colour = 1 }, { colour = 2 }] },
        { name = "worm", symbol = "&", joined = true, wear = "tail" },
        { name = "shelf", symbol = "!", joined = true, wear = "parts" },
    ]"#;
    let mut game = game(fields, "%11&&&33!!44");
    assert_eq!(top(&game, "0,0")["needs"], json!(["1", "2"]));
    play(&mut game, "1,0");
    assert_eq!(top(&game, "0,0")["needs"], json!(["2"]));
    assert_eq!(top(&game, "3,0")["footprint"], json!(["0,0", "1,0"]));
    play(&mut game, "6,0");
    assert_eq!(["8,0", "9,0"].map(|cell| top(&game, cell)["hit_points"].clone()), [0, 1]);
}

#[test]
fn a_hidden_tile_is_not_given_away() {
    let fields = "jelly = '..1'\nblockers = [{ like = 'curtain', at = ['2,0'] }]";
    let [one, other] = ["112", "11+"].map(|drawing| game(fields, drawing).view().cells);
    assert_eq!(one, other);
    assert!(one[2].is_hidden && !one[1].is_hidden);
    assert_eq!(Vec::from_iter(one[2].tiles.iter().map(|it| &*it.name)), ["curtain"]);
}

#[test]
fn a_cell_says_what_is_built_into_it() {
    let fields = r#"
        refill = true
        exits = ["2,1"]
        edges = ["0,0-1,0"]
        portals = [{ from = "0,1", to = "2,0" }]
        conveyors = [{ path = ["1,1", "2,1"] }]"#;
    let game = game(fields, "112_ 2345");
    let view = game.view();
    assert!(view.cells.iter().all(|cell| Some(cell) == game.cell(cell.at).as_ref()));
    let field = |cell, name: &str| sent(view.cell(at(cell)).unwrap())[name].clone();
    assert_eq!(field("0,0", "walls"), json!([{ "side": "right", "hit_points": null }]));
    assert_eq!([field("0,1", "portal_to"), field("2,0", "portal_from")], ["2,0", "0,1"]);
    assert_eq!(field("1,1", "belt"), json!({ "direction": "right", "to": "2,1" }));
    assert_eq!(field("2,1", "belt"), json!({ "direction": "right", "to": "1,1" }));
    assert_eq!([field("0,0", "is_spawner"), field("0,1", "is_spawner")], [true, false]);
    assert_eq!([field("2,1", "is_exit"), field("3,0", "is_hole")], [true, true]);
    for outside in [Pos::new(4, 0), Pos::new(-1, 1), Pos::new(0, i32::MAX)] {
        assert_eq!((view.cell(outside), game.cell(outside)), (None, None));
    }
}

#[test]
fn the_view_has_the_goals_with_their_icons_and_the_stock() {
    let fields = r#"
        moves = 7
        goals = [{ collect = { colour = 1, count = 5 } }, { blocker = { name = "stone" } }, "crates"]
        blockers = [{ like = "stone", symbol = "%" }]"#;
    let mut game = game(fields, "1122%=");
    play(&mut game, "0,0");
    let view = game.view();
    let icons = view.goals.iter().map(|goal| game.describe(goal.icon.unwrap()).name);
    assert_eq!(Vec::from_iter(icons), ["plain", "stone", "crate"]);
    assert_eq!((view.goals[0].done, &*view.goals[1].text), (2, "break every stone"));
    assert_eq!((view.boosters[0].booster, view.boosters[0].stock), (Booster::Hammer, 9));
    assert_eq!((view.moves_left, &sent(&view)["phase"]), (Some(6), &json!("playing")));
}

#[test]
fn a_cell_follows_its_gravity_its_ropes_and_a_belt_that_leads_to_another() {
    let fields = r#"
        gravity = ["<<<<<", "<<<<<"]
        edges = ["1,0-2,0:2"]
        conveyors = [{ path = ["0,1", "1,1"], leads_to = "4,1" }, { path = ["4,1", "3,1"], leads_to = "0,1" }]
        on = [{ when = "move", do = [{ gravity = "down" }] }]"#;
    let mut game = game(fields, "11233 45678");
    let seen = |game: &Collapse| {
        let [left, right] = ["1,0", "2,0"].map(|cell| game.cell(at(cell)).unwrap());
        assert_eq!(left.walls[0].hit_points, right.wall(Direction::Left).unwrap().hit_points);
        (left.gravity, left.walls[0].hit_points)
    };
    assert_eq!(seen(&game), (Direction::Left, Some(2)));
    play(&mut game, "0,0");
    assert_eq!(seen(&game), (Direction::Down, Some(1)));
    let belt = game.view().cell(at("1,1")).unwrap().belt;
    assert_eq!(sent(&belt), json!({ "direction": "right", "to": "4,1" }));
}

#[test]
fn a_booster_says_what_it_does_and_how_many_cells_it_takes() {
    let fields = r#"
        boosters = { free_swap = 1, wand = 2 }
        booster_kinds = [{ name = "wand", on = "plain", do = [{ become = "bomb" }] }]"#;
    let boosters = sent(&game(fields, "1122").view().boosters);
    let text = "Is used on any plain tile. The tile in its cell becomes a bomb.";
    assert_eq!(
        boosters[3],
        json!({ "booster": "wand", "text": text, "cells": 1, "stock": 2, "grants": 0 })
    );
    assert_eq!([0, 1, 2, 4].map(|index| boosters[index]["cells"].clone()), [1, 0, 0, 2]);
}

#[test]
fn a_tile_of_the_screen_before_keeps_its_shape_and_is_not_put_down_to_a_reaction() {
    let fields = r#"
        time_limit_ms = 9000
        goals = ["crates"]
        blockers = [{ name = "log", symbol = "%", joined = true, hit_points = 0 }]
        on = [{ when = "clear", do = [{ points = 1 }] }]
        screens = [{ board = "%%22=" }]"#;
    let mut game = game(fields, "%%%11=");
    let log = game.board().tile(at("0,0")).unwrap();
    let events = play(&mut game, "3,0@2000");
    let view = game.view();
    assert_eq!((view.screen, view.screens_left, view.remaining_ms), (1, 0, Some(7000)));
    assert_eq!(
        (game.describe_on(0, log).footprint.len(), view.cells[0].tiles[0].footprint.len()),
        (3, 2)
    );
    let swept = with_causes(&events)
        .filter(|it| matches!(it.0, Event::Remove { cause: Cause::Removed, .. }));
    assert_eq!(Vec::from_iter(swept.map(|it| it.1)), [None; 9]);
    sent(&events);
}

#[test]
fn a_tile_of_another_level_is_unknown() {
    let game = game("", "11");
    let state = json!({ "hit_points": 9, "count": 0, "colour": null, "colours_met": 0,
        "part": { "footprint": 200, "index": 200 } });
    let strangers = [json!({ "special": [99, null] }), json!({ "blocker": [7, state] })];
    for tile in strangers.map(|it| serde_json::from_value::<Tile>(it).unwrap()) {
        assert_eq!((&*game.describe(tile).name, &*game.explain(tile)), ("unknown", ""));
    }
    let misshapen = serde_json::from_value(json!({ "blocker": [255, state] })).unwrap();
    assert_eq!(game.describe(misshapen).footprint.len(), 1);
}

#[test]
fn an_element_is_explained_from_its_data() {
    let blockers = Blocker::READY_MADE.iter().map(|name| Blocker::ready_made(name).unwrap());
    let mut level = Level::random(5, 5, 3).blockers(Vec::from_iter(blockers));
    level.rules.specials.push(Special::wrapped());
    let legend = start::<SwapInput>(level).legend();
    let specials = legend.specials.iter().map(|it| (&it.name, &it.text));
    let all = legend.blockers.iter().map(|it| (&it.name, &it.text)).chain(specials);
    let said = String::from_iter(all.map(|(name, text)| format!("{name}: {text}\n")));
    assert_eq!(said, include_str!("explained.txt"), "\n{said}");
}

#[test]
fn names_in_an_explanation_are_harmless() {
    let fields = r#"blockers = [{ name = "a\u001bb", symbol = "%", on = [
        { when = { broken = "a\u001bb" }, do = [{ put = "a\u001bb", at = "row", except = "a\u001bb" }] },
    ] }]"#;
    let text = game(fields, "11%").legend().blockers.remove(0).text;
    assert_eq!((text.contains('\x1b'), text.matches(r"a\u{1b}b").count()), (false, 3), "{text}");
}

#[test]
fn a_mechanics_own_note_is_written_but_not_read() {
    #[derive(Clone, Debug, PartialEq)]
    struct Bell;
    impl Mechanic for Bell {
        fn after_move(&mut self, board: &mut Edit) {
            board.note("ring", Pos::new(0, 0)).unwrap();
        }
    }
    let setup = Setup::from(written("", "1122")).mechanic(Bell);
    let events = play(&mut Puzzle::<TapInput, _>::new(setup).unwrap(), "0,0");
    let own = notes(&events).find(|note| matches!(note, Note::Own { .. })).unwrap();
    let json = serde_json::to_value(own).unwrap();
    assert_eq!(json, json!({ "own": { "name": "ring", "at": "0,0" } }));
    assert!(serde_json::from_value::<Note>(json).unwrap_err().to_string().contains("own note"));
}

const BUSY: &str = r#"
    refill = true
    slides = true
    colours = 4
    jelly = "......\n......\n......\n......\n222222\n......"
    blockers = [
        { like = "cake", at = ["0,4"] }, { like = "mixer", at = ["5,5"] }, { like = "chest", at = ["4,5"] },
        { like = "key", at = ["2,2", "3,3"] }, { like = "popcorn", at = ["2,5"] },
        { name = "gong", at = ["3,5"], hit_points = 0, on = [
            { when = "hit", do = [{ note = "bong" }, { hit = "board", pick = 2 }] },
            { when = "move", every = 3, do = [{ remove = "board", on = "plain", pick = 1 }] },
        ] },
    ]"#;

/// The game before each of some random moves and hammers, with the events of that move.
fn random_moves<I: Input>() -> Vec<(Puzzle<I>, Events)> {
    let (mut played, mut moves) = (Vec::new(), Vec::new());
    for seed in 0..4 {
        let setup = Setup::from(written(BUSY, &"?????? ".repeat(6))).seed(seed);
        let (mut game, mut rng) = (Puzzle::<I>::new(setup).unwrap(), Rng::new(seed));
        for turn in 0..25 {
            game.legal_moves(&mut moves);
            let Some(&mv) = rng.choose(&moves) else { break };
            let mv = if turn % 5 == 4 { Move::Hammer(Pos::new(turn / 5, 3)) } else { mv };
            let (before, mut events) = (game.clone(), Vec::new());
            _ = game.play(mv, &mut events);
            played.push((before, events));
        }
    }
    played
}

#[test]
fn a_host_with_only_json_and_the_legend_names_every_tile_and_cue() {
    let mut cues = 0;
    for (game, events) in random_moves::<SwapInput>().into_iter().step_by(4) {
        let (legend, view) = (sent(&game.legend()), game.view());
        sent(&view);
        let seen = view.cells.iter().map(|cell| cell.tiles.len() + 1).sum::<usize>();
        assert_eq!(seen, game.tiles().count());
        for event in events {
            let json = sent(&event);
            if let Some(index) = json["note"]["cue"]["index"].as_u64() {
                assert_eq!(legend["cues"][index as usize], "bong");
                cues += 1;
            }
            let Event::Remove { tile, .. } = event else { continue };
            let (view, json) = (game.describe(tile), &json["remove"]["tile"]);
            let (list, fields) = match view.sort {
                Sort::Special => ("specials", &json["special"]),
                Sort::Blocker => ("blockers", &json["blocker"]),
                _ => continue,
            };
            let entry = legend[list].as_array().unwrap().iter().find(|it| it["id"] == fields[0]);
            assert_eq!(entry.unwrap()["name"], *view.name);
            let shape = fields[1]["part"]["footprint"].as_u64().unwrap_or(0);
            assert_eq!(legend["footprints"][shape as usize], json!(view.footprint));
        }
    }
    assert!(cues > 0);
}

/// Checks each cause against what it could have reached, and says how many sorts there were.
fn sorts_of_cause<I: Input>() -> usize {
    let mut sorts = HashSet::new();
    for (game, events) in random_moves::<I>() {
        let removals = events.iter().filter(|it| matches!(it, Event::Remove { .. })).count();
        let paired = Vec::from_iter(with_causes(&events));
        assert_eq!(
            paired.iter().filter(|it| matches!(it.0, Event::Remove { .. })).count(),
            removals
        );
        for (event, cause) in paired {
            let (Event::Remove { tile, at, layer, .. }
            | Event::Change { old: tile, at, layer, .. }) = event
            else {
                panic!("{event:?} is no hit")
            };
            let how = if let Event::Remove { cause, .. } = event { cause } else { Cause::Hit };
            let is_plain = layer == Layer::TILE && matches!(tile, Tile::Plain(_));
            let fits = match cause {
                None => how == Cause::Redealt,
                Some(Note::Matched { colour, .. } | Note::Cleared { colour, .. }) => {
                    !is_plain || how == Cause::Matched && tile.colour() == Some(colour)
                }
                Some(Note::Fired { special, at: from, .. }) if is_plain => {
                    match &*game.special(special).unwrap().name {
                        "row" => at.y == from.y,
                        "column" => at.x == from.x,
                        "bomb" => at.x.abs_diff(from.x).max(at.y.abs_diff(from.y)) <= 1,
                        _ => how == Cause::Hit,
                    }
                }
                Some(Note::Struck { at: cell, .. }) => !is_plain || at == cell,
                Some(_) => how != Cause::Matched,
            };
            assert!(fits, "{event:?} is put down to {cause:?}");
            sorts.extend(cause.as_ref().map(discriminant));
        }
    }
    sorts.len()
}

#[test]
fn each_removal_and_damage_of_real_games_is_paired_with_a_cause_that_could_reach_it() {
    let sorts =
        [sorts_of_cause::<SwapInput>, sorts_of_cause::<TapInput>, sorts_of_cause::<PathInput>];
    let sorts = sorts.map(|count| count());
    assert!(sorts.iter().all(|&count| count >= 4), "{sorts:?}");
}

//! Events and views as plain data, for a host in another language.

use std::collections::BTreeSet;
use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tilefall::bubble::{self, Bubble};
use tilefall::diamond_dash::{self, DiamondDash};
use tilefall::event::{Cause, Layer, Layout, Placed, Point};
use tilefall::samegame::{self, SameGame};
use tilefall::sokoban::{self, Sokoban};
use tilefall::{Colour, Event, Grid, Parity, Pos, Rng, View};

/// Checks that `value` reads back from JSON and from postcard, and returns the JSON.
fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> Value {
    let (text, bytes) = (serde_json::to_string(value), postcard::to_allocvec(value));
    assert_eq!(&serde_json::from_str::<T>(&text.unwrap()).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&bytes.unwrap()).unwrap(), value);
    serde_json::to_value(value).unwrap()
}

/// Plays at random, sends every view and event through serde, and names the kinds of event seen.
fn kinds_sent<G: View>(mut game: G) -> Vec<String>
where
    G::Tile: Serialize + DeserializeOwned,
    G::Note: Serialize + DeserializeOwned,
{
    let (mut rng, mut moves, mut events) = (Rng::new(1), Vec::new(), Vec::new());
    for _ in 0..30 {
        round_trip(&(game.layout(), Vec::from_iter(game.tiles())));
        game.legal_moves(&mut moves);
        let Some(&mv) = rng.choose(&moves) else { break };
        game.play(mv, &mut events).unwrap();
    }
    let kind = |event| match round_trip(event) {
        Value::Object(fields) => fields.keys().cloned().collect(),
        name => name.as_str().unwrap().to_owned(),
    };
    Vec::from_iter(BTreeSet::from_iter(events.iter().map(kind)))
}

#[test]
fn the_events_and_views_of_real_games_read_back() {
    let same = SameGame::new(samegame::Setup::random(8, 8, 3)).unwrap();
    assert_eq!(kinds_sent(same), ["move", "points", "remove", "step"]);

    let cells = "0001\n1231\n1233".parse().unwrap();
    let dash = DiamondDash::new(diamond_dash::Setup::from_cells(cells)).unwrap();
    assert!(kinds_sent(dash).contains(&"spawn".into()));

    let shooter = kinds_sent(Bubble::new(bubble::Setup::standard()).unwrap());
    assert!(["layout", "note", "waypoint"].iter().all(|&kind| shooter.contains(&kind.into())));

    let cells = Grid::from_text("#@$.#", sokoban::Cell::from_symbol).unwrap();
    let pusher = Sokoban::new(sokoban::Setup::from_cells(cells)).unwrap();
    assert!(kinds_sent(pusher).contains(&"change".into()));
}

#[test]
fn in_json_an_event_is_its_name_or_an_object_with_that_one_key() {
    let (layer, a, b) = (Layer::COVER, Pos::new(1, -2), Pos::new(1, 3));
    let (near, far) = (Point::new(1, 2), Point::new(3, -4));
    let events: [Event<char, u8>; 11] = [
        Event::Step,
        Event::moved(layer, a, b),
        Event::Waypoint(near),
        Event::spawned(layer, a, b, 'x'),
        Event::removed(layer, b, 'x', Cause::Hit),
        Event::changed(layer, b, 'x', 'y'),
        Event::Layout(Layout::hex(8, 9, Parity::Odd).with_ceiling(1)),
        Event::scored(-5, None),
        Event::Note(7),
        Event::teleported(near, far),
        Event::merged(layer, a, b, 'y'),
    ];
    let layout =
        json!({"width": 8, "height": 9, "parity": "odd", "has_short_rows": false, "ceiling": 1});
    let expected = json!([
        "step",
        {"move": {"layer": 10, "from": "1,-2", "to": "1,3"}},
        {"waypoint": {"x": 1, "y": 2}},
        {"spawn": {"layer": 10, "tile": "x", "from": "1,-2", "to": "1,3"}},
        {"remove": {"layer": 10, "tile": "x", "at": "1,3", "cause": "hit"}},
        {"change": {"layer": 10, "at": "1,3", "old": "x", "new": "y"}},
        {"layout": layout},
        {"points": {"points": -5, "at": null}},
        {"note": 7},
        {"portal": {"from": {"x": 1, "y": 2}, "to": {"x": 3, "y": -4}}},
        {"merge": {"layer": 10, "from": "1,-2", "to": "1,3", "tile": "y"}},
    ]);
    assert_eq!(round_trip(&events), expected);
    round_trip::<Event<char>>(&Event::Step);
}

#[test]
fn tiles_and_notes_are_in_snake_case() {
    let placed = Placed::new(Layer::TILE, Pos::new(2, 0), sokoban::Tile::BoxOnGoal);
    assert_eq!(round_trip(&placed), json!({"layer": 0, "at": "2,0", "tile": "box_on_goal"}));
    let plain = bubble::Tile::Plain("3".parse::<Colour>().unwrap());
    assert_eq!(round_trip(&[plain, bubble::Tile::Stone]), json!([{"plain": "3"}, "stone"]));
    assert_eq!(round_trip(&bubble::Note::CeilingLowered), "ceiling_lowered");
    assert_eq!(round_trip(&diamond_dash::Note::Reshuffled), "reshuffled");
}

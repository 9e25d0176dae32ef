//! Files of format 1 that hold what release 0.2 added. They are never rewritten: every later
//! release must open them.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tilefall::bubble::Bubble;
use tilefall::cascade::{BlockerLayer, HitBy, Setup};
use tilefall::collapse::Collapse;
use tilefall::diamond_dash::DiamondDash;
use tilefall::link::Link;
use tilefall::match3::Match3;
use tilefall::play::{HighScores, Record};

use crate::Stored;
use crate::stored_files::scores_and_status;
use crate::tin::Tin;

/// Opens a sample in both its forms. They must agree, and nothing in them may be lost.
fn open<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str) -> T {
    let [json, postcard] = ["json", "postcard"].map(|form| {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/play/format-1-0.2");
        std::fs::read(format!("{folder}/{name}.{form}")).unwrap()
    });
    let value: T = serde_json::from_slice(&json).unwrap();
    assert_eq!(postcard::from_bytes(&postcard).as_ref(), Ok(&value), "{name}");
    let stored: Value = serde_json::from_slice(&json).unwrap();
    assert_eq!(as_format_1(serde_json::to_value(&value).unwrap()), stored, "{name}");
    value
}

/// Takes back the migration to format 2, which must have changed nothing else.
fn as_format_1(mut value: Value) -> Value {
    if let Some(fields) = value.as_object_mut() {
        fields.remove("edition").inspect(|edition| assert_eq!(*edition, "v0_2"));
        fields.entry("format").and_modify(|format| *format = 1.into());
        if let Some(state) = fields.remove("mechanic_state") {
            assert_eq!(fields.remove("mechanic_name").unwrap(), "Tin");
            let tin: Tin = ron::from_str(state.as_str().unwrap()).unwrap();
            fields.insert("mechanic".into(), serde_json::to_value(tin).unwrap());
        }
    }
    match value {
        Value::Object(fields) => {
            fields.into_iter().map(|(key, it)| (key, as_format_1(it))).collect()
        }
        Value::Array(list) => list.into_iter().map(as_format_1).collect(),
        other => other,
    }
}

fn assert_replay<G: Stored>(samples: &[(&str, &str)]) {
    for &(name, end) in samples {
        let record: Record<G> = open(&format!("{}-{name}", G::NAME));
        assert_eq!(scores_and_status(&record), end, "{name}");
    }
}

#[test]
fn records_with_every_level_feature_open_whole_and_replay() {
    assert_replay::<Match3>(&[
        ("ready-made-blockers", "470 then 5180 won"),
        ("conveyors", "12210 then 12330 won"),
        ("spawners", "6530 then 7030 won"),
        ("offers-and-grants", "2600 then 2990 lost"),
        ("finale", "0 then 4940 won"),
    ]);
    assert_replay::<Collapse>(&[
        ("layered-blockers", "1970 then 2140 won"),
        ("moving-blockers", "340 then 3980 won"),
        ("portals", "670 then 750 won"),
        ("homing", "720 then 810 won"),
        ("large-clears", "1030 then 1180 won"),
        ("waits", "160 then 160 lost"),
    ]);
    assert_replay::<Link>(&[
        ("edges", "1020 then 1120 won"),
        ("small-clears", "560 then 650 won"),
        ("offers-and-grants", "540 then 700 lost"),
    ]);
}

#[test]
fn a_record_with_a_mechanic_opens_whole_and_replays() {
    assert_replay::<Collapse<Tin>>(&[("mechanic", "370 then 470 won")]);
}

#[test]
fn bubble_records_with_roles_goals_and_hidden_rows_open_whole_and_replay() {
    assert_replay::<Bubble>(&[
        ("roles", "170 then 1420 won"),
        ("counted-goals", "230 then 1340 won"),
        ("free-top", "150 then 1210 won"),
        ("tall", "620 then 1640 won"),
    ]);
}

#[test]
fn a_diamond_dash_record_replays_with_its_grace_and_not_without() {
    assert_replay::<DiamondDash>(&[("grace", "5040 then 5048 won")]);
    let mut record: Record<DiamondDash> = open("diamond_dash-grace");
    record.setup.rules.grace_ms = 0;
    assert!(record.replay().is_err());
}

#[test]
fn the_high_scores_of_link_open_whole_and_verify() {
    let scores: HighScores<Link> = open("high-scores");
    let allowed = scores.table("finale")[0].record.clone().unwrap().setup;
    let allowed = Setup::from(allowed.level).seed(allowed.seed);
    let lines = scores.table("finale").iter().map(|entry| {
        (entry.name.as_str(), entry.score, entry.moves, entry.verify(&allowed).is_ok())
    });
    assert_eq!(Vec::from_iter(lines), [("Ada", 1340, 6, true), ("unproven", 70, 0, false)]);
}

/// A level leaves out its defaults, so no record holds `In` or `Clear`.
#[test]
fn every_layer_and_hit_of_a_blocker_opens() {
    let (layers, hits): (Vec<BlockerLayer>, Vec<HitBy>) = open("variants");
    assert_eq!(layers, [BlockerLayer::Under, BlockerLayer::In, BlockerLayer::Over]);
    let colour = HitBy::Colour("1".parse().unwrap());
    assert_eq!(hits, [HitBy::Clear, colour, HitBy::Beside, HitBy::Blast]);
}

//! Levels in serde formats.

use proptest::prelude::*;
use tilefall::match3::{Blast, Goal, Level, Rules, Setup, Spawner, Special};
use tilefall::{Colour, Direction, Pos, testing};

proptest! {
    #![proptest_config(crate::common::seeded(200))]

    #[test]
    fn setups_survive_toml_json_and_postcard(level in testing::levels(), seed: u64) {
        let setup = Setup::from(level.title("é \"\n")).seed(seed);
        assert_eq!(setup, toml::from_str(&toml::to_string(&setup).unwrap()).unwrap());
        assert_eq!(setup, serde_json::from_str(&serde_json::to_string(&setup).unwrap()).unwrap());
        assert_eq!(setup, postcard::from_bytes(&postcard::to_allocvec(&setup).unwrap()).unwrap());
    }
}

#[test]
fn a_level_written_by_hand_has_defaults_for_what_it_leaves_out() {
    let text = r#"
        board = "???"
        gravity = "left"
        goals = ["jelly", { score = 500 }, { collect = { colour = 2, count = 9 } }]
        spawners = [{ at = ["2,0"], weights = { item = 1 } }]
        rules.specials = [{ name = "star", blasts = ["row", { diamond = 2 }] }]
    "#;
    let collect = Goal::Collect { colour: Colour::new(2).unwrap(), count: 9 };
    let level = Level::new("???")
        .gravity(Direction::Left)
        .goals([Goal::Jelly, Goal::Score(500), collect])
        .spawners([Spawner::default().at([Pos::new(2, 0)]).weight("item", 1)])
        .rules(Rules::default().specials([Special::new("star", [Blast::Row, Blast::Diamond(2)])]));
    assert_eq!(toml::from_str(text), Ok(level));
}

#[test]
fn missing_unknown_and_repeated_names_are_errors() {
    for (fields, message) in [
        (r#""moves":1"#, "missing field `board`"),
        (r#""board":"?","move":1"#, "unknown field `move`"),
        (r#""board":"?","rules":{"square":true}"#, "unknown field `square`"),
        (r#""board":"?","goals":[{"collect":{"colour":1,"count":1,"n":1}}]"#, "unknown field `n`"),
        (r#""board":"?","board":"?""#, "duplicate field `board`"),
        (r#""board":"?","spawners":[{"weights":{"0":1,"0":2}}]"#, "duplicate name \"0\""),
    ] {
        let error = serde_json::from_str::<Level>(&format!("{{{fields}}}")).unwrap_err();
        assert!(error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn numbers_that_javascript_would_round_are_strings() {
    let setup = Setup::from(Level::new("?").goals([Goal::Score(i64::MAX)])).seed(u64::MAX);
    let json = r#"{"level":{"board":"?","goals":[{"score":"9223372036854775807"}]},"seed":"18446744073709551615"}"#;
    assert_eq!(serde_json::to_string(&setup).unwrap(), json);
    assert_eq!(serde_json::from_str::<Setup>(json).unwrap(), setup);
}

#[test]
fn ron_writes_a_level_as_a_map() {
    let level =
        ron::from_str(r#"{"board": "???", "moves": Some(5), "goals": [jelly, score(500)]}"#);
    assert_eq!(level, Ok(Level::new("???").moves(5).goals([Goal::Jelly, Goal::Score(500)])));
}

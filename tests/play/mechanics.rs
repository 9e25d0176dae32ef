//! A save holds its mechanic whole, in every format, and opens under no other.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tilefall::Game;
use tilefall::cascade::{Edit, Level, Mechanic, Setup};
use tilefall::collapse::Collapse;
use tilefall::limits::MAX_MECHANIC_BYTES;
use tilefall::play::{Record, Session};

use crate::formats::{Format, in_every_format};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Unit;

impl Mechanic for Unit {
    fn after_move(&mut self, board: &mut Edit<'_>) {
        _ = board.add_points(1_000, None);
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Wind<T = u32> {
    strength: T,
}

impl<T: Clone + std::fmt::Debug + PartialEq + 'static> Mechanic for Wind<T> {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Rain {
    strength: u32,
}

impl Mechanic for Rain {}

fn played<M: Mechanic>(mechanic: M) -> Session<Collapse<M>> {
    let setup = Setup::from(Level::random(6, 6, 4).moves(10)).mechanic(mechanic);
    let mut session = Session::<Collapse<M>>::new(setup).unwrap();
    for _ in 0..5 {
        session.play(session.game().hint().unwrap(), &mut ()).unwrap();
    }
    session
}

fn score_after_loading<M: Mechanic + Serialize + DeserializeOwned>(mechanic: M) -> i64 {
    let session = played(mechanic);
    for loaded in in_every_format(&session.record()) {
        assert_eq!(loaded.replay().unwrap().game(), session.game());
    }
    session.game().score()
}

#[test]
fn a_mechanic_comes_back_whole_from_every_format() {
    let plain = score_after_loading(None::<Unit>);
    assert_eq!(score_after_loading(Some(Unit)), plain + 5_000);
    assert_eq!(score_after_loading((Unit, None::<Unit>, Some(Some(Unit)))), plain + 10_000);
    assert_eq!(score_after_loading(Some(None::<Unit>)), plain);

    let by_pair = BTreeMap::from([((1, 2), Some(())), ((3, 4), None)]);
    let awkward = (u64::MAX, by_pair, vec![None, Some(None::<u8>)], String::from("\"\0\\é\n"));
    assert_eq!(score_after_loading(Wind { strength: awkward }), plain);
}

#[test]
fn a_mechanic_may_use_serdes_attributes() {
    macro_rules! derived {
        ($($item:item)*) => {$(#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)] $item)*};
    }
    derived! {
        enum Side { Left, Turned(u8) }
        #[serde(tag = "type")] enum Tagged { Gust { side: Side, cells: u32 }, Calm }
        #[serde(untagged)] enum Untagged { Number(u32), Named { side: Side } }
        #[serde(rename_all = "kebab-case")] struct Inner { first_side: Side }
        struct Flat { #[serde(flatten)] inner: Inner, count: u8 }
        struct Spaced { #[serde(rename = "max hp")] most: u8 }
    }
    let plain = score_after_loading(None::<Unit>);
    macro_rules! check {
        ($($value:expr),*) => {$(assert_eq!(score_after_loading(Wind { strength: $value }), plain);)*};
    }
    check!(u128::MAX, Tagged::Calm, Tagged::Gust { side: Side::Turned(1), cells: 2 });
    check!(Tagged::Gust { side: Side::Left, cells: 2 });
    check!(Untagged::Number(1), Untagged::Named { side: Side::Left });
    check!(Flat { inner: Inner { first_side: Side::Left }, count: 1 });
    let unsaved = Format::Json.write(&played(Wind { strength: Spaced { most: 1 } }).record());
    assert!(unsaved.unwrap_err().to_string().ends_with(r#"Invalid identifier "max hp""#));
}

fn refusal<M: Mechanic + Serialize + DeserializeOwned, N: Mechanic + DeserializeOwned>(
    saved: M,
) -> String {
    let record = played(saved).record();
    let load = |format: Format| format.read::<Record<Collapse<N>>>(&format.write(&record).unwrap());
    assert!(Format::ALL.into_iter().all(|format| load(format).is_err()));
    load(Format::Json).unwrap_err().to_string()
}

#[test]
fn a_save_opens_under_no_other_mechanic_and_the_error_names_both() {
    let (wind, rain) = (Wind { strength: 1_u32 }, Rain { strength: 1 });
    for (message, saved, expected) in [
        (refusal::<_, Wind>(rain.clone()), r#"the mechanic "Rain""#, r#""Wind""#),
        (refusal::<_, Unit>((Unit, rain.clone())), r#"the mechanic "(Unit, Rain)""#, r#""Unit""#),
        (
            refusal::<_, Option<Rain>>(Some(Unit)),
            r#"the mechanic "Option<Unit>""#,
            r#""Option<Rain>""#,
        ),
        (
            refusal::<_, (Rain, Wind)>((wind, rain)),
            r#"the mechanic "(Wind, Rain)""#,
            r#""(Rain, Wind)""#,
        ),
    ] {
        let names_both = format!("saved with {saved}, and the game's mechanic is {expected}");
        assert!(message.contains(&names_both), "{message}");
    }
    let message = refusal::<_, ()>(Unit);
    assert!(message.contains(r#"the mechanic "Unit", and the game has no mechanic"#), "{message}");
}

#[test]
fn a_renamed_mechanic_opens_its_saves_under_its_old_name() {
    #[derive(Clone, Debug, PartialEq, Deserialize)]
    struct Drizzle {
        strength: u32,
    }

    impl Mechanic for Drizzle {
        fn name() -> String {
            "Rain".into()
        }
    }
    let saved = serde_json::to_string(&played(Some(Rain { strength: 4 })).record()).unwrap();
    let loaded: Record<Collapse<Option<Drizzle>>> = serde_json::from_str(&saved).unwrap();
    assert_eq!(loaded.setup.mechanic, Some(Drizzle { strength: 4 }));
}

#[test]
fn saving_fails_if_the_mechanic_would_not_load_as_it_is() {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Forgetful {
        #[serde(skip)]
        strength: u32,
    }

    impl Mechanic for Forgetful {}

    let forgetful = played(Forgetful { strength: 3 }).record();
    assert!(Format::ALL.into_iter().all(|format| format.write(&forgetful).is_err()));
    let message = Format::Json.write(&forgetful).unwrap_err().to_string();
    assert!(message.starts_with("the mechanic Forgetful cannot be saved"), "{message}");

    let huge = played(Wind { strength: "a".repeat(MAX_MECHANIC_BYTES) }).record();
    assert!(Format::Json.write(&huge).unwrap_err().to_string().contains("past the limit"));
}

#[test]
fn a_damaged_mechanic_is_refused_with_its_cause() {
    let saved = serde_json::to_string(&played(Rain { strength: 4 }).record()).unwrap();
    let nested = format!("(other:{},strength:4)", "[".repeat(100_000));
    for (old, new, cause) in [
        ("(strength:4)", "(strength:-4)", "the mechanic Rain does not load"),
        ("(strength:4)", &nested, "the mechanic Rain does not load"),
        (r#""mechanic_name":"Rain","#, "", "missing field `mechanic_name`"),
        (r#","mechanic_state":"(strength:4)""#, "", "missing field `mechanic_state`"),
    ] {
        let loaded = serde_json::from_str::<Record<Collapse<Rain>>>(&saved.replace(old, new));
        let message = loaded.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

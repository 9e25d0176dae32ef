//! The stored form of a setup.
//!
//! A mechanic is stored as its name and one text in RON, whatever the format around it. The formats
//! themselves lose things: JSON writes `Some(())` and `None` alike, TOML has no `None`, and
//! JavaScript rounds large numbers.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::value::UnitDeserializer;
use serde::de::{self, Deserialize, DeserializeOwned, Deserializer, MapAccess};
use serde::ser::{self, Serialize, SerializeMap, Serializer};

use super::mechanic::{Mechanic, is_none};
use super::{Boosters, Setup};
use crate::game::Edition;
use crate::limits::MAX_MECHANIC_BYTES;
use crate::serde_support::{Few, FromMap, Names, Wide, read_map, required};

/// Serialising fails if the mechanic would not load as it is.
impl<M: Mechanic + Serialize + DeserializeOwned> Serialize for Setup<M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { level, seed, mechanic, boosters, starters, continues, edition } = self;
        let state = (!is_none::<M>()).then(|| write_state(mechanic)).transpose();
        let state = state.map_err(|cause| {
            ser::Error::custom(format_args!("the mechanic {} cannot be saved: {cause}", M::name()))
        })?;
        macro_rules! write_entries {
            ($($name:literal: $value:expr,)*) => {{
                let count = [$($value.is_some()),*].into_iter().filter(|&it| it).count();
                let mut map = serializer.serialize_map(Some(count))?;
                $(if let Some(value) = $value {
                    map.serialize_entry($name, &value)?;
                })*
                map.end()
            }};
        }
        write_entries!(
            "level": Some(level),
            "seed": (*seed != 0).then_some(Wide(*seed)),
            "mechanic_name": state.is_some().then(M::name),
            "mechanic_state": state.as_ref(),
            "boosters": (*boosters != Boosters::default()).then_some(boosters),
            "starters": (!starters.is_empty()).then_some(starters),
            "continues": (*continues > 0).then_some(continues),
            "edition": (*edition != Edition::default()).then_some(edition),
        )
    }
}

fn write_state<M: Mechanic + Serialize + DeserializeOwned>(mechanic: &M) -> Result<String, String> {
    let state = ron::to_string(mechanic).map_err(|error| error.to_string())?;
    match read_state::<M>(&state)? == *mechanic {
        true => Ok(state),
        false => Err("it would load as another value, as when serde skips a field".into()),
    }
}

fn read_state<M: DeserializeOwned>(state: &str) -> Result<M, String> {
    if state.len() > MAX_MECHANIC_BYTES {
        return Err(format!("it is past the limit of {MAX_MECHANIC_BYTES} bytes"));
    }
    ron::from_str(state).map_err(|error| error.to_string())
}

/// To play on under another mechanic, or under none, would be another game.
fn other_mechanic<M: Mechanic, E: de::Error>(stored: &str) -> E {
    let expected = if is_none::<M>() { "none".into() } else { format!("{:?}", M::name()) };
    E::custom(format_args!("this was saved with {stored}, and the game's mechanic is {expected}"))
}

impl<'de, M: Mechanic + DeserializeOwned> FromMap<'de> for Setup<M> {
    const EXPECTING: &'static str = "a setup";
    const NAMES: &'static [&'static str] = &[
        "level",
        "seed",
        "mechanic_name",
        "mechanic_state",
        "boosters",
        "starters",
        "continues",
        "edition",
        "mechanic",
    ];

    fn from_map<A: MapAccess<'de>>(mut map: A, names: &mut Names) -> Result<Self, A::Error> {
        let (mut level, mut seed, mut edition) = (None, Wide(0), Edition::default());
        let (mut boosters, mut starters, mut continues) = (Boosters::default(), Vec::new(), 0);
        let (mut is_named, mut state, mut unnamed) = (false, None::<String>, None);
        while let Some(name) = map.next_key_seed(&mut *names)? {
            match name {
                "level" => level = Some(map.next_value()?),
                "seed" => seed = map.next_value()?,
                "boosters" => boosters = map.next_value()?,
                "starters" => Few(starters) = map.next_value()?,
                "continues" => continues = map.next_value()?,
                "edition" => edition = map.next_value()?,
                "mechanic_state" => state = Some(map.next_value()?),
                "mechanic_name" => {
                    let stored: String = map.next_value()?;
                    is_named = !is_none::<M>() && stored == M::name();
                    if !is_named {
                        let stored = String::from_iter(stored.chars().take(200));
                        return Err(other_mechanic::<M, _>(&format!("the mechanic {stored:?}")));
                    }
                }
                // Format 1 has the mechanic here, with no name, in the form that the format gives it.
                _ if is_none::<M>() => return Err(other_mechanic::<M, _>("a mechanic")),
                _ => unnamed = Some(map.next_value()?),
            }
        }
        let mechanic = match (is_named, state, unnamed) {
            (true, Some(state), None) => read_state(&state).map_err(|cause| {
                de::Error::custom(format_args!("the mechanic {} does not load: {cause}", M::name()))
            })?,
            (false, None, Some(mechanic)) => mechanic,
            // TOML left a `None` out of format 1. Of mechanics, only that and `()` come from nothing.
            (false, None, None) if is_none::<M>() || M::name().starts_with("Option<") => {
                M::deserialize(UnitDeserializer::<A::Error>::new())?
            }
            (false, None, None) => return Err(other_mechanic::<M, _>("no mechanic")),
            (_, _, Some(_)) => return Err(de::Error::duplicate_field("mechanic")),
            (true, None, None) => return Err(de::Error::missing_field("mechanic_state")),
            (false, Some(_), None) => return Err(de::Error::missing_field("mechanic_name")),
        };
        let level = required(level, "level")?;
        Ok(Self { level, seed: seed.0, mechanic, boosters, starters, continues, edition })
    }
}

impl<'de, M: Mechanic + DeserializeOwned> Deserialize<'de> for Setup<M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_map(deserializer)
    }
}

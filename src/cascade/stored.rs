//! The stored form of a setup.
//!
//! A mechanic is stored as its name and one text in RON, whatever the format around it. The formats
//! themselves lose things: JSON writes `Some(())` and `None` alike, TOML has no `None`, and
//! JavaScript rounds large numbers.

use alloc::string::String;
use alloc::vec::Vec;
use core::marker::PhantomData;

use serde::de::{self, Deserialize, DeserializeOwned, Deserializer, MapAccess};
use serde::ser::{self, Serialize, SerializeMap, Serializer};

use super::mechanic::unnamed::Unnamed;
use super::mechanic::{Mechanic, Roster, is_none, stored};
use super::{Boosters, Setup};
use crate::game::Edition;
use crate::serde_support::{Few, FromMap, Names, Wide, read_map, required};

/// Serialising fails if the mechanic would not load as it is.
impl<M: Mechanic + Serialize + DeserializeOwned> Serialize for Setup<M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { level, seed, mechanic, boosters, starters, continues, edition, idle } = self;
        let saved = stored::write(mechanic, *idle).map_err(|cause| {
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
            "mechanic_name": saved.as_ref().map(|[name, _]| name),
            "mechanic_state": saved.as_ref().map(|[_, state]| state),
            "boosters": (*boosters != Boosters::default()).then_some(boosters),
            "starters": (!starters.is_empty()).then_some(starters),
            "continues": (*continues > 0).then_some(continues),
            "edition": (*edition != Edition::default()).then_some(edition),
        )
    }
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
        let (mut saved_name, mut state, mut unnamed) = (None::<String>, None::<String>, None);
        while let Some(name) = map.next_key_seed(&mut *names)? {
            match name {
                "level" => level = Some(map.next_value()?),
                "seed" => seed = map.next_value()?,
                "boosters" => boosters = map.next_value()?,
                "starters" => Few(starters) = map.next_value()?,
                "continues" => continues = map.next_value()?,
                "edition" => edition = map.next_value()?,
                "mechanic_state" => state = Some(map.next_value()?),
                "mechanic_name" => saved_name = Some(map.next_value()?),
                // Format 1 has the mechanic here.
                _ if is_none::<M>() => {
                    return Err(de::Error::custom(stored::lacking::<M>("a mechanic")));
                }
                _ => unnamed = Some(map.next_value_seed(Unnamed(PhantomData))?),
            }
        }
        let read = |saved| stored::read(saved).map_err(<A::Error as de::Error>::custom);
        let Roster { all: mechanic, idle } = match (&saved_name, &state, unnamed) {
            (Some(name), Some(state), None) => read(Some([name, state]))?,
            (None, None, None) => read(None)?,
            (None, None, Some(mechanics)) => mechanics,
            (_, _, Some(_)) => return Err(de::Error::duplicate_field("mechanic")),
            (Some(_), None, None) => return Err(de::Error::missing_field("mechanic_state")),
            (None, Some(_), None) => return Err(de::Error::missing_field("mechanic_name")),
        };
        let level = required(level, "level")?;
        Ok(Self { level, seed: seed.0, mechanic, boosters, starters, continues, edition, idle })
    }
}

impl<'de, M: Mechanic + DeserializeOwned> Deserialize<'de> for Setup<M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_map(deserializer)
    }
}

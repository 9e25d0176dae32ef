//! Maps whose names the user chooses.

use alloc::collections::BTreeMap;
use alloc::string::String;
use core::fmt;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::lists::MAX_FEW;

/// A map that refuses a repeated name, where serde's own would keep the last value silently.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct Distinct<V, const MOST: usize>(pub BTreeMap<String, V>);

/// The same for the tiles of a level, which are few.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct ByTile<V>(pub BTreeMap<String, V>);

impl<'de, V: Deserialize<'de>> Deserialize<'de> for ByTile<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Distinct::<V, MAX_FEW>::deserialize(deserializer).map(|map| Self(map.0))
    }
}

impl<'de, V: Deserialize<'de>, const MOST: usize> Deserialize<'de> for Distinct<V, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(BTreeMap::new()))
    }
}

impl<'de, V: Deserialize<'de>, const MOST: usize> Visitor<'de> for Distinct<V, MOST> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map of names to values")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(name) = map.next_key::<String>()? {
            if self.0.contains_key(&name) {
                return Err(A::Error::custom(format_args!("duplicate name {name:?}")));
            } else if self.0.len() == MOST {
                return Err(A::Error::custom(format_args!(
                    "the table is past the limit of {MOST} names"
                )));
            }
            self.0.insert(name, map.next_value()?);
        }
        Ok(self)
    }
}

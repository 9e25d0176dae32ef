//! Reading a name-to-value map.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, Visitor};

use super::is_same_name;

/// A value that is read from a map with known names.
pub(crate) trait FromMap<'de>: Sized {
    const EXPECTING: &'static str;
    /// At most 64.
    const NAMES: &'static [&'static str];

    fn from_map<A: MapAccess<'de>>(map: A, names: &mut Names) -> Result<Self, A::Error>;
}

pub(crate) fn read_map<'de, T: FromMap<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    deserializer.deserialize_map(MapVisitor(PhantomData))
}

pub(crate) fn required<T, E: Error>(value: Option<T>, name: &'static str) -> Result<T, E> {
    value.ok_or_else(|| E::missing_field(name))
}

/// Which of the known names is meant. What a program wrote is found by the first, quick search.
pub(super) fn position(known: &[&str], name: &str) -> Option<usize> {
    let exact = known.iter().position(|&known| known == name);
    exact.or_else(|| known.iter().position(|known| is_same_name(known, name)))
}

struct MapVisitor<T>(PhantomData<T>);

impl<'de, T: FromMap<'de>> Visitor<'de> for MapVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(T::EXPECTING)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        T::from_map(map, &mut Names::new(T::NAMES))
    }
}

/// Reads the names of a map's fields in any spelling, and refuses unknown and repeated ones.
pub(crate) struct Names {
    known: &'static [&'static str],
    seen: u64,
}

impl Names {
    pub const fn new(known: &'static [&'static str]) -> Self {
        Self { known, seen: 0 }
    }

    /// Counts a field as seen, and gives its own spelling.
    pub fn note<E: Error>(&mut self, name: &str) -> Result<&'static str, E> {
        let index = position(self.known, name).ok_or_else(|| E::unknown_field(name, self.known))?;
        if self.seen >> index & 1 == 1 {
            return Err(E::duplicate_field(self.known[index]));
        }
        self.seen |= 1 << index;
        Ok(self.known[index])
    }

    pub fn require<E: Error>(&self, name: &'static str) -> Result<(), E> {
        match self.known.iter().position(|&known| known == name) {
            Some(index) if self.seen >> index & 1 == 1 => Ok(()),
            _ => Err(E::missing_field(name)),
        }
    }
}

impl<'de> DeserializeSeed<'de> for &mut Names {
    type Value = &'static str;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<&'static str, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for &mut Names {
    type Value = &'static str;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of a field")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<&'static str, E> {
        self.note(name)
    }
}

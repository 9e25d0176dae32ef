//! Reading a name-to-value map, and the names in it or in an enum.

use alloc::string::String;
use core::fmt;
use core::marker::PhantomData;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, Unexpected, Visitor};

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

struct MapVisitor<T>(PhantomData<T>);

impl<'de, T: FromMap<'de>> Visitor<'de> for MapVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(T::EXPECTING)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        T::from_map(map, &mut Names::new(T::NAMES, NameKind::Key))
    }
}

/// Reads names in any spelling, and refuses unknown and repeated ones.
pub(crate) struct Names {
    known: &'static [&'static str],
    kind: NameKind,
    seen: u64,
}

/// A key is always text. Binary formats store the other two by their index.
#[derive(PartialEq)]
pub(crate) enum NameKind {
    Key,
    Variant,
    VariantField,
}

impl Names {
    pub const fn new(known: &'static [&'static str], kind: NameKind) -> Self {
        Self { known, kind, seen: 0 }
    }

    /// Counts a name as seen, and gives its own spelling.
    fn note<E: Error>(&mut self, index: usize) -> Result<&'static str, E> {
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
        match self.kind {
            NameKind::Key => deserializer.deserialize_str(self),
            _ => deserializer.deserialize_identifier(self),
        }
    }
}

impl Visitor<'_> for &mut Names {
    type Value = &'static str;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            NameKind::Key => f.write_str("the name of a field"),
            _ => write!(f, "a name, or an index below {}", self.known.len()),
        }
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<&'static str, E> {
        // What a program wrote is found by the first, quick search.
        let exact = self.known.iter().position(|&known| known == name);
        match exact.or_else(|| self.known.iter().position(|known| is_same_name(known, name))) {
            Some(index) => self.note(index),
            None if self.kind == NameKind::Variant => Err(E::unknown_variant(name, self.known)),
            None => Err(E::unknown_field(name, self.known)),
        }
    }

    fn visit_bytes<E: Error>(self, name: &[u8]) -> Result<&'static str, E> {
        self.visit_str(&String::from_utf8_lossy(name))
    }

    fn visit_u64<E: Error>(self, index: u64) -> Result<&'static str, E> {
        match self.kind != NameKind::Key && index < self.known.len() as u64 {
            true => self.note(index as usize),
            false => Err(E::invalid_value(Unexpected::Unsigned(index), &self)),
        }
    }
}

//! Values that people may write as a word, a list or a table.
//!
//! A binary format cannot say which form comes, so there each type has one.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, IntoDeserializer, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Few, NameKind, Names};

pub(crate) trait Forms<'de>: Sized {
    const EXPECTING: &'static str;

    /// A number without quotes comes here too.
    fn word<E: Error>(word: &str) -> Result<Self, E>;

    fn table<A: MapAccess<'de>>(table: A) -> Result<Self, A::Error>;

    fn list<A: SeqAccess<'de>>(_: A) -> Result<Self, A::Error> {
        Err(Error::invalid_type(Unexpected::Seq, &Self::EXPECTING))
    }
}

/// Implements `Deserialize` for types that are a table in binary formats.
macro_rules! read_in_forms {
    ($($type:ty),*) => {$(
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let visitor = $crate::serde_support::AnyForm(core::marker::PhantomData);
                match deserializer.is_human_readable() {
                    true => deserializer.deserialize_any(visitor),
                    false => deserializer.deserialize_map(visitor),
                }
            }
        }
    )*};
}
pub(crate) use read_in_forms;

pub(crate) struct AnyForm<T>(pub PhantomData<T>);

impl<'de, T: Forms<'de>> Visitor<'de> for AnyForm<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(T::EXPECTING)
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<T, E> {
        T::word(word)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        T::word(&number.to_string())
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<T, E> {
        T::word(&number.to_string())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<T, A::Error> {
        T::list(list)
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<T, A::Error> {
        T::table(table)
    }
}

/// The one of `known` that `word` is a spelling of.
pub(crate) fn known_word<E: Error>(
    word: &str,
    known: &'static [&'static str],
) -> Result<&'static str, E> {
    (&mut Names::new(known, NameKind::Variant)).visit_str(word)
}

/// Reads a table of one entry, whose key is one of `known`.
pub(crate) fn read_entry<'de, T, A: MapAccess<'de>>(
    mut table: A,
    known: &'static [&'static str],
    value: impl FnOnce(&'static str, &mut A) -> Result<T, A::Error>,
) -> Result<T, A::Error> {
    let key = table.next_key::<String>()?.ok_or_else(|| Error::invalid_length(0, &"one entry"))?;
    let value = value(known_word(&key, known)?, &mut table)?;
    match table.next_key::<String>()? {
        Some(more) => Err(Error::custom(format_args!("{more:?} cannot stand beside {key:?}"))),
        None => Ok(value),
    }
}

pub(crate) fn write_entry<S: Serializer>(
    serializer: S,
    key: &str,
    value: &impl Serialize,
) -> Result<S::Ok, S::Error> {
    let mut table = serializer.serialize_map(Some(1))?;
    table.serialize_entry(key, value)?;
    table.end()
}

/// Writes the word alone or, in a binary format, as a table with `nothing` for its value.
pub(crate) fn write_word<S: Serializer>(
    serializer: S,
    word: &str,
    nothing: &impl Serialize,
) -> Result<S::Ok, S::Error> {
    match serializer.is_human_readable() {
        true => serializer.serialize_str(word),
        false => write_entry(serializer, word, nothing),
    }
}

/// The value of a word that takes none: `true`.
pub(crate) struct Yes;

impl<'de> Deserialize<'de> for Yes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let refusal = || Error::invalid_value(Unexpected::Bool(false), &"true");
        bool::deserialize(deserializer)?.then_some(Self).ok_or_else(refusal)
    }
}

/// A short list, or its only entry without the brackets.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct OneOrMore<T>(pub Vec<T>);

impl<'de, T: Deserialize<'de>> Forms<'de> for OneOrMore<T> {
    const EXPECTING: &'static str = "a list, or one entry of it";

    fn word<E: Error>(word: &str) -> Result<Self, E> {
        T::deserialize(word.into_deserializer()).map(|one| Self(alloc::vec![one]))
    }

    fn table<A: MapAccess<'de>>(table: A) -> Result<Self, A::Error> {
        T::deserialize(MapAccessDeserializer::new(table)).map(|one| Self(alloc::vec![one]))
    }

    fn list<A: SeqAccess<'de>>(list: A) -> Result<Self, A::Error> {
        Few::deserialize(SeqAccessDeserializer::new(list)).map(|Few(list)| Self(list))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for OneOrMore<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(AnyForm(PhantomData)),
            false => Few::deserialize(deserializer).map(|Few(list)| Self(list)),
        }
    }
}

//! The mechanics of format 1, which has them in the form that the file's format gives them, and
//! without a name.
//!
//! In text, a tuple is a list. So a shorter list is the first few of the game's tuple, and any other
//! value is its first entry alone. A binary format says nothing of its values, and must have them all.

use core::fmt;
use core::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{DeserializeOwned, DeserializeSeed, Deserializer, Error, IntoDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};

use super::stored::Members;
use super::{Idle, Lineup, Mechanic, Roster};

pub(in crate::cascade) struct Unnamed<M>(pub PhantomData<M>);

impl<'de, M: Mechanic + DeserializeOwned> DeserializeSeed<'de> for Unnamed<M> {
    type Value = Roster<M>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Roster<M>, D::Error> {
        match M::lineup() {
            Lineup::Tuple(_) if deserializer.is_human_readable() => {
                deserializer.deserialize_any(self)
            }
            _ => M::deserialize(deserializer).map(|all| Roster { all, idle: Idle(0) }),
        }
    }
}

impl<M: Mechanic + DeserializeOwned> Unnamed<M> {
    fn alone<'de, D: Deserializer<'de>>(
        self,
        value: D,
        is_null: bool,
    ) -> Result<Roster<M>, D::Error> {
        self.visit_seq(Once(Some(Bare { value, is_null })))
    }
}

macro_rules! visit_alone {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E: Error>(self, value: $type) -> Result<Roster<M>, E> {
            self.alone(value.into_deserializer(), false)
        }
    )*};
}

impl<'de, M: Mechanic + DeserializeOwned> Visitor<'de> for Unnamed<M> {
    type Value = Roster<M>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the mechanic {}", M::name())
    }

    visit_alone!(visit_bool: bool, visit_u64: u64, visit_i64: i64, visit_str: &str);

    fn visit_unit<E: Error>(self) -> Result<Roster<M>, E> {
        self.alone(().into_deserializer(), true)
    }

    fn visit_none<E: Error>(self) -> Result<Roster<M>, E> {
        self.visit_unit()
    }

    fn visit_some<D: Deserializer<'de>>(self, value: D) -> Result<Roster<M>, D::Error> {
        self.alone(value, false)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Roster<M>, A::Error> {
        self.alone(MapAccessDeserializer::new(map), false)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, saved: A) -> Result<Roster<M>, A::Error> {
        let lineup = M::lineup();
        let names = lineup.members();
        let mut members = Members::new(&names, alloc::vec![None; names.len()]);
        // The save can be read only once, so the stand-ins are tried out first.
        _ = members.solve::<M>(&lineup);
        (members.next, members.idle) = (0, Idle(0));
        let entries = if let Lineup::Tuple(all) = &lineup { &all[..] } else { &[] };
        let padded = Padded { saved: Some(saved), entries: entries.iter(), members: &mut members };
        let all = M::deserialize(SeqAccessDeserializer::new(padded))?;
        Ok(Roster { all, idle: members.idle })
    }
}

/// The saved entries of a tuple, and then stand-ins.
struct Padded<'a, 'b, 'de, A> {
    saved: Option<A>,
    entries: core::slice::Iter<'b, Lineup>,
    members: &'b mut Members<'a, 'de>,
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Padded<'_, '_, 'de, A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        let (Some(lineup), mut seed) = (self.entries.next(), Some(seed)) else { return Ok(None) };
        if let Some(saved) = &mut self.saved {
            if let Some(value) = saved.next_element_seed(Lent(&mut seed))? {
                self.members.next += lineup.members().len();
                return Ok(value);
            }
        }
        self.saved = None;
        seed.map(|seed| self.members.assemble(lineup, seed)).transpose().map_err(Error::custom)
    }
}

/// A seed that is still there if the list has ended.
struct Lent<'a, S>(&'a mut Option<S>);

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Lent<'_, S> {
    type Value = Option<S::Value>;

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<Self::Value, D::Error> {
        self.0.take().map(|seed| seed.deserialize(value)).transpose()
    }
}

/// A list of one value.
struct Once<D>(Option<D>);

impl<'de, D: Deserializer<'de>> SeqAccess<'de> for Once<D> {
    type Error = D::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, D::Error> {
        self.0.take().map(|value| seed.deserialize(value)).transpose()
    }
}

/// A value that may be read as a newtype or a `Some`, which text formats do not mark.
struct Bare<D> {
    value: D,
    is_null: bool,
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Bare<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, it: V) -> Result<V::Value, D::Error> {
        self.value.deserialize_any(it)
    }

    fn deserialize_option<V: Visitor<'de>>(self, it: V) -> Result<V::Value, D::Error> {
        if self.is_null { it.visit_none() } else { it.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        it: V,
    ) -> Result<V::Value, D::Error> {
        it.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        it: V,
    ) -> Result<V::Value, D::Error> {
        self.value.deserialize_enum(name, variants, it)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

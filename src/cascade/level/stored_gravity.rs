//! The stored forms of gravity, and of its changes.

use alloc::string::String;
use core::fmt;

use serde::de::{Deserialize, Deserializer, Error, IntoDeserializer, SeqAccess, Visitor};
use serde::{Serialize, Serializer};

use super::Tilt;
use super::shorthand::Rows;
use crate::grid::Direction;
use crate::serde_support::known_word;

/// The field `gravity`.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Gravity {
    Uniform(Direction),
    Drawn(String),
}

impl Gravity {
    /// A word that is no direction, such as `vertical`, gets a better message as one than as a drawing.
    pub fn is_drawing(text: &str) -> bool {
        let is_word =
            text.chars().all(char::is_alphabetic) && !text.trim_matches(['v', 'V']).is_empty();
        !is_word && text.trim().contains(['v', 'V', '^', '<', '>', '\n'])
    }
}

/// A binary format cannot say which form comes, so there it is a direction.
impl<'de> Deserialize<'de> for Gravity {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        /// RON writes a direction as a bare name, which it only spells out to an untagged enum.
        #[derive(serde::Deserialize)]
        #[serde(untagged)]
        enum Any {
            Text(String),
        }

        if !deserializer.is_human_readable() {
            return Direction::deserialize(deserializer).map(Self::Uniform);
        }
        let Any::Text(text) = Any::deserialize(AsText(deserializer))?;
        match Self::is_drawing(&text) {
            true => Ok(Self::Drawn(text)),
            false => Direction::deserialize(text.into_deserializer()).map(Self::Uniform),
        }
    }
}

/// Joins a list of rows into one text, and refuses all else before it is kept in memory.
struct AsText<T>(T);

impl<'de, D: Deserializer<'de>> Deserializer<'de> for AsText<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_any(AsText(visitor))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for AsText<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("one of `up` `right` `down` `left`, or a drawing in v ^ < >")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<V::Value, E> {
        // A format knows the place of an error only while it is at that value.
        if !Gravity::is_drawing(text) {
            Direction::deserialize(IntoDeserializer::<E>::into_deserializer(text))?;
        }
        self.0.visit_str(text)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, rows: A) -> Result<V::Value, A::Error> {
        self.visit_str(&Rows(String::new()).visit_seq(rows)?.0)
    }
}

impl Tilt {
    const NAMES: [&str; 8] = [
        "up",
        "right",
        "down",
        "left",
        "clockwise",
        "anticlockwise",
        "counterclockwise",
        "reverse",
    ];
    const NAMED: [Self; 8] = [
        Self::To(Direction::Up),
        Self::To(Direction::Right),
        Self::To(Direction::Down),
        Self::To(Direction::Left),
        Self::Clockwise,
        Self::Anticlockwise,
        Self::Anticlockwise,
        Self::Reverse,
    ];
}

impl Serialize for Tilt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .serialize_str(Self::NAMES[Self::NAMED.iter().take_while(|&it| it != self).count()])
    }
}

impl<'de> Deserialize<'de> for Tilt {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = known_word(&String::deserialize(deserializer)?, &Self::NAMES)?;
        Ok(Self::NAMED[Self::NAMES.iter().take_while(|&&name| name != word).count()])
    }
}

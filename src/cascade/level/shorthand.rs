//! The fields of a level that text formats may give in two forms.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::{Deserialize, Deserializer, Error, IntoDeserializer, SeqAccess, Visitor};
use serde::{Serialize, Serializer};

use crate::grid::{Colour, Palette};

/// A number of colours, or a list that names them.
pub(super) enum Colours {
    Count(u8),
    Named(Palette),
}

impl Serialize for Colours {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Count(count) => count.serialize(serializer),
            Self::Named(palette) => Vec::from_iter(palette.iter()).serialize(serializer),
        }
    }
}

/// Reads the field `colours`. A binary format cannot say which form comes, so there it is a number.
impl<'de> Deserialize<'de> for Colours {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(ColoursVisitor),
            false => deserializer.deserialize_u8(ColoursVisitor),
        }
    }
}

/// Reads the field `palette`, under which binary formats keep the list.
pub(super) struct Listed(pub Colours);

impl<'de> Deserialize<'de> for Listed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(ColoursVisitor).map(Self)
    }
}

struct ColoursVisitor;

impl<'de> Visitor<'de> for ColoursVisitor {
    type Value = Colours;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"a number of colours, or a list such as ["r", "g", "b"]"#)
    }

    fn visit_u64<E: Error>(self, count: u64) -> Result<Colours, E> {
        u8::deserialize(count.into_deserializer()).map(Colours::Count)
    }

    fn visit_i64<E: Error>(self, count: i64) -> Result<Colours, E> {
        u8::deserialize(count.into_deserializer()).map(Colours::Count)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Colours, A::Error> {
        let mut palette = Palette::default();
        while let Some(colour) = list.next_element::<Colour>()? {
            if palette.contains(colour) {
                return Err(Error::custom(format_args!("the colour {colour} is listed twice")));
            }
            palette.insert(colour);
        }
        match palette.is_empty() {
            true => Err(Error::custom("the list of colours is empty")),
            false => Ok(Colours::Named(palette)),
        }
    }
}

/// A drawing, as one text or as a list of rows. JSON has no text of several lines.
pub(super) struct Rows(pub String);

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(Self(String::new())),
            false => String::deserialize(deserializer).map(Self),
        }
    }
}

impl<'de> Visitor<'de> for Rows {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a drawing in quotes, or a list of its rows")
    }

    fn visit_str<E: Error>(self, drawing: &str) -> Result<Self, E> {
        Ok(Self(drawing.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(row) = rows.next_element::<String>()? {
            self.0 += &row;
            self.0.push('\n');
        }
        Ok(self)
    }
}

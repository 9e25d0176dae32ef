//! Hands a tree to the level's serde code, and keeps the way to the value that it refuses.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{
    Deserialize, Deserializer, Error, Expected, IntoDeserializer, Unexpected, Visitor,
};

use super::tree::{Node, Value};
use super::{Fault, Format, field_hints};
use crate::cascade::Level;
use crate::limits::MAX_LEVEL_TOKENS;

pub(super) fn read(level: &Node<'_>, format: Format) -> Result<Level, Fault> {
    Level::deserialize(Cursor::value(level)).map_err(|Refusal { cause, mut path }| {
        path.reverse();
        field_hints::explain(cause, level, path.get(1..).unwrap_or_default(), format)
    })
}

/// Adds the values that a level's screens take from it to those of its file, and refuses it if they
/// are too many. Each screen has its own copy, so a few bytes could multiply the memory of a level.
pub(super) fn count_copies(level: &Node<'_>, copies: &mut usize) -> Result<(), Fault> {
    let Some(screens) = level.field("screens") else { return Ok(()) };
    for name in ["goals", "on", "settings"] {
        let takers = screens.children.iter().filter(|screen| screen.field(name).is_none());
        let values = level.field(name).map_or(0, |field| field.descendants().count());
        *copies = copies.saturating_add(takers.count().saturating_mul(values));
    }
    let limit = format!("the limit of {MAX_LEVEL_TOKENS} values that they take from their levels");
    (*copies <= MAX_LEVEL_TOKENS)
        .then_some(())
        .ok_or_else(|| Fault::new(screens.start, format!("the file's screens are past {limit}")))
}

/// Why serde refuses a value.
pub(super) enum Cause {
    /// It should be what these words describe.
    Expected(String),
    /// A name, and those that are known in its place.
    UnknownField(String, &'static [&'static str]),
    UnknownWord(String, &'static [&'static str]),
    Missing(&'static str),
    Twice(&'static str),
    /// It should be a word, or one name with its value in braces. This is the enum's name.
    NoChoice(&'static str),
    Other(String),
}

#[derive(thiserror::Error)]
#[error("the level is refused")]
struct Refusal<'a> {
    cause: Cause,
    /// From the refused value outward.
    path: Vec<&'a Node<'a>>,
}

impl fmt::Debug for Refusal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Cause> for Refusal<'_> {
    fn from(cause: Cause) -> Self {
        Self { cause, path: Vec::new() }
    }
}

impl Error for Refusal<'_> {
    fn custom<T: fmt::Display>(message: T) -> Self {
        let message = message.to_string();
        let expected = message.strip_prefix("expected ").map(|it| Cause::Expected(it.into()));
        expected.unwrap_or(Cause::Other(message)).into()
    }

    fn invalid_type(_: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Cause::Expected(expected.to_string()).into()
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn invalid_length(_: usize, expected: &dyn Expected) -> Self {
        Self::invalid_type(Unexpected::Seq, expected)
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> Self {
        Cause::UnknownWord(name.into(), known).into()
    }

    fn unknown_field(name: &str, known: &'static [&'static str]) -> Self {
        Cause::UnknownField(name.into(), known).into()
    }

    fn missing_field(name: &'static str) -> Self {
        Cause::Missing(name).into()
    }

    fn duplicate_field(name: &'static str) -> Self {
        Cause::Twice(name).into()
    }
}

/// The value of a node, or its name.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    node: &'a Node<'a>,
    is_name: bool,
}

impl<'a> Cursor<'a> {
    fn value(node: &'a Node<'a>) -> Self {
        Self { node, is_name: false }
    }

    fn fields(self) -> MapDeserializer<'a, impl Iterator<Item = (Self, Self)>, Refusal<'a>> {
        let pair = |node| (Self { node, is_name: true }, Self::value(node));
        MapDeserializer::new(self.node.children.iter().map(pair))
    }

    fn placed<T>(self, mut result: Result<T, Refusal<'a>>) -> Result<T, Refusal<'a>> {
        if let Err(refusal) = &mut result {
            refusal.path.push(self.node);
        }
        result
    }
}

impl<'a> IntoDeserializer<'a, Refusal<'a>> for Cursor<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> Deserializer<'a> for Cursor<'a> {
    type Error = Refusal<'a>;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Self::Error> {
        let items = self.node.children.iter().map(Self::value);
        self.placed(match self.node.value {
            _ if self.is_name => visitor.visit_str(&self.node.name),
            Value::Text(ref text) => visitor.visit_str(text),
            Value::Whole(it) if u64::try_from(it).is_ok() => visitor.visit_u64(it as u64),
            Value::Whole(it) if i64::try_from(it).is_ok() => visitor.visit_i64(it as i64),
            Value::Flag(flag) => visitor.visit_bool(flag),
            Value::Null => visitor.visit_unit(),
            Value::List => SeqDeserializer::new(items).deserialize_any(visitor),
            Value::Table => self.fields().deserialize_any(visitor),
            Value::Whole(_) | Value::Other => Err(Error::invalid_type(Unexpected::Unit, &visitor)),
        })
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Self::Error> {
        if self.node.value == Value::Null { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    /// TOML has no null, and writes `{}` or `[]` for it.
    fn deserialize_unit<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Self::Error> {
        match (&self.node.value, self.node.children.len()) {
            (Value::List | Value::Table, 0) => visitor.visit_unit(),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        name: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        self.placed(match (&self.node.value, self.node.children.len()) {
            (Value::Text(word), _) => visitor.visit_enum((**word).into_deserializer()),
            (Value::Table, 1) => visitor.visit_enum(MapAccessDeserializer::new(self.fields())),
            _ => Err(Cause::NoChoice(name).into()),
        })
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf
        unit_struct newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

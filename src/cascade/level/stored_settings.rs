//! The stored form of settings.
//!
//! In text a value stands as it is. A binary format cannot say which kind of value comes, so there
//! each is a table of one entry that names its kind.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::ser::{self, Serialize, Serializer};

use super::{Setting, Settings, SetupError};
use crate::serde_support::{read_entry, write_entry};

const MAX_DEPTH: u8 = 8;
const MAX_ENTRIES: usize = 1_024;
const KINDS: &[&str] = &["flag", "number", "text", "list", "table"];

/// Checks a list or table of this many entries, inside `depth` others.
fn check(depth: u8, entries: usize) -> Result<(), &'static str> {
    match (depth < MAX_DEPTH, entries <= MAX_ENTRIES) {
        (false, _) => {
            Err("the settings are past the limit of 8 lists and tables within each other")
        }
        (_, false) => Err("a list or table of settings is past the limit of 1024 entries"),
        _ => Ok(()),
    }
}

/// Something to write, inside this many lists and tables.
struct Nested<'a, T: ?Sized>(&'a T, u8);

impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Nested(self, 0).serialize(serializer)
    }
}

impl Serialize for Nested<'_, Settings> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        check(self.1, self.0.iter().len()).map_err(ser::Error::custom)?;
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, Nested(value, self.1 + 1))))
    }
}

impl Serialize for Nested<'_, [Setting]> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        check(self.1, self.0.len()).map_err(ser::Error::custom)?;
        serializer.collect_seq(self.0.iter().map(|value| Nested(value, self.1 + 1)))
    }
}

impl Serialize for Nested<'_, Setting> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        fn write<S: Serializer>(to: S, kind: &str, it: &impl Serialize) -> Result<S::Ok, S::Error> {
            if to.is_human_readable() { it.serialize(to) } else { write_entry(to, kind, it) }
        }
        match self.0 {
            Setting::Flag(flag) => write(serializer, "flag", flag),
            Setting::Number(number) => write(serializer, "number", number),
            Setting::Text(text) => write(serializer, "text", text),
            Setting::List(list) => write(serializer, "list", &Nested(&list[..], self.1)),
            Setting::Table(table) => write(serializer, "table", &Nested(table, self.1)),
        }
    }
}

/// Reads a value that is inside `depth` lists and tables.
#[derive(Clone, Copy)]
struct Reader {
    depth: u8,
    form: Form,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Any,
    /// The table that names the kind, in a binary format.
    Tagged,
    List,
    Table,
}

impl<'de> Deserialize<'de> for Settings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match (Reader { depth: 0, form: Form::Table }).deserialize(deserializer)? {
            Setting::Table(settings) => Ok(settings),
            _ => Err(de::Error::custom("`settings` must be a table of names and values")),
        }
    }
}

impl<'de> DeserializeSeed<'de> for Reader {
    type Value = Setting;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Setting, D::Error> {
        match self.form {
            Form::List => deserializer.deserialize_seq(self),
            Form::Table => deserializer.deserialize_map(self),
            _ if deserializer.is_human_readable() => deserializer.deserialize_any(self),
            _ => deserializer.deserialize_map(Self { form: Form::Tagged, ..self }),
        }
    }
}

impl Reader {
    /// The reader of the next entry, after this many.
    fn inner<E: de::Error>(self, entries: usize) -> Result<Self, E> {
        check(self.depth, entries).map_err(E::custom)?;
        Ok(Self { depth: self.depth + 1, form: Form::Any })
    }
}

impl<'de> Visitor<'de> for Reader {
    type Value = Setting;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.form {
            Form::Table => "a table of settings",
            _ => "true, false, a whole number, a text, a list or a table",
        })
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<Setting, E> {
        Ok(flag.into())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Setting, E> {
        let refusal = |_| E::custom("a setting's number must be from -2147483648 to 2147483647");
        number.try_into().map(Setting::Number).map_err(refusal)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Setting, E> {
        self.visit_i64(number.try_into().unwrap_or(i64::MAX))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Setting, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<Setting, A::Error> {
        let mut list = Vec::new();
        while let Some(value) = entries.next_element_seed(self.inner(list.len())?)? {
            list.push(value);
        }
        Ok(Setting::List(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Setting, A::Error> {
        if self.form == Form::Tagged {
            return read_entry(entries, KINDS, |kind, entry| match kind {
                "flag" => entry.next_value().map(Setting::Flag),
                "number" => entry.next_value().map(Setting::Number),
                "text" => entry.next_value().map(Setting::Text),
                "list" => entry.next_value_seed(Self { form: Form::List, ..self }),
                _ => entry.next_value_seed(Self { form: Form::Table, ..self }),
            });
        }
        let mut table = Settings::default();
        loop {
            let inner = self.inner(table.iter().len())?;
            let Some(name) = entries.next_key::<String>()? else { return Ok(table.into()) };
            if table.iter().any(|(known, _)| known == name) {
                let name = SetupError::shortened(&name);
                return Err(de::Error::custom(format_args!("duplicate name {name:?}")));
            }
            table = table.with(name, entries.next_value_seed(inner)?);
        }
    }
}

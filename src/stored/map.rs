//! Structs as name-to-value maps.
//!
//! A derived struct is a bare tuple in formats such as postcard, where one added field would make
//! old data misread silently. With names, a missing field means its default, and an unknown one is
//! an error.

/// Implements serde's traits for a struct.
///
/// `blank` holds the defaults, which can therefore never change. An optional field that equals its
/// default is left out. `as Wide` stores a field through that wrapper.
macro_rules! stored_as_map {
    (
        $type:ty, $expecting:literal, blank: $blank:expr,
        required: [$($required:ident $(as $required_form:ident)?),* $(,)?],
        optional: [$($optional:ident $(as $optional_form:ident)?),* $(,)?] $(,)?
    ) => {
        $crate::stored::stored_as_map!(
            @fields $type, $expecting, $blank,
            $(($required, true $(, $required_form)?))* $(($optional, false $(, $optional_form)?))*
        );
    };
    (@fields $type:ty, $expecting:literal, $blank:expr, $(($field:ident, $is_required:literal $(, $form:ident)?))*) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                use serde::ser::SerializeMap;
                // A field that is not listed would be lost, so it must not compile.
                let Self { $($field: _),* } = self;
                let blank: Self = $blank;
                let count = 0 $(+ usize::from($is_required || self.$field != blank.$field))*;
                let mut map = serializer.serialize_map(Some(count))?;
                $(if $is_required || self.$field != blank.$field {
                    let value = &self.$field;
                    $(let value = &$crate::stored::$form(*value);)?
                    map.serialize_entry(stringify!($field), value)?;
                })*
                map.end()
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                struct Fields;

                impl<'de> serde::de::Visitor<'de> for Fields {
                    type Value = $type;

                    fn expecting(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                        f.write_str($expecting)
                    }

                    fn visit_map<A: serde::de::MapAccess<'de>>(self, mut map: A) -> Result<$type, A::Error> {
                        let mut value: $type = $blank;
                        let mut names = $crate::stored::Names::new(&[$(stringify!($field)),*]);
                        while let Some(name) = map.next_key_seed(&mut names)? {
                            $(if name == stringify!($field) {
                                let field = map.next_value()?;
                                $(let $crate::stored::$form(field) = field;)?
                                value.$field = field;
                            })*
                        }
                        $(if $is_required {
                            names.require(stringify!($field))?;
                        })*
                        Ok(value)
                    }
                }

                deserializer.deserialize_map(Fields)
            }
        }
    };
}
pub(crate) use stored_as_map;

use core::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, Visitor};

/// Reads the names of a map's fields, and refuses unknown and repeated ones.
pub(crate) struct Names {
    known: &'static [&'static str],
    seen: u64,
}

impl Names {
    pub fn new(known: &'static [&'static str]) -> Self {
        Self { known, seen: 0 }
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
        let index = self.known.iter().position(|&known| known == name);
        let index = index.ok_or_else(|| E::unknown_field(name, self.known))?;
        if self.seen >> index & 1 == 1 {
            return Err(E::duplicate_field(self.known[index]));
        }
        self.seen |= 1 << index;
        Ok(self.known[index])
    }
}

//! Structs as name-to-value maps.
//!
//! A derived struct is a bare tuple in formats such as postcard, where one added field would make
//! old data misread silently. With names, a missing field means its default, and an unknown one is
//! an error.

/// Implements serde's traits for a struct.
///
/// `blank` holds the defaults, which can therefore never change. An optional field that equals its
/// default is left out. `as Wide` stores a field through the wrapper of that name.
macro_rules! stored_as_map {
    (
        $type:ty, $expecting:literal, blank: $blank:expr,
        required: [$($required:ident $(as $required_form:ident)?),* $(,)?],
        optional: [$($optional:ident $(as $optional_form:ident)?),* $(,)?]
        $(, unstored: [$($unstored:ident),*])? $(,)?
    ) => {
        $crate::serde_support::stored_as_map!(
            @fields $type, $expecting, $blank, [$($($unstored)*)?],
            $(($required, true $(, $required_form)?))* $(($optional, false $(, $optional_form)?))*
        );
    };
    (@write $type:ty, $blank:expr, [$($unstored:ident)*], $(($field:ident, $is_required:literal $(, $form:ident)?))*) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                use serde::ser::SerializeMap;
                // A field that is not listed would be lost, so it must not compile.
                let Self { $($field: _,)* $($unstored: _,)* } = self;
                let blank: Self = $blank;
                let count = 0 $(+ usize::from($is_required || self.$field != blank.$field))*;
                let mut map = serializer.serialize_map(Some(count))?;
                $(if $is_required || self.$field != blank.$field {
                    let value = &self.$field;
                    $(let value = &$form(Clone::clone(value));)?
                    map.serialize_entry(stringify!($field), value)?;
                })*
                map.end()
            }
        }
    };
    (@fields $type:ty, $expecting:literal, $blank:expr, [$($unstored:ident)*], $(($field:ident, $is_required:literal $(, $form:ident)?))*) => {
        $crate::serde_support::stored_as_map!(@write $type, $blank, [$($unstored)*], $(($field, $is_required $(, $form)?))*);

        impl<'de> $crate::serde_support::FromMap<'de> for $type {
            const EXPECTING: &'static str = $expecting;
            const NAMES: &'static [&'static str] = &[$(stringify!($field)),*];

            fn from_map<A: serde::de::MapAccess<'de>>(
                mut map: A,
                names: &mut $crate::serde_support::Names,
            ) -> Result<Self, A::Error> {
                let mut value: Self = $blank;
                while let Some(name) = map.next_key_seed(&mut *names)? {
                    $(if name == stringify!($field) {
                        let field = map.next_value()?;
                        $(let $form(field) = field;)?
                        value.$field = field;
                    })*
                }
                $(if $is_required {
                    names.require(stringify!($field))?;
                })*
                Ok(value)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::serde_support::read_map(deserializer)
            }
        }
    };
}
pub(crate) use stored_as_map;

//! Reading an enum, whose names may be spelled in any of the ways that a field's may.
//!
//! A derived `Deserialize` knows one spelling. This reads what a derived `Serialize` writes: a
//! variant by its name or its index, and its fields by their names or in order.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{Deserializer, EnumAccess, VariantAccess, Visitor};

use super::{NameKind, Names};

/// Implements `Deserialize` for an enum. List the variants, and their fields, in the enum's order.
///
/// `(Wide)` and `as Wide` read through the wrapper of that name. `= None` makes a field optional.
/// `spellings` gives [`FromVariant::SPELLINGS`].
macro_rules! read_as_enum {
    ($type:ident {
        $($name:literal => $variant:ident $(($($form:tt)*))? $({$($fields:tt)*})?),* $(,)?
    } $(, spellings: $spellings:expr)?) => {
        impl<'de> $crate::serde_support::FromVariant<'de> for $type {
            const TYPE: &'static str = stringify!($type);
            const NAMES: &'static [&'static str] = &[$($name),*];
            $(const SPELLINGS: Option<&'static [&'static str]> = Some(&$spellings);)?

            fn from_variant<A: serde::de::VariantAccess<'de>>(
                name: &str,
                access: A,
                _spellings: Option<&'static [&'static str]>,
            ) -> Result<Self, A::Error> {
                // A variant that is not listed could not be read, so it must not compile.
                let _ = |value: Self| match value { $(Self::$variant { .. } => ()),* };
                $(if name == $name {
                    return $crate::serde_support::read_as_enum!(
                        @variant access, _spellings, $type::$variant $(($($form)*))? $({$($fields)*})?
                    );
                })*
                Err(serde::de::Error::unknown_variant(name, Self::NAMES))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::serde_support::read_enum(deserializer)
            }
        }
    };
    (@variant $access:ident, $spellings:ident, $type:ident::$variant:ident) => {
        $access.unit_variant().map(|()| $type::$variant)
    };
    (@variant $access:ident, $spellings:ident, $type:ident::$variant:ident(_)) => {
        $access.newtype_variant().map($type::$variant)
    };
    (@variant $access:ident, $spellings:ident, $type:ident::$variant:ident($form:ident)) => {
        $access.newtype_variant().map(|$form(value)| $type::$variant(value))
    };
    (@variant $access:ident, $spellings:ident, $type:ident::$variant:ident {
        $($field:ident $(as $form:ident)? $(= $default:expr)?),* $(,)?
    }) => {{
        use serde::de::{MapAccess, SeqAccess, Visitor};
        use $crate::serde_support::{NameKind, Names, required};

        const NAMES: &[&str] = &[$(stringify!($field)),*];
        struct Fields;

        impl<'de> Visitor<'de> for Fields {
            type Value = $type;

            fn expecting(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "the fields {}", stringify!($($field),*))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<$type, A::Error> {
                $(let $field = fields.next_element()?;)*
                Ok($crate::serde_support::read_as_enum!(
                    @build $type::$variant { $($field $(as $form)? $(= $default)?),* }
                ))
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<$type, A::Error> {
                let mut names = Names::new(NAMES, NameKind::VariantField);
                $(let mut $field = None;)*
                while let Some(name) = map.next_key_seed(&mut names)? {
                    $(if name == stringify!($field) {
                        $field = Some(map.next_value()?);
                    })*
                }
                Ok($crate::serde_support::read_as_enum!(
                    @build $type::$variant { $($field $(as $form)? $(= $default)?),* }
                ))
            }
        }

        $access.struct_variant($spellings.unwrap_or(NAMES), Fields)
    }};
    (@build $type:ident::$variant:ident {
        $($field:ident $(as $form:ident)? $(= $default:expr)?),*
    }) => {{
        $(
            $(let $field = $field.map(|$form(value)| value);)?
            $(let $field = $field.or(Some($default));)?
        )*
        $type::$variant { $($field: required::<_, A::Error>($field, stringify!($field))?),* }
    }};
}
pub(crate) use read_as_enum;

/// An enum that is read from the name of a variant, and then what that variant holds.
pub(crate) trait FromVariant<'de>: Sized {
    const TYPE: &'static str;
    /// In the order of the enum, since binary formats store the index.
    const NAMES: &'static [&'static str];
    /// The usual spellings of its variants' fields. The `toml` crate refuses a field that it was
    /// not told of, before it is read here.
    const SPELLINGS: Option<&'static [&'static str]> = None;

    fn from_variant<A: VariantAccess<'de>>(
        name: &str,
        access: A,
        spellings: Option<&'static [&'static str]>,
    ) -> Result<Self, A::Error>;
}

pub(crate) fn read_enum<'de, T: FromVariant<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    // A binary format may take the length of that list for the number of fields.
    let spellings = T::SPELLINGS.filter(|_| deserializer.is_human_readable());
    deserializer.deserialize_enum(T::TYPE, T::NAMES, EnumVisitor { spellings, value: PhantomData })
}

struct EnumVisitor<T> {
    spellings: Option<&'static [&'static str]>,
    value: PhantomData<T>,
}

impl<'de, T: FromVariant<'de>> Visitor<'de> for EnumVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("one of")?;
        T::NAMES.iter().try_for_each(|name| write!(f, " `{name}`"))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<T, A::Error> {
        let (name, access) = data.variant_seed(&mut Names::new(T::NAMES, NameKind::Variant))?;
        T::from_variant(name, access, self.spellings)
    }
}

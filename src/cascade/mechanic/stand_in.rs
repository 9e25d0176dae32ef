//! Making some value of any type that can be deserialised, to stand for an idle mechanic.
//!
//! A mechanic need not have a default. So it is read from a deserialiser that answers each request
//! with the plainest value: 0, nothing, the first variant. Where the type refuses one, as `NonZero`
//! or a position does, it is read again with the next candidate for the last answer.

use alloc::vec::Vec;

use serde::de::value::{Error, MapDeserializer};
use serde::de::{self, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};

const TEXTS: [&str; 4] = ["", "0", "0,0", "a"];
const MAX_DEPTH: u8 = 32;
const MAX_TRIES: u32 = 256;

/// Which candidate each answer takes.
#[derive(Default)]
pub(super) struct Choices {
    /// The candidate, and how many there are.
    made: Vec<[usize; 2]>,
    used: usize,
    tries: u32,
}

impl Choices {
    /// A deserialiser that gives these answers from the first on.
    pub fn answers(&mut self) -> StandIn<'_> {
        self.used = 0;
        StandIn { choices: self, depth: 0 }
    }

    /// After a refusal, goes on to the next candidates, and says whether there are any.
    pub fn advance(&mut self) -> bool {
        self.made.truncate(self.used);
        self.tries += 1;
        while let Some([candidate, count]) = self.made.pop().filter(|_| self.tries < MAX_TRIES) {
            if candidate + 1 < count {
                self.made.push([candidate + 1, count]);
                return true;
            }
        }
        false
    }

    fn pick(&mut self, count: usize) -> usize {
        if self.used == self.made.len() {
            self.made.push([0, count]);
        }
        self.used += 1;
        self.made[self.used - 1][0] % count.max(1)
    }
}

pub(super) struct StandIn<'a> {
    choices: &'a mut Choices,
    depth: u8,
}

impl StandIn<'_> {
    /// The first variant of an enum may hold that enum again.
    fn inner(&mut self) -> Result<StandIn<'_>, Error> {
        match self.depth < MAX_DEPTH {
            true => Ok(StandIn { choices: self.choices, depth: self.depth + 1 }),
            false => Err(de::Error::custom("it nests without end")),
        }
    }
}

macro_rules! answer {
    ($($($method:ident)* => |$this:ident, $visitor:ident| $answer:expr;)*) => {$(
        answer!(@each [$this, $visitor, $answer] $($method)*);
    )*};
    (@each [$this:ident, $visitor:ident, $answer:expr] $($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, $visitor: V) -> Result<V::Value, Error> {
            let $this = self;
            $answer
        }
    )*};
}

impl<'de> Deserializer<'de> for StandIn<'_> {
    type Error = Error;

    answer! {
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_u128
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_i128
        deserialize_f32 deserialize_f64 => |this, it| it.visit_u64(this.choices.pick(2) as u64);
        deserialize_str deserialize_string deserialize_identifier
            => |this, it| it.visit_str(TEXTS[this.choices.pick(TEXTS.len())]);
        deserialize_bool => |_this, it| it.visit_bool(false);
        deserialize_char => |_this, it| it.visit_char('0');
        deserialize_bytes deserialize_byte_buf => |_this, it| it.visit_bytes(&[]);
        deserialize_option => |_this, it| it.visit_none();
        deserialize_unit deserialize_ignored_any => |_this, it| it.visit_unit();
        deserialize_seq => |this, it| {
            let entries = this.choices.pick(2);
            this.deserialize_tuple(entries, it)
        };
        deserialize_map => |_this, it| it.visit_map(MapDeserializer::new([((), ()); 0].into_iter()));
        deserialize_any => |this, it| match this.choices.pick(5) {
            0 => this.deserialize_unit(it),
            1 => this.deserialize_u64(it),
            2 => this.deserialize_str(it),
            3 => this.deserialize_map(it),
            _ => this.deserialize_seq(it),
        };
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &str, it: V) -> Result<V::Value, Error> {
        it.visit_unit()
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        mut self,
        _: &str,
        it: V,
    ) -> Result<V::Value, Error> {
        it.visit_newtype_struct(self.inner()?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, len: usize, it: V) -> Result<V::Value, Error> {
        it.visit_seq(Fields(self, len))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        len: usize,
        it: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(len, it)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &[&str],
        it: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(fields.len(), it)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &[&str],
        it: V,
    ) -> Result<V::Value, Error> {
        it.visit_enum(Fields(self, variants.len()))
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

/// This many fields, or one of this many variants.
struct Fields<'a>(StandIn<'a>, usize);

impl<'de> de::SeqAccess<'de> for Fields<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let Some(left) = self.1.checked_sub(1) else { return Ok(None) };
        self.1 = left;
        seed.deserialize(self.0.inner()?).map(Some)
    }
}

impl<'de, 'a> de::EnumAccess<'de> for Fields<'a> {
    type Error = Error;
    type Variant = StandIn<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<(S::Value, StandIn<'a>), Error> {
        let index = self.0.choices.pick(self.1) as u64;
        Ok((seed.deserialize(IntoDeserializer::<Error>::into_deserializer(index))?, self.0))
    }
}

impl<'de> de::VariantAccess<'de> for StandIn<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(mut self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self.inner()?)
    }

    fn tuple_variant<V: Visitor<'de>>(self, len: usize, it: V) -> Result<V::Value, Error> {
        self.deserialize_tuple(len, it)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: &[&str], it: V) -> Result<V::Value, Error> {
        self.deserialize_tuple(fields.len(), it)
    }
}

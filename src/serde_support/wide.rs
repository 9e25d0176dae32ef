//! 64-bit numbers that survive JavaScript.

use core::fmt::Display;
use core::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::text::ParseError;

/// The largest integer that a JavaScript number holds exactly, along with all below it.
const MAX_SAFE: u128 = (1 << 53) - 1;

/// A number that text formats get as a string if JavaScript would round it.
pub(crate) struct Wide<T>(pub T);

impl<T: Serialize + Display + Copy + TryInto<i128>> Serialize for Wide<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_safe = self.0.try_into().is_ok_and(|number| number.unsigned_abs() <= MAX_SAFE);
        if is_safe || !serializer.is_human_readable() {
            self.0.serialize(serializer)
        } else {
            serializer.collect_str(&self.0)
        }
    }
}

impl<T: FromStr> FromStr for Wide<T> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse().map(Self).map_err(|_| ParseError::expected("a whole number within 64 bits"))
    }
}

impl<'de, T: Deserialize<'de> + FromStr> Deserialize<'de> for Wide<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            super::parse(deserializer, "a whole number")
        } else {
            T::deserialize(deserializer).map(Self)
        }
    }
}

/// For `#[serde(with)]`, on the fields of enums.
impl<T> Wide<T> {
    pub fn serialize<S: Serializer>(number: &T, serializer: S) -> Result<S::Ok, S::Error>
    where
        T: Copy,
        Self: Serialize,
    {
        Serialize::serialize(&Self(*number), serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error>
    where
        Self: Deserialize<'de>,
    {
        <Self as Deserialize>::deserialize(deserializer).map(|wide| wide.0)
    }
}

//! The stored forms of stocks and of kinds of booster.

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::{self, Deserialize, Deserializer, MapAccess};
use serde::ser::{self, Serialize, SerializeMap, Serializer};

use super::{Booster, BoosterKind, Boosters};
use crate::cascade::SetupError;
use crate::serde_support::{FromMap, Names, OneOrMore, is_same_name, known_word, read_map};

const OVERFULL: &str = "a stock is past the limit of 8 kinds beside hammer, shuffle and extra";

impl Serialize for Boosters {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_overfull {
            return Err(ser::Error::custom(OVERFULL));
        }
        let mut map = serializer.serialize_map(Some(self.iter().count()))?;
        self.iter().try_for_each(|(booster, count)| map.serialize_entry(&booster, &count))?;
        map.end()
    }
}

/// Any name may be that of a level's own booster, so it is the game that refuses a wrong one.
impl<'de> FromMap<'de> for Boosters {
    const EXPECTING: &'static str = "a stock of boosters";
    const NAMES: &'static [&'static str] = &["hammer", "shuffle", "extra"];

    fn from_map<A: MapAccess<'de>>(mut map: A, _: &mut Names) -> Result<Self, A::Error> {
        let (mut stock, mut seen) = (Self::default(), Vec::new());
        while let Some(typed) = map.next_key::<String>()? {
            let mut known = Self::NAMES.iter().chain(BoosterKind::READY_MADE);
            let name = known.find(|name| is_same_name(name, &typed)).map_or(&*typed, |it| it);
            let booster: Booster = name.parse().map_err(|cause| {
                de::Error::custom(format_args!("{:?}: {cause}", SetupError::shortened(name)))
            })?;
            if seen.contains(&booster) {
                return Err(de::Error::custom(format_args!("duplicate field `{booster}`")));
            }
            seen.push(booster);
            stock = stock.with(booster, map.next_value()?);
            if stock.is_overfull || seen.len() > 64 {
                return Err(de::Error::custom(OVERFULL));
            }
        }
        Ok(stock)
    }
}

impl<'de> Deserialize<'de> for Boosters {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_map(deserializer)
    }
}

impl Serialize for BoosterKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { name, blasts, actions, swaps, on, code: _ } = self;
        let written = [true, !blasts.is_empty(), !actions.is_empty(), *swaps, !on.is_empty()];
        let mut map = serializer.serialize_map(Some(written.iter().filter(|&&it| it).count()))?;
        for (&field, _) in Self::NAMES.iter().zip(written).filter(|&(_, is_written)| is_written) {
            match field {
                "name" => map.serialize_entry(field, name),
                "blasts" => map.serialize_entry(field, blasts),
                "do" => map.serialize_entry(field, actions),
                "swaps" => map.serialize_entry(field, swaps),
                _ => map.serialize_entry(field, on),
            }?;
        }
        map.end()
    }
}

impl<'de> FromMap<'de> for BoosterKind {
    const EXPECTING: &'static str = "a booster, such as { name = \"broom\", blasts = [\"row\"] }";
    const NAMES: &'static [&'static str] = &["name", "blasts", "do", "swaps", "on", "like"];

    fn from_map<A: MapAccess<'de>>(mut map: A, names: &mut Names) -> Result<Self, A::Error> {
        let (mut kind, mut like) = (Self::new(""), None);
        let (mut name, mut blasts, mut swaps) = (None, None, None);
        while let Some(field) = map.next_key_seed(&mut *names)? {
            match field {
                "name" => name = Some(map.next_value()?),
                "blasts" => blasts = Some(map.next_value::<OneOrMore<_>>()?.0),
                "do" => OneOrMore(kind.actions) = map.next_value()?,
                "swaps" => swaps = Some(map.next_value()?),
                "on" => OneOrMore(kind.on) = map.next_value()?,
                _ => {
                    like = Self::ready_made(known_word(
                        &map.next_value::<String>()?,
                        Self::READY_MADE,
                    )?)
                }
            }
        }
        let like = like.map_or_else(|| names.require("name").map(|()| Self::new("")), Ok)?;
        let (name, blasts) = (name.unwrap_or(like.name), blasts.unwrap_or(like.blasts));
        Ok(Self { name, blasts, swaps: swaps.unwrap_or(like.swaps), ..kind })
    }
}

impl<'de> Deserialize<'de> for BoosterKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_map(deserializer)
    }
}

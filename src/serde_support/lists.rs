//! Lists that are refused as soon as they pass a limit.
//!
//! Three bytes of JSON make a spawner of a hundred. A game checks the length of each list when it
//! starts, but by then a hostile file would have taken all memory.

use alloc::vec::Vec;
use core::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// More than any game takes of its goals, blockers, specials and the like.
pub(super) const MAX_FEW: usize = 1_024;

/// A list whose length does not depend on the board.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct Few<T>(pub Vec<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Few<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_list(deserializer, MAX_FEW, ["list", "entries"]).map(Self)
    }
}

/// A list of cells or of the edges between them, of which the largest board has under 2²¹.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct PerCell<T>(pub Vec<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for PerCell<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_list(deserializer, 1 << 21, ["list", "entries"]).map(Self)
    }
}

/// `owner` and `items` are the words for the error.
pub(crate) fn read_list<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
    most: usize,
    [owner, items]: [&'static str; 2],
) -> Result<Vec<T>, D::Error> {
    read_weighed_list(deserializer, most, [owner, items], |_| 1)
}

/// The same for entries that hold lists themselves, and so count as several.
pub(crate) fn read_weighed_list<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
    most: usize,
    [owner, items]: [&'static str; 2],
    weigh: fn(&T) -> usize,
) -> Result<Vec<T>, D::Error> {
    deserializer.deserialize_seq(List { weigh, most, owner, items })
}

struct List<T> {
    weigh: fn(&T) -> usize,
    most: usize,
    owner: &'static str,
    items: &'static str,
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for List<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
        let (Self { weigh, most, owner, items }, mut read, mut weight) = (self, Vec::new(), 0);
        while let Some(item) = list.next_element()? {
            weight += weigh(&item);
            if weight > most {
                return Err(Error::custom(format_args!(
                    "the {owner} is past the limit of {most} {items}"
                )));
            }
            read.push(item);
        }
        Ok(read)
    }
}

//! Lists that are refused as soon as they pass a limit.
//!
//! Three bytes of JSON make a spawner of a hundred. A game checks the length of each list when it
//! starts, but by then a hostile file would have taken all memory.

use alloc::vec::Vec;
use core::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::limits::{MAX_BOARD_SIDE, MAX_MOVES};

/// More than any game takes of its goals, blockers, specials and the like.
pub(super) const MAX_FEW: usize = 1_024;

macro_rules! limited_list {
    ($(#[$doc:meta] $name:ident: $most:expr, $owner:literal, $items:literal;)*) => {$(
        #[$doc]
        #[derive(Serialize)]
        #[serde(transparent)]
        pub(crate) struct $name<T>(pub Vec<T>);

        impl<'de, T: Deserialize<'de>> Deserialize<'de> for $name<T> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let list = List { read: Vec::new(), most: $most, owner: $owner, items: $items };
                deserializer.deserialize_seq(list).map(Self)
            }
        }
    )*};
}

limited_list! {
    /// A list whose length does not depend on the board.
    Few: MAX_FEW, "list", "entries";
    /// A list with an entry for some of the cells, or of the edges between them.
    PerCell: 2 * MAX_BOARD_SIDE * MAX_BOARD_SIDE, "list", "entries";
    /// The moves or the turns of a record.
    Moves: MAX_MOVES, "record", "moves";
}

struct List<T> {
    read: Vec<T>,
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
        let Self { mut read, most, owner, items } = self;
        while let Some(item) = list.next_element()? {
            if read.len() == most {
                return Err(Error::custom(format_args!(
                    "the {owner} is past the limit of {most} {items}"
                )));
            }
            read.push(item);
        }
        Ok(read)
    }
}

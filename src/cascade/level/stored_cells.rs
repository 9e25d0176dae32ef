//! The stored forms of kinds, areas and picks.

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Unexpected};
use serde::ser::{Serialize, Serializer};

use super::{Area, Cells, Pick};
use crate::serde_support::{
    Few, Forms, OneOrMore, PerCell, Yes, known_word, parse, read_entry, read_in_forms,
    stored_as_map, write_entry, write_word,
};

/// The names of some kinds. One alone needs no brackets, and a digit no quotes.
pub(super) struct Kinds(pub Vec<String>);

struct Name(String);

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse(deserializer, "a colour, or the name of a kind").map(Self)
    }
}

impl<'de> Deserialize<'de> for Kinds {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let OneOrMore(names) = OneOrMore::deserialize(deserializer)?;
        Ok(Self(names.into_iter().map(|Name(name)| name).collect()))
    }
}

impl Serialize for Kinds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0[..] {
            [one] if serializer.is_human_readable() => one.serialize(serializer),
            all => all.serialize(serializer),
        }
    }
}

/// Writes a word that may be about some kinds.
pub(super) fn write_about<S: Serializer>(
    serializer: S,
    word: &str,
    kinds: &[String],
) -> Result<S::Ok, S::Error> {
    match kinds {
        [] => write_word(serializer, word, &kinds),
        _ => write_entry(serializer, word, &Kinds(kinds.into())),
    }
}

stored_as_map!(Cells, "some cells, such as { at = \"beside\", on = \"crate\" }", blank: Cells::default(),
    required: [],
    optional: [at, on as Kinds, except as Kinds, pick],
);

const AREAS: &[&str] = &[
    "here",
    "row",
    "column",
    "diagonals",
    "board",
    "upstream",
    "ahead",
    "swept",
    "same",
    "beside",
    "square",
    "diamond",
    "offsets",
    "cells",
];

/// The areas that take no value, in the order of [`AREAS`].
const PLAIN_AREAS: [Area; 9] = [
    Area::Here,
    Area::Row,
    Area::Column,
    Area::Diagonals,
    Area::Board,
    Area::Upstream,
    Area::Ahead,
    Area::Swept,
    Area::Same,
];

impl Serialize for Area {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Beside(kinds) => write_about(serializer, "beside", kinds),
            Self::Square(reach) => write_entry(serializer, "square", reach),
            Self::Diamond(reach) => write_entry(serializer, "diamond", reach),
            Self::Offsets(offsets) => write_entry(serializer, "offsets", offsets),
            Self::Cells(cells) => write_entry(serializer, "cells", cells),
            _ => {
                let place = PLAIN_AREAS.iter().take_while(|&area| area != self).count();
                write_word(serializer, AREAS[place], &true)
            }
        }
    }
}

impl<'de> Forms<'de> for Area {
    const EXPECTING: &'static str = "an area, such as \"beside\" or { square = 1 }, or some cells";

    fn word<E: Error>(word: &str) -> Result<Self, E> {
        if let Ok(cell) = word.parse() {
            return Ok(Self::Cells([cell].into()));
        }
        let word = known_word(word, AREAS)?;
        match PLAIN_AREAS.into_iter().zip(AREAS).find(|it| *it.1 == word) {
            Some((area, _)) => Ok(area),
            None if word == "beside" => Ok(Self::Beside(Vec::new())),
            None => Err(needs_value(word)),
        }
    }

    fn table<A: MapAccess<'de>>(table: A) -> Result<Self, A::Error> {
        read_entry(table, AREAS, |word, table| match word {
            "beside" => table.next_value().map(|Kinds(kinds)| Self::Beside(kinds)),
            "square" => table.next_value().map(Self::Square),
            "diamond" => table.next_value().map(Self::Diamond),
            "offsets" => table.next_value().map(|Few(offsets)| Self::Offsets(offsets)),
            "cells" => table.next_value().map(|PerCell(cells)| Self::Cells(cells)),
            _ => table.next_value().and_then(|Yes| Self::word(word)),
        })
    }

    fn list<A: SeqAccess<'de>>(list: A) -> Result<Self, A::Error> {
        PerCell::deserialize(SeqAccessDeserializer::new(list)).map(|it| Self::Cells(it.0))
    }
}

const PICKS: &[&str] = &["all", "random", "nearest", "lowest", "highest"];

impl Serialize for Pick {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::All => write_word(serializer, "all", &true),
            Self::Random(count) if serializer.is_human_readable() => count.serialize(serializer),
            Self::Random(count) => write_entry(serializer, "random", count),
            Self::Nearest(count) => write_entry(serializer, "nearest", count),
            Self::Lowest => write_word(serializer, "lowest", &true),
            Self::Highest => write_word(serializer, "highest", &true),
        }
    }
}

impl<'de> Forms<'de> for Pick {
    const EXPECTING: &'static str = "a number of cells, { nearest = N }, \"lowest\" or \"highest\"";

    fn word<E: Error>(word: &str) -> Result<Self, E> {
        if word.parse::<i128>().is_ok() {
            let refusal = |_| E::invalid_value(Unexpected::Other(word), &"1 to 65535 cells");
            return word.parse().map(Self::Random).map_err(refusal);
        }
        Ok(match known_word(word, PICKS)? {
            "all" => Self::All,
            "random" => Self::Random(1),
            "nearest" => Self::Nearest(1),
            "lowest" => Self::Lowest,
            _ => Self::Highest,
        })
    }

    fn table<A: MapAccess<'de>>(table: A) -> Result<Self, A::Error> {
        read_entry(table, PICKS, |word, table| match word {
            "random" => table.next_value().map(Self::Random),
            "nearest" => table.next_value().map(Self::Nearest),
            _ => table.next_value().and_then(|Yes| Self::word(word)),
        })
    }
}

read_in_forms!(Area, Pick);

pub(super) fn needs_value<E: Error>(word: &str) -> E {
    E::custom(format_args!("`{word}` needs a value: write {{ {word} = ... }}"))
}

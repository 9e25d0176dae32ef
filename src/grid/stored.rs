//! The stored forms of the grid's types.

use alloc::string::String;

use serde::de::{Deserialize, Deserializer, Error, MapAccess};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Colour, Direction, Grid, Parity, Pos};
use crate::serde_support::{FromMap, Names, read_as_enum, read_map, required, stored_as_text};

stored_as_text!(Pos, "a position such as \"3,4\"");
stored_as_text!(Colour, "a colour: one digit or letter");
read_as_enum!(Direction { "up" => Up, "right" => Right, "down" => Down, "left" => Left });
read_as_enum!(Parity { "odd" => Odd, "even" => Even });

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(3))?;
        map.serialize_entry("width", &self.width())?;
        map.serialize_entry("height", &self.height())?;
        map.serialize_entry("cells", self.as_slice())?;
        map.end()
    }
}

impl<'de, T: Deserialize<'de>> FromMap<'de> for Grid<T> {
    const EXPECTING: &'static str = "a grid";
    const NAMES: &'static [&'static str] = &["width", "height", "cells"];

    fn from_map<A: MapAccess<'de>>(mut map: A, names: &mut Names) -> Result<Self, A::Error> {
        let (mut width, mut height, mut cells) = (None, None, None);
        while let Some(name) = map.next_key_seed(&mut *names)? {
            match name {
                "width" => width = Some(map.next_value()?),
                "height" => height = Some(map.next_value()?),
                _ => cells = Some(map.next_value()?),
            }
        }
        Self::from_vec(
            required(width, "width")?,
            required(height, "height")?,
            required(cells, "cells")?,
        )
        .map_err(Error::custom)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_map(deserializer)
    }
}

/// A cell that is stored as one character, which is not white space.
pub(crate) trait Symbolic: Sized {
    fn to_char(&self) -> char;
    fn from_char(symbol: char) -> Option<Self>;
}

impl Symbolic for Option<Colour> {
    fn to_char(&self) -> char {
        super::colour_board::symbol_of(*self)
    }

    fn from_char(symbol: char) -> Option<Self> {
        super::colour_board::cell_of(symbol)
    }
}

/// Stores a game's board as text, a line a row.
pub(crate) struct GridAsText<T>(pub Grid<T>);

/// For `#[serde(with)]`, on the fields of enums.
impl<T: Symbolic> GridAsText<T> {
    pub fn serialize<S: Serializer>(grid: &Grid<T>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&grid.to_text(T::to_char))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Grid<T>, D::Error> {
        Grid::from_text(&String::deserialize(deserializer)?, T::from_char).map_err(Error::custom)
    }
}

impl<T: Symbolic> Serialize for GridAsText<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(&self.0, serializer)
    }
}

impl<'de, T: Symbolic> Deserialize<'de> for GridAsText<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize(deserializer).map(Self)
    }
}

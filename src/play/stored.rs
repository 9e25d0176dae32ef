//! The stored forms of records and high scores. Like rules, they are name-to-value maps.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::de::{Deserialize, Deserializer, Error, MapAccess};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::header::{FORMAT, check_format, check_game};
use super::high_scores::rank_key;
use super::{Entry, HighScores, Record};
use crate::game::{Edition, Recordable};
use crate::limits::MAX_MOVES;
use crate::serde_support::{Distinct, FromMap, Names, Wide, read_list, read_map, required};

fn start_map<G: Recordable, S: Serializer>(
    serializer: S,
    fields: usize,
) -> Result<S::SerializeMap, S::Error> {
    let mut map = serializer.serialize_map(Some(2 + fields))?;
    map.serialize_entry("format", &FORMAT)?;
    map.serialize_entry("game", G::NAME)?;
    Ok(map)
}

/// The next name that is not the header's. The header is checked on the way, and its format noted.
fn next_name<'de, G: Recordable, A: MapAccess<'de>>(
    map: &mut A,
    names: &mut Names,
    format: &mut u32,
) -> Result<Option<&'static str>, A::Error> {
    loop {
        match map.next_key_seed(&mut *names)? {
            Some("format") => {
                *format = map.next_value()?;
                check_format(*format).map_err(Error::custom)?;
            }
            Some("game") => check_game::<G>(&map.next_value::<String>()?).map_err(Error::custom)?,
            Some(name) => return Ok(Some(name)),
            None => return names.require("format").and(names.require("game")).map(|()| None),
        }
    }
}

impl<G: Recordable<Setup: Serialize, Move: Serialize>> Serialize for Record<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (has_level, has_time) = (!self.level.is_empty(), self.time_ms > 0);
        let has_turns = !self.turns.is_empty();
        let optional = [has_level, has_time, has_turns].into_iter().filter(|&it| it).count();
        let mut map = start_map::<G, S>(serializer, 3 + optional)?;
        if has_level {
            map.serialize_entry("level", &self.level)?;
        }
        if has_time {
            map.serialize_entry("time_ms", &Wide(self.time_ms))?;
        }
        map.serialize_entry("setup", &self.setup)?;
        map.serialize_entry("moves", &self.moves)?;
        map.serialize_entry("cursor", &Wide(self.cursor))?;
        if has_turns {
            let turns = Vec::from_iter(self.turns.iter().map(|turn| [turn.start, turn.end]));
            map.serialize_entry("turns", &turns)?;
        }
        map.end()
    }
}

impl<'de, G: Recordable<Setup: Deserialize<'de>, Move: Deserialize<'de>>> FromMap<'de>
    for Record<G>
{
    const EXPECTING: &'static str = "a record";
    const NAMES: &'static [&'static str] =
        &["format", "game", "level", "time_ms", "setup", "moves", "cursor", "turns"];

    fn from_map<A: MapAccess<'de>>(mut map: A, names: &mut Names) -> Result<Self, A::Error> {
        let (mut setup, mut moves, mut cursor, mut level, mut time_ms) =
            (None, None, None, String::new(), Wide(0));
        let (mut format, mut turns) = (FORMAT, Vec::<[usize; 2]>::new());
        while let Some(name) = next_name::<G, A>(&mut map, names, &mut format)? {
            match name {
                "level" => level = map.next_value()?,
                "time_ms" => time_ms = map.next_value()?,
                "setup" => setup = Some(map.next_value()?),
                "moves" => moves = Some(map.next_value::<Moves<_>>()?.0),
                "turns" => turns = map.next_value::<Moves<_>>()?.0,
                _ => cursor = Some(map.next_value::<Wide<_>>()?.0),
            }
        }
        let (mut setup, moves, cursor) =
            (required(setup, "setup")?, required(moves, "moves")?, required(cursor, "cursor")?);
        // In later formats each setup says which rules it is played by.
        if format == 1 {
            G::set_edition(&mut setup, Edition::V0_2);
        }
        let turns = turns.into_iter().map(|[start, end]| start..end).collect();
        Ok(Self { setup, moves, cursor, turns, level, time_ms: time_ms.0 })
    }
}

impl<G: Recordable<Setup: Serialize, Move: Serialize>> Serialize for Entry<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(5 + usize::from(self.record.is_some())))?;
        map.serialize_entry("name", &self.name)?;
        map.serialize_entry("score", &Wide(self.score))?;
        map.serialize_entry("moves", &Wide(self.moves))?;
        map.serialize_entry("time_ms", &Wide(self.time_ms))?;
        map.serialize_entry("status", &self.status)?;
        if let Some(record) = &self.record {
            map.serialize_entry("record", record)?;
        }
        map.end()
    }
}

impl<'de, G: Recordable<Setup: Deserialize<'de>, Move: Deserialize<'de>>> FromMap<'de>
    for Entry<G>
{
    const EXPECTING: &'static str = "a high-score entry";
    const NAMES: &'static [&'static str] =
        &["name", "score", "moves", "time_ms", "status", "record"];

    fn from_map<A: MapAccess<'de>>(mut map: A, names: &mut Names) -> Result<Self, A::Error> {
        let mut entry = Self::new("", 0, crate::Status::Playing);
        while let Some(name) = map.next_key_seed(&mut *names)? {
            match name {
                "name" => entry.name = map.next_value()?,
                "score" => Wide(entry.score) = map.next_value()?,
                "moves" => Wide(entry.moves) = map.next_value()?,
                "time_ms" => Wide(entry.time_ms) = map.next_value()?,
                "status" => entry.status = map.next_value()?,
                _ => entry.record = Some(map.next_value()?),
            }
        }
        let mut needed = Self::NAMES.iter().filter(|&&name| name != "record");
        needed.try_for_each(|name| names.require(name)).map(|()| entry)
    }
}

impl<G: Recordable<Setup: Serialize, Move: Serialize>> Serialize for HighScores<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = start_map::<G, S>(serializer, 2)?;
        map.serialize_entry("places", &self.places)?;
        map.serialize_entry("tables", &self.tables)?;
        map.end()
    }
}

impl<'de, G: Recordable<Setup: Deserialize<'de>, Move: Deserialize<'de>>> FromMap<'de>
    for HighScores<G>
{
    const EXPECTING: &'static str = "high scores";
    const NAMES: &'static [&'static str] = &["format", "game", "places", "tables"];

    fn from_map<A: MapAccess<'de>>(mut map: A, names: &mut Names) -> Result<Self, A::Error> {
        let (mut places, mut tables) = (None, None);
        while let Some(name) = next_name::<G, A>(&mut map, names, &mut 0)? {
            match name {
                "places" => places = Some(map.next_value()?),
                // A host may have kept any number of tables and places, so neither has a limit.
                _ => tables = Some(map.next_value::<Distinct<_, { usize::MAX }>>()?.0),
            }
        }
        let places: u32 = required(places, "places")?;
        let mut tables: BTreeMap<String, Vec<Entry<G>>> = required(tables, "tables")?;
        for (level, table) in &mut tables {
            // Dropping entries would lose them for good at the next save.
            let has_stray = table.iter().any(|entry| rank_key(entry).is_none());
            if has_stray || table.len() > places as usize {
                let fault =
                    alloc::format!("the table {level:?} has entries that have no place in it");
                return Err(Error::custom(fault));
            }
            table.sort_by_key(rank_key);
        }
        Ok(Self { places, tables })
    }
}

macro_rules! deserialize_from_map {
    ($($type:ident),*) => {$(
        impl<'de, G: Recordable<Setup: Deserialize<'de>, Move: Deserialize<'de>>> Deserialize<'de> for $type<G> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                read_map(deserializer)
            }
        }
    )*};
}
deserialize_from_map!(Record, Entry, HighScores);

/// A list of moves or turns.
struct Moves<M>(Vec<M>);

impl<'de, M: Deserialize<'de>> Deserialize<'de> for Moves<M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_list(deserializer, MAX_MOVES, ["record", "moves"]).map(Self)
    }
}

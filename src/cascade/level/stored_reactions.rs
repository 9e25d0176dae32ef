//! The stored forms of reactions and actions.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::stored_cells::{Kinds, needs_value, write_about};
use super::{Action, Area, Blocker, Cells, Effect, Paint, Pick, Reaction, Special, Trigger};
use crate::cascade::BoosterKind;
use crate::serde_support::{
    ByTile, Forms, FromMap, NameKind, Names, OneOrMore, Yes, is_same_name, known_word, read_entry,
    read_in_forms, read_map, read_weighed_list, required, stored_as_text,
};

/// More than a game takes, in one reaction and in one list of elements. Lists within lists would
/// multiply their limits, until a hostile file took all memory.
const MOST_ACTIONS: usize = 64;
const MOST_IN_ELEMENTS: usize = 8_192;

/// A list of blockers, specials or boosters.
pub(super) struct Elements<T>(pub Vec<T>);

macro_rules! read_elements {
    ($($type:ty: |$element:ident| $actions:expr),*) => {$(
        impl<'de> Deserialize<'de> for Elements<$type> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let words = ["list", "actions, of which an entry itself counts as 8"];
                let weigh = |$element: &$type| 8 + $actions;
                read_weighed_list(deserializer, MOST_IN_ELEMENTS, words, weigh).map(Self)
            }
        }
    )*};
}

read_elements!(
    Blocker: |it| actions_in(&it.on),
    Special: |it| actions_in(&it.on),
    BoosterKind: |it| it.actions.len()
);

fn actions_in(reactions: &[Reaction]) -> usize {
    reactions.iter().map(|reaction| reaction.actions.len().max(1)).sum()
}

/// A trigger, and the kinds that it is about.
struct When(Trigger, Vec<String>);

impl<'de> Forms<'de> for When {
    const EXPECTING: &'static str = "a trigger, such as \"move\" or { broken = \"key\" }";

    fn word<E: Error>(word: &str) -> Result<Self, E> {
        let word = known_word(word, &Trigger::NAMES)?;
        let place = Trigger::NAMES.iter().take_while(|&&name| name != word).count();
        Ok(Self(Trigger::ALL[place], Vec::new()))
    }

    fn table<A: MapAccess<'de>>(table: A) -> Result<Self, A::Error> {
        read_entry(table, &Trigger::NAMES, |word, table| {
            Ok(Self(Self::word::<A::Error>(word)?.0, table.next_value::<Kinds>()?.0))
        })
    }
}

impl Serialize for When {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_about(serializer, Trigger::NAMES[self.0 as usize], &self.1)
    }
}

impl Serialize for Reaction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { when, of, every, only_if, unless, actions } = self;
        let optional = [*every > 0, only_if.is_some(), unless.is_some()];
        let mut map = serializer.serialize_map(Some(2 + count(optional)))?;
        map.serialize_entry("when", &When(*when, of.clone()))?;
        if *every > 0 {
            map.serialize_entry("every", every)?;
        }
        only_if.iter().try_for_each(|cells| map.serialize_entry("if", cells))?;
        unless.iter().try_for_each(|cells| map.serialize_entry("unless", cells))?;
        map.serialize_entry("do", actions)?;
        map.end()
    }
}

fn count<const N: usize>(written: [bool; N]) -> usize {
    written.into_iter().filter(|&it| it).count()
}

impl<'de> FromMap<'de> for Reaction {
    const EXPECTING: &'static str = "a reaction, such as { when = \"move\", do = [\"hit\"] }";
    const NAMES: &'static [&'static str] = &["when", "every", "if", "unless", "do"];

    fn from_map<A: MapAccess<'de>>(mut map: A, names: &mut Names) -> Result<Self, A::Error> {
        let mut reaction = Self::new(Trigger::Move, []);
        while let Some(name) = map.next_key_seed(&mut *names)? {
            match name {
                "when" => When(reaction.when, reaction.of) = map.next_value()?,
                "every" => reaction.every = map.next_value()?,
                "if" => reaction.only_if = Some(map.next_value()?),
                "unless" => reaction.unless = Some(map.next_value()?),
                _ => OneOrMore(reaction.actions) = map.next_value()?,
            }
        }
        if reaction.actions.len() > MOST_ACTIONS {
            return Err(Error::custom("a reaction is past the limit of 16 actions"));
        }
        names.require("when")?;
        names.require("do").map(|()| reaction)
    }
}

impl<'de> Deserialize<'de> for Reaction {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_map(deserializer)
    }
}

/// One tile, a list of equally likely ones, or a table of weights.
struct Weights<T = BTreeMap<String, u16>>(T);

impl<'de> Forms<'de> for Weights {
    const EXPECTING: &'static str = "a tile, a list of tiles, or a table of their weights";

    fn word<E: Error>(word: &str) -> Result<Self, E> {
        Ok(Self([(word.into(), 1)].into()))
    }

    fn table<A: MapAccess<'de>>(table: A) -> Result<Self, A::Error> {
        ByTile::deserialize(MapAccessDeserializer::new(table)).map(|ByTile(weights)| Self(weights))
    }

    fn list<A: SeqAccess<'de>>(list: A) -> Result<Self, A::Error> {
        let (Kinds(tiles), mut weights) =
            (Kinds::deserialize(SeqAccessDeserializer::new(list))?, BTreeMap::new());
        tiles.into_iter().for_each(|tile| *weights.entry(tile).or_default() += 1);
        Ok(Self(weights))
    }
}

impl Serialize for Weights<&BTreeMap<String, u16>> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.first_key_value() {
            Some((tile, 1)) if self.0.len() == 1 && serializer.is_human_readable() => {
                tile.serialize(serializer)
            }
            _ => self.0.serialize(serializer),
        }
    }
}

/// The verbs, and then what may stand beside one.
const ACTION_WORDS: &[&str] = &[
    "put", "become", "release", "remove", "hit", "blast", "step", "paint", "restart", "progress",
    "moves", "points", "win", "lose", "note", "gravity", "at", "on", "except", "pick", "times",
];
const VERBS: &[&str] = ACTION_WORDS.split_at(ACTION_WORDS.len() - 5).0;

/// What `progress` takes for the owner's own name.
const OWN_GOAL: &str = "self";

impl Action {
    /// All that may stand in its braces.
    #[cfg(all(feature = "level-files", target_has_atomic = "ptr"))]
    pub(in crate::cascade) const WORDS: &[&str] = ACTION_WORDS;
}

impl Effect {
    /// The verbs that have nothing to say but where, and so take the area for their value.
    const LOCAL: [(&str, Self); 4] = [
        ("remove", Self::Remove),
        ("hit", Self::Hit),
        ("step", Self::Step),
        ("restart", Self::Restart),
    ];

    fn local_verb(&self) -> Option<&'static str> {
        Self::LOCAL.into_iter().find(|it| it.1 == *self).map(|it| it.0)
    }
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { effect, cells: Cells { at, on, except, pick }, times, code: _ } = self;
        let local = effect.local_verb();
        let bare = local.or(match effect {
            Effect::Progress(None) => Some("progress"),
            Effect::Win => Some("win"),
            Effect::Lose => Some("lose"),
            _ => None,
        });
        let is_plain = self.cells == Cells::default() && *times == 1;
        if let Some(verb) = bare.filter(|_| is_plain && serializer.is_human_readable()) {
            return serializer.serialize_str(verb);
        }
        let (has_at, has_pick) = (local.is_none() && *at != Area::Here, *pick != Pick::All);
        let optional = [has_at, !on.is_empty(), !except.is_empty(), has_pick, *times != 1];
        let mut map = serializer.serialize_map(Some(1 + count(optional)))?;
        match effect {
            Effect::Put(weights) => map.serialize_entry("put", &Weights(weights)),
            Effect::Become(weights) => map.serialize_entry("become", &Weights(weights)),
            Effect::Release(tiles) => map.serialize_entry("release", &Kinds(tiles.clone())),
            Effect::Blast(blasts) => map.serialize_entry("blast", blasts),
            Effect::Paint(paint) => map.serialize_entry("paint", paint),
            Effect::Progress(goal) => {
                map.serialize_entry("progress", goal.as_deref().unwrap_or(OWN_GOAL))
            }
            Effect::Moves(moves) => map.serialize_entry("moves", moves),
            Effect::Points(points) => map.serialize_entry("points", points),
            Effect::Win | Effect::Lose => map.serialize_entry(bare.unwrap_or_default(), &true),
            Effect::Gravity(tilt) => map.serialize_entry("gravity", tilt),
            Effect::Note(name) => map.serialize_entry("note", name),
            Effect::Remove | Effect::Hit | Effect::Step | Effect::Restart => {
                map.serialize_entry(local.unwrap_or_default(), at)
            }
        }?;
        if has_at {
            map.serialize_entry("at", at)?;
        }
        for (name, kinds) in [("on", on), ("except", except)] {
            if !kinds.is_empty() {
                map.serialize_entry(name, &Kinds(kinds.clone()))?;
            }
        }
        if has_pick {
            map.serialize_entry("pick", pick)?;
        }
        if *times != 1 {
            map.serialize_entry("times", times)?;
        }
        map.end()
    }
}

impl<'de> Forms<'de> for Action {
    const EXPECTING: &'static str =
        "an action, such as \"hit\" or { put = \"crate\", at = \"beside\" }";

    fn word<E: Error>(word: &str) -> Result<Self, E> {
        Ok(Self::new(match known_word(word, VERBS)? {
            "progress" => Effect::Progress(None),
            "win" => Effect::Win,
            "lose" => Effect::Lose,
            verb => {
                Effect::LOCAL
                    .into_iter()
                    .find(|it| it.0 == verb)
                    .ok_or_else(|| needs_value(verb))?
                    .1
            }
        }))
    }

    fn table<A: MapAccess<'de>>(mut map: A) -> Result<Self, A::Error> {
        let (mut names, mut action) = (Names::new(ACTION_WORDS, NameKind::Key), Self::hit());
        let (mut verb, mut has_area) = (None, false);
        while let Some(name) = map.next_key_seed(&mut names)? {
            if let Some(first) = VERBS.contains(&name).then(|| verb.replace(name)).flatten() {
                return Err(Error::custom(format_args!(
                    "`{first}` and `{name}` are two actions: give each its own braces"
                )));
            }
            let local = Effect::LOCAL.into_iter().find(|it| it.0 == name);
            if name == "at" || local.is_some() {
                if core::mem::replace(&mut has_area, true) {
                    return Err(Error::custom("this verb takes the area as its value: drop `at`"));
                }
                action.cells.at = map.next_value()?;
                local.into_iter().for_each(|(_, effect)| action.effect = effect);
                continue;
            }
            match name {
                "on" => Kinds(action.cells.on) = map.next_value()?,
                "except" => Kinds(action.cells.except) = map.next_value()?,
                "pick" => action.cells.pick = map.next_value()?,
                "times" => action.times = map.next_value()?,
                _ => action.effect = read_effect(name, &mut map)?,
            }
        }
        required(verb, "put, hit or another verb").map(|_| action)
    }
}

fn read_effect<'de, A: MapAccess<'de>>(verb: &str, map: &mut A) -> Result<Effect, A::Error> {
    match verb {
        "put" => map.next_value().map(|Weights(weights)| Effect::Put(weights)),
        "become" => map.next_value().map(|Weights(weights)| Effect::Become(weights)),
        "release" => map.next_value().map(|Kinds(tiles)| Effect::Release(tiles)),
        "blast" => map.next_value().map(|OneOrMore(blasts)| Effect::Blast(blasts)),
        "paint" => map.next_value().map(Effect::Paint),
        "progress" => map
            .next_value()
            .map(|goal: String| Effect::Progress((!is_same_name(&goal, OWN_GOAL)).then_some(goal))),
        "moves" => map.next_value().map(Effect::Moves),
        "points" => map.next_value().map(Effect::Points),
        "gravity" => map.next_value().map(Effect::Gravity),
        "note" => map.next_value().map(Effect::Note),
        "win" => map.next_value().map(|Yes| Effect::Win),
        _ => map.next_value().map(|Yes| Effect::Lose),
    }
}

read_in_forms!(When, Weights, Action);

stored_as_text!(Paint, "a colour, or one of next, random, own and other");

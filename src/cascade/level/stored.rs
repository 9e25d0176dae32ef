//! The stored forms of levels.

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::{Deserialize, Deserializer, Error, MapAccess};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::references::respell;
use super::shorthand::{Colours, Listed, Rows};
use super::stored_cells::Kinds;
use super::stored_gravity::Gravity;
use super::stored_reactions::Elements;
use super::stored_screens::{Screens, Written};
use super::{
    AllRules, Blast, Blocker, BlockerLayer, Cannon, Combo, Conveyor, Edge, Goal, GravityMap, HitBy,
    Level, Placement, Portal, Recipe, Scoring, SizeRecipe, Spawner, Special, Wear,
};
use crate::cascade::on_demand::OnDemand;
use crate::cascade::{Axis, Shape};
use crate::grid::{Direction, Pos};
use crate::serde_support::{
    ByTile, Few, FromMap, Names, OneOrMore, PerCell, Wide, known_word, read_as_enum, read_map,
    stored_as_map, stored_as_text,
};

/// A level is a map like the others, but its `colours` and `palette` share one entry, and so do its
/// two forms of gravity and its rules. Those are written between the lists. `as Rows` reads a field
/// through that wrapper.
macro_rules! stored_level {
    ($([$($field:ident $(as $form:ident)?),*] $($then:ident)?),*) => {
        impl Serialize for Against<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let (Self(level, blank), is_text) = (*self, serializer.is_human_readable());
                // A field that is not listed would be lost, so it must not compile.
                let Level { board, screens, colours: _, palette: _, gravity: _, gravity_by_cell: _, rules: _, collapse: _, link: _, $($($field,)*)* } = level;
                let written = [true, !screens.is_empty(), $($(*$field != blank.$field,)* $(level.$then(blank, is_text).is_some(),)?)*];
                let mut map = serializer.serialize_map(Some(written.into_iter().filter(|&it| it).count()))?;
                map.serialize_entry("board", board)?;
                $(
                    $(if *$field != blank.$field {
                        map.serialize_entry(stringify!($field), $field)?;
                    })*
                    $(if let Some((name, value)) = level.$then(blank, is_text) {
                        map.serialize_entry(name, &value)?;
                    })?
                )*
                if !screens.is_empty() {
                    let blank = level.screen("");
                    let screens = screens.iter().map(|screen| Against(&screen.level, &blank));
                    map.serialize_entry("screens", &Vec::from_iter(screens))?;
                }
                map.end()
            }
        }

        impl<'de> FromMap<'de> for Level {
            const EXPECTING: &'static str = "a level";
            const NAMES: &'static [&'static str] =
                &["board", "colours", "palette", "gravity", "gravity_by_cell", $($(stringify!($field),)*)* "rules", "screens"];

            fn from_map<A: MapAccess<'de>>(map: A, names: &mut Names) -> Result<Self, A::Error> {
                let mut screens = Vec::new();
                let mut level = Self::read(map, names, Some(&mut screens))?;
                level.screens = screens.into_iter().map(|screen| screen.of(&level)).collect();
                respell(&mut level).map(|()| level)
            }
        }

        impl Level {
            /// A screen has nowhere to put `screens` of its own.
            pub(super) fn read<'de, A: MapAccess<'de>>(
                map: A,
                names: &mut Names,
                screens: Option<&mut Vec<Written>>,
            ) -> Result<Self, A::Error> {
                let mut level = Self::new("");
                level.read_fields(map, names, screens).map(|()| level)
            }

            /// It borrows the level, or each way to fail would get its own code to drop one.
            #[inline(never)]
            fn read_fields<'de, A: MapAccess<'de>>(
                &mut self,
                mut map: A,
                names: &mut Names,
                mut screens: Option<&mut Vec<Written>>,
            ) -> Result<(), A::Error> {
                let (mut colours, mut has_gravity) = (None, false);
                while let Some(name) = map.next_key_seed(&mut *names)? {
                    match name {
                        $($(stringify!($field) => {
                            let field = map.next_value()?;
                            $(let $form(field) = field;)?
                            self.$field = field;
                        })*)*
                        "board" => Rows(self.board) = map.next_value()?,
                        "screens" => match &mut screens {
                            Some(screens) => **screens = map.next_value::<Screens>()?.0,
                            None => return Err(Error::custom("a screen cannot have screens of its own")),
                        },
                        "rules" => {
                            AllRules { shared: self.rules, collapse: self.collapse, link: self.link } = map.next_value()?;
                        }
                        "gravity" | "gravity_by_cell" if core::mem::replace(&mut has_gravity, true) => {
                            return Err(Error::duplicate_field("gravity"));
                        }
                        "gravity" => match map.next_value()? {
                            Gravity::Uniform(pull) => self.gravity = pull,
                            Gravity::Drawn(drawing) => self.gravity_by_cell = Some(GravityMap::new(drawing)),
                        },
                        "gravity_by_cell" => self.gravity_by_cell = Some(GravityMap::new(map.next_value::<Rows>()?.0)),
                        _ if colours.is_some() => return Err(Error::duplicate_field("colours")),
                        "colours" => colours = Some(map.next_value()?),
                        _ => colours = Some(map.next_value::<Listed>()?.0),
                    }
                }
                match colours {
                    Some(Colours::Count(count)) => self.colours = count,
                    Some(Colours::Named(palette)) => (self.colours, self.palette) = (palette.len() as u8, palette),
                    None => {}
                }
                names.require("board")
            }
        }
    };
}

stored_level! {
    [title, jelly as Rows, covers as Rows, crates as Rows, placed as PerCell] colours_entry,
    [] gravity_entry,
    [slides, refill, spawners as Few, max_items, exits as PerCell, goals as Few, moves, boosters] rules_entry,
    [blockers as Elements, edges as PerCell, portals as Few, conveyors as Few, grants, offers, starters as Few, stars as Few, on as OneOrMore,
        time_limit_ms, pace_ms, booster_kinds as Elements, settings]
}

/// A level or a screen, to be written without the fields in which it equals the second.
#[derive(Clone, Copy)]
struct Against<'a>(&'a Level, &'a Level);

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Against(self, &Self::new("")).serialize(serializer)
    }
}

impl Level {
    fn colours_entry(&self, blank: &Self, is_text: bool) -> Option<(&str, Colours)> {
        match self.palette.is_empty() {
            _ if (self.colours, self.palette) == (blank.colours, blank.palette) => None,
            true => Some(("colours", Colours::Count(self.colours))),
            false => {
                Some((if is_text { "colours" } else { "palette" }, Colours::Named(self.palette)))
            }
        }
    }

    fn gravity_entry(&self, _: &Self, is_text: bool) -> Option<(&str, Gravity)> {
        match &self.gravity_by_cell {
            Some(map) => {
                let name = if is_text && Gravity::is_drawing(&map.drawing) {
                    "gravity"
                } else {
                    "gravity_by_cell"
                };
                Some((name, Gravity::Drawn(map.drawing.clone())))
            }
            None if self.gravity == Direction::Down => None,
            None => Some(("gravity", Gravity::Uniform(self.gravity))),
        }
    }

    fn rules_entry(&self, _: &Self, _: bool) -> Option<(&str, AllRules)> {
        let rules =
            AllRules { shared: self.rules.clone(), collapse: self.collapse, link: self.link };
        (rules != AllRules::default()).then_some(("rules", rules))
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_map(deserializer)
    }
}

stored_as_map!(Scoring, "a level's scoring", blank: Scoring::STANDARD,
    required: [],
    optional: [tile, obstacle, item],
);

stored_as_map!(Placement, "a placed special", blank: Placement::new(Pos::default(), ""),
    required: [at, special],
    optional: [],
);

stored_as_map!(Spawner, "a spawner", blank: Spawner::default(),
    required: [],
    optional: [at as PerCell, weights as ByTile, keep as ByTile, script, cannon],
);

stored_as_map!(Cannon, "a cannon, such as { tiles = [\"bomb\"], every = 3 }", blank: Cannon::new([""; 0]),
    required: [tiles as Kinds],
    optional: [every],
    unstored: [code],
);

stored_as_map!(Recipe, "a recipe", blank: Recipe::nothing(Shape::Three),
    required: [shape],
    optional: [axis, special, tiles],
);

stored_as_map!(Combo, "a combo", blank: Combo::new(["", ""], []),
    required: [pair, blasts as Few],
    optional: [],
);

stored_as_map!(SizeRecipe, "a recipe by size", blank: SizeRecipe::nothing(0),
    required: [tiles],
    optional: [special],
);

/// An element is written in full. When it is read, `like` may supply the fields that are left out.
macro_rules! stored_element {
    (
        $type:ident, $expecting:literal, blank: $blank:expr,
        required: [$($required:ident $(as $required_form:ident)?),*],
        optional: [$($optional:ident $(as $optional_form:ident)?),*],
        unstored: [$($unstored:ident),*]
    ) => {
        stored_element!(
            $type, $expecting, $blank, [$($unstored)*],
            $(($required, true $(, $required_form)?))* $(($optional, false $(, $optional_form)?))*
        );
    };
    (
        $type:ident, $expecting:literal, $blank:expr, [$($unstored:ident)*],
        $(($field:ident, $is_required:literal $(, $form:ident)?))*
    ) => {
        stored_as_map!(@write $type, $blank, [$($unstored)*], $(($field, $is_required))*);

        impl<'de> FromMap<'de> for $type {
            const EXPECTING: &'static str = $expecting;
            const NAMES: &'static [&'static str] = &["like", $(stringify!($field)),*];

            fn from_map<A: MapAccess<'de>>(mut map: A, names: &mut Names) -> Result<Self, A::Error> {
                let mut like = None;
                $(let mut $field = None;)*
                while let Some(key) = map.next_key_seed(&mut *names)? {
                    match key {
                        $(stringify!($field) => {
                            let field = map.next_value()?;
                            $(let $form(field) = field;)?
                            $field = Some(field);
                        })*
                        _ => {
                            let name: String = map.next_value()?;
                            like = Self::ready_made(known_word(&name, Self::READY_MADE)?);
                        }
                    }
                }
                $(if $is_required && like.is_none() {
                    names.require(stringify!($field))?;
                })*
                let mut element = like.unwrap_or_else(|| $blank);
                $(element.$field = $field.unwrap_or(element.$field);)*
                Ok(element)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                read_map(deserializer)
            }
        }
    };
}

stored_element!(Blocker, "a blocker", blank: Blocker::new(""),
    required: [name],
    optional: [
        symbol, at as PerCell, drawing as Rows, layer, size, hit_points, hit_by as Few, falls, swaps,
        coloured, count, spreads, counts_down, releases as Few, footprint as Rows, joined, wear,
        each_hit, stops_blasts, hides, colour, on as OneOrMore
    ],
    unstored: [code]
);

stored_element!(Special, "a special", blank: Special::new("", []),
    required: [name, blasts as Few],
    optional: [colourless, on as OneOrMore],
    unstored: []
);

stored_as_text!(
    Edge,
    "a wall between two cells, such as \"2,3-3,3\", or a rope such as \"2,3-3,3:2\""
);

stored_as_map!(Portal, "a portal", blank: Portal::new(Pos::default(), Pos::default()),
    required: [from, to],
    optional: [],
    unstored: [fixture],
);

stored_as_map!(Conveyor, "a conveyor", blank: Conveyor { code: OnDemand::linked(), ..Conveyor::new([]) },
    required: [path as PerCell],
    optional: [leads_to],
    unstored: [fixture, code],
);

read_as_enum!(Goal {
    "score" => Score(Wide),
    "collect" => Collect { colour, count },
    "jelly" => Jelly,
    "covers" => Covers,
    "crates" => Crates,
    "items" => Items(_),
    "own" => Own { name, count },
    "blocker" => Blocker { name, count = None },
    "special" => Special { name, count },
    "fill" => Fill(_),
}, spellings: [
    "colour", "count", "name", "color", "Colour", "Count", "Name", "Color", "COLOUR", "COUNT",
    "NAME", "COLOR",
]);

read_as_enum!(Blast {
    "row" => Row,
    "column" => Column,
    "rows" => Rows(_),
    "columns" => Columns(_),
    "square" => Square(_),
    "diamond" => Diamond(_),
    "diagonals" => Diagonals,
    "cells" => Cells(Few),
    "colour" => Colour,
    "spread" => Spread,
    "board" => Board,
    "homing" => Homing,
});

read_as_enum!(Shape {
    "three" => Three,
    "four" => Four,
    "five" => Five,
    "l" => L,
    "t" => T,
    "cross" => Cross,
    "square" => Square,
    "any" => Any,
});

read_as_enum!(Axis { "horizontal" => Horizontal, "vertical" => Vertical });

read_as_enum!(BlockerLayer { "under" => Under, "in" => In, "over" => Over, "floor" => Floor });

read_as_enum!(Wear { "whole" => Whole, "parts" => Parts, "tail" => Tail, "colours" => Colours });

read_as_enum!(HitBy { "clear" => Clear, "colour" => Colour(_), "beside" => Beside, "blast" => Blast });

//! The stored forms of levels.

use alloc::string::String;

use serde::de::{Deserialize, Deserializer, Error, MapAccess};

use super::{
    Blocker, Combo, Conveyor, Edge, Level, Placement, Portal, Recipe, Rules, Scoring, SizeRecipe,
    Spawner, Special,
};
use crate::cascade::{Boosters, Shape};
use crate::grid::Pos;
use crate::stored::{Distinct, FromMap, Names, read_map, required, stored_as_map, stored_as_text};

stored_as_map!(Level, "a level", blank: Level::new(""),
    required: [board],
    optional: [
        title, jelly, covers, crates, placed, colours, gravity, slides, refill, spawners,
        max_items, exits, goals, moves, boosters, rules, blockers, edges, portals, conveyors,
        grants, offers, starters, stars,
    ],
);

stored_as_map!(Rules, "a level's rules", blank: Rules::default(),
    required: [],
    optional: [
        squares, specials, recipes, built_in_recipes, combos, scoring, extra_moves, max_waves,
        max_deals, sizes, min_group, min_path, diagonals, loops, tap_specials, finale, waits,
    ],
);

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
    optional: [at, weights as Distinct, keep as Distinct, script],
);

stored_as_map!(Boosters, "a stock of boosters", blank: Boosters::default(),
    required: [],
    optional: [hammer, shuffle, extra],
);

stored_as_map!(Special, "a special", blank: Special::new("", []),
    required: [name, blasts],
    optional: [colourless],
);

stored_as_map!(Recipe, "a recipe", blank: Recipe::nothing(Shape::Three),
    required: [shape],
    optional: [axis, special],
);

stored_as_map!(Combo, "a combo", blank: Combo::new(["", ""], []),
    required: [pair, blasts],
    optional: [],
);

stored_as_map!(SizeRecipe, "a recipe by size", blank: SizeRecipe::nothing(0),
    required: [tiles],
    optional: [special],
);

/// The ready-made blocker that `like` names.
fn ready_made<E: Error>(like: &str) -> Result<Blocker, E> {
    let all = [
        Blocker::chocolate,
        Blocker::countdown,
        Blocker::balloon,
        Blocker::stone,
        Blocker::big_box,
    ];
    let found = all.into_iter().map(|make| make()).find(|blocker| blocker.name == like);
    found.ok_or_else(|| {
        E::unknown_variant(like, &["chocolate", "countdown", "balloon", "stone", "box"])
    })
}

/// A blocker is written in full. When it is read, `like` may supply the fields that are left out.
macro_rules! stored_blocker {
    ($($field:ident),*) => {
        stored_as_map!(@write Blocker, Blocker::new(""), (name, true) $(($field, false))*);

        impl<'de> FromMap<'de> for Blocker {
            const EXPECTING: &'static str = "a blocker";
            const NAMES: &'static [&'static str] = &["name", "like", $(stringify!($field)),*];

            fn from_map<A: MapAccess<'de>>(mut map: A, names: &mut Names) -> Result<Self, A::Error> {
                let (mut name, mut like) = (None::<String>, None);
                $(let mut $field = None;)*
                while let Some(key) = map.next_key_seed(&mut *names)? {
                    match key {
                        $(stringify!($field) => $field = Some(map.next_value()?),)*
                        "name" => name = Some(map.next_value()?),
                        _ => like = Some(ready_made(&map.next_value::<String>()?)?),
                    }
                }
                let name = required(name.or(like.as_ref().map(|like| like.name.clone())), "name")?;
                let base = like.unwrap_or_else(|| Self::new(""));
                Ok(Self { name, $($field: $field.unwrap_or(base.$field)),* })
            }
        }
    };
}

stored_blocker!(
    symbol,
    at,
    drawing,
    layer,
    size,
    hit_points,
    hit_by,
    falls,
    swaps,
    coloured,
    count,
    spreads,
    counts_down,
    releases
);

impl<'de> Deserialize<'de> for Blocker {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_map(deserializer)
    }
}

stored_as_text!(Edge, "a wall between two cells, such as \"2,3-3,3\"");

stored_as_map!(Portal, "a portal", blank: Portal::new(Pos::default(), Pos::default()),
    required: [from, to],
    optional: [],
);

stored_as_map!(Conveyor, "a conveyor", blank: Conveyor::new([]),
    required: [path],
    optional: [],
);

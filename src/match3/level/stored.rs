//! The stored forms of levels.

use super::{Boosters, Combo, Level, Placement, Recipe, Rules, Scoring, Setup, Spawner, Special};
use crate::grid::Pos;
use crate::match3::Shape;
use crate::stored::{Distinct, Wide, stored_as_map};

stored_as_map!(Setup, "a match-3 setup", blank: Setup::from(Level::new("")),
    required: [level],
    optional: [seed as Wide],
);

stored_as_map!(Level, "a match-3 level", blank: Level::new(""),
    required: [board],
    optional: [
        title, jelly, covers, crates, placed, colours, gravity, slides, refill, spawners,
        max_items, exits, goals, moves, boosters, rules,
    ],
);

stored_as_map!(Rules, "match-3 rules", blank: Rules::default(),
    required: [],
    optional: [
        squares, specials, recipes, built_in_recipes, combos, scoring, extra_moves, max_waves,
        max_deals,
    ],
);

stored_as_map!(Scoring, "match-3 scoring", blank: Scoring::STANDARD,
    required: [],
    optional: [tile, obstacle, item],
);

stored_as_map!(Placement, "a placed special", blank: Placement::new(Pos::default(), ""),
    required: [at, special],
    optional: [],
);

stored_as_map!(Spawner, "a spawner", blank: Spawner::default(),
    required: [],
    optional: [at, weights as Distinct],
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

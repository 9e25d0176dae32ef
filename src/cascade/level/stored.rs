//! The stored forms of levels.

use super::{
    Blocker, Boosters, Combo, Level, Placement, Recipe, Rules, Scoring, SizeRecipe, Spawner,
    Special,
};
use crate::cascade::Shape;
use crate::grid::Pos;
use crate::stored::{Distinct, stored_as_map};

stored_as_map!(Level, "a level", blank: Level::new(""),
    required: [board],
    optional: [
        title, jelly, covers, crates, placed, colours, gravity, slides, refill, spawners,
        max_items, exits, goals, moves, boosters, rules, blockers,
    ],
);

stored_as_map!(Rules, "a level's rules", blank: Rules::default(),
    required: [],
    optional: [
        squares, specials, recipes, built_in_recipes, combos, scoring, extra_moves, max_waves,
        max_deals, sizes, min_group, min_path, diagonals, loops,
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

stored_as_map!(SizeRecipe, "a recipe by size", blank: SizeRecipe::nothing(0),
    required: [tiles],
    optional: [special],
);

stored_as_map!(Blocker, "a blocker", blank: Blocker::new(""),
    required: [name],
    optional: [symbol, at, drawing, layer, hit_points, hit_by, falls, swaps, coloured, count],
);

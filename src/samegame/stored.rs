//! The stored forms of setups.

use super::{Rules, Scoring, Setup, Start};
use crate::grid::GridAsText;
use crate::serde_support::{Wide, read_as_enum, stored_as_map};

stored_as_map!(Setup, "a SameGame setup", blank: Setup::standard(),
    required: [board],
    optional: [rules, seed as Wide],
);

stored_as_map!(Rules, "SameGame rules", blank: Rules::default(),
    required: [],
    optional: [min_group as Wide, scoring],
);

stored_as_map!(Scoring, "SameGame scoring", blank: Scoring::STANDARD,
    required: [],
    optional: [group, clear_bonus as Wide, leftover_penalty],
);

read_as_enum!(Start {
    "cells" => Cells(GridAsText),
    "random" => Random { width, height, colours },
    "soluble" => Soluble { width, height, colours },
}, spellings: ["width", "height", "colours", "colors"]);

//! The stored forms of setups and moves.

use super::{Goal, Move, Pressure, Rules, Scoring, Setup, Start};
use crate::grid::GridAsText;
use crate::serde_support::{Few, Wide, read_as_enum, stored_as_map, stored_as_text};

stored_as_map!(Setup, "a bubble setup", blank: Setup::standard(),
    required: [board],
    optional: [rules, seed as Wide],
);

stored_as_map!(Rules, "bubble rules", blank: Rules::default(),
    required: [],
    optional: [height, min_group, collision, queue, swap, pressure, scoring, stone, bomb, rainbow,
        bomb_radius, shots, goals as Few, script, visible_rows],
);

stored_as_map!(Scoring, "bubble scoring", blank: Scoring::STANDARD,
    required: [],
    optional: [pop as Wide, drop as Wide, clear_bonus as Wide],
);

stored_as_text!(Move, "an angle such as \"-12.5\", or \"swap\"");
stored_as_text!(Goal, "a goal such as \"clear\", \"top 4\" or \"drop 10\"");

read_as_enum!(Start {
    "cells" => Cells { cells as GridAsText, parity, short_rows },
    "random" => Random { width, rows, colours, parity, short_rows },
}, spellings: ["cells", "parity", "short_rows", "width", "rows", "colours", "colors"]);

read_as_enum!(Pressure { "none" => None, "ceiling" => Ceiling { every }, "rows" => Rows { every } });

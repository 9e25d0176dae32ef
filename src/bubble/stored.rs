//! The stored forms of setups and moves.

use super::{Goal, Move, Rules, Scoring, Setup};
use crate::stored::{Wide, stored_as_map, stored_as_text};

stored_as_map!(Setup, "a bubble setup", blank: Setup::standard(),
    required: [board],
    optional: [rules, seed as Wide],
);

stored_as_map!(Rules, "bubble rules", blank: Rules::default(),
    required: [],
    optional: [height, min_group, collision, queue, swap, pressure, scoring, stone, bomb, rainbow,
        bomb_radius, shots, goals, script, visible_rows],
);

stored_as_map!(Scoring, "bubble scoring", blank: Scoring::STANDARD,
    required: [],
    optional: [pop as Wide, drop as Wide, clear_bonus as Wide],
);

stored_as_text!(Move, "an angle such as \"-12.5\", or \"swap\"");
stored_as_text!(Goal, "a goal such as \"clear\", \"top 4\" or \"drop 10\"");

//! The stored forms of setups and moves.

use super::{Move, Rules, Scoring, Setup, Start};
use crate::grid::GridAsText;
use crate::serde_support::{Wide, read_as_enum, stored_as_map, stored_as_text};

stored_as_map!(Setup, "a Diamond Dash setup", blank: Setup::standard(),
    required: [board],
    optional: [colours, rules, seed as Wide, edition],
);

stored_as_map!(Rules, "Diamond Dash rules", blank: Rules::default(),
    required: [],
    optional: [min_group as Wide, scoring, time_limit_ms, target as Wide, pace_ms, min_tap_gap_ms, grace_ms],
);

stored_as_map!(Scoring, "Diamond Dash scoring", blank: Scoring::STANDARD,
    required: [],
    optional: [group],
);

stored_as_text!(Move, "a move such as \"3,4@1500\"");

read_as_enum!(Start { "cells" => Cells(GridAsText), "random" => Random { width, height } });

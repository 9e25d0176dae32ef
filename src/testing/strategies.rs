//! Small, valid setups of the games, for proptest.

use alloc::vec::Vec;

use proptest::collection::vec;
use proptest::prelude::*;

use super::levels::{MAX_ADDITIONS, RECORD, level_from_bytes};
use super::setups::{Draw, SETUP_BYTES};
use crate::cascade::{self, Level};
use crate::game::Recordable;
use crate::{bubble, collapse, diamond_dash, link, match3, samegame, sokoban};

fn valid<G: Recordable>(
    setups: impl Strategy<Value = G::Setup>,
) -> impl Strategy<Value = G::Setup> {
    setups.prop_filter("the setup is not valid", |setup| G::start(setup.clone()).is_ok())
}

/// The valid setups that `make` gives for some choices and a seed.
fn drawn<G: Recordable>(make: fn(Draw<'_>, u64) -> G::Setup) -> impl Strategy<Value = G::Setup> {
    let inputs = (vec(any::<u8>(), SETUP_BYTES), any::<u64>());
    valid::<G>(inputs.prop_map(move |(bytes, seed)| make(Draw::new(&bytes, false), seed)))
}

/// Valid SameGame setups up to 8×8: drawn, random and soluble, with every named scoring.
pub fn samegame_setups() -> impl Strategy<Value = samegame::Setup> {
    drawn::<samegame::SameGame>(|mut draw, seed| draw.samegame().seed(seed))
}

/// Valid Diamond Dash setups up to 8×8, some so cramped that they reshuffle often.
pub fn diamond_dash_setups() -> impl Strategy<Value = diamond_dash::Setup> {
    drawn::<diamond_dash::DiamondDash>(|mut draw, seed| draw.diamond_dash().seed(seed))
}

/// Valid bubble setups up to 8 wide, with both parities, both kinds of row and every pressure.
/// Half of them have roles, goals, a script, a limit on shots or hidden rows.
pub fn bubble_setups() -> impl Strategy<Value = bubble::Setup> {
    drawn::<bubble::Bubble>(|mut draw, seed| draw.bubble().seed(seed))
}

/// Valid sokoban setups up to 7×6 with up to four boxes, open to the edge. Few can be solved.
pub fn sokoban_setups() -> impl Strategy<Value = sokoban::Setup> {
    drawn::<sokoban::Sokoban>(|mut draw, _| draw.sokoban())
}

/// Levels up to 8×8 that mix all that a level can have. A few have no playable start under some way
/// to play: [`match3_setups`], [`collapse_setups`] and [`link_setups`] leave those out.
pub fn levels() -> impl Strategy<Value = Level> {
    let record = any::<[u8; RECORD]>;
    (vec(record(), 0..=MAX_ADDITIONS), record()).prop_map(|(additions, board)| {
        level_from_bytes(&core::iter::once(board).chain(additions).flatten().collect::<Vec<_>>())
    })
}

/// Valid match-3 setups, on [`levels`].
pub fn match3_setups() -> impl Strategy<Value = match3::Setup> {
    valid::<match3::Match3>(level_setups())
}

/// Valid collapse setups, on [`levels`].
pub fn collapse_setups() -> impl Strategy<Value = cascade::Setup> {
    valid::<collapse::Collapse>(level_setups())
}

/// Valid link setups, on [`levels`].
pub fn link_setups() -> impl Strategy<Value = cascade::Setup> {
    valid::<link::Link>(level_setups())
}

fn level_setups() -> impl Strategy<Value = cascade::Setup> {
    (levels(), any::<u64>()).prop_map(|(level, seed)| cascade::Setup::from(level).seed(seed))
}

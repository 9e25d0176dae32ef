//! Levels of match-3, collapse and link, with all features mixed.
//!
//! A level is a plain board and a list of additions, each made from a few bytes. One that would make
//! the level invalid is left out. So any list gives a level, and a failing one shrinks by losing the
//! additions that do not matter.

mod board;
mod choices;
mod pieces;
mod rules;

use alloc::vec::Vec;

use proptest::collection::vec;
use proptest::prelude::*;

use self::board::Draft;
use self::choices::Choices;
use super::setups::valid;
use crate::cascade::{Level, Setup};
use crate::{collapse, link, match3};

/// The bytes of one addition, and of the plain board.
const RECORD: usize = 8;

const MAX_ADDITIONS: usize = 48;

type Addition = fn(&mut Draft, &mut Choices<'_>);

/// The plainest come first. Those that are listed twice are twice as likely.
const ADDITIONS: &[Addition] = &[
    board::cell,
    board::cell,
    board::hit_points,
    board::hit_points,
    pieces::special,
    pieces::special,
    rules::goal,
    rules::goal,
    rules::flow,
    rules::switch,
    rules::switch,
    rules::limit,
    rules::booster,
    rules::booster,
    rules::ending,
    rules::own_special,
    rules::recipe,
    pieces::spawner,
    pieces::supply,
    pieces::supply,
    pieces::blocker,
    pieces::blocker,
    pieces::blocker,
    pieces::more_of_a_blocker,
    pieces::change_a_blocker,
    pieces::change_a_blocker,
    board::edge,
    board::edge,
    board::portal,
    board::conveyor,
];

/// The level that some bytes stand for, for a fuzzer: one of [`levels`].
///
/// Any bytes will do, and up to 392 are used. Changing a few changes the level a little.
pub fn level_from_bytes(bytes: &[u8]) -> Level {
    let mut records = bytes.chunks(RECORD).map(Choices::new);
    let mut draft = Draft::new(&mut records.next().unwrap_or(Choices::new(&[])));
    for mut choices in records.take(MAX_ADDITIONS) {
        let mut larger = draft.clone();
        choices.pick(ADDITIONS)(&mut larger, &mut choices);
        if larger.to_level().is_well_formed() {
            draft = larger;
        }
    }
    draft.to_level()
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
    valid::<match3::Match3>(setups().prop_map(|it| match3::Setup::from(it.level).seed(it.seed)))
}

/// Valid collapse setups, on [`levels`].
pub fn collapse_setups() -> impl Strategy<Value = Setup> {
    valid::<collapse::Collapse>(setups())
}

/// Valid link setups, on [`levels`].
pub fn link_setups() -> impl Strategy<Value = Setup> {
    valid::<link::Link>(setups())
}

fn setups() -> impl Strategy<Value = Setup> {
    (levels(), any::<u64>()).prop_map(|(level, seed)| Setup::from(level).seed(seed))
}

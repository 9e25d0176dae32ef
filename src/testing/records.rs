//! Legal sequences of moves.

use alloc::vec::Vec;
use core::fmt::Debug;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::game::Recordable;
use crate::play::Record;

/// Records of up to `max_moves` listed moves, from those of `setups` that are valid.
///
/// What is drawn and shrunk is which of the listed moves to play at each turn, so every record is
/// legal, however its setup and its other moves have shrunk.
pub fn records<G: Recordable + Debug>(
    setups: impl Strategy<Value = G::Setup>,
    max_moves: usize,
) -> impl Strategy<Value = Record<G>> {
    (setups, vec(any::<Index>(), 0..=max_moves)).prop_filter_map(
        "the setup is not valid",
        |(setup, picks)| {
            let (mut game, mut listed) = (G::start(setup.clone()).ok()?, Vec::new());
            let mut moves = Vec::new();
            for pick in picks {
                game.legal_moves(&mut listed);
                if listed.is_empty() {
                    break;
                }
                let mv = *pick.get(&listed);
                // A listed move that is refused stays in the record, so that a test can find it.
                moves.push(mv);
                if game.play(mv, &mut ()).is_err() {
                    break;
                }
            }
            Some(Record::new(setup, moves))
        },
    )
}

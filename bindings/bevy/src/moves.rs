//! The messages that carry a move in, and its results out.

use bevy_ecs::prelude::*;
use bevy_time::Time;
use tilefall::game::EventOf;

use crate::{BevyGame, Board};

/// Write this to make a move. There is no need to wait for the last one's animation.
///
/// While there is no [`Board`], it is ignored.
#[derive(Message, Debug)]
pub struct Play<G: BevyGame>(pub G::Move);

/// A move that was made, for your own record of the game.
#[derive(Message, Debug)]
pub struct Played<G: BevyGame>(pub G::Move);

/// Why a move was not made.
#[derive(Message, Debug)]
pub struct Refused<G: BevyGame>(pub G::Error);

/// An event that the animation has just reached: the time for a sound, or to change a counter.
#[derive(Message, Debug)]
pub struct Cue<G: BevyGame>(pub EventOf<G>);

pub(crate) fn play<G: BevyGame>(
    mut moves: MessageReader<Play<G>>,
    mut played: MessageWriter<Played<G>>,
    mut refusals: MessageWriter<Refused<G>>,
    board: Option<ResMut<Board<G>>>,
) {
    // Left unread, a move would be played on the next board.
    let Some(mut board) = board else { return moves.clear() };
    for &Play(mv) in moves.read() {
        let mut events = Vec::new();
        match board.game.play(mv, &mut events) {
            Ok(()) => {
                board.timeline.append(&events).expect("a lawful game's events fit its board");
                board.is_new = true;
                played.write(Played(mv));
            }
            Err(reason) => _ = refusals.write(Refused(reason)),
        }
    }
}

pub(crate) fn animate<G: BevyGame>(
    time: Res<Time>,
    mut cues: MessageWriter<Cue<G>>,
    board: Option<ResMut<Board<G>>>,
) {
    let Some(mut board) = board else { return };
    cues.write_batch(board.timeline.advance(time.delta()).iter().cloned().map(Cue));
}

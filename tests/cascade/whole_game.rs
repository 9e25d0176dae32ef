//! All that a game gets from the library, checked on one setup.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tilefall::bot::Bot;
use tilefall::cascade::{Input, Mechanic, Move, Puzzle, Setup};
use tilefall::game::laws;
use tilefall::play::{Entry, Record, Session, Timeline};
use tilefall::{Game, Rng, View};

use crate::common::near;

pub trait Stored: Input<Move: Display + FromStr<Err: Display>> {}

impl<I: Input<Move: Display + FromStr<Err: Display>>> Stored for I {}

/// Checks the laws, and then plays a game by a bot with animation, undo, saves and a score check.
pub fn check<I: Stored, M: Mechanic + Serialize + DeserializeOwned>(
    setup: &Setup<M>,
) -> Puzzle<I, M> {
    let mut game = laws::check_start::<Puzzle<I, M>>(setup).unwrap();
    let stray = |_: &_, rng: &mut Rng| match rng.below(3) {
        0 => Move::Shuffle,
        1 => Move::Extra,
        _ => Move::Hammer(near(8, 8, rng)),
    };
    laws::check_playout(&mut game, &mut Rng::new(setup.seed), 8, stray).unwrap();

    let mut session = Session::<Puzzle<I, M>>::new(setup.clone()).unwrap();
    let (mut timeline, mut rng) = (Timeline::new(session.game().scene().unwrap()), Rng::new(1));
    let mut states = vec![session.game().clone()];
    while let Some(mv) = Bot::Search(20).choose(session.game(), &mut rng) {
        let mut events = Vec::new();
        session.play(mv, &mut events).unwrap();
        states.push(session.game().clone());
        timeline.start(&events).unwrap();
        timeline.advance(Duration::from_millis(100));
        timeline.skip();
        let scene = session.game().scene().unwrap();
        assert_eq!(timeline.sprites().count(), scene.tiles().count());
        for sprite in timeline.sprites() {
            let at = sprite.at.map(|along| along as i32).into();
            assert_eq!(scene.get(sprite.layer, at), Some(sprite.tile));
        }
    }
    let end = session.game().clone();
    assert!(end.status().is_over() && states.len() > 1);

    let mut entry = Entry::from_session("me", &session, 0);
    entry.verify(setup).unwrap();
    entry.score += 1;
    assert!(entry.verify(setup).is_err());

    session.undo();
    let json = serde_json::to_string(&session.record()).unwrap();
    let bytes = postcard::to_allocvec(&session.record()).unwrap();
    let records: [Record<Puzzle<I, M>>; 2] =
        [serde_json::from_str(&json).unwrap(), postcard::from_bytes(&bytes).unwrap()];
    for record in records {
        let mut loaded = record.replay().unwrap();
        assert!(loaded.redo(&mut ()).is_some());
        for state in states.iter().rev() {
            assert_eq!(loaded.game(), state);
            loaded.undo();
        }
    }
    end
}

//! One game in play: moves go to the session, and its events to the timeline.

use std::collections::VecDeque;
use std::error::Error;
use std::time::Duration;

use tilefall::event::Cause;
use tilefall::game::EventOf;
use tilefall::play::{Motion, PlayError, Session, Timeline};
use tilefall::{Event, Game, Pos, View};

use crate::controls::{Controls, Gesture, MoveOf, SetupOf, TileOf};
use crate::effects::Effects;
use crate::hint::Hint;

pub struct Round<C: Controls> {
    pub controls: C,
    pub session: Session<C::Game>,
    pub timeline: Timeline<TileOf<C>, <C::Game as Game>::Note>,
    pub effects: Effects,
    pub hint: Hint<MoveOf<C>>,
    /// The score as far as the animation has come.
    pub score: i64,
    /// The time since the first move.
    pub clock: Duration,
    /// Why the last move was refused.
    pub refusal: Option<String>,
    /// The rest of a walk.
    waiting: VecDeque<MoveOf<C>>,
}

impl<C: Controls> Round<C> {
    pub fn new(setup: SetupOf<C>) -> Result<Self, Box<dyn Error>> {
        let session = Session::<C::Game>::new(setup)?;
        Ok(Self {
            controls: C::default(),
            timeline: Timeline::new(session.game().scene()?)
                .with_pacing(C::pacing(session.setup())),
            session,
            effects: Effects::default(),
            hint: Hint::Unasked,
            score: 0,
            clock: Duration::ZERO,
            refusal: None,
            waiting: VecDeque::new(),
        })
    }

    pub fn game(&self) -> &C::Game {
        self.session.game()
    }

    /// Whether all tiles are in their cells, though some may still bounce or drop away.
    pub fn is_settled(&self) -> bool {
        let is_calm =
            |motion| matches!(motion, Motion::Resting | Motion::Landing | Motion::Dropping);
        // At a move's very start, no tile has stirred yet.
        let has_begun = self.timeline.sprites().any(|sprite| sprite.motion != Motion::Resting);
        self.waiting.is_empty()
            && (self.timeline.is_finished()
                || has_begun && self.timeline.sprites().all(|sprite| is_calm(sprite.motion)))
    }

    pub fn is_at_rest(&self) -> bool {
        self.waiting.is_empty() && self.timeline.is_finished()
    }

    pub fn act(&mut self, gesture: Gesture) {
        let is_aiming = matches!(gesture, Gesture::Point(_));
        if self.game().status().is_over() || !(is_aiming || C::IS_HURRIED || self.is_settled()) {
            return;
        }
        let moves = self.controls.moves_for(self.session.game(), gesture, self.clock);
        if let Some((&first, rest)) = moves.split_first() {
            self.waiting = rest.iter().copied().collect();
            self.play(first);
        }
    }

    pub fn undo(&mut self) {
        if C::HAS_UNDO
            && self.session.undo().is_some()
            && let Ok(scene) = self.game().scene()
        {
            self.timeline.reset(scene);
            self.waiting.clear();
            (self.controls, self.hint, self.refusal) = (C::default(), Hint::Unasked, None);
        }
    }

    pub fn ask_for_hint(&mut self) {
        if !self.game().status().is_over() && matches!(self.hint, Hint::Unasked) {
            (self.hint, self.refusal) = (Hint::Thinking(C::adviser(self.game())), None);
        }
    }

    pub fn update(&mut self, elapsed: Duration) {
        if !self.game().status().is_over() && !self.session.played().is_empty() {
            self.clock += elapsed;
            if self.timeline.is_finished() {
                self.waiting.extend(C::timed_move(self.game(), self.clock));
            }
        }
        if self.timeline.is_finished()
            && let Some(mv) = self.waiting.pop_front()
        {
            self.play(mv);
        }
        self.cue(elapsed);
        if self.timeline.is_finished() {
            self.score = self.game().score();
        }
        self.effects.update(elapsed.as_secs_f32());
        self.hint.think();
    }

    fn play(&mut self, mv: MoveOf<C>) {
        let mut events = Vec::new();
        self.refusal = None;
        match self.session.play(mv, &mut events) {
            Ok(()) => self.hint.follow(mv),
            Err(error) => {
                if let PlayError::Refused(reason) = &error {
                    events = C::rebuff(mv, reason);
                }
                self.refusal = Some(error.to_string());
                self.waiting.clear();
            }
        }
        if !events.is_empty() {
            self.cue(Duration::MAX);
            self.timeline.start(&events).expect("a game's events fit its board");
        }
    }

    /// Lets the timeline run, and sets off the effects of the events that come due.
    fn cue(&mut self, elapsed: Duration) {
        let layout = self.timeline.layout();
        let centre = |at: Pos| layout.centre(at).to_cells().into();
        let due: &[EventOf<C::Game>] = self.timeline.advance(elapsed);
        for event in due {
            match *event {
                Event::Remove { cause: Cause::Dropped | Cause::Redealt, .. } => {}
                Event::Remove { ref tile, at, .. } => {
                    self.effects.burst(centre(at), C::look(tile).art.colour());
                }
                Event::Change { ref new, at, .. } if layout.contains(at) => {
                    self.effects.burst(centre(at), C::look(new).art.colour());
                }
                Event::Points { points, at, .. } => {
                    self.score = self.score.saturating_add(points);
                    if let Some(at) = at.filter(|_| points > 0) {
                        self.effects.float(centre(at), points);
                    }
                }
                _ => {}
            }
        }
    }
}

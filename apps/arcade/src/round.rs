//! One game in play: moves go to the session at once, and its events to the timeline.

use std::error::Error;
use std::time::Duration;

use macroquad::prelude::{Rect, Vec2};
use tilefall::event::{Cause, Layer};
use tilefall::play::{PlayError, Record, Session, Timeline};
use tilefall::{Event, Game, Pos, View};

use crate::board::centre;
use crate::cabinet::{Cabinet, Gesture, Moment, MoveOf, TimelineOf, Timing};
use crate::effects::Effects;
use crate::hint::Hint;

const REFUSAL_SHOWN: Duration = Duration::from_secs(3);
/// How much faster the last move plays for a player who does not want to watch it.
const FAST_FORWARD: u32 = 3;
/// The most time, and the most cells, between the two presses of a double tap.
const DOUBLE_TAP: (Duration, f32) = (Duration::from_millis(400), 0.5);

/// A press on the board.
struct Press {
    at: Vec2,
    clock: Duration,
    /// The moves that had been played.
    played: usize,
}

pub struct Round<C: Cabinet> {
    pub cabinet: C,
    pub session: Session<C::Game>,
    pub timeline: TimelineOf<C>,
    pub effects: Effects,
    pub hint: Option<Hint<C::Game>>,
    /// The score as far as the animation has come.
    pub score: i64,
    /// The time played. An undo does not turn it back.
    pub clock: Duration,
    /// Whether the player has seen the board without a card over it.
    pub has_begun: bool,
    /// Counts the turns and the undos.
    pub changes: u64,
    last_press: Option<Press>,
    /// Whether tiles were moving when the player last chose one.
    is_early: bool,
    /// Why the last input did nothing, and for how much longer to say so.
    refusal: Option<(String, Duration)>,
    speed: u32,
}

impl<C: Cabinet> Round<C> {
    /// Goes on from a record. That of a new game has no moves.
    pub fn new(record: &Record<C::Game>) -> Result<Self, Box<dyn Error>> {
        let session = record.replay()?;
        let game = session.game();
        Ok(Self {
            cabinet: C::new(game, session.setup()),
            timeline: Timeline::new(game.scene()?).with_pacing(C::pacing(game)),
            score: game.score(),
            session,
            effects: Effects::default(),
            hint: None,
            clock: Duration::from_millis(record.time_ms),
            has_begun: false,
            changes: 0,
            last_press: None,
            is_early: false,
            refusal: None,
            speed: 1,
        })
    }

    pub fn game(&self) -> &C::Game {
        self.session.game()
    }

    /// The columns and rows to keep in view.
    pub fn area(&self) -> Rect {
        self.cabinet.area(self.game())
    }

    pub fn is_over(&self) -> bool {
        self.game().status().is_over()
    }

    pub fn has_moves(&self) -> bool {
        !self.session.played().is_empty()
    }

    /// What to keep of it, if it is under way.
    pub fn unfinished(&self) -> Option<Record<C::Game>> {
        (self.has_moves() && !self.is_over()).then(|| {
            let mut record = self.session.record();
            record.time_ms = self.clock.as_millis() as u64;
            record
        })
    }

    /// Notes a press, and says whether it only repeats one that has just made a move.
    pub fn is_double_tap(&mut self, at: Vec2) -> bool {
        let (clock, played, (time, distance)) =
            (self.clock, self.session.played().len(), DOUBLE_TAP);
        let last = self.last_press.replace(Press { at, clock, played });
        let is_repeat = last.is_some_and(|last| {
            last.played < played && clock < last.clock + time && last.at.distance(at) < distance
        });
        is_repeat && C::IGNORES_DOUBLE_TAPS && !self.is_over()
    }

    /// Shows a line in place of the help, for a moment.
    pub fn say(&mut self, text: impl Into<String>) {
        self.refusal = Some((text.into(), REFUSAL_SHOWN));
    }

    /// Where each tile is drawn that is not yet in its cell, with that cell.
    pub fn moving_tiles(&self) -> impl Iterator<Item = (Pos, Vec2)> {
        let tiles = self.timeline.sprites().filter(|sprite| sprite.layer == Layer::TILE);
        let places = tiles.filter_map(|sprite| Some((sprite.destination?, sprite.at.into())));
        places.filter(|&(cell, at)| at != centre(cell))
    }

    /// Where the tile of one of the game's cells is drawn.
    pub fn drawn_at(&self, cell: Pos) -> Vec2 {
        self.moving_tiles().find(|&(own, _)| own == cell).map_or(centre(cell), |(_, at)| at)
    }

    /// The move to mark as the hint.
    pub fn advice(&self) -> Option<MoveOf<C>> {
        self.hint.as_ref()?.next_move()
    }

    /// What to say in place of the help.
    pub fn news(&self) -> Option<String> {
        let refusal = self.refusal.as_ref().map(|(reason, _)| reason.clone());
        let hint = self.hint.as_ref().and_then(Hint::news).map(String::from);
        refusal.or_else(|| self.cabinet.news(self.game())).or(hint)
    }

    pub fn act(&mut self, gesture: Gesture) {
        if self.is_over() {
            if matches!(gesture, Gesture::Press(_) | Gesture::Key(_)) {
                self.speed = FAST_FORWARD;
            }
            return;
        }
        match gesture {
            Gesture::Select(cell) | Gesture::Flick(cell) | Gesture::Enter(cell)
                if C::is_forming(&self.timeline, cell) =>
            {
                return self.say("That tile is still changing.");
            }
            Gesture::Select(_) => self.is_early = !self.timeline.is_settled(),
            _ => {}
        }
        let moment = Moment { clock: self.clock, lag: self.timeline.lag() };
        match self.cabinet.moves_for(self.session.game(), gesture, moment) {
            Ok(moves) if moves.is_empty() => {}
            Ok(moves) => match C::objection(self.game(), &self.timeline, moves[0]) {
                Some(objection) => self.say(objection),
                None => self.play(&moves),
            },
            Err(reason) => self.say(reason),
        }
    }

    pub fn undo(&mut self) {
        if C::has_undo(self.game())
            && self.session.undo_turn()
            && let Ok(scene) = self.game().scene()
        {
            self.timeline.reset(scene);
            (self.cabinet, self.score) =
                (C::new(self.game(), self.session.setup()), self.game().score());
            (self.hint, self.refusal, self.speed) = (None, None, 1);
            self.changes += 1;
        }
    }

    pub fn ask_for_hint(&mut self) {
        if !self.is_over() && self.hint.is_none() {
            (self.hint, self.refusal) = (Some(C::hint(self.game())), None);
        }
    }

    pub fn update(&mut self, elapsed: Duration) {
        let is_waiting = C::timing(self.game()) == Timing::FromFirstMove && !self.has_moves();
        if self.has_begun && !is_waiting && !self.is_over() {
            self.clock += elapsed;
            if let Some(mv) = C::timed_move(self.game(), self.clock) {
                self.play(&[mv]);
            }
        }
        self.animate(elapsed * self.speed);
        self.effects.update(elapsed.as_secs_f32());
        self.hint.iter_mut().for_each(Hint::think);
        let refusal = self.refusal.take();
        self.refusal = refusal.and_then(|(text, left)| Some((text, left.checked_sub(elapsed)?)));
    }

    fn play(&mut self, moves: &[MoveOf<C>]) {
        let mut events = Vec::new();
        match self.session.play_turn(moves, &mut events) {
            Ok(()) => {
                self.cabinet.played(self.session.game(), &events);
                self.hint = self.hint.take().and_then(|hint| hint.follow(self.session.game()));
                self.refusal = None;
                self.changes += 1;
            }
            Err(PlayError::Refused(reason)) => {
                events = C::rebuff(moves[0], &reason);
                let early = C::explain_early(&reason).filter(|_| self.is_early);
                self.say(early.unwrap_or_else(|| self.cabinet.explain(self.game(), &reason)));
            }
            Err(error) => self.say(error.to_string()),
        }
        if !events.is_empty() {
            self.timeline.append(&events).expect("a game's events fit its board");
        }
    }

    /// Lets the timeline run, and sets off the effects of the events that come due.
    fn animate(&mut self, elapsed: Duration) {
        let (game, layout) = (self.session.game(), self.timeline.layout());
        let centre = |at: Pos| layout.centre(at).to_cells().into();
        for event in self.timeline.advance(elapsed) {
            self.cabinet.cue(event, &mut self.effects);
            match *event {
                Event::Remove { cause: Cause::Dropped | Cause::Redealt, .. } => {}
                Event::Change { ref old, ref new, .. } if !C::sparks(game, old, new) => {}
                Event::Remove { ref tile, at, .. } | Event::Change { new: ref tile, at, .. } => {
                    if let Some(look) = C::look(game, tile).filter(|_| layout.contains(at)) {
                        self.effects.burst(centre(at), look.art.colour());
                    }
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

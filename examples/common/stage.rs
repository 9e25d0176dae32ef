//! A round with its cursor, clock and animation.

use std::time::{Duration, Instant};

use tilefall::event::{Event, Layout};
use tilefall::game::{EventOf, View};
use tilefall::play::{Pacing, Record};
use tilefall::{Direction, Pos};

use super::animation::Animation;
use super::focus::Focus;
use super::hint::Hint;
use super::podium::Podium;
use super::round::Round;
use super::stored::Storable;

/// How long the points of a move float above it.
pub const AWARD_TIME: Duration = Duration::from_millis(700);
/// How long the caption of a note stays.
const CAPTION_TIME: Duration = Duration::from_millis(900);
/// Each frame of an animation lists every tile of the board, which past this size would lag.
const MOST_ANIMATED_CELLS: usize = 128 * 128;

/// A round as the player sees it. The game is always up to date: only the picture lags behind.
pub struct Stage<G: Storable> {
    pub round: Round<G>,
    pub cursor: Pos,
    pub animation: Option<Animation<G::Tile, G::Note>>,
    /// The points last earned, where they were earned, and since when they show.
    pub award: Option<(i64, Pos, Instant)>,
    /// What the last note of the animation had to say, and since when it shows.
    pub caption: Option<(Focus, Instant)>,
    /// Why the last input did nothing.
    pub notice: Option<String>,
    /// The hint that was asked for, while it fits the position.
    pub hint: Option<Hint<G>>,
    /// The high scores, from when a move ends the game until it is undone.
    pub podium: Option<Podium>,
    /// Since when the clock has run, unless it is stopped.
    running: Option<Instant>,
}

impl<G: View + Storable> Stage<G> {
    pub fn new(round: Round<G>) -> Self {
        let bottom_left = Pos::new(0, round.game().layout().height() as i32 - 1);
        let running = (!round.game().status().is_over()).then(Instant::now);
        Self {
            round,
            cursor: bottom_left,
            animation: None,
            award: None,
            caption: None,
            notice: None,
            hint: None,
            podium: None,
            running,
        }
    }

    /// The time played, which stops with the game.
    pub fn elapsed(&self) -> Duration {
        self.round.time + self.running.map_or(Duration::ZERO, |since| since.elapsed())
    }

    /// The round's record, with the clock as it reads now.
    pub fn record(&self) -> Record<G> {
        let mut record = self.round.record();
        record.time_ms = self.elapsed().as_millis().try_into().unwrap_or(u64::MAX);
        record
    }

    fn stop_clock(&mut self) {
        (self.round.time, self.running) = (self.elapsed(), None);
    }

    pub fn is_over(&self) -> bool {
        self.round.game().status().is_over()
    }

    /// Plays moves as one turn.
    pub fn play(&mut self, moves: &[G::Move], pacing: Pacing) {
        if !moves.is_empty() && !self.is_over() {
            self.animate(pacing, |round, events| {
                round.play(moves, events).err().map(|refusal| refusal.to_string())
            });
        }
    }

    /// Plays an undone turn again.
    pub fn redo(&mut self, pacing: Pacing) {
        self.animate(pacing, |round, events| {
            (!round.redo(events)).then(|| "There is nothing to redo".into())
        });
    }

    /// Takes a turn at once, cutting short the animation of earlier ones. It may give a notice.
    fn animate(
        &mut self,
        pacing: Pacing,
        turn: impl FnOnce(&mut Round<G>, &mut Vec<EventOf<G>>) -> Option<String>,
    ) {
        let layout = self.round.game().layout();
        let is_animated = layout.width() * layout.height() <= MOST_ANIMATED_CELLS;
        let before = is_animated.then(|| self.round.game().scene().ok()).flatten();
        let mut events: Vec<EventOf<G>> = Vec::new();
        self.notice = turn(&mut self.round, &mut events);
        let now = Instant::now();
        if !events.is_empty() {
            self.caption = None;
            self.animation = before.and_then(|scene| Animation::new(scene, &events, pacing, now));
            self.award = award(&events, now).filter(|_| self.animation.is_none());
        }
        if self.is_over() {
            self.stop_clock();
        }
    }

    /// Takes back a turn. If that turn ended the game, the clock goes on from where it stopped.
    pub fn undo(&mut self) {
        self.notice = (!self.round.undo()).then(|| "There is nothing to undo".into());
        self.skip_animation();
        if !self.is_over() {
            self.podium = None;
            self.running.get_or_insert_with(Instant::now);
        }
    }

    /// Shows the game as it is now.
    pub fn skip_animation(&mut self) {
        (self.animation, self.award, self.caption) = (None, None, None);
    }

    /// The layout of the picture, which may lag behind the game's.
    pub fn layout(&self) -> Layout {
        self.animation
            .as_ref()
            .map_or_else(|| self.round.game().layout(), |it| it.timeline.layout())
    }

    pub fn move_cursor(&mut self, direction: Direction, cells: i32) {
        let layout = self.round.game().layout();
        for _ in 0..cells {
            if layout.contains(self.cursor + direction) {
                self.cursor += direction;
            }
        }
    }

    /// Lets the picture catch up with `now`, and says whether it is still moving.
    pub fn advance(&mut self, now: Instant, tell: fn(&G, &G::Note) -> Option<Focus>) -> bool {
        if let Some(animation) = &mut self.animation {
            let events = animation.advance(now);
            self.award = award(events, now).or(self.award);
            let caption = events.iter().rev().find_map(|event| match event {
                Event::Note(note) => Some((tell(self.round.game(), note)?, now)),
                _ => None,
            });
            self.caption = caption.or(self.caption.take());
        }
        self.animation.take_if(|animation| animation.timeline.is_finished());
        self.award.take_if(|(.., since)| now - *since > AWARD_TIME);
        self.caption.take_if(|(_, since)| now - *since > CAPTION_TIME);
        self.animation.is_some() || self.award.is_some() || self.caption.is_some()
    }
}

/// The points in `events` that a cell earned, at the first such cell.
fn award<T, N>(events: &[Event<T, N>], now: Instant) -> Option<(i64, Pos, Instant)> {
    let awards = events.iter().filter_map(|event| match *event {
        Event::Points { points, at: Some(at), .. } => Some((points, at, now)),
        _ => None,
    });
    awards.reduce(|(sum, at, _), (points, ..)| (sum.saturating_add(points), at, now))
}

//! A round with its cursor, clock and animation.

use std::time::{Duration, Instant};

use tilefall::event::{Event, Layout};
use tilefall::game::{EventOf, Game, View};
use tilefall::{Direction, Pos};

use super::animation::{Animation, Pace};
use super::round::Round;

/// How long the points of a move float above it.
pub const AWARD_TIME: Duration = Duration::from_millis(700);
/// Each frame of an animation lists every tile of the board, which past this size would lag.
const MOST_ANIMATED_CELLS: usize = 128 * 128;

/// A round as the player sees it. The game is always up to date: only the picture lags behind.
pub struct Stage<G: Game> {
    pub round: Round<G>,
    pub cursor: Pos,
    pub animation: Option<Animation<G::Tile, G::Note>>,
    /// The points of the last move, where they were earned, and when they show.
    pub award: Option<(i64, Pos, Instant)>,
    /// Why the last input did nothing.
    pub notice: Option<String>,
    started: Instant,
    pub ended: Option<Instant>,
}

impl<G: View> Stage<G> {
    pub fn new(round: Round<G>) -> Self {
        let bottom_left = Pos::new(0, round.game().layout().height() as i32 - 1);
        let started = Instant::now();
        let ended = round.game().status().is_over().then_some(started);
        Self {
            round,
            cursor: bottom_left,
            animation: None,
            award: None,
            notice: None,
            started,
            ended,
        }
    }

    /// The time played, which stops with the game.
    pub fn elapsed(&self) -> Duration {
        self.ended.unwrap_or_else(Instant::now) - self.started
    }

    /// Plays moves at once, cutting short the animation of earlier ones.
    pub fn play(&mut self, moves: &[G::Move], pace: Pace) {
        if moves.is_empty() || self.ended.is_some() {
            return;
        }
        let layout = self.round.game().layout();
        let is_animated = layout.width() * layout.height() <= MOST_ANIMATED_CELLS;
        let before = is_animated.then(|| self.round.game().scene().ok()).flatten();
        let mut events: Vec<EventOf<G>> = Vec::new();
        let outcome = self.round.play(moves, &mut events);
        self.notice = outcome.err().map(|refusal| refusal.to_string());
        let now = Instant::now();
        if !events.is_empty() {
            self.animation = before.map(|scene| Animation::new(scene, &events, pace, now));
            let due = self.animation.as_ref().map_or(now, Animation::first_points);
            let awards = events.iter().filter_map(|event| match *event {
                Event::Points { points, at: Some(at) } => Some((points, at, due)),
                _ => None,
            });
            self.award =
                awards.reduce(|(sum, at, _), (points, ..)| (sum.saturating_add(points), at, due));
        }
        self.ended = self.round.game().status().is_over().then_some(now);
    }

    /// Takes back a turn. If that turn ended the game, the clock goes on from where it stopped.
    pub fn undo(&mut self) {
        self.notice = (!self.round.undo()).then(|| "There is nothing to undo".into());
        (self.animation, self.award) = (None, None);
        if let Some(ended) = self.ended.take_if(|_| !self.round.game().status().is_over()) {
            self.started += ended.elapsed();
        }
    }

    /// The layout of the picture, which may lag behind the game's.
    pub fn layout(&self) -> Layout {
        self.animation.as_ref().map_or_else(|| self.round.game().layout(), Animation::layout)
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
    pub fn advance(&mut self, now: Instant) -> bool {
        self.animation.take_if(|animation| !animation.advance(now));
        self.award.take_if(|(.., since)| now - *since > AWARD_TIME);
        self.animation.is_some() || self.award.is_some()
    }
}

//! The library's timeline, run by the wall clock. The game is always up to date: only this lags.

use std::borrow::Cow;
use std::time::{Duration, Instant};

use tilefall::event::{Event, Layer, Scene};
use tilefall::game::EventOf;
use tilefall::play::{Pacing, Timeline};
use tilefall::{Pos, View};

use super::{Focus, Viewport};

/// A long walk or cascade speeds up, so as to take no longer than this.
const LONGEST_TURN: Duration = Duration::from_secs(3);
/// How long the points of a move float above it.
pub const AWARD_TIME: Duration = Duration::from_millis(700);
/// How long the caption of a note stays.
const CAPTION_TIME: Duration = Duration::from_millis(900);
/// Each frame of an animation lists every tile of the board, which past this size would lag.
const MOST_ANIMATED_CELLS: usize = 128 * 128;

pub struct Animation<G: View> {
    /// It takes one move after another. A board that is too large has none.
    pub timeline: Option<Timeline<G::Tile, G::Note>>,
    /// The time of the last frame.
    pub now: Instant,
    /// The points last earned, where they were earned, and since when they show.
    pub award: Option<(i64, Pos, Instant)>,
    /// What the last note had to say, and since when it shows.
    pub caption: Option<(Focus, Instant)>,
}

impl<G: View> Animation<G> {
    /// At rest on the game's board.
    pub fn new(game: &G, pacing: Pacing) -> Self {
        let is_small = game.layout().width() * game.layout().height() <= MOST_ANIMATED_CELLS;
        let scene = is_small.then(|| game.scene().ok()).flatten();
        let timeline = scene.map(|scene| Timeline::new(scene).with_pacing(pacing));
        Self { timeline, now: Instant::now(), award: None, caption: None }
    }

    /// Takes the events of a turn. They play after those that are still playing.
    pub fn append(&mut self, events: &[EventOf<G>]) {
        if self.timeline.as_ref().is_none_or(Timeline::is_finished) {
            self.now = Instant::now();
        }
        self.timeline.take_if(|timeline| timeline.append(events).is_err());
        if self.timeline.is_none() {
            self.award = award(events, self.now);
        }
    }

    /// Catches up with `now`. `tell` gives the caption of an event. Returns the events that it reached.
    pub fn advance(
        &mut self,
        now: Instant,
        tell: impl Fn(&EventOf<G>) -> Option<Focus>,
    ) -> &[EventOf<G>] {
        let elapsed = now.saturating_duration_since(std::mem::replace(&mut self.now, now));
        self.award.take_if(|(.., since)| now - *since > AWARD_TIME);
        self.caption.take_if(|(_, since)| now - *since > CAPTION_TIME);
        let Some(timeline) = &mut self.timeline else { return &[] };
        let speed = timeline.duration().div_duration_f64(LONGEST_TURN).max(1.0);
        let cues = timeline.advance(elapsed.mul_f64(speed));
        self.award = award(cues, now).or(self.award);
        self.caption = cues.iter().rev().find_map(tell).zip(Some(now)).or(self.caption.take());
        cues
    }

    /// The timeline to draw. Without one, that is the part of the board that shows, at rest.
    pub fn visible(&self, game: &G, view: Viewport) -> Cow<'_, Timeline<G::Tile, G::Note>> {
        let tiles = game.tiles().filter(|tile| view.shows(view.centre(tile.at)));
        let rest =
            || Timeline::new(Scene::new(view.layout, tiles).expect("no tiles share a place"));
        self.timeline.as_ref().map_or_else(|| Cow::Owned(rest()), Cow::Borrowed)
    }

    /// Whether every tile is drawn in the cell where the game has it.
    pub fn is_settled(&self) -> bool {
        self.timeline.as_ref().is_none_or(Timeline::is_settled)
    }

    /// Whether the tile of a cell is not yet drawn as what it is.
    pub fn is_forming(&self, cell: Pos) -> bool {
        self.timeline.as_ref().is_some_and(|timeline| timeline.is_forming(Layer::TILE, cell))
    }

    /// Whether the next frame would be the same as this one.
    pub fn is_still(&self) -> bool {
        let is_finished = self.timeline.as_ref().is_none_or(Timeline::is_finished);
        is_finished && self.award.is_none() && self.caption.is_none()
    }

    /// The cell that a click at `point` in `cell` means: the one where the tile that is drawn there
    /// will land. It means nothing on a tile that is leaving, or on a gap that a tile will fill.
    pub fn pick(&self, cell: Pos, point: [f32; 2]) -> Option<Pos> {
        let moving = self.timeline.as_ref().filter(|timeline| !timeline.is_settled());
        let Some(timeline) = moving else { return Some(cell) };
        let mut landed = timeline.sprites_at(timeline.duration());
        let is_free = landed.all(|it| (it.layer, it.destination) != (Layer::TILE, Some(cell)));
        timeline.pick(Layer::TILE, point).map_or(is_free.then_some(cell), |it| it.destination)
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

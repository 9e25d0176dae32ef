//! Animation from events, for any engine.

mod clock;
mod identities;
mod input;
mod pacing;
mod scheduler;
mod sprite;
mod track;

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::time::Duration;

use clock::Clock;
use identities::Identities;
pub use pacing::{Easing, Pace, Pacing};
use scheduler::Scheduler;
pub use sprite::{Motion, Sprite, TileId};
use track::Track;

use crate::event::{Event, Layer, Layout, NoNote, Placed, Scene, SceneError, steps};
use crate::grid::Pos;

/// Bounds the memory of a host that only ever asks for [`Timeline::sprites_at`].
const MAX_OVERDUE: usize = 4_096;

/// The most events that a timeline animates for one move. Past that it jumps to the end.
const MAX_ANIMATED: usize = 1 << 16;

/// The most moves that wait. Each new one takes time in proportion to all that are still to play.
const MAX_WAITING: usize = 256;

/// Says, for any moment of a move, where each tile is and what is happening to it.
///
/// At its start it shows the old board, and at its end the new one. Tiles keep their
/// [identity](TileId) from move to move, so a host can map them to sprites or entities.
/// `T` and `N` are the game's `Tile` and `Note`, as in `Timeline<Colour, samegame::Note>`.
///
/// ```
/// use std::time::Duration;
/// use tilefall::play::{Motion, Timeline};
/// use tilefall::samegame::{SameGame, Setup};
/// use tilefall::{Game, Pos, View};
///
/// let mut game = SameGame::new(Setup::from_cells("12\n00".parse()?))?;
/// let (mut timeline, mut events) = (Timeline::new(game.scene()?), Vec::new());
/// game.play(Pos::new(0, 1), &mut events)?;
/// timeline.start(&events)?;
///
/// timeline.advance(Duration::from_millis(16));
/// assert_eq!(timeline.sprites().filter(|sprite| sprite.motion == Motion::Popping).count(), 2);
///
/// timeline.skip();
/// assert!(timeline.sprites().map(|sprite| sprite.at).eq([[0.0, 1.0], [1.0, 1.0]]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias("animation", "tween"))]
pub struct Timeline<T, N = NoNote> {
    pacing: Pacing,
    /// The board at the end, and who is on it.
    scene: Scene<T>,
    ids: Identities,
    /// The tiles that the moves touch, in the order of their ranks, and the places where they end.
    tracks: Vec<Track<T>>,
    animated_places: BTreeSet<(Layer, Pos)>,
    /// Each layout with the start and the end of the step that brings it, the first from the start.
    layouts: Vec<(Layout, [Duration; 2])>,
    events: Vec<Event<T, N>>,
    event_times: Vec<Duration>,
    /// How many of the events are left over from earlier moves.
    events_overdue: usize,
    events_given: usize,
    clock: Clock,
}

fn touches_tile<T, N>(event: &Event<T, N>) -> bool {
    matches!(
        event,
        Event::Move { .. } | Event::Spawn { .. } | Event::Remove { .. } | Event::Change { .. }
    )
}

impl<T: Clone + PartialEq, N: Clone> Timeline<T, N> {
    /// A timeline at rest on `scene`, with the default pacing.
    pub fn new(scene: Scene<T>) -> Self {
        let mut timeline = Self {
            pacing: Pacing::default(),
            scene,
            ids: Identities::default(),
            tracks: Vec::new(),
            animated_places: BTreeSet::new(),
            layouts: Vec::new(),
            events: Vec::new(),
            event_times: Vec::new(),
            events_overdue: 0,
            events_given: 0,
            clock: Clock::default(),
        };
        timeline.ids.renew(&timeline.scene);
        timeline.rest_on(timeline.scene.layout());
        timeline
    }

    /// Sets the durations and easings of the moves to come.
    #[must_use]
    pub fn with_pacing(self, pacing: Pacing) -> Self {
        Self { pacing, ..self }
    }

    /// Comes to rest on another board, as after an undo. All its tiles get new identities.
    pub fn reset(&mut self, scene: Scene<T>) {
        self.scene = scene;
        self.ids.renew(&self.scene);
        self.rest_on(self.scene.layout());
    }

    /// Skips what is left of the last move, and starts on the events of the next. Events that
    /// [`advance`](Self::advance) has not yet returned come first in its next answer: all those of
    /// the last move, and up to 4,096 from before it.
    ///
    /// It takes time in proportion to the events. A move with over 65,536 of them is not animated:
    /// the timeline jumps to its end, and returns only its last 65,536 points and notes, for which
    /// the points come first. A change of layout counts as one event for each tile.
    ///
    /// # Errors
    /// If the events do not fit the board. Nothing has then changed.
    pub fn start(&mut self, events: &[Event<T, N>]) -> Result<(), SceneError> {
        self.take_move(events, true)
    }

    /// Takes the events of the next move while earlier ones may still be playing. No tile jumps:
    /// the earlier moves [hurry](Pacing::hurry) to their end, and then this one plays. So the
    /// player never has to wait. [`pick`](Self::pick) tells which tile they meant.
    ///
    /// With over 256 moves or 65,536 events still to play, it skips them as
    /// [`start`](Self::start) does.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tilefall::event::Layer;
    /// use tilefall::play::Timeline;
    /// use tilefall::samegame::{SameGame, Setup};
    /// use tilefall::{Game, Pos, View};
    ///
    /// let mut game = SameGame::new(Setup::from_cells("11\n00\n00".parse()?))?;
    /// let (mut timeline, mut events) = (Timeline::new(game.scene()?), Vec::new());
    /// game.play(Pos::new(0, 2), &mut events)?;
    /// timeline.append(&events)?;
    /// timeline.advance(Duration::from_millis(16));
    ///
    /// // The player taps a tile that is still drawn in the top row.
    /// let cell = timeline.pick(Layer::TILE, [0.1, 0.2]).and_then(|sprite| sprite.destination);
    /// assert_eq!(cell, Some(Pos::new(0, 2)));
    /// events.clear();
    /// game.play(cell.ok_or("no tile")?, &mut events)?;
    /// timeline.append(&events)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the events do not fit the board. Nothing has then changed.
    #[doc(alias("queue", "enqueue"))]
    pub fn append(&mut self, events: &[Event<T, N>]) -> Result<(), SceneError> {
        let is_crowded = self.clock.moves_waiting() >= MAX_WAITING
            || self.events.len() - self.events_given > MAX_ANIMATED;
        self.take_move(events, self.is_finished() || is_crowded)
    }

    fn take_move(&mut self, events: &[Event<T, N>], skips: bool) -> Result<(), SceneError> {
        let layouts = events.iter().filter(|event| matches!(event, Event::Layout(_))).count();
        let size = layouts.saturating_mul(self.ids.places.len()).saturating_add(events.len());
        let touched = (size <= MAX_ANIMATED).then(|| self.touched_tiles(events, layouts > 0));
        let layout = self.scene.layout();
        self.scene.apply(events)?;
        match (&touched, skips) {
            (Some(_), true) => self.skip_to(layout),
            (Some(_), false) => self.forget_past(),
            (None, _) => self.skip_to(self.scene.layout()),
        }
        match touched {
            Some(touched) => self.animate(events, touched, layout),
            None => self.jump(events),
        }
        Ok(())
    }

    /// Comes to rest, but keeps the events that have not been returned.
    fn skip_to(&mut self, layout: Layout) {
        let stale = self.events_overdue.saturating_sub(MAX_OVERDUE);
        let overdue = self.events.split_off(self.events_given.max(stale));
        self.rest_on(layout);
        self.events_overdue = overdue.len();
        self.events.extend(overdue);
        self.event_times.resize(self.events.len(), Duration::ZERO);
    }

    /// Keeps the memory of a timeline that never comes to rest from growing.
    fn forget_past(&mut self) {
        let (now, given) = (self.clock.now, core::mem::take(&mut self.events_given));
        self.events.drain(..given);
        self.event_times.drain(..given);
        self.events_overdue = self.events_overdue.saturating_sub(given);
        self.layouts.drain(..self.layouts_passed() - 1);
        self.tracks.retain_mut(|track| track.forget_past(now));
    }

    /// The tiles in each place that an event takes one from or changes, or else all of them.
    fn touched_tiles(&self, events: &[Event<T, N>], are_all: bool) -> BTreeMap<(Layer, Pos), T> {
        if are_all {
            return self.scene.tiles().map(|it| ((it.layer, it.at), it.tile.clone())).collect();
        }
        let touched = events.iter().filter_map(|event| match *event {
            Event::Move { layer, from: at, .. }
            | Event::Remove { layer, at, .. }
            | Event::Change { layer, at, .. } => {
                Some(((layer, at), self.scene.get(layer, at)?.clone()))
            }
            _ => None,
        });
        touched.collect()
    }

    /// `touched` and `layout` are as they were before the events.
    fn animate(
        &mut self,
        events: &[Event<T, N>],
        touched: BTreeMap<(Layer, Pos), T>,
        layout: Layout,
    ) {
        let Self { pacing, tracks, ids, clock, .. } = self;
        let mut scheduler = Scheduler::new(pacing, tracks, ids, touched, layout, clock.add_move());
        for step in steps(events) {
            let before = scheduler.layout;
            scheduler.run(step);
            if scheduler.layout != before {
                self.layouts.push((scheduler.layout, [scheduler.start, scheduler.end]));
            }
            self.events.extend_from_slice(step);
            self.event_times.resize(self.events.len(), scheduler.start);
        }
        clock.settled = scheduler.end;
        if events.iter().any(touches_tile) {
            clock.add_show(scheduler.landed.unwrap_or(scheduler.end));
        }
        self.animated_places = scheduler.finish();
        let ends = self.tracks.iter().flat_map(|track| &track.tweens).map(|tween| tween.end);
        clock.end = ends.fold(clock.settled, Duration::max);
        self.tracks.sort_by_key(Track::rank);
    }

    fn jump(&mut self, events: &[Event<T, N>]) {
        steps(events).for_each(|step| self.ids.follow(step));
        // Notes give way to points, which a host may be adding up.
        let points = events.iter().filter(|event| matches!(event, Event::Points { .. })).count();
        let mut room = [MAX_ANIMATED, MAX_ANIMATED.saturating_sub(points)];
        let cues = events.iter().rev().filter(|event| {
            let room = match event {
                Event::Points { .. } => &mut room[0],
                Event::Note(_) => &mut room[1],
                _ => return false,
            };
            room.checked_sub(1).map(|left| *room = left).is_some()
        });
        let earlier = self.events.len();
        self.events.extend(cues.cloned());
        self.events[earlier..].reverse();
        self.event_times.resize(self.events.len(), Duration::ZERO);
    }

    /// Forgets the last move.
    fn rest_on(&mut self, layout: Layout) {
        self.tracks.clear();
        self.animated_places.clear();
        self.layouts = alloc::vec![(layout, [Duration::ZERO; 2])];
        self.events.clear();
        self.event_times.clear();
        (self.events_overdue, self.events_given) = (0, 0);
        self.clock = Clock::default();
    }

    /// Lets time pass, and returns the events whose steps have begun meanwhile: the cues for
    /// sounds, particles and counters. Each is returned once, and the [marks](Event::Step) never.
    pub fn advance(&mut self, elapsed: Duration) -> &[Event<T, N>] {
        self.clock.advance(elapsed, self.pacing.hurry);
        let clock = &self.clock;
        let begun = self.event_times.partition_point(|&start| clock.has_begun(start, clock.now));
        let due = begun.max(self.events_overdue);
        &self.events[core::mem::replace(&mut self.events_given, due)..due]
    }

    /// Goes to the end, and returns the events that [`advance`](Self::advance) has not yet.
    pub fn skip(&mut self) -> &[Event<T, N>] {
        self.advance(Duration::MAX)
    }

    /// Whether the end is reached.
    pub fn is_finished(&self) -> bool {
        self.clock.now == self.clock.end
    }

    /// Whether every tile is in its cell, though some may still bounce or drop off the board.
    /// From then on, what you draw from the game, such as a hint, fits the picture.
    pub fn is_settled(&self) -> bool {
        self.clock.now >= self.clock.settled
    }

    /// The length of the whole move. For an appended one, that includes what was left of those
    /// before it, without their hurry.
    pub const fn duration(&self) -> Duration {
        self.clock.end.saturating_sub(self.clock.origin)
    }

    /// The tiles as they are now, the lowest layer first.
    pub fn sprites(&self) -> impl Iterator<Item = Sprite<&T>> + Clone {
        self.sprites_at(self.clock.now - self.clock.origin)
    }

    /// The tiles at any `time` from when the last move was given, the lowest layer first.
    pub fn sprites_at(&self, time: Duration) -> impl Iterator<Item = Sprite<&T>> + Clone {
        let time = time.saturating_add(self.clock.origin);
        let layout = self.scene.layout();
        let all = self.scene.tiles().zip(self.ids.places.values().copied());
        let untouched =
            all.filter(|(placed, _)| !self.animated_places.contains(&(placed.layer, placed.at)));
        let mut resting = untouched.peekable();
        let has_begun = move |start| self.clock.has_begun(start, time);
        let acting =
            self.tracks.iter().filter_map(move |it| Some((it.rank(), it.sprite(time, has_begun)?)));
        let mut acting = acting.peekable();
        // Both are in the order of the tiles before the move, so that a sprite keeps its place.
        core::iter::from_fn(move || {
            let next = acting.peek().map(|&(rank, _)| rank);
            let comes_first = |(placed, _): &(Placed<_>, _)| {
                next.is_none_or(|rank| (placed.layer, false, placed.at) < rank)
            };
            let Some((Placed { layer, at, tile }, id)) = resting.next_if(comes_first) else {
                return acting.next().map(|(_, sprite)| sprite);
            };
            let (destination, at) = (Some(at), layout.centre(at).to_cells());
            let (motion, progress) = (Motion::Resting, 1.0);
            Some(Sprite { id, layer, tile, at, motion, progress, destination })
        })
    }

    /// The board's layout as it is now. A new one holds from the end of its step.
    pub fn layout(&self) -> Layout {
        let (layout, _) = self.layouts[self.layouts_passed() - 1];
        layout
    }

    /// The rows behind the ceiling as it is now, which grow smoothly while it comes down.
    pub fn ceiling(&self) -> f32 {
        let (old, now) = (self.layout().ceiling() as f32, self.clock.now);
        match self.layouts.get(self.layouts_passed()) {
            Some(&(layout, [start, end])) if start < now => {
                let share =
                    self.pacing.fall.easing.apply((now - start).div_duration_f32(end - start));
                old + (layout.ceiling() as f32 - old) * share
            }
            _ => old,
        }
    }

    fn layouts_passed(&self) -> usize {
        1 + self.layouts[1..].partition_point(|&(_, [start, end])| {
            self.clock.has_begun(start, self.clock.now) && end <= self.clock.now
        })
    }
}

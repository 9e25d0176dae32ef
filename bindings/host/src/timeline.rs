//! A game's animation, with the ids that its events have.

use std::collections::VecDeque;
use std::time::Duration;

use tilefall::event::{Layer, Layout, Placed, Scene};
use tilefall::play::{self, Sprite};
use tilefall::{Direction, Pos};

use crate::data::{Easing, Event, Motion, Pace, Pacing, Point, Stage};
use crate::tracker::{Piece, Raw, map_event};

/// Every event but a step comes back as a cue, once and in order. So a binding that keeps a move's events
/// needs only the number of cues, and allocates nothing for them.
pub(crate) struct Timeline {
    /// The note at the end of each step says how many cues are due in all, once that step has begun.
    motion: play::Timeline<Piece, u64>,
    cues: VecDeque<Event>,
    given: u64,
}

fn scene(layout: Layout, tiles: Vec<Placed<Piece>>) -> Scene<Piece> {
    Scene::new(layout, tiles).expect("no two tiles of a game share a place")
}

fn paced(pace: &mut play::Pace, wanted: Option<Pace>) {
    let Some(Pace { ms, easing }) = wanted else { return };
    pace.duration = ms.map_or(pace.duration, |ms| Duration::from_millis(ms.into()));
    pace.easing = easing.map_or(pace.easing, |easing| match easing {
        Easing::Linear => play::Easing::Linear,
        Easing::In => play::Easing::In,
        Easing::Out => play::Easing::Out,
        Easing::InOut => play::Easing::InOut,
    });
}

impl Timeline {
    pub fn new(
        layout: Layout,
        tiles: Vec<Placed<Piece>>,
        gravity: Option<Direction>,
        wanted: &Pacing,
    ) -> Self {
        let mut pacing = play::Pacing::default().gravity(gravity);
        pacing.hurry = wanted.hurry.unwrap_or(pacing.hurry);
        paced(&mut pacing.fall, wanted.fall);
        paced(&mut pacing.land, wanted.land);
        paced(&mut pacing.slide, wanted.slide);
        paced(&mut pacing.swap, wanted.swap);
        paced(&mut pacing.fly, wanted.fly);
        paced(&mut pacing.pop, wanted.pop);
        paced(&mut pacing.drop, wanted.drop);
        let motion = play::Timeline::new(scene(layout, tiles)).with_pacing(pacing);
        Self { motion, cues: VecDeque::new(), given: 0 }
    }

    pub fn reset(&mut self, layout: Layout, tiles: Vec<Placed<Piece>>) {
        self.motion.reset(scene(layout, tiles));
        self.cues.clear();
    }

    /// `events` has one for each of `raw`.
    pub fn append(&mut self, raw: Vec<Raw>, events: &[Event]) {
        let mut all = Vec::with_capacity(raw.len() + 1);
        for (raw, event) in raw.into_iter().zip(events) {
            let id = match *event {
                Event::Spawn { id, .. } | Event::Remove { id, .. } | Event::Change { id, .. } => id,
                _ => 0,
            };
            match event {
                Event::Step => all.push(self.mark()),
                _ => self.cues.push_back(event.clone()),
            }
            all.extend(map_event(raw, &mut (), |tile, ()| Piece { id, tile }, |_, ()| None));
        }
        if events.last().is_some_and(|it| *it != Event::Step) {
            all.push(self.mark());
        }
        self.motion.append(&all).expect("a game's events fit its board");
    }

    fn mark(&self) -> tilefall::Event<Piece, u64> {
        tilefall::Event::Note(self.given + self.cues.len() as u64)
    }

    pub fn advance(&mut self, elapsed: Duration) -> Vec<Event> {
        let due = self.motion.advance(elapsed).iter().rev().find_map(|event| match *event {
            tilefall::Event::Note(due) => Some(due),
            _ => None,
        });
        let count = due.map_or(0, |due| due - self.given);
        self.given += count;
        self.cues.drain(..count as usize).collect()
    }

    pub fn sprites(&self) -> impl Iterator<Item = Sprite<&Piece>> {
        self.motion.sprites()
    }

    pub fn stage(&self) -> Stage {
        Stage {
            layout: self.motion.layout().into(),
            ceiling: self.motion.ceiling().into(),
            is_settled: self.motion.is_settled(),
            is_finished: self.motion.is_finished(),
        }
    }

    pub fn pick(&self, Point { x, y }: Point) -> Option<Pos> {
        self.motion.pick(Layer::TILE, [x as f32, y as f32])?.destination
    }

    pub fn lag(&self) -> tilefall::event::Lag {
        self.motion.lag()
    }

    pub fn is_forming(&self, at: Pos) -> bool {
        self.motion.is_forming(Layer::TILE, at)
    }

    /// Unlike [`is_forming`](Self::is_forming), a tile that has only yet to appear is not.
    pub fn is_changing(&self, at: Pos) -> bool {
        let sprite = self.motion.sprites().find(|sprite| sprite.destination == Some(at));
        sprite.is_some_and(|it| it.motion != play::Motion::Appearing) && self.is_forming(at)
    }

    pub fn is_regrouping(&self, at: Pos) -> bool {
        self.motion.is_regrouping(Layer::TILE, at)
    }

    pub fn is_realigning(&self, cells: [Pos; 2]) -> bool {
        self.motion.is_realigning(Layer::TILE, cells)
    }
}

impl From<play::Motion> for Motion {
    fn from(motion: play::Motion) -> Self {
        match motion {
            play::Motion::Falling => Self::Falling,
            play::Motion::Landing => Self::Landing,
            play::Motion::Sliding | play::Motion::Merging => Self::Sliding,
            play::Motion::Swapping => Self::Swapping,
            play::Motion::Flying => Self::Flying,
            play::Motion::Popping => Self::Popping,
            play::Motion::Dropping => Self::Dropping,
            play::Motion::Appearing => Self::Appearing,
            play::Motion::Changing => Self::Changing,
            play::Motion::Leaving => Self::Leaving,
            play::Motion::Arriving => Self::Arriving,
            _ => Self::Resting,
        }
    }
}

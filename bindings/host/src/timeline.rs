//! A game's animation, with the ids that its events have.

use std::time::Duration;

use tilefall::event::{Layer, Layout, Placed, Scene};
use tilefall::play::{self, Sprite};
use tilefall::{Direction, Pos};

use crate::data::{Easing, Event, Motion, Pace, Pacing, Point, Stage};
use crate::tracker::{Piece, Raw, map_event};

/// The library's timeline. Each event also travels through it as a note, to come back as a cue.
pub(crate) struct Timeline(play::Timeline<Piece, Event>);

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
        Self(play::Timeline::new(scene(layout, tiles)).with_pacing(pacing))
    }

    pub fn reset(&mut self, layout: Layout, tiles: Vec<Placed<Piece>>) {
        self.0.reset(scene(layout, tiles));
    }

    /// `events` has one for each of `raw`.
    pub fn append(&mut self, raw: Vec<Raw>, events: &[Event]) {
        let (mut all, mut cues) = (Vec::with_capacity(2 * raw.len()), Vec::new());
        for (raw, event) in raw.into_iter().zip(events) {
            let id = match *event {
                Event::Spawn { id, .. } | Event::Remove { id, .. } | Event::Change { id, .. } => id,
                _ => 0,
            };
            // A waypoint must directly follow its move, so the cues wait for the end of the step.
            match map_event(raw, &mut (), |tile, ()| Piece { id, tile }, |_, ()| None) {
                Some(Raw::Step) => all.extend(cues.drain(..).chain([Raw::Step])),
                Some(points @ Raw::Points { .. }) => cues.push(points),
                other => {
                    all.extend(other);
                    cues.push(Raw::Note(event.clone()));
                }
            }
        }
        all.append(&mut cues);
        self.0.append(&all).expect("a game's events fit its board");
    }

    pub fn advance(&mut self, elapsed: Duration) -> Vec<Event> {
        let cue = |event: &Raw<Piece>| match event {
            Raw::Note(event) => Some(event.clone()),
            &Raw::Points { points, at, .. } => {
                Some(Event::Points { points, at: at.map(Into::into) })
            }
            _ => None,
        };
        self.0.advance(elapsed).iter().filter_map(cue).collect()
    }

    pub fn sprites(&self) -> impl Iterator<Item = Sprite<&Piece>> {
        self.0.sprites()
    }

    pub fn stage(&self) -> Stage {
        Stage {
            layout: self.0.layout().into(),
            ceiling: self.0.ceiling().into(),
            is_settled: self.0.is_settled(),
            is_finished: self.0.is_finished(),
        }
    }

    pub fn pick(&self, Point { x, y }: Point) -> Option<Pos> {
        self.0.pick(Layer::TILE, [x as f32, y as f32])?.destination
    }

    pub fn lag(&self) -> tilefall::event::Lag {
        self.0.lag()
    }

    pub fn is_forming(&self, at: Pos) -> bool {
        self.0.is_forming(Layer::TILE, at)
    }

    /// Unlike [`is_forming`](Self::is_forming), a tile that has only yet to appear is not.
    pub fn is_changing(&self, at: Pos) -> bool {
        let sprite = self.0.sprites().find(|sprite| sprite.destination == Some(at));
        sprite.is_some_and(|it| it.motion != play::Motion::Appearing) && self.is_forming(at)
    }

    pub fn is_regrouping(&self, at: Pos) -> bool {
        self.0.is_regrouping(Layer::TILE, at)
    }

    pub fn is_realigning(&self, cells: [Pos; 2]) -> bool {
        self.0.is_realigning(Layer::TILE, cells)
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

//! Any game's events as motion, one step after another.

use std::collections::{BTreeSet, VecDeque};
use std::time::{Duration, Instant};

use tilefall::Pos;
use tilefall::event::{Cause, Event, Layer, Layout, Point, Scene, steps};

const POP: Duration = Duration::from_millis(180);
/// The time for the first cell of a journey. Longer ones take its root, as falling does.
const FIRST_CELL: Duration = Duration::from_millis(110);
const LONGEST_STEP: Duration = Duration::from_millis(600);
const DROP: Duration = Duration::from_millis(500);
/// Steady journeys speed up so that all those of one turn take no longer than this.
const LONGEST_TURN: Duration = Duration::from_millis(2000);
/// In cells.
const DOT_SPACING: f32 = 0.7;

/// How tiles travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Faster and faster.
    Falling,
    /// Each cell takes this long.
    Steady(Duration),
}

/// A tile at one instant.
#[derive(Debug)]
pub struct Sprite<T> {
    pub layer: Layer,
    /// In columns and rows of the board.
    pub at: [f32; 2],
    pub tile: T,
    /// How far it is through popping, from 0 to 1.
    pub popped: Option<f32>,
}

/// Plays the events of one move on the board as it was before them.
#[derive(Debug)]
pub struct Animation<T, N> {
    /// The board at the start of the first step.
    scene: Scene<T>,
    steps: VecDeque<Vec<Event<T, N>>>,
    step_start: Instant,
    pace: Pace,
}

impl<T: Clone + PartialEq, N: Clone> Animation<T, N> {
    pub fn new(before: Scene<T>, events: &[Event<T, N>], pace: Pace, now: Instant) -> Self {
        let steps = steps(events).map(<[_]>::to_vec).collect();
        let mut animation = Self { scene: before, steps, step_start: now, pace };
        if let Pace::Steady(cell) = pace {
            let cells: f32 =
                animation.steps.iter().map(|step| animation.longest_journey(step)).sum();
            animation.pace = Pace::Steady(cell.min(LONGEST_TURN.div_f32(cells.max(1.0))));
        }
        animation
    }

    pub fn layout(&self) -> Layout {
        self.scene.layout()
    }

    /// When the first step that earns points starts, or else when the last one ends.
    pub fn first_points(&self) -> Instant {
        let earns = |step: &[_]| step.iter().any(|event| matches!(event, Event::Points { .. }));
        let before = self.steps.iter().take_while(|step| !earns(step));
        self.step_start + before.map(|step| self.duration(step)).sum::<Duration>()
    }

    /// Passes the steps that are over by `now`, and says whether any is left.
    pub fn advance(&mut self, now: Instant) -> bool {
        while let Some(step) = self.steps.front() {
            let end = self.step_start + self.duration(step);
            if now < end {
                return true;
            }
            if self.scene.apply(step).is_err() {
                return false;
            }
            self.steps.pop_front();
            self.step_start = end;
        }
        false
    }

    /// Every tile at `now`, the lowest layer first.
    pub fn sprites(&self, now: Instant) -> Vec<Sprite<T>> {
        let step = self.steps.front().map_or(&[][..], Vec::as_slice);
        let elapsed = now.saturating_duration_since(self.step_start);
        let progress = elapsed.div_duration_f32(self.duration(step)).min(1.0);
        let share = if self.pace == Pace::Falling { progress * progress } else { progress };
        let travelled = share * self.longest_journey(step);
        let after = self.layout_after(step);
        let mut busy = BTreeSet::new();
        let mut moving = Vec::new();
        for (index, event) in step.iter().enumerate() {
            // All tiles go at one speed, so that none overtakes another in its column.
            let on_its_way = || along(&self.path(&step[index..], after), travelled);
            match event {
                Event::Move { layer, from, .. } => {
                    busy.insert((*layer, *from));
                    let tile = self.scene.get(*layer, *from).cloned();
                    moving.extend(tile.map(|tile| Sprite {
                        layer: *layer,
                        at: on_its_way(),
                        tile,
                        popped: None,
                    }));
                }
                Event::Spawn { layer, tile, .. } => {
                    moving.push(Sprite {
                        layer: *layer,
                        at: on_its_way(),
                        tile: tile.clone(),
                        popped: None,
                    });
                }
                Event::Remove { layer, tile, at, cause: Cause::Dropped, .. } => {
                    busy.insert((*layer, *at));
                    let mut sprite = self.resting(*layer, *at, tile);
                    sprite.at[1] += progress * progress * self.layout().height() as f32;
                    moving.push(sprite);
                }
                Event::Remove { layer, tile, at, .. } => {
                    busy.insert((*layer, *at));
                    moving
                        .push(Sprite { popped: Some(progress), ..self.resting(*layer, *at, tile) });
                }
                _ => {}
            }
        }
        let still = self.scene.tiles().filter(|placed| !busy.contains(&(placed.layer, placed.at)));
        let mut sprites: Vec<_> =
            still.map(|placed| self.resting(placed.layer, placed.at, placed.tile)).collect();
        sprites.append(&mut moving);
        sprites.sort_by_key(|sprite| sprite.layer);
        sprites
    }

    fn resting(&self, layer: Layer, at: Pos, tile: &T) -> Sprite<T> {
        Sprite { layer, at: self.layout().centre(at).to_cells(), tile: tile.clone(), popped: None }
    }

    fn duration(&self, step: &[Event<T, N>]) -> Duration {
        let cells = self.longest_journey(step);
        let travel = match self.pace {
            Pace::Falling => FIRST_CELL.mul_f32(cells.sqrt()).min(LONGEST_STEP),
            Pace::Steady(cell) => cell.mul_f32(cells),
        };
        let departures = step.iter().filter_map(|event| match event {
            Event::Remove { cause: Cause::Dropped, .. } => Some(DROP),
            Event::Remove { .. } => Some(POP),
            _ => None,
        });
        departures.fold(travel, Duration::max)
    }

    fn longest_journey(&self, step: &[Event<T, N>]) -> f32 {
        let after = self.layout_after(step);
        let length = |index| {
            self.path(&step[index..], after).windows(2).map(|leg| distance(leg[0], leg[1])).sum()
        };
        (0..step.len()).map(length).fold(0.0, f32::max)
    }

    /// The layout in which the journeys of a step end.
    fn layout_after(&self, step: &[Event<T, N>]) -> Layout {
        step.iter().fold(self.layout(), |layout, event| match event {
            Event::Layout(new) => *new,
            _ => layout,
        })
    }

    /// The corners of the journey that the first of `events` starts, if it starts one.
    fn path(&self, events: &[Event<T, N>], after: Layout) -> Vec<[f32; 2]> {
        let [Event::Move { from, to, .. } | Event::Spawn { from, to, .. }, rest @ ..] = events
        else {
            return Vec::new();
        };
        let waypoints = rest.iter().map_while(|event| match event {
            Event::Waypoint(point) => Some(*point),
            _ => None,
        });
        let (start, end) = (self.layout().centre(*from), after.centre(*to));
        [start].into_iter().chain(waypoints).chain([end]).map(Point::to_cells).collect()
    }
}

fn distance(a: [f32; 2], b: [f32; 2]) -> f32 {
    (b[0] - a[0]).hypot(b[1] - a[1])
}

/// Places at even distances along a path, for drawing it.
pub fn dots(path: &[[f32; 2]]) -> impl Iterator<Item = [f32; 2]> {
    path.windows(2).flat_map(|leg| {
        let count = (distance(leg[0], leg[1]) / DOT_SPACING).ceil() as u32;
        (0..count).map(|index| along(leg, index as f32 * DOT_SPACING))
    })
}

/// The place `remaining` cells along a path, or its end.
fn along(path: &[[f32; 2]], mut remaining: f32) -> [f32; 2] {
    for leg in path.windows(2) {
        let length = distance(leg[0], leg[1]);
        if remaining < length {
            return [0, 1]
                .map(|axis| leg[0][axis] + (leg[1][axis] - leg[0][axis]) * remaining / length);
        }
        remaining -= length;
    }
    path.last().copied().unwrap_or_default()
}

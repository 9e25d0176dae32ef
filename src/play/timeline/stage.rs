//! Turns steps of events into what each tile does.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::time::Duration;

use super::actor::{Act, Actor, Leg};
use super::identities::Identities;
use super::{Motion, Pace, Pacing};
use crate::event::{Cause, Event, Layer, Layout, Point};
use crate::grid::Pos;

/// The tiles after the steps so far. The events are known to fit them.
pub(super) struct Stage<'a, T> {
    pacing: &'a Pacing,
    actors: &'a mut Vec<Actor<T>>,
    /// Those of the tiles that are no actors.
    ids: &'a mut Identities,
    /// Which actor is in each place, and what it is now.
    places: BTreeMap<(Layer, Pos), (usize, T)>,
    pub layout: Layout,
    /// When the present step starts, and when the next may.
    pub start: Duration,
    pub end: Duration,
}

/// Whether the tiles of a step only trade places among themselves.
fn is_rearrangement<T, N>(step: &[Event<T, N>]) -> bool {
    let (mut starts, mut ends) = (BTreeSet::new(), BTreeSet::new());
    for event in step {
        if let Event::Move { layer, from, to } = *event {
            starts.insert((layer, from));
            ends.insert((layer, to));
        }
    }
    starts == ends
}

/// The path that follows a move or a spawn, up to its last corner or portal.
fn legs<T, N>(after: &[Event<T, N>]) -> impl Iterator<Item = Leg> + Clone {
    after.iter().map_while(|event| match *event {
        Event::Waypoint(point) => Some(Leg::Straight(point)),
        Event::Portal { from, to } => Some(Leg::Portal(from, to)),
        _ => None,
    })
}

/// Whether each tile of a step moves on by one cell or through a portal, as on a conveyor.
fn is_procession<T, N>(step: &[Event<T, N>]) -> bool {
    step.iter().enumerate().all(|(index, event)| match *event {
        Event::Move { from, to, .. } => {
            from.direction_to(to).is_some()
                || matches!(step.get(index + 1), Some(Event::Portal { .. }))
        }
        _ => true,
    })
}

impl<'a, T: Clone> Stage<'a, T> {
    /// Goes on from `start` with `actors`, and makes one of each of `tiles` that is none yet.
    /// `tiles` must hold all that the steps will touch.
    pub fn new(
        pacing: &'a Pacing,
        actors: &'a mut Vec<Actor<T>>,
        ids: &'a mut Identities,
        tiles: BTreeMap<(Layer, Pos), T>,
        layout: Layout,
        start: Duration,
    ) -> Self {
        let mut places = BTreeMap::new();
        for (index, actor) in actors.iter_mut().enumerate() {
            if let (Some(at), Some(tile)) = (actor.destination.take(), actor.last_tile()) {
                ids.places.remove(&(actor.layer, at));
                places.insert((actor.layer, at), (index, tile.clone()));
            }
        }
        for ((layer, at), tile) in tiles {
            let Some(id) = ids.places.remove(&(layer, at)) else { continue };
            places.insert((layer, at), (actors.len(), tile.clone()));
            let opening = Some((tile, at, layout.centre(at)));
            actors.push(Actor { id, layer, opening, acts: Vec::new(), destination: None });
        }
        Self { pacing, actors, ids, places, layout, start, end: start }
    }

    /// Tells the actors where they end, gives their identities back, and returns their places.
    pub fn finish(self) -> BTreeSet<(Layer, Pos)> {
        for (&(layer, at), &(actor, _)) in &self.places {
            self.actors[actor].destination = Some(at);
            self.ids.places.insert((layer, at), self.actors[actor].id);
        }
        self.places.into_keys().collect()
    }

    pub fn run<N>(&mut self, step: &[Event<T, N>]) {
        self.start = self.end;
        let (before, is_rearranged) = (self.layout, is_rearrangement(step));
        let is_pair = step.iter().filter(|event| matches!(event, Event::Move { .. })).count() == 2;
        let is_conveyed = is_rearranged && is_procession(step);
        let mut changed = BTreeSet::new();
        for event in step {
            match *event {
                Event::Layout(layout) => self.layout = layout,
                Event::Change { layer, at, ref new, .. } => {
                    self.places.entry((layer, at)).and_modify(|(_, tile)| tile.clone_from(new));
                    changed.insert((layer, at));
                }
                _ => {}
            }
        }
        let mut arrivals = Vec::new();
        for (index, event) in step.iter().enumerate() {
            let (layer, from, to, (actor, tile)) = match *event {
                Event::Move { layer, from, to } => match self.places.remove(&(layer, from)) {
                    Some(mover) => (layer, from, to, mover),
                    None => continue,
                },
                Event::Spawn { layer, ref tile, from, to } => {
                    (layer, from, to, (self.hire(layer), tile.clone()))
                }
                Event::Remove { layer, at, cause, .. } => {
                    self.remove(layer, at, before.centre(at), cause);
                    continue;
                }
                _ => continue,
            };
            let corners = legs(&step[index + 1..]);
            let (is_bent, is_outside) = (corners.clone().next().is_some(), !before.contains(from));
            let (motion, pace) = match event {
                Event::Spawn { .. } if from == to && !is_bent => {
                    (Motion::Appearing, self.pacing.pop)
                }
                Event::Move { .. } if is_outside && is_bent => (Motion::Flying, self.pacing.fly),
                Event::Move { .. }
                    if is_rearranged
                        && is_pair
                        && (is_outside || from.direction_to(to).is_some()) =>
                {
                    (Motion::Swapping, self.pacing.swap)
                }
                Event::Move { .. } if is_conveyed => (Motion::Sliding, self.pacing.slide),
                Event::Move { .. } if is_rearranged => (Motion::Flying, self.pacing.fly),
                _ => self.travel(from, to, corners.clone()),
            };
            let (start, end) = (before.centre(from), self.layout.centre(to));
            let act = match motion {
                Motion::Appearing => Act::new(tile.clone(), motion, pace, self.start, end, None),
                _ => {
                    let path = corners.chain([Leg::Straight(end)]);
                    Act::new(tile.clone(), motion, pace, self.start, start, path)
                }
            };
            let landing = (motion == Motion::Falling).then(|| {
                Act::new(tile.clone(), Motion::Landing, self.pacing.land, act.end, end, None)
            });
            self.perform(actor, act);
            self.actors[actor].acts.extend(landing);
            arrivals.push(((layer, to), (actor, tile)));
        }
        self.show_in_place(before, &changed);
        self.places.extend(arrivals);
    }

    fn travel(
        &self,
        from: Pos,
        to: Pos,
        legs: impl Iterator<Item = Leg> + Clone,
    ) -> (Motion, Pace) {
        let [dx, dy] = self.pacing.gravity.map_or([0, 0], |pull| pull.delta());
        let is_bent = legs.clone().any(|leg| matches!(leg, Leg::Straight(_)));
        // Where a portal lets the tile out says nothing of the way that it travels.
        let portal = legs
            .filter_map(|leg| if let Leg::Portal(at, _) = leg { Some(at) } else { None })
            .next();
        let (from, to) = (Point::from(from), portal.unwrap_or(to.into()));
        let heading = [to.x.cmp(&from.x) as i32, to.y.cmp(&from.y) as i32];
        if heading[0] * dx + heading[1] * dy <= 0 {
            (Motion::Sliding, self.pacing.slide)
        } else if heading == [dx, dy] && !is_bent {
            (Motion::Falling, self.pacing.fall)
        } else {
            (Motion::Sliding, self.pacing.fall)
        }
    }

    fn hire(&mut self, layer: Layer) -> usize {
        let id = self.ids.fresh();
        self.actors.push(Actor { id, layer, opening: None, acts: Vec::new(), destination: None });
        self.actors.len() - 1
    }

    fn perform(&mut self, actor: usize, act: Act<T>) {
        self.end = self.end.max(act.end);
        self.actors[actor].acts.push(act);
    }

    fn remove(&mut self, layer: Layer, at: Pos, centre: Point, cause: Cause) {
        let Some((actor, tile)) = self.places.remove(&(layer, at)) else { return };
        if cause == Cause::Dropped {
            let floor = (self.layout.height() as i64).saturating_add(3).saturating_mul(Point::CELL);
            let away = Point::new(centre.x, floor.max(centre.y + Point::CELL));
            self.actors[actor].acts.push(Act::new(
                tile,
                Motion::Dropping,
                self.pacing.drop,
                self.start,
                centre,
                [Leg::Straight(away)],
            ));
        } else {
            self.perform(
                actor,
                Act::new(tile, Motion::Popping, self.pacing.pop, self.start, centre, None),
            );
        }
    }

    /// Animates the tiles that keep their cells: changed ones, and those whose cells have shifted.
    fn show_in_place(&mut self, before: Layout, changed: &BTreeSet<(Layer, Pos)>) {
        let affected: Vec<_> = match before == self.layout {
            true => changed.iter().copied().collect(),
            false => self.places.keys().copied().collect(),
        };
        for place in affected {
            let Some((actor, tile)) = self.places.get(&place).cloned() else { continue };
            let (from, to) = (before.centre(place.1), self.layout.centre(place.1));
            if from != to {
                self.perform(
                    actor,
                    Act::new(
                        tile,
                        Motion::Sliding,
                        self.pacing.slide,
                        self.start,
                        from,
                        [Leg::Straight(to)],
                    ),
                );
            } else if changed.contains(&place) {
                self.perform(
                    actor,
                    Act::new(tile, Motion::Changing, self.pacing.pop, self.start, from, None),
                );
            }
        }
    }
}

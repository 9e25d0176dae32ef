//! Turns steps of events into a track of tweens for each tile.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::time::Duration;

use super::identities::Identities;
use super::track::{Segment, Track, Tween};
use super::{Motion, Pace, Pacing};
use crate::event::{Cause, Event, Layer, Layout, Point};
use crate::grid::Pos;

/// The tiles after the steps so far. The events are known to fit them.
pub(super) struct Scheduler<'a, T> {
    pacing: &'a Pacing,
    tracks: &'a mut Vec<Track<T>>,
    /// Those of the tiles that have no track.
    ids: &'a mut Identities,
    /// The track of the tile in each place, and what that tile is now.
    places: BTreeMap<(Layer, Pos), (usize, T)>,
    pub layout: Layout,
    /// When the present step starts, and when the next may.
    pub start: Duration,
    pub end: Duration,
    /// When the last fall so far ends.
    pub landed: Option<Duration>,
}

/// The tiles that a step changes, by their places at its start, and what they were.
type Changed<'a, T> = BTreeMap<(Layer, Pos), &'a T>;

/// The places where a step's tiles merge, and when the last tile gets to each.
type Meetings = BTreeMap<(Layer, Pos), Duration>;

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
fn segments<T, N>(after: &[Event<T, N>]) -> impl Iterator<Item = Segment> + Clone {
    after.iter().map_while(|event| match *event {
        Event::Waypoint(point) => Some(Segment::Straight(point)),
        Event::Portal { from, to } => Some(Segment::Portal(from, to)),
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

impl<'a, T: Clone> Scheduler<'a, T> {
    /// Goes on from `start` with `tracks`, and adds one for each of `tiles` that has none yet.
    /// `tiles` must hold all that the steps will touch.
    pub fn new(
        pacing: &'a Pacing,
        tracks: &'a mut Vec<Track<T>>,
        ids: &'a mut Identities,
        tiles: BTreeMap<(Layer, Pos), T>,
        layout: Layout,
        start: Duration,
    ) -> Self {
        let mut places = BTreeMap::new();
        for (index, track) in tracks.iter_mut().enumerate() {
            if let (Some(at), Some(tile)) = (track.destination.take(), track.last_tile()) {
                ids.places.remove(&(track.layer, at));
                places.insert((track.layer, at), (index, tile.clone()));
            }
        }
        for ((layer, at), tile) in tiles {
            let Some(id) = ids.places.remove(&(layer, at)) else { continue };
            places.insert((layer, at), (tracks.len(), tile.clone()));
            let initial = Some((tile, at, layout.centre(at)));
            tracks.push(Track { id, layer, initial, tweens: Vec::new(), destination: None });
        }
        Self { pacing, tracks, ids, places, layout, start, end: start, landed: None }
    }

    /// Sets where the tracks end, gives their identities back, and returns their places.
    pub fn finish(self) -> BTreeSet<(Layer, Pos)> {
        for (&(layer, at), &(track, _)) in &self.places {
            self.tracks[track].destination = Some(at);
            self.ids.places.insert((layer, at), self.tracks[track].id);
        }
        self.places.into_keys().collect()
    }

    pub fn run<N>(&mut self, step: &[Event<T, N>]) {
        self.start = self.end;
        let (before, is_rearranged) = (self.layout, is_rearrangement(step));
        let is_pair = step.iter().filter(|event| matches!(event, Event::Move { .. })).count() == 2;
        let is_conveyed = is_rearranged && is_procession(step);
        let (mut changed, mut meetings) = (Changed::new(), Meetings::new());
        for event in step {
            match *event {
                Event::Layout(layout) => self.layout = layout,
                Event::Change { layer, at, ref old, ref new } => {
                    self.places.entry((layer, at)).and_modify(|(_, tile)| tile.clone_from(new));
                    changed.entry((layer, at)).or_insert(old);
                }
                Event::Merge { layer, to, .. } => _ = meetings.insert((layer, to), self.start),
                _ => {}
            }
        }
        // A tile that merges is shown to change when the others reach it, and not at once.
        let (mut arrivals, mut merged) = (Vec::new(), Vec::new());
        for (index, event) in step.iter().enumerate() {
            let (layer, from, to, (track, tile)) = match *event {
                Event::Move { layer, from, to } => match self.places.remove(&(layer, from)) {
                    Some(mover) => (layer, from, to, mover),
                    None => continue,
                },
                Event::Spawn { layer, ref tile, from, to } => {
                    (layer, from, to, (self.add_track(layer), tile.clone()))
                }
                Event::Remove { layer, at, cause, .. } => {
                    if let Some(&Event::Merge { to, .. }) = step.get(index + 1) {
                        let arrival = self.absorb(layer, at, before.centre(at), to);
                        meetings.entry((layer, to)).and_modify(|last| *last = arrival.max(*last));
                    } else {
                        self.remove(layer, at, before.centre(at), cause);
                    }
                    continue;
                }
                _ => continue,
            };
            let corners = segments(&step[index + 1..]);
            let (is_bent, is_outside) = (corners.clone().next().is_some(), !before.contains(from));
            let is_swap =
                is_rearranged && is_pair && (is_outside || from.direction_to(to).is_some());
            let (motion, pace) = match event {
                Event::Spawn { .. } if from == to && !is_bent => {
                    (Motion::Appearing, self.pacing.pop)
                }
                Event::Move { .. } if is_outside && is_bent => (Motion::Flying, self.pacing.fly),
                Event::Move { .. } if is_swap => (Motion::Swapping, self.pacing.swap),
                Event::Move { .. } if is_conveyed => (Motion::Sliding, self.pacing.slide),
                Event::Move { .. } if is_rearranged => (Motion::Flying, self.pacing.fly),
                _ => self.travel(from, to, corners.clone()),
            };
            let (start, end) = (before.centre(from), self.layout.centre(to));
            let path = corners.chain([Segment::Straight(end)]);
            let meeting = meetings.get_mut(&(layer, to));
            let is_merging = meeting.is_some() && matches!(event, Event::Move { .. });
            let old = changed.get(&(layer, from)).copied().filter(|_| is_merging);
            let look = old.unwrap_or(&tile);
            let arrival = match motion {
                Motion::Appearing => self.show(track, look.clone(), (motion, pace), end, None),
                _ => self.show(track, look.clone(), (motion, pace), start, path),
            };
            if let (Some(last), Some(_)) = (meeting, old) {
                *last = arrival.max(*last);
                merged.push((layer, to));
            }
            if motion == Motion::Falling {
                let landing = (Motion::Landing, self.pacing.land);
                self.tracks[track].tweens.push(Tween::new(
                    look.clone(),
                    landing,
                    arrival,
                    end,
                    None,
                ));
                self.landed = self.landed.max(Some(arrival));
            }
            arrivals.push(((layer, to), (track, tile)));
        }
        self.show_in_place(before, &changed, &meetings, &mut merged);
        self.places.extend(arrivals);
        merged.into_iter().for_each(|place| self.show_merged(place, meetings[&place]));
    }

    fn travel(
        &self,
        from: Pos,
        to: Pos,
        mut path: impl Iterator<Item = Segment> + Clone,
    ) -> (Motion, Pace) {
        let [dx, dy] = self.pacing.gravity.map_or([0, 0], |pull| pull.delta());
        let is_bent = path.clone().any(|segment| matches!(segment, Segment::Straight(_)));
        // Where a portal lets the tile out says nothing of the way that it travels.
        let portal = path.find_map(|segment| match segment {
            Segment::Portal(at, _) => Some(at),
            Segment::Straight(_) => None,
        });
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

    fn add_track(&mut self, layer: Layer) -> usize {
        let id = self.ids.fresh();
        self.tracks.push(Track { id, layer, initial: None, tweens: Vec::new(), destination: None });
        self.tracks.len() - 1
    }

    /// Starts a motion with the present step, and says when it ends. Only drops hold up no later step.
    fn show(
        &mut self,
        track: usize,
        tile: T,
        (motion, pace): (Motion, Pace),
        from: Point,
        path: impl IntoIterator<Item = Segment>,
    ) -> Duration {
        let tween = Tween::new(tile, (motion, pace), self.start, from, path);
        let end = tween.end;
        self.tracks[track].tweens.push(tween);
        if motion != Motion::Dropping {
            self.end = self.end.max(end);
        }
        end
    }

    fn remove(&mut self, layer: Layer, at: Pos, centre: Point, cause: Cause) {
        let Some((track, tile)) = self.places.remove(&(layer, at)) else { return };
        if cause == Cause::Dropped {
            let floor = (self.layout.height() as i64).saturating_add(3).saturating_mul(Point::CELL);
            let away = Segment::Straight(Point::new(centre.x, floor.max(centre.y + Point::CELL)));
            self.show(track, tile, (Motion::Dropping, self.pacing.drop), centre, [away]);
        } else {
            self.show(track, tile, (Motion::Popping, self.pacing.pop), centre, None);
        }
    }

    /// Slides the tile in `from` into the one that ends in `to`, and says when it gets there.
    fn absorb(&mut self, layer: Layer, from: Pos, centre: Point, to: Pos) -> Duration {
        let Some((track, tile)) = self.places.remove(&(layer, from)) else { return self.start };
        let (_, pace) = self.travel(from, to, core::iter::empty());
        let path = [Segment::Straight(self.layout.centre(to))];
        self.show(track, tile, (Motion::Merging, pace), centre, path)
    }

    /// Shows what a merge has made. As after a fall, the next step does not wait.
    fn show_merged(&mut self, place @ (_, at): (Layer, Pos), start: Duration) {
        let Some((track, tile)) = self.places.get(&place).cloned() else { return };
        let (change, centre) = ((Motion::Changing, self.pacing.pop), self.layout.centre(at));
        self.tracks[track].tweens.push(Tween::new(tile, change, start, centre, None));
    }

    /// Animates the tiles that keep their cells: changed ones, and those whose cells have shifted.
    /// Those that wait for a merge are added to `merged`.
    fn show_in_place(
        &mut self,
        before: Layout,
        changed: &Changed<'_, T>,
        meetings: &Meetings,
        merged: &mut Vec<(Layer, Pos)>,
    ) {
        let affected: Vec<_> = match before == self.layout {
            true => changed.keys().copied().collect(),
            false => self.places.keys().copied().collect(),
        };
        for place @ (_, at) in affected {
            let Some((track, tile)) = self.places.get(&place).cloned() else { continue };
            let (from, to) = (before.centre(at), self.layout.centre(at));
            if from != to {
                let slide = (Motion::Sliding, self.pacing.slide);
                self.show(track, tile, slide, from, [Segment::Straight(to)]);
            } else if changed.contains_key(&place) && meetings.contains_key(&place) {
                merged.push(place);
            } else if changed.contains_key(&place) {
                self.show(track, tile, (Motion::Changing, self.pacing.pop), from, None);
            }
        }
    }
}

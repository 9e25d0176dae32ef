//! The animation of one tile in a move: a track of tweens.

use alloc::vec::Vec;
use core::time::Duration;

use super::{Easing, Motion, Pace, Sprite, TileId};
use crate::event::{Layer, Point};
use crate::grid::Pos;

/// The units of length in a cell. Fewer than a point's, so that their squares cannot overflow.
const CELL: u64 = 256;

/// How a tile gets to the next point of its path.
#[derive(Clone, Copy)]
pub(super) enum Segment {
    Straight(Point),
    /// Straight to the first point, and through a portal to the second.
    Portal(Point, Point),
}

/// One motion of a tile along a path, from a start time to an end time.
#[derive(Clone, Debug)]
pub(super) struct Tween<T> {
    pub motion: Motion,
    pub start: Duration,
    pub end: Duration,
    easing: Easing,
    /// At least one point, each with the length of the path up to it.
    path: Vec<(Point, u64)>,
    /// The length of the path up to each portal. A portal itself has none.
    portals: Vec<u64>,
    pub tile: T,
}

fn distance(a: Point, b: Point) -> u64 {
    let side = |a: i64, b: i64| u128::from(a.abs_diff(b) / (Point::CELL as u64 / CELL));
    (side(a.x, b.x).pow(2) + side(a.y, b.y).pow(2)).isqrt() as u64
}

impl<T> Tween<T> {
    pub fn new(
        tile: T,
        (motion, pace): (Motion, Pace),
        start: Duration,
        from: Point,
        onward: impl IntoIterator<Item = Segment>,
    ) -> Self {
        let (mut path, mut portals) = (alloc::vec![(from, 0_u64)], Vec::new());
        for segment in onward {
            let ((last, length), Segment::Straight(point) | Segment::Portal(point, _)) =
                (path[path.len() - 1], segment);
            let length = length.saturating_add(distance(last, point));
            path.push((point, length));
            if let Segment::Portal(_, exit) = segment {
                path.push((exit, length));
                portals.push(length);
            }
        }
        let duration = match path[1..].last() {
            None => pace.duration,
            Some((_, length)) => {
                let root = u32::try_from(length.saturating_mul(CELL).isqrt()).unwrap_or(u32::MAX);
                pace.duration.saturating_mul(root) / CELL as u32
            }
        };
        let end = start.saturating_add(duration);
        Self { motion, start, end, easing: pace.easing, path, portals, tile }
    }

    pub fn destination(&self) -> Point {
        let (point, _) = self.path[self.path.len() - 1];
        point
    }

    fn reach(&self, progress: f32) -> f32 {
        let (_, length) = self.path[self.path.len() - 1];
        progress * length as f32
    }

    /// If it is a fall that is under way at `now`, the cells that it has covered.
    pub fn rows_fallen(&self, now: Duration) -> Option<f32> {
        let is_falling = self.motion == Motion::Falling && (self.start..self.end).contains(&now);
        is_falling.then(|| self.reach(self.progress(now)) / CELL as f32)
    }

    /// After easing, for a time from its start to before its end.
    fn progress(&self, now: Duration) -> f32 {
        self.easing.apply((now - self.start).div_duration_f32(self.end - self.start))
    }

    /// Near a portal, how far the tile has left or arrived.
    fn crossing(&self, progress: f32) -> Option<(Motion, f32)> {
        let half_cells_past = |&portal| (self.reach(progress) - portal as f32) / (CELL / 2) as f32;
        self.portals.iter().map(half_cells_past).find_map(|past| match past {
            -1.0..0.0 => Some((Motion::Leaving, past + 1.0)),
            0.0..1.0 => Some((Motion::Arriving, past)),
            _ => None,
        })
    }

    fn place(&self, progress: f32) -> [f32; 2] {
        let reach = self.reach(progress);
        let next = self.path.partition_point(|&(_, length)| length as f32 <= reach);
        let Some([(from, near), (to, far)]) = self.path.get(next.saturating_sub(1)..=next) else {
            return self.destination().to_cells();
        };
        let (from, to, share) =
            (from.to_cells(), to.to_cells(), (reach - *near as f32) / (far - near) as f32);
        [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
    }
}

/// All the tweens of one tile.
#[derive(Clone, Debug)]
pub(super) struct Track<T> {
    pub id: TileId,
    pub layer: Layer,
    /// What and where it is before its first tween, unless that brings it into play.
    pub initial: Option<(T, Pos, Point)>,
    /// In the order of their starts. A later one cuts an earlier one short.
    pub tweens: Vec<Tween<T>>,
    /// Its cell after the last tween, unless it has left play.
    pub destination: Option<Pos>,
}

impl<T> Track<T> {
    /// Orders tracks by layer, and then by the cells where they start, with new ones last.
    pub fn rank(&self) -> (Layer, bool, Pos) {
        let start = self.initial.as_ref().map(|&(_, at, _)| at);
        (self.layer, start.is_none(), start.unwrap_or_default())
    }

    /// What it is after its last tween.
    pub fn last_tile(&self) -> Option<&T> {
        self.tweens.last().map(|tween| &tween.tile).or(self.initial.as_ref().map(|(tile, ..)| tile))
    }

    /// Forgets the tweens that are over by `now`, and says whether it can still be seen.
    pub fn forget_past(&mut self, now: Duration) -> bool {
        let begun = self.tweens.partition_point(|tween| tween.start < now);
        self.tweens.drain(..begun.saturating_sub(1));
        self.destination.is_some() || self.tweens.last().is_some_and(|tween| tween.end >= now)
    }

    /// `has_begun` says whether a tween that starts at a given time has.
    pub fn sprite(
        &self,
        now: Duration,
        has_begun: impl Fn(Duration) -> bool,
    ) -> Option<Sprite<&T>> {
        let &Self { id, layer, destination, .. } = self;
        let sprite = |tile, at, motion, progress| {
            Some(Sprite { id, layer, tile, at, motion, progress, destination })
        };
        let Some(tween) = self.tweens.iter().rfind(|tween| has_begun(tween.start)) else {
            let (tile, _, at) = self.initial.as_ref()?;
            return sprite(tile, at.to_cells(), Motion::Resting, 1.0);
        };
        if now < tween.end {
            let progress = tween.progress(now);
            let (motion, shown) = tween.crossing(progress).unwrap_or((tween.motion, progress));
            sprite(&tween.tile, tween.place(progress), motion, shown)
        } else if matches!(tween.motion, Motion::Popping | Motion::Dropping | Motion::Merging) {
            None
        } else {
            sprite(&tween.tile, tween.destination().to_cells(), Motion::Resting, 1.0)
        }
    }
}

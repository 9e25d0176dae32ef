//! Turns the mouse or a finger into gestures. Points are in columns and rows.

use macroquad::prelude::Vec2;
use tilefall::{Direction, Pos, View};

use crate::board::cell_at;
use crate::cabinet::{Cabinet, Gesture};
use crate::round::Round;

/// How far a pressed pointer moves to make a flick.
const FLICK: f32 = 0.4;
/// How near the middle of a cell it must pass to enter that. A diagonal drag misses the corners.
const MIDDLE: f32 = 0.42;
const SAMPLES_A_CELL: f32 = 5.0;

#[derive(Default)]
pub struct Pointer {
    /// Where it is, unless a finger has lifted or the keys have taken over.
    pub at: Option<Vec2>,
    is_pressed: bool,
    /// Where it went down and which cell that meant, until it flicks.
    start: Option<(Vec2, Pos)>,
}

/// The cell of the game that the player means by a point, if any.
pub fn cell_meant<C: Cabinet>(round: &Round<C>, point: Vec2) -> Option<Pos> {
    let is_on_board = |&cell: &Pos| round.game().layout().contains(cell);
    C::cell_meant(&round.timeline, point)
        .filter(is_on_board)
        .filter(|_| is_on_board(&cell_at(point)))
}

impl Pointer {
    pub fn press<C: Cabinet>(&mut self, round: &mut Round<C>, at: Vec2) {
        self.cancel(round);
        if round.area().contains(at) && !round.is_double_tap(at) {
            let cell = cell_meant(round, at);
            *self = Self { at: Some(at), is_pressed: true, start: cell.map(|cell| (at, cell)) };
            round.act(Gesture::Press(at));
            cell.into_iter().for_each(|cell| round.act(Gesture::Select(cell)));
        }
    }

    pub fn point<C: Cabinet>(&mut self, round: &mut Round<C>, at: Vec2) {
        let last = self.at.replace(at).unwrap_or(at);
        if self.is_pressed || round.area().contains(at) {
            round.act(Gesture::Point(at));
        }
        if self.is_pressed {
            self.flick(round, at);
            sweep(round, last, at);
        }
    }

    pub fn release<C: Cabinet>(&mut self, round: &mut Round<C>, at: Vec2) {
        if self.is_pressed {
            self.point(round, at);
            round.act(Gesture::Release);
        }
        *self = Self::default();
    }

    /// Forgets the pointer, and whatever its press has begun.
    pub fn cancel<C: Cabinet>(&mut self, round: &mut Round<C>) {
        if std::mem::take(self).is_pressed {
            round.act(Gesture::Cancel);
        }
    }

    fn flick<C: Cabinet>(&mut self, round: &mut Round<C>, at: Vec2) {
        let Some((from, cell)) = self.start else { return };
        let unit = |way: Direction| Vec2::from(way.delta().map(|n| n as f32));
        let along = |way: &Direction| (at - from).dot(unit(*way));
        let way = Direction::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b)));
        if let Some(way) = way.filter(|way| along(way) > FLICK) {
            self.start = None;
            // The pressed tile may have fallen since, and its neighbour is the one beside it now.
            let origin = round.drawn_at(cell);
            cell_meant(round, origin + unit(way))
                .into_iter()
                .for_each(|to| round.act(Gesture::Flick(to)));
        }
    }
}

/// Enters each cell on the way, since a quick drag skips some between two events.
fn sweep<C: Cabinet>(round: &mut Round<C>, from: Vec2, to: Vec2) {
    let samples = (from.distance(to) * SAMPLES_A_CELL).ceil().clamp(1.0, 200.0);
    for sample in 1..=samples as u32 {
        let point = from.lerp(to, sample as f32 / samples);
        let cell = cell_meant(round, point);
        if let Some(cell) = cell.filter(|&cell| round.drawn_at(cell).distance(point) < MIDDLE) {
            round.act(Gesture::Enter(cell));
        }
    }
}

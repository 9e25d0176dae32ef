//! A grid seen along the pull of gravity, so that each pass is written for one direction.

use core::ops::Range;

use crate::event::{Event, Layer, Sink};
use crate::grid::{Direction, Grid, Pos};

/// Lanes up to this length are quickest walked plainly, one after another.
pub(super) const LONG: i32 = 128;

/// How many tall lanes fall abreast, so that they are read along their rows.
pub(super) const BAND: usize = 256;

/// A cell, by its lane and its depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LanePos {
    pub lane: i32,
    pub depth: i32,
}

impl LanePos {
    #[inline]
    pub fn below(self) -> Self {
        Self { depth: self.depth + 1, ..self }
    }

    /// The cells beside the one below, in the order in which a sliding tile tries them.
    #[inline]
    pub fn diagonals(self) -> [Self; 2] {
        [self.lane - 1, self.lane + 1].map(|lane| Self { lane, ..self.below() })
    }
}

/// A lane is a column or a row; depth grows along it with the pull, from 0 at the upstream edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lanes {
    pull: Direction,
    count: i32,
    length: i32,
}

impl Lanes {
    #[inline]
    pub fn new<T>(grid: &Grid<T>, pull: Direction) -> Self {
        let (width, height) = (grid.width() as i32, grid.height() as i32);
        let (count, length) = match pull {
            _ if grid.is_empty() => (0, 0),
            Direction::Up | Direction::Down => (width, height),
            Direction::Left | Direction::Right => (height, width),
        };
        Self { pull, count, length }
    }

    #[inline]
    pub fn all(self) -> Range<i32> {
        0..self.count
    }

    #[inline]
    pub fn length(self) -> i32 {
        self.length
    }

    /// Whether the lanes are columns so long that walking one would miss the cache at each step.
    #[inline]
    pub fn are_tall(self) -> bool {
        self.length > LONG && matches!(self.pull, Direction::Up | Direction::Down)
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn pos(self, lane: i32, depth: i32) -> Pos {
        match self.pull {
            Direction::Down => Pos::new(lane, depth),
            Direction::Up => Pos::new(lane, self.length - 1 - depth),
            Direction::Right => Pos::new(depth, lane),
            Direction::Left => Pos::new(self.length - 1 - depth, lane),
        }
    }

    /// The reverse of [`pos`](Self::pos).
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn locate(self, at: Pos) -> LanePos {
        let (lane, depth) = match self.pull {
            Direction::Down => (at.x, at.y),
            Direction::Up => (at.x, self.length - 1 - at.y),
            Direction::Right => (at.y, at.x),
            Direction::Left => (at.y, self.length - 1 - at.x),
        };
        LanePos { lane, depth }
    }
}

/// Moves the tile at `from` into the empty cell `to`, and reports it.
#[inline]
pub(super) fn move_tile<T>(
    grid: &mut Grid<T>,
    from: Pos,
    to: Pos,
    events: &mut (impl Sink<Event<T>> + ?Sized),
) {
    grid.swap(from, to);
    events.emit(Event::Move { layer: Layer::TILE, from, to });
}

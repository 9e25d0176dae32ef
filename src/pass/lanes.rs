//! A grid seen along the pull of gravity, so that each pass is written for one direction.

use core::ops::Range;

use crate::event::{Event, Layer, Sink};
use crate::grid::{Direction, Grid, Pos};

/// Lanes up to this length are quickest walked plainly, one after another.
pub(super) const LONG: i32 = 128;

/// A lane is a column or a row; depth grows along it with the pull, from 0 at the upstream edge.
#[derive(Clone, Copy)]
pub(super) struct Lanes {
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

    #[inline]
    pub fn pos(self, lane: i32, depth: i32) -> Pos {
        match self.pull {
            Direction::Down => Pos::new(lane, depth),
            Direction::Up => Pos::new(lane, self.length - 1 - depth),
            Direction::Right => Pos::new(depth, lane),
            Direction::Left => Pos::new(self.length - 1 - depth, lane),
        }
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

//! New tiles.

use super::Role;
use super::lanes::Lanes;
use crate::event::{Event, Layer, Sink};
use crate::grid::{Direction, Grid, Pos};

/// Drops new tiles in from the edge opposite `pull` until no more fit, and returns how many.
///
/// `new_tile` is given the cell where its tile will land. It is asked column by column from the
/// left (row by row from the top, for a sideways pull), and in each for the tile that falls
/// furthest first. Cells behind a tile or a fixed cell stay empty, so run [`gravity`](super::gravity)
/// first. Each tile is one [`Event::Spawn`] that starts outside the board, all in one step.
#[inline]
pub fn refill<T: Clone>(
    grid: &mut Grid<T>,
    pull: Direction,
    role: impl Fn(Pos, &T) -> Role,
    mut new_tile: impl FnMut(Pos) -> T,
    events: &mut (impl Sink<Event<T>> + ?Sized),
) -> usize {
    let lanes = Lanes::new(grid, pull);
    let mut feed = Feed { grid, lanes, role, events };
    let mut spawned = 0;
    for lane in lanes.all() {
        let mut end = feed.end_of_gap(lane, 0);
        spawned += feed.pour(lane, 0, &mut end, Entry::Outside, |to| Some(new_tile(to)));
    }
    spawned
}

/// Like [`refill`], but new tiles come from the cells that `is_source` picks, wherever they are.
///
/// A source that is empty or a hole fills the gap that it opens. `new_tile` is given the source
/// and the landing cell, and may give `None` to stop that source. Tiles start outside the board if
/// only holes lie between the source and the edge, and otherwise in the source's own cell.
pub fn refill_from<T: Clone>(
    grid: &mut Grid<T>,
    pull: Direction,
    role: impl Fn(Pos, &T) -> Role,
    is_source: impl Fn(Pos) -> bool,
    mut new_tile: impl FnMut(Pos, Pos) -> Option<T>,
    events: &mut (impl Sink<Event<T>> + ?Sized),
) -> usize {
    let lanes = Lanes::new(grid, pull);
    let mut feed = Feed { grid, lanes, role, events };
    let mut spawned = 0;
    for lane in lanes.all() {
        let (mut entry, mut end) = (Entry::Outside, 0);
        for depth in 0..lanes.length() {
            let source = lanes.pos(lane, depth);
            if is_source(source) {
                // Sources that share a gap share its end, which keeps the pass linear.
                if end <= depth {
                    end = feed.end_of_gap(lane, depth);
                }
                spawned += feed.pour(lane, depth, &mut end, entry, |to| new_tile(source, to));
            }
            if matches!(entry, Entry::Outside) && feed.role_at(lane, depth) != Role::Hole {
                entry = Entry::AtSource;
            }
        }
    }
    spawned
}

#[derive(Clone, Copy)]
enum Entry {
    Outside,
    AtSource,
}

struct Feed<'a, T, R, S: ?Sized> {
    grid: &'a mut Grid<T>,
    lanes: Lanes,
    role: R,
    events: &'a mut S,
}

impl<T: Clone, R: Fn(Pos, &T) -> Role, S: Sink<Event<T>> + ?Sized> Feed<'_, T, R, S> {
    #[inline(always)]
    fn role_at(&self, lane: i32, depth: i32) -> Role {
        let at = self.lanes.pos(lane, depth);
        (self.role)(at, &self.grid[at])
    }

    /// The first depth from `start` on that stops a falling tile.
    #[inline]
    fn end_of_gap(&self, lane: i32, start: i32) -> i32 {
        let length = self.lanes.length();
        let stops = |&depth: &i32| matches!(self.role_at(lane, depth), Role::Loose | Role::Fixed);
        (start..length).find(stops).unwrap_or(length)
    }

    /// Fills the gap `source..end` from its end, which moves up, until `new_tile` runs dry.
    #[inline]
    fn pour(
        &mut self,
        lane: i32,
        source: i32,
        end: &mut i32,
        entry: Entry,
        mut new_tile: impl FnMut(Pos) -> Option<T>,
    ) -> usize {
        let mut spawned = 0;
        while *end > source {
            if self.role_at(lane, *end - 1) == Role::Empty {
                let to = self.lanes.pos(lane, *end - 1);
                let Some(tile) = new_tile(to) else { break };
                spawned += 1;
                if self.events.is_listening() {
                    let from = match entry {
                        Entry::Outside => self.lanes.pos(lane, -spawned),
                        Entry::AtSource => self.lanes.pos(lane, source),
                    };
                    self.events.emit(Event::Spawn {
                        layer: Layer::TILE,
                        tile: tile.clone(),
                        from,
                        to,
                    });
                }
                self.grid[to] = tile;
            }
            *end -= 1;
        }
        spawned as usize
    }
}

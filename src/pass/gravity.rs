//! Straight falls.

use super::Role;
use super::lanes::{Lanes, close_up, move_tile};
use crate::event::{Event, Sink};
use crate::grid::{Direction, Grid, Pos};

/// Lets every loose tile fall straight toward `pull`, and returns how many moved.
///
/// Tiles keep their order. Each that moves is one [`Event::Move`], and all belong to one step.
#[inline]
#[doc(alias("fall", "collapse"))]
pub fn gravity<T>(
    grid: &mut Grid<T>,
    pull: Direction,
    role: impl Fn(Pos, &T) -> Role,
    events: &mut (impl Sink<Event<T>> + ?Sized),
) -> usize {
    let lanes = Lanes::new(grid, pull);
    let mut moved = 0;
    for lane in lanes.all() {
        let at = |depth| lanes.pos(lane, depth);
        close_up(
            grid,
            lanes.length(),
            |grid, depth| role(at(depth), &grid[at(depth)]),
            |grid, from, to| {
                move_tile(grid, at(from), at(to), events);
                moved += 1;
            },
        );
    }
    moved
}

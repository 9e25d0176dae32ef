//! Straight falls.

use super::Role;
use super::lanes::{BAND, Lanes, move_tile};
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
    if lanes.are_tall() {
        fall_in_bands::<T, BAND>(grid, lanes, role, events)
    } else {
        fall_in_bands::<T, 1>(grid, lanes, role, events)
    }
}

/// Works on `ABREAST` lanes at a time.
#[inline]
fn fall_in_bands<T, const ABREAST: usize>(
    grid: &mut Grid<T>,
    lanes: Lanes,
    role: impl Fn(Pos, &T) -> Role,
    events: &mut (impl Sink<Event<T>> + ?Sized),
) -> usize {
    let mut moved = 0;
    for first in lanes.all().step_by(ABREAST) {
        // Between the current depth and a lane's landing, there are only empty cells and holes.
        let mut landings = [None; ABREAST];
        for depth in (0..lanes.length()).rev() {
            for (landing, lane) in landings.iter_mut().zip(first..lanes.all().end) {
                let at = |depth| lanes.pos(lane, depth);
                let role = |grid: &Grid<T>, depth| role(at(depth), &grid[at(depth)]);
                match (role(grid, depth), *landing) {
                    (Role::Fixed, _) => *landing = None,
                    (Role::Empty, None) => *landing = Some(depth),
                    (Role::Loose, Some(to)) => {
                        move_tile(grid, at(depth), at(to), events);
                        moved += 1;
                        *landing = (depth..to).rev().find(|&next| role(grid, next) == Role::Empty);
                    }
                    _ => {}
                }
            }
        }
    }
    moved
}

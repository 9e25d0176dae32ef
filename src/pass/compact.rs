//! Closing empty columns.

use super::Role;
use super::lanes::{LONG, Lanes, move_tile};
use crate::event::{Event, Sink};
use crate::grid::{Direction, Grid, Pos};

/// The side toward which columns close.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
}

/// Closes empty columns by shifting whole columns toward `side`, and returns how many tiles moved.
///
/// A column with a fixed cell or with some holes stays, and no column passes it. A column of
/// nothing but holes is passed over. Each tile that moves is one [`Event::Move`], all in one step.
pub fn compact_columns<T>(
    grid: &mut Grid<T>,
    side: Side,
    role: impl Fn(Pos, &T) -> Role,
    events: &mut (impl Sink<Event<T>> + ?Sized),
) -> usize {
    let rows = match side {
        Side::Left => Lanes::new(grid, Direction::Left),
        Side::Right => Lanes::new(grid, Direction::Right),
    };
    if grid.height() > LONG as usize {
        close_in_bands::<T, 256>(grid, rows, role, events)
    } else {
        close_in_bands::<T, 1>(grid, rows, role, events)
    }
}

/// Judges and then moves `BAND` columns at a time, so that a tall grid is read along its rows.
#[inline]
fn close_in_bands<T, const BAND: usize>(
    grid: &mut Grid<T>,
    rows: Lanes,
    role: impl Fn(Pos, &T) -> Role,
    events: &mut (impl Sink<Event<T>> + ?Sized),
) -> usize {
    let role_at = |grid: &Grid<T>, row, column| {
        let at = rows.pos(row, column);
        role(at, &grid[at])
    };
    // Between the column in hand and the landing, there are only empty columns and holes.
    let (mut landing, mut moved) = (None, 0);
    for last in (0..rows.length()).rev().step_by(BAND) {
        let band = || (0..last + 1).rev();
        let mut roles = [Role::Hole; BAND];
        for row in rows.all() {
            for (so_far, column) in roles.iter_mut().zip(band()) {
                let cell = role_at(grid, row, column);
                *so_far = if row == 0 { cell } else { together(*so_far, cell) };
            }
        }
        let (mut shifts, mut count) = ([(0, 0); BAND], 0);
        for (role, from) in roles.into_iter().zip(band()) {
            match (role, landing) {
                (Role::Fixed, _) => landing = None,
                (Role::Empty, None) => landing = Some(from),
                (Role::Loose, Some(to)) => {
                    shifts[count] = (from, to);
                    count += 1;
                    landing = (from..to).rev().find(|&next| role_at(grid, 0, next) != Role::Hole);
                }
                _ => {}
            }
        }
        for row in rows.all() {
            for &(from, to) in &shifts[..count] {
                if role_at(grid, row, from) == Role::Loose {
                    move_tile(grid, rows.pos(row, from), rows.pos(row, to), events);
                    moved += 1;
                }
            }
        }
    }
    moved
}

/// The role of two parts of a column, taken as one.
#[inline]
fn together(a: Role, b: Role) -> Role {
    match (a, b) {
        _ if a == b => a,
        (Role::Empty, Role::Loose) | (Role::Loose, Role::Empty) => Role::Loose,
        _ => Role::Fixed,
    }
}

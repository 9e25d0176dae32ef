//! Closing empty columns.

use super::Role;
use super::lanes::{Closer, Lanes, move_tile};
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
    let role_at = |grid: &Grid<T>, at: Pos| role(at, &grid[at]);
    let column_role = |grid: &Grid<T>, column| {
        let roles = rows.all().map(|row| role_at(grid, rows.pos(row, column)));
        roles.reduce(together).unwrap_or(Role::Hole)
    };
    let (mut closer, mut moved) = (Closer::default(), 0);
    for from in (0..rows.length()).rev() {
        closer.visit(grid, from, column_role, |grid, to| {
            for row in rows.all() {
                if role_at(grid, rows.pos(row, from)) == Role::Loose {
                    move_tile(grid, rows.pos(row, from), rows.pos(row, to), events);
                    moved += 1;
                }
            }
        });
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

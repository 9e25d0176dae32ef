//! Rows and columns without a gap, as in Block Blast.

use core::mem::replace;

use smallvec::{SmallVec, smallvec};

use super::Role;
use crate::event::{Cause, Event, Layer, Sink};
use crate::grid::{Bounds, Grid, Pos};
use crate::limits::MAX_BOARD_SIDE;

/// A whole row or column that has no empty cell, and at least one loose tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FullLine {
    /// The row with this `y`.
    Row(i32),
    /// The column with this `x`.
    Column(i32),
}

/// What [`clear_full_lines`] took away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cleared {
    /// How many rows were full.
    pub rows: usize,
    /// How many columns were full.
    pub columns: usize,
    /// How many tiles went. One in both a row and a column counts once.
    pub tiles: usize,
}

/// The full rows from the top, and then the full columns from the left.
///
/// Fixed cells and holes leave no gap in a line.
pub fn full_lines<T>(
    grid: &Grid<T>,
    role: impl Fn(Pos, &T) -> Role,
) -> impl Iterator<Item = FullLine> {
    let (width, height) = sides(grid);
    let lines = (0..height).map(FullLine::Row).chain((0..width).map(FullLine::Column));
    lines.filter(move |&line| is_full(grid, line, &role))
}

/// Removes the loose tiles of all [full lines](full_lines) at once, and puts a copy of `empty` in
/// their cells. Nothing falls.
///
/// Each tile is one [`Event::Remove`] with [`Cause::Matched`], in reading order and in one step.
///
/// ```
/// use tilefall::{Colour, Grid, pass};
///
/// let mut grid: Grid<Option<Colour>> = "123\n4.5\n6..".parse()?;
/// let cleared = pass::clear_full_lines(&mut grid, pass::loose_if_some, None, &mut ());
/// assert_eq!((cleared.rows, cleared.columns, cleared.tiles), (1, 1, 5));
/// assert_eq!(grid.to_string(), "...\n..5\n...\n");
/// # Ok::<(), tilefall::grid::ParseGridError>(())
/// ```
pub fn clear_full_lines<T: Clone>(
    grid: &mut Grid<T>,
    role: impl Fn(Pos, &T) -> Role,
    empty: T,
    events: &mut (impl Sink<Event<T>> + ?Sized),
) -> Cleared {
    let ((width, height), mut cleared) = (sides(grid), Cleared::default());
    // Clearing a row opens every column, so the full ones are noted first, a bit each.
    let mut columns: SmallVec<[u8; MAX_BOARD_SIDE / 8]> =
        smallvec![0; (width as usize).div_ceil(8)];
    for x in (0..width).filter(|&x| is_full(grid, FullLine::Column(x), &role)) {
        columns[x as usize / 8] |= 1 << (x % 8);
        cleared.columns += 1;
    }
    for y in 0..height {
        let is_row_full = is_full(grid, FullLine::Row(y), &role);
        cleared.rows += usize::from(is_row_full);
        for x in (0..width).filter(|&x| is_row_full || columns[x as usize / 8] & 1 << (x % 8) != 0)
        {
            let at = Pos::new(x, y);
            if role(at, &grid[at]) == Role::Loose {
                let tile = replace(&mut grid[at], empty.clone());
                events.emit(Event::removed(Layer::TILE, at, tile, Cause::Matched));
                cleared.tiles += 1;
            }
        }
    }
    cleared
}

/// A grid without cells has no lines, however long its other side is.
fn sides<T>(grid: &Grid<T>) -> (i32, i32) {
    if grid.is_empty() { (0, 0) } else { (grid.width() as i32, grid.height() as i32) }
}

fn is_full<T>(grid: &Grid<T>, line: FullLine, role: impl Fn(Pos, &T) -> Role) -> bool {
    let (width, height) = sides(grid);
    let cells = match line {
        FullLine::Row(y) => Bounds::new(Pos::new(0, y), Pos::new(width - 1, y)),
        FullLine::Column(x) => Bounds::new(Pos::new(x, 0), Pos::new(x, height - 1)),
    };
    let mut roles = cells.positions().map(|at| role(at, &grid[at]));
    roles.clone().all(|role| role != Role::Empty) && roles.any(|role| role == Role::Loose)
}

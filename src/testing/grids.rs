//! Grids, and what goes with them.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::grid::{Direction, Grid, Neighbourhood, Parity, Pos};

/// Grids of these widths and heights. They shrink by losing their last columns, by losing any row,
/// and then cell by cell; the cells that stay keep their values.
///
/// # Panics
/// If a range is empty, as proptest's own generators do.
pub fn grids<S: Strategy>(
    widths: RangeInclusive<usize>,
    heights: RangeInclusive<usize>,
    cells: S,
) -> impl Strategy<Value = Grid<S::Value>> {
    // Choosing the size first and the cells afterwards would draw new cells for each smaller size.
    let rows = vec(vec(cells, *widths.end()), heights);
    (widths, rows).prop_filter_map("the grid is past the limit", |(width, rows)| {
        let height = rows.len();
        let cells: Vec<_> = rows.into_iter().flat_map(|row| row.into_iter().take(width)).collect();
        Grid::from_vec(width, height, cells).ok()
    })
}

/// Positions on a grid of this size, or one cell outside it. They shrink toward `0,0`.
pub fn positions(width: u16, height: u16) -> impl Strategy<Value = Pos> {
    (-1..=i32::from(width), -1..=i32::from(height)).prop_map(Pos::from)
}

/// Every neighbourhood. They shrink toward [`Neighbourhood::Four`].
pub fn neighbourhoods() -> impl Strategy<Value = Neighbourhood> {
    use Neighbourhood::{Eight, Four, Hex};
    select(&[Four, Eight, Hex(Parity::Odd), Hex(Parity::Even)])
}

/// Every direction. They shrink toward [`Direction::Down`].
pub fn directions() -> impl Strategy<Value = Direction> {
    select(&[Direction::Down, Direction::Up, Direction::Left, Direction::Right])
}

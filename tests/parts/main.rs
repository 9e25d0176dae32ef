//! The parts from which other games are built, and six such games. All use the public API alone.

mod block_blast;
mod bubble_roles;
mod columns;
#[path = "../common/mod.rs"]
mod common;
mod exact;
mod fuzz_inputs;
mod grids;
mod ice;
mod merge_events;
mod merges;
mod pieces;
mod pills;
mod plain_data;
mod playthrough;
mod resolver;
mod threes;
mod twenty48;

use std::fmt::Debug;

use common::role;
use proptest::prelude::*;
use tilefall::event::{Event, Layer, Layout, Placed, Scene};
use tilefall::{Grid, Pos};

/// The tiles of a grid, for a game's view.
fn tiles_in<T: Copy>(cells: &Grid<Option<T>>) -> impl Iterator<Item = Placed<T>> {
    cells.enumerate().filter_map(|(at, &cell)| Some(Placed::new(Layer::TILE, at, cell?)))
}

/// Turns `01/23` into a grid of those characters.
fn drawn(drawing: &str) -> Grid<char> {
    Grid::from_text(&common::rows(drawing), Some).unwrap()
}

/// Grids of up to nine cells a side, with cells from `symbols`.
fn drawn_grids(symbols: &str) -> impl Strategy<Value = Grid<char>> + use<> {
    let cells = prop::collection::vec(prop::sample::select(Vec::from_iter(symbols.chars())), 81);
    (0..10_usize, 0..10_usize, cells).prop_map(|(width, height, cells)| {
        Grid::from_vec(width, height, cells[..width * height].to_vec()).unwrap()
    })
}

/// Checks that the events turn the tiles of one grid into those of the other.
fn assert_events_lead<T: Clone + PartialEq + Debug>(
    [from, to]: [&Grid<T>; 2],
    events: &[Event<T>],
    is_tile: impl Fn(Pos, &T) -> bool,
) {
    let [mut shown, expected] = [from, to].map(|grid| {
        let tiles = grid.enumerate().filter(|&(at, cell)| is_tile(at, cell));
        let tiles = tiles.map(|(at, cell)| Placed::new(Layer::TILE, at, cell.clone()));
        Scene::new(Layout::from(grid), tiles).unwrap()
    });
    shown.apply(events).unwrap();
    assert_eq!(shown, expected);
}

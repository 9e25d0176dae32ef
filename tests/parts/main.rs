//! The parts from which other games are built, and three such games. All use the public API alone.

mod bubble_roles;
mod columns;
#[path = "../common/mod.rs"]
mod common;
mod exact;
mod fuzz_inputs;
mod grids;
mod ice;
mod pills;
mod plain_data;
mod resolver;

use std::fmt::Debug;

use tilefall::event::{Event, Layer, Layout, Placed, Scene};
use tilefall::{Grid, Pos};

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

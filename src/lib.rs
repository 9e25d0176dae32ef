//! The rules of tile puzzle games, without the drawing.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(test)]
extern crate std;

pub mod diamond_dash;
pub mod event;
pub mod game;
pub mod grid;
pub mod limits;
pub mod pass;
pub mod region;
pub mod samegame;
pub mod text;

pub use event::Event;
pub use game::{Game, Rng, Status, View};
pub use grid::{Colour, Direction, Grid, Neighbourhood, Pos};

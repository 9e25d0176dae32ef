//! The rules of tile puzzle games, without the drawing.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(test)]
extern crate std;

pub mod grid;
pub mod limits;
pub mod region;
pub mod text;

pub use grid::{Colour, Direction, Grid, Neighbourhood, Pos};

//! Runs and shapes on any grid.

mod matcher;
mod runs;

pub use matcher::{Match, Matcher, Shape};
pub use runs::{Axis, Run, runs};

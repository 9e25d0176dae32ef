//! Runs and shapes on any grid.

mod found;
mod matcher;
mod runs;

pub use found::{Match, Matches, Shape};
pub use matcher::Matcher;
pub use runs::{Axis, Run, runs};
